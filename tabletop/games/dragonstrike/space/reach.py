"""Where a figure can walk or fly, and where there is room to put one down."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from tabletop.games.dragonstrike.content.grid import Square, distance
from tabletop.games.dragonstrike.figures import Figure, body
from tabletop.games.dragonstrike.space.layout import Layout, layout_of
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
        self._cost, self._before = _spread(self._layout, _walker(known, figure, steps))

    def __contains__(self, square: Square) -> bool:
        """Whether the figure can end its walk there."""
        return square in self._before and bool(self._with_room((square,)))

    def __iter__(self) -> Iterator[Square]:
        return iter(self._with_room(self._before))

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
        corners = free_corners(self._known, head, self._figure)
        rules, behind = self._known.rules, self._before[head]
        return max(corners, key=lambda corner: behind in body(rules, head, corner))

    def _with_room(self, squares: Iterable[Square]) -> list[Square]:
        known, figure, layout = self._known, self._figure, self._layout
        if figure.corner is None:
            occupant, boulders = known.occupant, layout.boulders
            return [at for at in squares if at not in occupant and at not in boulders]
        others, bodies = _taken(known, figure), layout.bodies(known.rules)
        crowded = others.union(*map(Square.around, others))
        return [
            at
            for at in filter(bodies.__getitem__, squares)
            if at not in crowded or any(map(others.isdisjoint, bodies[at].values()))
        ]


class _Walker(NamedTuple):
    """All that a figure's ways depend on, so that they are found again only when it changes."""

    start: Square
    steps: int
    flying: bool
    is_dragon: bool
    barred: frozenset[Square]
    stops: frozenset[Square]
    """A path may end in water or on a marked trap, but never leads on from there."""


def _walker(known: Known, figure: Figure, steps: int) -> _Walker:
    flying = figure.has("flying")
    barred = [at for other in known.in_play if _bars(known, other, figure) for at in other.squares]
    stops = frozenset() if flying else known.face.board.water
    if figure.is_hero and not flying:
        stops |= known.trapped_floor
    return _Walker(figure.square, steps, flying, bool(figure.corner), frozenset(barred), stops)


@lru_cache(maxsize=64)
def _spread(
    layout: Layout, walker: _Walker
) -> tuple[Mapping[Square, int], Mapping[Square, Square]]:
    """What each square costs to reach, and the square before it on the way."""
    start, steps, flying, is_dragon, barred, stops = walker
    onward = layout.by_air if flying else layout.on_foot
    # Darkfyre seldom has room to stop at a door, so he opens those in his path as he goes.
    doors = layout.through_doors if is_dragon else {}
    # No way is shorter than one of no steps, so none leads on to a barred square.
    cost, before = dict.fromkeys((start, *barred), 0), {}
    rings: list[list[Square]] = [[start], *([] for _ in range(steps))]
    for spent, ring in enumerate(rings[:-1]):
        for here in ring:
            if cost[here] < spent or (here in stops and here != start):
                continue
            for there, price in onward[here] + doors.get(here, ()):
                if (total := spent + price) < cost.get(there, steps + 1):
                    cost[there], before[there] = total, here
                    rings[total].append(there)
    return cost, before


def _bars(known: Known, other: Figure, mover: Figure) -> bool:
    """Whether the mover cannot pass through the other's square."""
    is_enemy = other.friendly != mover.friendly
    if known.rules != "1993":
        return is_enemy
    return other.name != mover.name and (other.hovering or (is_enemy and not mover.has("flying")))


def free_corners(known: Known, head: Square, dragon: Figure | None) -> Iterator[Square]:
    """The ways to lay his body round `head` that cover no figure but the dragon himself."""
    others, bodies = _taken(known, dragon), layout_of(known).bodies(known.rules)[head]
    return (corner for corner, squares in bodies.items() if others.isdisjoint(squares))


def _taken(known: Known, besides: Figure | None) -> set[Square]:
    return {at for at, figure in known.occupant.items() if figure is not besides}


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
