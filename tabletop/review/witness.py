"""What one viewer knew at each point of the line that a table has taken."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tabletop.engine.motion import Motion
from tabletop.engine.table import Table
from tabletop.engine.tree import Node, Step
from tabletop.engine.values import Event, Viewer


class Knowledge(NamedTuple):
    view: Any
    seen: tuple[Event, ...]
    """The sightings so far, motion aside."""


class Witness:
    """With `fading`, it does without whatever was fleeting, even at the head."""

    def __init__(self, table: Table, viewer: Viewer, *, fading: bool) -> None:
        self.viewer, self._game, self._fading = viewer, table.game, fading
        self._seen: list[Event] = []
        self._counts: dict[Node, int] = {}
        self.positions: dict[Node, int] = {}
        """Where each move ends on the viewer's timeline."""
        position, before = 0, table.ledger.tree.steps[0].state
        for node in table.ledger.tree.line:
            sightings = list(self._sightings(before, node.steps))
            position, before = position + len(sightings), node.state
            self._seen += (each for each in sightings if not isinstance(each, Motion))
            self._counts[node], self.positions[node] = len(self._seen), position

    def at(self, node: Node) -> Knowledge:
        return Knowledge(self._view(node.state), tuple(self._seen[: self._counts[node]]))

    def between(self, start: Node, end: Node) -> list[Event]:
        return self._seen[self._counts[start] : self._counts[end]]

    def after(self, known: Knowledge, before: Any, steps: Iterable[Step]) -> Knowledge:
        """What the viewer would know, had these steps followed."""
        steps = list(steps)
        view = self._view(steps[-1].state) if steps else known.view
        return Knowledge(view, (*known.seen, *self._sightings(before, steps)))

    def _view(self, state: Any) -> Any:
        view = self._game.view(state, self.viewer)
        return view.faded() if self._fading else view

    def _sightings(self, before: Any, steps: Iterable[Step]) -> Iterator[Event]:
        for step in steps:
            seen = step.event and self._game.observe(before, step.event, self.viewer)
            if seen is not None:
                yield seen.faded() if self._fading else seen
            before = step.state
