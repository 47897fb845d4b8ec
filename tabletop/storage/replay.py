"""Replay files: a header line, and then a record a line."""

from collections.abc import Callable
from pathlib import Path

from tabletop.engine.codec import encode
from tabletop.engine.collector import collector_paused
from tabletop.engine.errors import BadFile, BadRecord, BadRequest
from tabletop.engine.game import AnyGame
from tabletop.engine.ledger import Ledger, blaming_the_record
from tabletop.engine.records import Created, Deleted, NoteWritten, Played, Record
from tabletop.engine.tree import Node
from tabletop.engine.values import Audience
from tabletop.engine.words import counted
from tabletop.games import GAMES
from tabletop.storage.atomic import write_whole
from tabletop.storage.replay_format import header_of, read_header, read_record
from tabletop.storage.replay_lines import check_line, read_lines

SUFFIX = ".jsonl"

_ALL_SEEING = Audience.ALL

Audit = Callable[[Created, Ledger | None, Record], None]
"""Sees each record before it is folded in, and may refuse it with `BadRecord`."""


class BadReplay(BadFile):
    """A replay file that cannot be read to its end."""

    whole: Ledger | None = None
    """The part before the fault, if the game had begun by then."""


def write_replay(ledger: Ledger, path: Path) -> None:
    write_whole(path, replay_of(ledger))


def replay_of(ledger: Ledger) -> bytes:
    """The whole table, with its variations, its notes and every secret."""
    records = [
        ledger.notebook.for_export(record) if isinstance(record, NoteWritten) else record
        for record in ledger.records[1:]
        if not isinstance(record, Deleted)
    ]
    header = header_of(ledger.created, len(records))
    return b"".join(encode(line) + b"\n" for line in (header, *records))


def read_replay(path: Path, audit: Audit | None = None) -> Ledger:
    """Fold the file's records. Raises `BadFile`, with the line and the cause."""
    reader = _Reader(audit)
    number = None
    try:
        with collector_paused():
            for number, line in read_lines(path):  # noqa: B007  (the handler names the line)
                reader.take(line)
        return reader.finish()
    except (BadRecord, BadRequest) as error:
        fault = BadReplay(str(path), str(error), number)
        fault.whole = reader.ledger
        raise fault from error


class _Reader:
    def __init__(self, audit: Audit | None) -> None:
        self.ledger: Ledger | None = None
        self._audit = audit
        self._created: Created | None = None
        self._names: list[str] = []
        self._promised = 0
        self._taken = 0

    def take(self, line: bytes) -> None:
        check_line(line)
        if self._created is None:
            self._created, self._promised = read_header(line)
            self._names = [player.name for player in self._created.players]
            return
        if self._taken == self._promised:
            promised = counted(self._promised, "record")
            raise BadRecord(f"The header promises {promised}, but there are more.")
        record = read_record(line)
        if self._audit:
            self._audit(self._created, self.ledger, record)
        try:
            self._fold(self._created, record)
        except BadRecord as error:
            if self._created.rules <= GAMES[self._created.game].traits.revision:
                raise
            note = "It was played under a later revision of the rules: update to open it."
            raise BadRecord(f"{error} {note}") from error
        self._taken += 1

    def _fold(self, created: Created, record: Record) -> None:
        if self.ledger is None:
            ledger = Ledger(GAMES[created.game], created, record)
            _check_narration(ledger.game, ledger.tree.head, self._names)
            self.ledger = ledger
        elif isinstance(record, Played) and record.number == len(self.ledger.records):
            node = self.ledger.grow(record)
            _check_narration(self.ledger.game, node, self._names)
            self.ledger.add(record, node)
        else:
            self.ledger.apply(record)

    def finish(self) -> Ledger:
        if self._created is None:
            raise BadRecord("It is empty, so it is not a Dragon Table replay.")
        if self.ledger is None or self._taken < self._promised:
            promised = counted(self._promised, "record")
            raise BadRecord(f"The file is cut off here, after {self._taken:,} of {promised}.")
        return self.ledger


def _check_narration(game: AnyGame, node: Node, names: list[str]) -> None:
    """The fold checks where a move ends. An edited event on the way would fail only on screen."""
    before = node.parent.state if node.parent else None
    with blaming_the_record:
        for step in node.steps:
            if step.event and (sighting := game.observe(before, step.event, _ALL_SEEING)):
                game.narrate(sighting, names)
            before = step.state
