"""One viewer's account of a table: their sightings, and their view after each."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from tabletop.engine.ledger import Ledger
from tabletop.engine.tree import Node, Step
from tabletop.engine.values import Event, Sentence, TurnBegan, Viewer


class Timeline:
    """Position 0 is the start, and position n is just after the viewer's nth sighting.

    What the viewer did not see takes up no position. Until the game has a result, whatever was
    fleeting is left out of everything but the view at the head.
    """

    def __init__(self, ledger: Ledger, viewer: Viewer) -> None:
        self._ledger = ledger
        self._names = tuple(player.name for player in ledger.created.players)
        self.viewer = viewer
        self._followed: list[Step] = [ledger.tree.steps[0]]
        self._step_at = [0]
        self._sightings: list[Event] = []
        self._turns: list[tuple[int, TurnBegan]] = []

    def follow(self) -> None:
        """Catch up with the head, at the cost of the distance that it has moved."""
        steps = self._ledger.tree.steps
        shared = min(len(steps), len(self._followed))
        while steps[shared - 1] is not self._followed[shared - 1]:
            shared -= 1
        kept = bisect_left(self._step_at, shared)
        del self._followed[shared:], self._step_at[kept:], self._sightings[kept - 1 :]
        del self._turns[bisect_left(self._turns, kept, key=lambda turn: turn[0]) :]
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

    @property
    def end(self) -> int:
        """The position of the head."""
        return len(self._sightings)

    @property
    def turns(self) -> Sequence[tuple[int, TurnBegan]]:
        """Each turn's beginning, with its position."""
        return self._turns

    def round_at(self, position: int) -> int | None:
        """The round being played at `position`, once the first has begun."""
        begun = bisect_left(self._turns, position + 1, key=lambda turn: turn[0])
        return self._turns[begun - 1][1].round if begun else None

    def carried_to(self, position: int, other: "Timeline") -> int:
        """The same moment as `position`, on another viewer's timeline."""
        if position == self.end:
            return other.end
        return bisect_left(other._step_at, self._step_at[position] + 1) - 1

    def witnessed(self) -> tuple[Event, ...]:
        """Every sighting as it was at the time. For computer players, who forget by level."""
        return tuple(self._sightings)

    def sighting(self, position: int) -> Event:
        """What the viewer saw on the way to `position`, which is 1 or more."""
        sighting = self._sightings[position - 1]
        return sighting if self._ledger.result else sighting.faded()

    def sentence(self, position: int) -> Sentence:
        if position == 0:
            return Sentence("The game was set up.")
        return self._ledger.game.narrate(self.sighting(position), self._names)

    def view(self, position: int) -> Any:
        view = self._ledger.game.view(self._followed[self._step_at[position]].state, self.viewer)
        return view if self._ledger.result or position == self.end else view.faded()

    def node(self, position: int) -> Node:
        """Where play would go on from: the end of the move that `position` is part of."""
        line = self._ledger.tree.line
        if position == self.end:
            # Moves that the viewer did not see may follow their last sighting, and must stand.
            return line[-1].last_rest()
        depth = bisect_left(line, self._step_at[position] + 1, key=lambda node: node.step_count)
        return line[depth].last_rest()
