"""The history tree as one viewer knows it: a main line, and the variations that leave it.

It is made of their sightings alone. A move that they did not see is no part of it, and so makes
no fork, adds to no length and changes no order.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from tabletop.engine.ledger import Ledger
from tabletop.engine.motion import Motion
from tabletop.engine.tree import Node
from tabletop.engine.values import Event, Outcome, Sentence, TurnBegan, Viewer


@dataclass(frozen=True)
class Line:
    """The main line, or a variation from where it leaves its parent."""

    depth: int
    """0 for the main line, 1 for a variation of that, and so on."""
    position: int
    """On its own timeline, of the first thing that went otherwise than in its parent."""
    sentence: Sentence
    """What that was."""
    round: int | None
    end: int
    moves: int
    """A run counts as one."""
    outcome: Outcome | None
    is_result: bool
    """Whether it ends with the table's recorded result."""
    has_head: bool
    tip: Node = field(compare=False)
    """The last move of it that the viewer saw."""


@dataclass(slots=True, eq=False, repr=False)
class _Stop:
    """Where the head may rest after a move or a run that the viewer saw."""

    node: Node
    parent: int | None
    sightings: tuple[Event, ...]
    end: int
    round: int | None
    children: list[int] = field(default_factory=list)


class Variations:
    """Each move is observed once, however often the lines are asked for."""

    def __init__(self, ledger: Ledger, viewer: Viewer) -> None:
        self._ledger, self._viewer = ledger, viewer
        self._names = [player.name for player in ledger.created.players]
        self._stops: list[_Stop] = []
        """Oldest first, so each comes after its parent."""
        self._stop_of: dict[Node, int] = {}
        """For a move that was not seen, the last before it that was."""
        self._taken = 0

    def lines(self) -> list[Line]:
        """The main line first, and after each line its own variations, earliest first."""
        self._catch_up()
        newest = list(range(len(self._stops)))
        for index in reversed(newest[1:]):
            parent = self._stops[index].parent or 0
            newest[parent] = max(newest[parent], newest[index])
        chosen = self._ledger.main
        main = newest[self._stop_of[chosen.last_rest()] if chosen else 0]
        lines = []
        waiting: list[tuple[int, list[int], list[int]]] = [(0, self._way(0, main), [])]
        while waiting:
            depth, way, instead = waiting.pop()
            lines.append(self._line(depth, way, instead))
            waiting += reversed(
                [
                    (depth + 1, self._way(child, newest[child]), way[along + 1 :])
                    for along, index in enumerate(way[:-1])
                    for child in self._stops[index].children
                    if child != way[along + 1]
                ]
            )
        return lines

    def forks(self) -> list[int]:
        """The positions on the head's line at which another line leaves it or goes on from it."""
        self._catch_up()
        head = self._stop_of[self._ledger.tree.head.last_rest()]
        stops = [(index, self._stops[index]) for index in self._way(0, head)]
        return [stop.end for index, stop in stops if len(stop.children) > (index != head)]

    def line_through(self, node: Node) -> Line | None:
        """The first that has this move. None has one from a run that was cut off."""
        return next((line for line in self.lines() if node in line.tip.upwards()), None)

    def entrance(self, line: Line) -> Node:
        """Where the head goes to take up a line: to its end, and past any unseen moves there."""
        self._catch_up()
        tree = self._ledger.tree
        node, head = line.tip, tree.head.last_rest()
        if self._stop_of[node] == self._stop_of[head]:
            return head
        while (further := tree.rest_after(node)) and self._stop_of[further] == self._stop_of[node]:
            node = further
        return node

    def _catch_up(self) -> None:
        nodes = self._ledger.tree.nodes
        for node in islice(nodes.values(), self._taken, None):
            if not node.in_run:
                self._add(node)
        self._taken = len(nodes)

    def _add(self, node: Node) -> None:
        before = node.rest_before()
        moves = list(islice(node.upwards(), node.depth - before.depth if before else 1))
        sightings = tuple(seen for move in reversed(moves) for seen in self._seen_in(move))
        parent, end, this_round = None, len(sightings), None
        if before is not None:
            parent = self._stop_of[before]
            if not sightings:
                self._stop_of[node] = parent
                return
            above = self._stops[parent]
            above.children.append(len(self._stops))
            end, this_round = above.end + end, above.round
        rounds = [seen.round for seen in sightings if isinstance(seen, TurnBegan)]
        self._stop_of[node] = len(self._stops)
        self._stops.append(_Stop(node, parent, sightings, end, max(rounds, default=this_round)))

    def _seen_in(self, node: Node) -> Iterator[Event]:
        for before, event in node.transitions():
            if (sighting := self._ledger.game.observe(before, event, self._viewer)) is not None:
                yield sighting

    def _way(self, first: int, last: int) -> list[int]:
        way = [last]
        while way[-1] != first:
            way.append(self._stops[way[-1]].parent or 0)
        return way[::-1]

    def _line(self, depth: int, way: list[int], instead: list[int]) -> Line:
        ledger, first, last = self._ledger, self._stops[way[0]], self._stops[way[-1]]
        position, sentence, this_round = 0, Sentence("The game was set up."), None
        if first.parent is not None:
            position, sighting = self._first_difference(way, instead)
            sentence = ledger.game.narrate(sighting, self._names)
            this_round = self._stops[first.parent].round
        return Line(
            depth,
            position,
            sentence,
            this_round,
            last.end,
            moves=len(way) - (first.parent is None),
            outcome=ledger.game.outcome(last.node.state),
            is_result=last.node is ledger.ending,
            has_head=self._stop_of[ledger.tree.head.last_rest()] in way,
            tip=last.node,
        )

    def _first_difference(self, way: list[int], other: list[int]) -> tuple[int, Event]:
        """After an undo, people often make the same first moves again, which would name nothing."""
        theirs = (sighting for _, sighting in self._told(other))
        different = (told for told in self._told(way) if told[1] != next(theirs, None))
        first = self._stops[way[0]]
        opening = first.end - len(first.sightings) + 1, self._as_kept(first.sightings[0])
        return next(different, opening)

    def _told(self, way: list[int]) -> Iterator[tuple[int, Event]]:
        for stop in map(self._stops.__getitem__, way):
            for position, seen in enumerate(stop.sightings, stop.end - len(stop.sightings) + 1):
                if not isinstance(seen, Motion):
                    yield position, self._as_kept(seen)

    def _as_kept(self, sighting: Event) -> Event:
        return sighting if self._ledger.result else sighting.faded()
