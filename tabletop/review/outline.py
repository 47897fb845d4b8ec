"""One viewer's events, gathered under the moves that caused them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from tabletop.engine.motion import Motion
from tabletop.engine.records import tag_of
from tabletop.engine.table import Table
from tabletop.engine.tree import Node, Step
from tabletop.engine.values import MASTER, Audience, Event, Move, Seat, Sentence, Value, Viewer
from tabletop.engine.words import find, fold, pick
from tabletop.review.diff import Change, changes
from tabletop.review.parts import shown
from tabletop.review.paths import Path, find_path


def kind_of(kind: type[Value]) -> str:
    """A stored tag without its version, such as `die-rolled`."""
    return tag_of(kind).partition("/")[0]


class Sieve(NamedTuple):
    """Which events are wanted. What is left empty lets all through."""

    words: str = ""
    seat: Seat | None = None
    kind: str | None = None


class Outline:
    """Its positions are those of the viewer's timeline, and a whole run counts as one move.

    Until the game has a result it leaves out whatever was fleeting, at the head too.
    """

    def __init__(self, table: Table, viewer: Viewer) -> None:
        self.table, self.viewer = table, viewer
        self._timeline = table.timeline(viewer)
        self._result = table.ledger.result
        self._steps: list[Step] = [table.ledger.tree.steps[0]]
        self._starts = [0]
        """The first position of each move. The setting up counts as move 0."""
        self._texts: dict[Event, str] = {}
        self.follow()

    def follow(self) -> bool:
        """Catch up with the head, at the cost of the distance moved. Says if there is any news."""
        timeline, ledger = self.table.timeline(self.viewer), self.table.ledger
        steps, had = ledger.tree.steps, len(self._steps)
        kept = min(had, timeline.end + 1)
        while steps[timeline.step_at(kept - 1)] is not self._steps[kept - 1]:
            kept -= 1
        del self._steps[kept:], self._starts[bisect_left(self._starts, kept) :]
        last = self.node(kept - 1)
        for position in range(kept, timeline.end + 1):
            node = self.node(position)
            is_same_run = last.in_run and node.parent is not None and node.parent.in_run
            if node is not last and not is_same_run:
                self._starts.append(position)
            self._steps.append(steps[timeline.step_at(position)])
            last = node
        result, self._result = self._result, ledger.result
        return not (had == kept == len(self._steps) and result == ledger.result)

    @property
    def end(self) -> int:
        return len(self._steps) - 1

    @property
    def is_all_seeing(self) -> bool:
        return self.viewer is Audience.ALL or not self.table.game.traits.secrets

    def node(self, position: int) -> Node:
        """The stored move that holds the event at `position`. It is not for the viewer to see."""
        line, step = self.table.ledger.tree.line, self._timeline.step_at(position)
        return line[bisect_right(line, step, key=lambda node: node.step_count)]

    def step_at(self, position: int) -> int:
        """Its place in the all-seeing history. That is not for the viewer to see either."""
        return self._timeline.step_at(position)

    def move_number(self, position: int) -> int:
        """Only moves that the viewer saw something of are counted."""
        return bisect_right(self._starts, position) - 1

    def mover(self, position: int) -> Seat | None:
        return self.node(position).seat

    def move(self, position: int) -> Move | None:
        """The move that caused the event at `position`, if the viewer saw all of it."""
        node, traits = self.node(position), self.table.game.traits
        if node.parent is None:
            return None
        seen = [
            (self.table.game.observe(before, event, self.viewer), event)
            for before, event in node.transitions()
        ]
        is_master = bool(traits.master) and self.viewer == MASTER
        if not (self.is_all_seeing or is_master or self._result):
            # To show another's move only when nothing secret came of it would tell when it did.
            if node.seat != self.viewer:
                return None
            seen = [(sighting, event) for sighting, event in seen if sighting is not None]
        is_seen = all(got is not None and self._kept(got) == event for got, event in seen)
        return node.move if is_seen else None

    def start_of_move(self, position: int) -> int:
        return self._starts[self.move_number(position)]

    def move_before(self, position: int) -> int:
        """The end of the move before the one that `position` is in."""
        return max(0, self.start_of_move(position) - 1)

    def move_after(self, position: int) -> int:
        """The first end of a move that lies beyond `position`."""
        later = bisect_right(self._starts, position + 1)
        return self._starts[later] - 1 if later < len(self._starts) else self.end

    def event(self, position: int) -> Event | None:
        return self._timeline.sighting(position) if position else None

    def kind(self, position: int) -> str:
        return kind_of(type(self._timeline.sighting(position))) if position else "start"

    def sentence(self, position: int) -> Sentence:
        if isinstance(event := self.event(position), Motion):
            return Sentence(f"{shown(event).capitalize()}.")
        return self._timeline.sentence(position)

    def round_at(self, position: int) -> int | None:
        return self._timeline.round_at(position)

    def view(self, position: int) -> Any:
        view = self.table.game.view(self._steps[position].state, self.viewer)
        return view if self._result else view.faded()

    def changes(self, position: int, within: Path = ()) -> list[Change]:
        return changes(self.view(position - 1), self.view(position), within) if position else []

    def sifted(self, sieve: Sieve) -> Sequence[int]:
        """The positions that pass. An event about nobody counts as its mover's."""
        found: Sequence[int] = range(self.end + 1)
        if sieve.kind is not None:
            found = [at for at in found if self.kind(at) == sieve.kind]
        if sieve.seat is not None:
            found = [at for at in found if self._seat(at) == sieve.seat]
        for word in fold(sieve.words).split():
            found = [at for at in found if word in self._text(at)]
        return found

    def kinds_seen(self) -> list[str]:
        seen = {type(self._timeline.sighting(at)) for at in range(1, self.end + 1)}
        return sorted(set(map(kind_of, seen)))

    def kinds(self) -> list[str]:
        """All that the game has, whether or not they have happened, and any poorer sightings."""
        union = get_args(self.table.game.codecs.events.kind)[0]
        return sorted({*map(kind_of, get_args(union) or [union]), *self.kinds_seen()})

    def find_kind(self, typed: str) -> str:
        """It may be spelled `die-rolled`, `die-rolled/1` or `DieRolled`. Raises `BadRequest`."""
        name, kinds = typed.partition("/")[0], self.kinds()
        joined = {kind.replace("-", ""): kind for kind in kinds}
        found = find(name.replace(" ", "").replace("_", ""), joined)
        return joined[found] if found else pick(name, kinds, "kind of event")

    def find_path(self, typed: str) -> Path:
        """Raises `BadRequest` unless the viewer has seen such a place at some step."""
        return find_path(typed, [self.view(at) for at in range(self.end + 1)])

    def _kept(self, sighting: Event) -> Event:
        return sighting if self._result else sighting.faded()

    def _seat(self, position: int) -> Seat | None:
        seat = self.sentence(position).seat
        return self.mover(position) if seat is None else seat

    def _text(self, position: int) -> str:
        if (event := self.event(position)) is None:
            return ""
        if event not in self._texts:
            words = f"{self.sentence(position).text} {self.kind(position)} {shown(event)}"
            self._texts[event] = words.casefold() if words.isascii() else fold(words)
        return self._texts[event]
