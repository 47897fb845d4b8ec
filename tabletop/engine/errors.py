"""Every error a caller can cause. Each message is written to be shown as it is."""


class TabletopError(Exception):
    """The base of every error that a caller, a file or a disk can cause."""


class BadRequest(TabletopError):
    """A game, player, option, level or table was asked for that cannot be had."""


class NoSuchStep(BadRequest, IndexError):
    """A history was asked for a step that it does not have."""


class MalformedMove(TabletopError):
    """What was given is not a move of this game at all."""


class IllegalMove(TabletopError):
    """The rules do not allow this move now. The reason is one a child can read."""


class NoPhysics(TabletopError):
    """A real-time game cannot be played here, for want of pymunk. Its replays still open."""


class BadFile(TabletopError):
    """A file cannot be read, or does not hold what it should."""

    def __init__(self, file: str, cause: str, line: int | None = None) -> None:
        super().__init__(file, cause, line)
        self.file, self.cause, self.line = file, cause, line

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}, line {self.line}"
        return f"{place}: {self.cause}"


class BadRecord(TabletopError):
    """A stored record cannot be decoded, or does not follow from those before it."""


class Undecodable(BadRecord):
    """JSON that is not of the type expected. The message is the decoder's own."""


class StorageError(TabletopError):
    """The library or an exported file could not be read or written. Nothing was changed."""


class DamagedLibrary(StorageError):
    """The library's file is damaged, or is no library at all. It is left as it is."""


class TableChanged(StorageError):
    """Someone else wrote to this table first."""
