"""The public classes. Import them from `tabletop`; they are thin, so that little is promised."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any, Self

from tabletop.bots.computer import autoplay
from tabletop.engine import table as engine
from tabletop.engine.errors import BadRequest
from tabletop.engine.opening import new_ledger
from tabletop.engine.players import clean_name, named_players
from tabletop.engine.textfile import as_path
from tabletop.engine.traits import Traits
from tabletop.engine.tree import Step
from tabletop.engine.values import Level, Move
from tabletop.engine.words import pick, quote
from tabletop.games import find_game
from tabletop.storage import replay
from tabletop.storage.store import Store


@dataclass(frozen=True)
class Outcome:
    """How a game ended."""

    winners: tuple[str, ...]
    """Their names. Empty if everyone lost."""


@dataclass(frozen=True)
class SavedTable:
    """A table as `Library.tables` lists it."""

    id: str
    game: str
    players: tuple[str, ...]
    finished: bool


class Table:
    """One playing of a game. Get one from `Library.new`, `Library.open` or `read_replay`."""

    def __init__(self, table: engine.Table) -> None:
        self._table = table

    def __repr__(self) -> str:
        return f"<Table {self._table.game.traits.id} {list(self._table.names)}>"

    @property
    def id(self) -> str | None:
        """What `Library.open` takes. None for a replay, which is in no library."""
        return self._table.journal.id if self._table.journal else None

    @property
    def to_act(self) -> tuple[str, ...]:
        """The names of the seats that may move. Empty once the game is over."""
        return tuple(self._table.names[seat] for seat in self._table.to_act)

    @property
    def state(self) -> Any:
        """Everything, secrets included. It compares by value; its fields are internal."""
        return self._table.head.state

    @property
    def outcome(self) -> Outcome | None:
        """None until the game ends, and again if the ending is undone."""
        outcome = self._table.outcome
        if outcome is None:
            return None
        return Outcome(tuple(self._table.names[seat] for seat in outcome.winners))

    @property
    def history(self) -> Sequence[Step]:
        """The start, then a step for each event up to the head, each with `state` and `event`.

        It is all-seeing. Any step is a look-up, and later moves do not change what was returned.
        """
        return self._table.history

    def view(self, seat: str | None = None) -> Any:
        """What the named player may know; with no name, what the whole table may."""
        return self._table.view(self._table.viewer(seat))

    def legal_moves(self, seat: str | None = None) -> list[Move]:
        """The listed moves of the named player, by default the first of `to_act`."""
        if seat is None and not self._table.to_act:
            return []
        return list(self._table.legal_moves(self._seat(seat)))

    def play(self, move: Move | Mapping[str, object], seat: str | None = None) -> None:
        """Make a move, given as a value or as its JSON mapping. It is on disk when this returns."""
        self._table.play(self._seat(seat), dict(move) if isinstance(move, Mapping) else move)

    def autoplay(self, level: str | None = None) -> None:
        """Let a computer make the next move: at the seat's own level by default, or else `easy`."""
        traits = self._table.game.traits
        autoplay(self._table, level=None if level is None else traits.level(level))

    def undo(self) -> bool:
        """Take back one move, or one whole run. False if there is none."""
        return self._table.undo()

    def redo(self) -> bool:
        """Go on by one move, or one whole run, along the line last left. False if there is none."""
        return self._table.redo()

    def export(self, path: str | PathLike[str]) -> None:
        """Write a replay file. It holds every variation and every secret."""
        replay.write_replay(self._table.ledger, as_path(path))

    def _seat(self, name: str | None) -> int:
        return self._table.next_seat if name is None else self._table.seat(name)


class Library:
    """The saved tables: one SQLite file, made if need be. With no path it stays in memory."""

    def __init__(self, path: str | PathLike[str] | None = None) -> None:
        self._store = Store(None if path is None or path == ":memory:" else as_path(path))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the file. Its tables can still be read, but not played on."""
        self._store.close()

    def new(
        self,
        game: str,
        players: Iterable[str],
        *,
        options: Mapping[str, object] | None = None,
        seed: int | None = None,
        bots: Mapping[str, str] | None = None,
    ) -> Table:
        """Start a table. Players are in order of play, and `bots` gives computers their levels."""
        rules = find_game(game)
        names = _names(players)
        seated = named_players(names, _levels(rules.traits, names, _mapping(bots, "bots")))
        ledger = new_ledger(rules, seated, _mapping(options, "options"), seed)
        return Table(self._store.add(ledger))

    def open(self, id: str | None) -> Table:
        """The saved table with this id, as it was left."""
        return Table(self._store.open(id))

    def tables(self) -> list[SavedTable]:
        """Every table that has not been deleted, oldest first."""
        return [
            SavedTable(entry.id, entry.game, entry.names, entry.result is not None)
            for entry in self._store.catalogue().entries
        ]


def read_replay(path: str | PathLike[str]) -> Table:
    """A replay file as a table in memory. Playing on does not change the file."""
    return Table(engine.Table(replay.read_replay(as_path(path))))


def _names(players: object) -> list[str]:
    # A set has no order of play, and a mapping's values would be dropped without a word.
    if isinstance(players, str | set | frozenset | Mapping) or not isinstance(players, Iterable):
        raise BadRequest('The players are a list of names in order of play, like ["Ada", "Ben"].')
    return [clean_name(name) for name in players]


def _levels(traits: Traits, names: Sequence[str], bots: Mapping[str, object]) -> list[Level | None]:
    levels: dict[str, Level] = {}
    for typed, level in bots.items():
        name = pick(typed, names, "player")
        if name in levels:
            raise BadRequest(f"{quote(name)} is given two levels.")
        levels[name] = traits.level(level)
    return [levels.get(name) for name in names]


def _mapping(given: object, what: str) -> Mapping[str, object]:
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise BadRequest(f"Give the {what} as a mapping, not as {type(given).__name__}.")
    return given
