"""One viewer's account of a table: their sightings, and their view after each."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Any

from tabletop.engine.ledger import Ledger
from tabletop.engine.motion import Moment, Motion
from tabletop.engine.records import NoteWritten
from tabletop.engine.reel import Reel
from tabletop.engine.tree import Node, Step
from tabletop.engine.values import Audience, Event, Highlight, Sentence, TurnBegan, Viewer


class Timeline:
    """Position 0 is the start, and position n is just after the viewer's nth sighting.

    What the viewer did not see takes up no position. Until the game has a result, whatever was
    fleeting is left out of everything but `witnessed`, unless the next move depends on it.
    """

    def __init__(self, ledger: Ledger, viewer: Viewer) -> None:
        self._ledger = ledger
        self._names = tuple(player.name for player in ledger.created.players)
        self.viewer = viewer
        self._followed: list[Step] = [ledger.tree.steps[0]]
        self._step_at = [0]
        self._sightings: list[Event] = []
        self._turns: list[tuple[int, TurnBegan]] = []
        self._told = [0]
        self._reels: list[Reel] = []

    def follow(self) -> None:
        """Catch up with the head, at the cost of the distance that it has moved."""
        steps = self._ledger.tree.steps
        if steps[-1] is self._followed[-1]:
            return
        shared = min(len(steps), len(self._followed))
        while steps[shared - 1] is not self._followed[shared - 1]:
            shared -= 1
        kept = bisect_left(self._step_at, shared)
        del self._followed[shared:], self._step_at[kept:], self._sightings[kept - 1 :]
        del self._turns[bisect_left(self._turns, kept, key=lambda turn: turn[0]) :]
        del self._told[bisect_left(self._told, kept) :]
        del self._reels[bisect_left(self._reels, kept, key=lambda reel: reel.first) :]
        if self._reels:
            self._reels[-1].cut(kept)
        for index in range(shared, len(steps)):
            self._witness(steps[index - 1], steps[index], index)

    def _witness(self, before: Step, step: Step, index: int) -> None:
        self._followed.append(step)
        sighting = self._ledger.game.observe(before.state, step.event, self.viewer)
        if sighting is not None:
            self._step_at.append(index)
            self._sightings.append(sighting)
            if isinstance(sighting, TurnBegan):
                self._turns.append((self.end, sighting))
            if not isinstance(sighting, Motion):
                self._told.append(self.end)
            if self._ledger.game.in_run(step.state):
                self._wind_on(sighting)

    def _wind_on(self, sighting: Event) -> None:
        if not self._reels or self._reels[-1].last != self.end - 1:
            self._reels.append(Reel(self.end, self.end))
        self._reels[-1].last = self.end
        if isinstance(sighting, Motion):
            self._reels[-1].motions.append((self.end, sighting))

    @property
    def end(self) -> int:
        """The position of the head."""
        return len(self._sightings)

    @property
    def turns(self) -> Sequence[tuple[int, TurnBegan]]:
        """Each turn's beginning, with its position."""
        return self._turns

    @property
    def told(self) -> Sequence[int]:
        """The positions that a log tells of: all but those that only motion leads to."""
        return self._told

    @property
    def reels(self) -> Sequence[Reel]:
        return self._reels

    @property
    def newest(self) -> Step:
        """The step of the last sighting: the same object for as long as no other is seen."""
        return self._followed[self._step_at[-1]]

    def step_at(self, position: int) -> int:
        """Where `position` lies in the all-seeing history."""
        return self._step_at[position]

    def told_by(self, position: int) -> int:
        """How many of the `told` lie at or before `position`."""
        return bisect_right(self._told, position)

    def reel_at(self, position: int) -> Reel | None:
        """The run that `position` is inside."""
        begun = bisect_right(self._reels, position, key=lambda reel: reel.first)
        return self._reels[begun - 1] if begun and position <= self._reels[begun - 1].last else None

    def moment(self, position: int) -> Moment | None:
        reel = self.reel_at(position)
        return reel.moment(reel.tick_at(position)) if reel else None

    def round_at(self, position: int) -> int | None:
        """The round being played at `position`, once the first has begun."""
        begun = bisect_left(self._turns, position + 1, key=lambda turn: turn[0])
        return self._turns[begun - 1][1].round if begun else None

    def key_moments(self) -> list[tuple[int, Highlight]]:
        """Each with its position. It looks at every sighting."""
        kinds = ((position, self.sighting(position).highlight()) for position in self._told[1:])
        return [(position, kind) for position, kind in kinds if kind is not None]

    def notes(self) -> list[tuple[int | None, NoteWritten]]:
        """Those that the viewer may read, by position. Those on other lines come last."""
        readable = self._ledger.notebook.read_by(self.viewer, self._ledger.result is not None)
        placed = [(self.position_of(note), note) for note in readable]
        return sorted(placed, key=lambda pair: (pair[0] is None, pair[0] or 0, pair[1].number))

    def blank_note(self, position: int) -> NoteWritten:
        """For the viewer to fill in. Once there is a result, nothing is written in secret."""
        index, line = self._step_at[position], self._ledger.tree.line
        node = line[bisect_right(line, index, key=lambda node: node.step_count)]
        author = Audience.PUBLIC if self._ledger.result else self.viewer
        step = index - node.step_count + len(node.steps)
        return NoteWritten(0, node.number, step, author, "", bookmark=False)

    def may_change(self, note: NoteWritten) -> bool:
        """From behind the curtain, a secret could slip into a note that everyone reads."""
        return self._ledger.result is not None or note.author == self.viewer

    def position_of(self, note: NoteWritten) -> int | None:
        """None if it is on another line. One on an unseen step is put on the last seen before."""
        node = self._ledger.node(note.at)
        index = node.step_count - len(node.steps) + note.step
        if index >= len(self._followed) or self._followed[index] is not node.steps[note.step]:
            return None
        return bisect_right(self._step_at, index) - 1

    def position_after(self, node: Node) -> int:
        """Of a move on the head's line."""
        return bisect_left(self._step_at, node.step_count) - 1

    def carried_to(self, position: int, other: "Timeline") -> int:
        """The same moment as `position`, on another viewer's timeline."""
        if position == self.end:
            return other.end
        return bisect_left(other._step_at, self._step_at[position] + 1) - 1

    def witnessed(self, after: int = 0) -> tuple[Event, ...]:
        """Sightings as they were at the time: for showing once, and for computers, who forget."""
        return tuple(self._sightings[after:])

    def sighting(self, position: int) -> Event:
        """What the viewer saw on the way to `position`, which is 1 or more."""
        sighting = self._sightings[position - 1]
        return sighting if self._ledger.result else sighting.faded()

    def sentence(self, position: int) -> Sentence:
        """What had last happened at `position`, motion aside."""
        position = self._told[self.told_by(position) - 1]
        if position == 0:
            return Sentence("The game was set up.")
        return self._ledger.game.narrate(self.sighting(position), self._names)

    def view(self, position: int) -> Any:
        view = self._ledger.game.view(self._followed[self._step_at[position]].state, self.viewer)
        if self._ledger.result:
            return view
        return self._revisited(view) if position == self.end else view.faded()

    def _revisited(self, view: Any) -> Any:
        game, poorer = self._ledger.game, view.revisited()
        if poorer == view:
            return view
        for seat in game.to_act(self._followed[-1].state):
            if game.legal_moves(poorer.in_hands_of(seat)) != game.legal_moves(
                view.in_hands_of(seat)
            ):
                return view
        return poorer

    def node(self, position: int) -> Node:
        """Where play would go on from: the end of the move that `position` is part of."""
        line = self._ledger.tree.line
        if position == self.end:
            # Moves that the viewer did not see may follow their last sighting, and must stand.
            return line[-1].last_rest()
        depth = bisect_left(line, self._step_at[position] + 1, key=lambda node: node.step_count)
        return line[depth].last_rest()
