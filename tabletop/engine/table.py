"""A table: one playing of a game. A move is judged, then stored, and only then does it count."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec import Raw
from msgspec.structs import replace

from tabletop.engine.chance import SeededChance
from tabletop.engine.codec import encode
from tabletop.engine.errors import (
    BadRecord,
    BadRequest,
    IllegalMove,
    MalformedMove,
    StorageError,
    TableChanged,
)
from tabletop.engine.ledger import Ledger
from tabletop.engine.players import clean_title
from tabletop.engine.records import (
    AS_FIRST_EVENT,
    Finished,
    HeadMoved,
    MainLineChosen,
    NoteWritten,
    Played,
    Record,
    Renamed,
)
from tabletop.engine.timeline import Timeline
from tabletop.engine.tree import History, Node
from tabletop.engine.values import Audience, Move, Outcome, Seat, Viewer
from tabletop.engine.words import find, pick, quote


class Journal(Protocol):
    """Where one table's records are kept."""

    @property
    def id(self) -> str: ...

    def append(self, records: Sequence[Record], lasting: bool = True) -> None:
        """Store all of them or none. Raises `TableChanged` if their numbers are taken.

        Unless they are `lasting`, a power cut may take them, up to the next that are.
        """

    def read(self, first: int) -> Sequence[Record]:
        """The records from number `first` on."""


class Table:
    """With no journal, it lives in memory alone."""

    def __init__(self, ledger: Ledger, journal: Journal | None = None) -> None:
        self.ledger = ledger
        self.journal = journal
        self.game = ledger.game
        self.players = ledger.created.players
        self.names = tuple(player.name for player in self.players)
        self._timelines: dict[Viewer, Timeline] = {}
        self._history: tuple[Node, History] | None = None
        self.abandon_run()

    @property
    def head(self) -> Node:
        return self.ledger.tree.head

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return self.game.to_act(self.head.state)

    @property
    def next_seat(self) -> Seat:
        """The first seat awaited; or in a run that awaits nobody, the seat that moved last."""
        if awaited := self.to_act:
            return awaited[0]
        if self.head.in_run and self.head.seat is not None:
            return self.head.seat
        raise IllegalMove("The game is over.")

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.head.state)

    @property
    def history(self) -> History:
        """The steps up to the head, copied once for each place that the head stands."""
        if self._history is None or self._history[0] is not self.head:
            self._history = self.head, History(self.ledger.tree.steps)
        return self._history[1]

    def seat(self, name: object) -> Seat:
        """The seat of the player called `name`, in any letter case."""
        return self.names.index(pick(name, self.names, "player"))

    def viewer(self, name: object) -> Viewer:
        """The viewer meant by a player's name, by `all`, or by None for the public."""
        if name is None:
            return Audience.PUBLIC
        if isinstance(name, str) and find(name, [Audience.ALL.value]):
            return Audience.ALL
        return self.seat(name)

    def view(self, viewer: Viewer = Audience.PUBLIC) -> Any:
        return self.game.view(self.head.state, viewer)

    def legal_moves(self, seat: Seat) -> Sequence[Move]:
        return self.game.legal_moves(self.view(seat))

    def timeline(self, viewer: Viewer = Audience.PUBLIC) -> Timeline:
        """The viewer's account, up to the head as it stands now."""
        if viewer not in self._timelines:
            self._timelines[viewer] = Timeline(self.ledger, viewer)
        self._timelines[viewer].follow()
        return self._timelines[viewer]

    def play(self, seat: Seat, move: object) -> None:
        """Make a move, given as a value or as its JSON mapping. It is stored when this returns."""
        checked = self._well_formed(move)
        head, ledger = self.head, self.ledger
        if type(seat) is not int or not 0 <= seat < len(self.players):
            raise BadRequest(f"Nobody sits in seat {quote(seat)}.")
        if self.outcome is not None:
            raise IllegalMove("The game is over.")
        chance = SeededChance(ledger.created.seed, head.drawn)
        events = self.game.decide(head.state, seat, checked, chance)
        number = len(ledger.records)
        stored = AS_FIRST_EVENT if events and events[0] == checked else Raw(encode(checked))
        played = Played(number, head.number, seat, stored, Raw(encode(events)), chance.draws)
        # Folding the encoded record first means that nothing is stored which would not load.
        node = ledger.grow(played)
        result = None if ledger.result else self.game.outcome(node.state)
        finish = [Finished(number + 1, result.winners)] if result else []
        # A run that is cut off starts again, so its frames need not wait for the disk.
        self._store([played, *finish], lasting=not node.in_run)
        ledger.add(played, node)
        for record in finish:
            ledger.apply(record)

    def undo(self) -> bool:
        """Take back one move or one run, if there is one."""
        return self.jump(self.head.rest_before())

    def redo(self) -> bool:
        """Go on by one move or one run along the line last left, if there is one."""
        return self.jump(self.ledger.tree.rest_after(self.head))

    def jump(self, to: Node | None) -> bool:
        """Move the head, and say whether it moved. The line it leaves is kept as a variation."""
        if to is None or to.last_rest() is self.head:
            return False
        self._record(HeadMoved(len(self.ledger.records), self._own(to).last_rest().number))
        return True

    def choose_main_line(self, through: Node) -> None:
        """Neither the head nor the result changes."""
        self._record(MainLineChosen(len(self.ledger.records), self._own(through).number))

    def write_note(self, note: NoteWritten) -> None:
        """Keep a note in place of what its author had at that step. It is numbered here."""
        self._record(self.ledger.checked_note(replace(note, number=len(self.ledger.records))))

    def abandon_run(self) -> None:
        """If a run is under way, go back to before the move that began it."""
        # Nothing need be stored: the next move names its parent, and so leaves the run behind.
        self.ledger.tree.move_head(self.head.last_rest())

    def restart_run(self) -> None:
        """Go back to just after the move that began the run under way."""
        if not self.head.in_run:
            raise IllegalMove("No run is under way.")
        tree = self.ledger.tree
        tree.move_head(tree.line[self.head.last_rest().depth + 1])

    def rename(self, title: str) -> None:
        self._record(Renamed(len(self.ledger.records), clean_title(title)))

    def catch_up(self) -> bool:
        """Fold in what others have stored since, and say whether there was anything."""
        records = self.journal.read(len(self.ledger.records)) if self.journal else ()
        for record in records:
            self.ledger.apply(record)
        if records:
            self.abandon_run()
        return bool(records)

    def _own(self, node: Node) -> Node:
        if self.ledger.tree.nodes.get(node.number) is not node:
            raise BadRequest("That position is not in this table's history.")
        return node

    def _well_formed(self, move: object) -> Move:
        try:
            checked: Move = self.game.codecs.move.decode(encode(move))
        except (BadRecord, TypeError, ValueError, OverflowError, RecursionError) as error:
            raise MalformedMove(f"That is not a {self.game.traits.title} move: {error}.") from error
        return checked

    def _record(self, record: Record) -> None:
        self._store([record])
        self.ledger.apply(record)

    def _store(self, records: Sequence[Record], lasting: bool = True) -> None:
        if self.journal is None:
            return
        if not self.ledger.deleted:
            try:
                self.journal.append(records, lasting)
                return
            except TableChanged:
                self.catch_up()
                if not self.ledger.deleted:
                    raise
        raise StorageError("This table has been deleted, so nothing more can be saved to it.")
