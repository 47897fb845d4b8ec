"""The fold: a table's records in, its history tree out. Nothing else builds state."""

from collections.abc import Mapping, Sequence
from typing import Any

from tabletop.engine.chance import Draws
from tabletop.engine.errors import BadRecord, BadRequest, Undecodable
from tabletop.engine.game import AnyGame
from tabletop.engine.notes import Notebook
from tabletop.engine.players import check_players, clean_title
from tabletop.engine.records import (
    AS_FIRST_EVENT,
    Created,
    Deleted,
    Finished,
    HeadMoved,
    MainLineChosen,
    NoteWritten,
    Played,
    Record,
    Renamed,
    Started,
)
from tabletop.engine.tree import Node, Step, Tree
from tabletop.engine.values import Event, Move, Outcome


class Ledger:
    """What a table's records add up to. A record that makes no sense is refused and left out."""

    def __init__(self, game: AnyGame, created: Created, started: Record) -> None:
        if not isinstance(started, Started) or started.number != 1:
            raise BadRecord("The record that starts the game is missing.")
        self.game = game
        self.created = created
        self.records: list[Record] = [created, started]
        self.title: str | None = None
        self.deleted = False
        self.result: Outcome | None = None
        """The first outcome ever reached. It stays, whatever is undone or tried afterwards."""
        self.ending: Node | None = None
        """Where that was."""
        self.main: Node | None = None
        """The main line runs through it: the ending, or whatever was chosen after that."""
        self.notebook = Notebook()
        with blaming_the_record:
            check_players(game.traits, created.players)
            self.options = game.traits.settle(dict(created.options))
            self.content = game.codecs.content.decode(started.content)
            state = game.initial(len(created.players), self.options, self.content)
            steps = (
                Step(None, state),
                *self._fold(state, game.codecs.events.decode(started.events)),
            )
            drawn = _added({}, started.draws)
            self.tree = Tree(Node(1, None, None, None, steps, steps[-1].state, drawn, False))

    def apply(self, record: Record) -> None:
        """Fold in the next record, or raise `BadRecord` and change nothing."""
        if record.number != len(self.records):
            raise BadRecord(f"Record {len(self.records)} should come next, not {record.number}.")
        match record:
            case Played():
                self.add(record, self.grow(record))
                return
            case HeadMoved(to=to):
                self.tree.move_head(self.node(to))
            case Finished(winners=winners):
                if self.result != Outcome(winners):
                    raise BadRecord("The result does not match the moves before it.")
            case Renamed(title=title):
                with blaming_the_record:
                    self.title = clean_title(title)
            case NoteWritten():
                with blaming_the_record:
                    self.notebook.write(self.checked_note(record))
            case MainLineChosen(through=through):
                self.main = self.node(through)
            case Deleted():
                self.deleted = True
            case Created() | Started():
                raise BadRecord("The game is started a second time.")
        self.records.append(record)

    def grow(self, record: Played) -> Node:
        """The node that `record` describes, not yet in the tree."""
        parent = self.node(record.parent)
        if record.seat >= len(self.created.players):
            raise BadRecord(f"The move is by seat {record.seat}, where nobody sits.")
        with blaming_the_record:
            events = self.game.codecs.events.decode(record.events)
            move = self._move(record, events)
            steps = self._fold(parent.state, events)
        state = steps[-1].state if steps else parent.state
        drawn = _added(parent.drawn, record.draws) if record.draws else parent.drawn
        in_run = self.game.in_run(state)
        return Node(record.number, parent, record.seat, move, steps, state, drawn, in_run)

    def move_in(self, record: Played) -> Move:
        """The move that `record` holds. Raises `Undecodable`."""
        return self._move(record, self.game.codecs.events.decode(record.events))

    def add(self, record: Played, node: Node) -> None:
        """Fold in a move that `grow` has accepted."""
        self.records.append(record)
        self.tree.add(node)
        if self.result is None and (outcome := self.game.outcome(node.state)):
            self.result, self.ending, self.main = outcome, node, node

    def checked_note(self, note: NoteWritten) -> NoteWritten:
        """The note as it would be kept. Raises `BadRequest`."""
        node = self.tree.nodes.get(note.at)
        if node is None or not 0 <= note.step < len(node.steps):
            raise BadRequest("The note is on a step that this table's history does not have.")
        if isinstance(note.author, int) and not 0 <= note.author < len(self.created.players):
            raise BadRequest(f"The note is by seat {note.author}, where nobody sits.")
        return self.notebook.checked(note)

    def node(self, number: int) -> Node:
        if (node := self.tree.nodes.get(number)) is None:
            raise BadRecord(f"It points to record {number}, which is not an earlier move.")
        return node

    def _move(self, record: Played, events: Sequence[Event]) -> Move:
        if record.move != AS_FIRST_EVENT:
            move: Move = self.game.codecs.move.decode(record.move)
            return move
        if not events or not isinstance(events[0], Move):
            raise Undecodable("It has no move")
        return events[0]

    def _fold(self, state: Any, events: Sequence[Any]) -> tuple[Step, ...]:
        steps, evolve, seats = [], self.game.evolve, len(self.created.players)
        for event in events:
            state = evolve(state, event)
            steps.append(Step(event, state))
            if (getattr(event, "seat", None) or 0) >= seats:
                raise BadRecord(f"An event is about seat {event.seat}, where nobody sits.")
        for fault in self.game.faults(state):
            raise BadRecord(f"Its events cannot have happened: {fault}.")
        return tuple(steps)


class _BlamingTheRecord:
    """`evolve` trusts its events, so one that was tampered with surfaces as an ordinary slip."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if error is None:
            return
        if isinstance(error, BadRequest):
            raise BadRecord(str(error)) from error
        if isinstance(error, Undecodable):
            raise BadRecord(f"It is damaged: {error}.") from error
        if isinstance(error, LookupError | ValueError):
            raise BadRecord("Its events do not fit the game as it stood.") from error


blaming_the_record = _BlamingTheRecord()


def _added(drawn: Mapping[str, int], draws: Draws) -> Mapping[str, int]:
    total = dict(drawn)
    for stream, count in draws:
        total[stream] = drawn.get(stream, 0) + count
    return total
