"""Where a figure can walk or fly, and where there is room to put one down."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from tabletop.games.dragonstrike.content.grid import Square, distance
from tabletop.games.dragonstrike.figures import Figure, body
from tabletop.games.dragonstrike.space.layout import Layout, Step, layout_of
from tabletop.games.dragonstrike.state import Known


class Stride(NamedTuple):
    """One square of a path, and what the path has cost by then."""

    square: Square
    cost: int


class Spot(NamedTuple):
    """Somewhere to stand. The corner is for Darkfyre."""

    square: Square
    corner: Square | None = None


class Reach:
    """The cheapest ways from a figure's square, within a number of steps."""

    def __init__(self, known: Known, figure: Figure, steps: int) -> None:
        self._known, self._figure, self._layout = known, figure, layout_of(known)
        self._cost = {figure.square: 0}
        self._before: dict[Square, Square] = {}
        self._spread(steps)

    def __contains__(self, square: Square) -> bool:
        """Whether the figure can end its walk there."""
        if square not in self._before:
            return False
        if self._figure.corner is None:
            return square not in self._known.occupant and square not in self._layout.boulders
        return any(free_corners(self._known, square, self._figure, self._layout))

    def __iter__(self) -> Iterator[Square]:
        return (square for square in self._before if square in self)

    def cost(self, square: Square) -> int:
        return self._cost[square]

    def path(self, to: Square) -> list[Stride]:
        """Without the square that the figure stands on."""
        path = []
        while to in self._before:
            path.append(Stride(to, self._cost[to]))
            to = self._before[to]
        return path[::-1]

    def corner(self, head: Square) -> Square | None:
        """Where Darkfyre's body settles: behind his head, if there is room."""
        if self._figure.corner is None:
            return None
        corners = free_corners(self._known, head, self._figure, self._layout)
        rules, behind = self._known.rules, self._before[head]
        return max(corners, key=lambda corner: behind in body(rules, head, corner))

    def _spread(self, steps: int) -> None:
        known, figure, cost = self._known, self._figure, self._cost
        flying = figure.has("flying")
        barred = {at for at, other in known.occupant.items() if _bars(known, other, figure)}
        # A path may end in water or on a marked trap, but never leads on from there.
        stops = set() if flying else {*known.face.board.water}
        if figure.is_hero and not flying:
            stops |= {t.square for t in known.traps if t.state == "armed" and not t.on_chest}
        stops.discard(figure.square)
        rings: list[list[Square]] = [[figure.square], *([] for _ in range(steps))]
        for spent, ring in enumerate(rings[:-1]):
            for here in ring:
                if cost[here] < spent or here in stops:
                    continue
                for there, price in self._steps(here, flying):
                    total = spent + price
                    if total < cost.get(there, steps + 1) and there not in barred:
                        cost[there], self._before[there] = total, here
                        rings[total].append(there)

    def _steps(self, here: Square, flying: bool) -> tuple[Step, ...]:
        steps = self._layout.steps(here, flying)
        if self._figure.corner is None:
            return steps
        # Darkfyre seldom has room to stop at a door, so he opens those in his path as he goes.
        shut = self._layout.shut
        return steps + tuple((side, 1) for side in here.sides() if (here, side) in shut)


def _bars(known: Known, other: Figure, mover: Figure) -> bool:
    """Whether the mover cannot pass through the other's square."""
    is_enemy = other.friendly != mover.friendly
    if known.rules != "1993":
        return is_enemy
    return other.name != mover.name and (other.hovering or (is_enemy and not mover.has("flying")))


def free_corners(
    known: Known, head: Square, dragon: Figure | None, layout: Layout | None = None
) -> Iterator[Square]:
    """The ways to lay his body round `head` that cover no figure but the dragon himself."""
    occupant, layout = known.occupant, layout or layout_of(known)
    for corner in layout.tails(head) if known.rules == "1993" else layout.corners(head):
        if all(occupant.get(at, dragon) is dragon for at in body(known.rules, head, corner)):
            yield corner


def nearest_room(known: Known, square: Square, *, dragon: bool = False) -> Spot | None:
    """The free place nearest to `square`, on its side of the walls if there is one."""
    for near in chain(_outwards(layout_of(known), square), _anywhere(known, square)):
        if not dragon and known.is_free(near):
            return Spot(near)
        if dragon and (corner := next(free_corners(known, near, None), None)):
            return Spot(near, corner)
    return None


def _outwards(layout: Layout, start: Square) -> Iterator[Square]:
    queue, found = [start], {start}
    for here in queue:
        yield here
        fresh = [there for there, _ in layout.steps(here, flying=False) if there not in found]
        found.update(fresh)
        queue += fresh


def _anywhere(known: Known, start: Square) -> Iterator[Square]:
    yield from sorted(known.face.board.open_squares, key=lambda at: (distance(at, start), at))
