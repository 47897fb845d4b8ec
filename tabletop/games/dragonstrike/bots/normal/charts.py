"""How far it is between any two squares, through whatever a figure can open, force or climb."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.grid import Edge, Square, between, heading
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules.doors import unseals
from tabletop.games.dragonstrike.space.layout import Layout, Step
from tabletop.games.dragonstrike.state import Door, DoorState, Known, Portcullis

Distances = Mapping[Square, int]
"""In steps. A square that cannot be reached is left out."""
_Ways = dict[Square, tuple[Step, ...]]

FAR = 999
FEAT = 9
"""The steps that are lost, on average, to an obstacle that takes a Feat."""
_CLIMB = 14
"""More, since each hero has to make it."""
_WADING = 4


class Gait(NamedTuple):
    """What a figure can get past."""

    flies: bool = False
    opens: bool = False
    forces: bool = False
    """Locks, bars and boulders."""
    climbs: bool = False
    breaks_locks: bool = False


HERO = Gait(opens=True, forces=True, climbs=True)


class Chart:
    """It ignores figures, and doors that open freely, so that it lasts for many turns.

    Of its `doors`, a locked one can be forced and a closed one is as good as a wall.
    """

    def __init__(
        self,
        board: Board,
        doors: tuple[Door, ...],
        bars: tuple[Portcullis, ...],
        boulders: tuple[Square, ...],
        gait: Gait,
    ) -> None:
        layout = Layout(board, doors, bars, boulders, ())
        edges = [
            door.edge for door in doors if door.state != "open" or door.edge not in board.doors
        ]
        edges += [gate.edge for gate in bars if gate.state == "lowered"]
        locks = {door.edge for door in doors if door.state == "locked"}
        changed = {*boulders, *(square for edge in edges for square in edge)}
        affected = board.open_squares.intersection(
            near for square in changed for near in (square, *square.around())
        )
        self.onward = _clear_ways(board, gait) | _ways(layout, locks, affected, gait)
        self.obstacles = {
            here: beyond
            for here in affected.union(*board.cliffs)
            if (beyond := tuple(_forced(layout, locks, here, gait)))
        }
        """The squares from which a Feat leads on, and where to."""
        self.backward: dict[Square, list[Step]] = {square: [] for square in self.onward}
        for here, steps in self.onward.items():
            for there, cost in steps:
                self.backward[there].append((here, cost))

    def outwards(self, start: Square) -> Distances:
        return _spread(self, frozenset((start,)), False, ())

    def towards(self, ends: Iterable[Square], tolls: tuple[Step, ...] = ()) -> Distances:
        """From every square to the nearest of `ends`, with `tolls` for crossing some squares."""
        return _spread(self, frozenset(ends), True, tolls)

    def way(self, start: Square, distances: Distances) -> Iterator[tuple[Square, Square]]:
        """Each step of a shortest way to where `distances` is nil."""
        while distances.get(start):
            ahead, _ = min(self.onward[start], key=lambda s: s[1] + distances.get(s[0], FAR))
            yield start, ahead
            start = ahead


def chart_for(known: Known, figure: Figure, *, flying: bool = False) -> Chart:
    flies = flying or figure.has("flying")
    if figure.is_hero:
        return chart_of(known, HERO._replace(flies=flies), [figure])
    gait = Gait(flies, figure.creature.uses_doors, breaks_locks=figure.kind == "darkfyre")
    return chart_of(known, gait)


def helped_chart(known: Known, ally: Figure) -> Chart:
    """Where the ally could go with heroes to clear the way."""
    gait = Gait(ally.has("flying"), opens=True, forces=True)
    return chart_of(known, gait, [hero for hero in known.heroes if hero.in_play])


def chart_of(known: Known, gait: Gait, key_bearers: Sequence[Figure] = ()) -> Chart:
    sealed = {seal.edge: seal for seal in known.seals}

    def as_met(door: Door) -> DoorState:
        if door.state == "open" or gait.breaks_locks:
            return "open"
        if door.state != "locked":
            return "open" if gait.opens else "closed"
        if (seal := sealed.get(door.edge)) is None:
            return "locked"
        return "open" if any(unseals(known, hero, seal) for hero in key_bearers) else "closed"

    doors = tuple([Door(door.edge, as_met(door)) for door in known.doors])
    return _chart(known.face.board.original, doors, known.portcullises, known.boulders, gait)


_chart = lru_cache(maxsize=32)(Chart)


@lru_cache(maxsize=16)
def _clear_ways(board: Board, gait: Gait) -> _Ways:
    """With every door and portcullis open, and no boulders."""
    doors = tuple(Door(edge, "open") for edge in board.doors)
    return _ways(Layout(board, doors, (), (), ()), (), board.open_squares, gait)


def _ways(layout: Layout, locks: Container[Edge], squares: Iterable[Square], gait: Gait) -> _Ways:
    wet = frozenset() if gait.flies else layout.board.water
    return {
        here: (
            *((to, cost + _WADING * (to in wet)) for to, cost in layout.steps(here, gait.flies)),
            *(
                (to, _CLIMB if (here, to) in layout.cliff_top else FEAT)
                for to in _forced(layout, locks, here, gait)
            ),
        )
        for here in squares
    }


def _forced(layout: Layout, locks: Container[Edge], here: Square, gait: Gait) -> Iterator[Square]:
    for side in here.sides() if gait.forces else ():
        crossing = here, side
        if between(here, side) in locks:
            yield side
        elif gait.flies or crossing in layout.walls:
            continue
        elif side in layout.boulders:
            if layout.adjacent(here, side) and _can_roll(layout, here, side):
                yield side
        elif crossing in layout.bars or (gait.climbs and crossing in layout.cliff_top):
            yield side


def _can_roll(layout: Layout, pusher: Square, boulder: Square) -> bool:
    behind = boulder.shifted(*heading(pusher, boulder))
    is_floor = behind in layout.board.open_squares and behind not in layout.boulders
    return is_floor and layout.adjacent(boulder, behind)


@lru_cache(maxsize=256)
def _spread(
    chart: Chart, starts: frozenset[Square], backward: bool, tolls: tuple[Step, ...]
) -> Distances:
    """Dijkstra's search, with a list of squares for each distance in place of a heap."""
    ways: Mapping[Square, Sequence[Step]] = chart.backward if backward else chart.onward
    if toll := dict(tolls):
        near = {there for square in toll for there, _ in chart.onward[square]}
        dearer = {at: [(to, cost + toll.get(to, 0)) for to, cost in ways[at]] for at in near}
        ways = {**ways, **dearer}
    found = dict.fromkeys(sorted(starts.intersection(ways)), 0)
    rings, spent = {0: list(found)}, 0
    while rings:
        for here in rings.pop(spent, ()):
            if found[here] == spent:
                for there, cost in ways[here]:
                    if there not in found or spent + cost < found[there]:
                        found[there] = spent + cost
                        rings.setdefault(spent + cost, []).append(there)
        spent += 1
    return found


@lru_cache(maxsize=1024)
def beside(layout: Layout, square: Square) -> frozenset[Square]:
    """The squares from which a hand reaches this one."""
    floor = layout.board.open_squares
    return frozenset(at for at in square.around() if at in floor and layout.adjacent(at, square))


def round_figure(layout: Layout, figure: Figure) -> frozenset[Square]:
    if figure.corner is None:
        return beside(layout, figure.square)
    return frozenset().union(*(beside(layout, at) for at in figure.squares)) - {*figure.squares}
