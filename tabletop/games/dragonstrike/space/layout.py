"""The board with its doors, bars and boulders as they now stand: what touches what."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TypeVar

from tabletop.engine.memo import Answers, derived, remembering_last
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.creatures import Rules
from tabletop.games.dragonstrike.content.grid import Square, block_at
from tabletop.games.dragonstrike.state import Darkness, Door, Known, Portcullis

Place = tuple[int, int]
"""A square. The inner loops use plain pairs, which are equal to squares and quicker to make."""
Crossings = frozenset[tuple[Place, Place]]
"""Edges, each listed in both directions."""
Step = tuple[Square, int]
"""Where it leads, and what it costs."""
Bodies = Mapping[Square, tuple[Square, ...]]
"""Ways for Darkfyre to lie: his squares, by his `corner`."""

_T = TypeVar("_T")

FOREST_COST = 2


class Layout:
    """Shared by every state with the same doors and boulders, so each answer is worked out once."""

    def __init__(
        self,
        board: Board,
        doors: tuple[Door, ...],
        portcullises: tuple[Portcullis, ...],
        boulders: tuple[Square, ...],
        darkness: tuple[Darkness, ...],
    ) -> None:
        self.board = board
        self.boulders = frozenset(boulders)
        self.dark = frozenset(square for cloud in darkness for square in cloud.squares)
        self.veiled = board.forest | self.dark
        """Seen only from the next square."""
        self.opaque = self.veiled | self.boulders
        self.shut = _both_ways(door.edge for door in doors if door.state != "open")
        doorways = _both_ways(door.edge for door in doors)
        self.walls = _walls(board) - doorways | self.shut
        """With the doors that are shut."""
        self.bars = _both_ways(bars.edge for bars in portcullises if bars.state == "lowered")
        self.cliff_top: dict[tuple[Place, Place], Square] = {
            way: top for top, foot in board.cliffs for way in ((top, foot), (foot, top))
        }
        self.barriers = self.walls.union(self.bars, self.cliff_top)
        """All that stops a walker, or a hand reaching out."""
        self._seams = self.barriers | doorways | _both_ways(board.portcullises)
        self._doors = doors
        self.beside = self._shared(Layout._find_beside, lambda layout: layout.beside)
        """For each square, those that are adjacent to it."""
        self.on_foot = self._shared(Layout._find_steps, lambda layout: layout.on_foot)
        self.by_air = self._shared(Layout._find_flights, lambda layout: layout.by_air)
        self.blocks = self._shared(Layout._find_blocks, lambda layout: layout.blocks)
        self.tails = self._shared(Layout._find_tails, lambda layout: layout.tails)
        self._rays: dict[tuple[Square, tuple[int, int], int], tuple[Square, ...]] = {}
        self._regions: dict[Square, frozenset[Square]] = {}
        self.unseen_from: dict[Square, frozenset[Square]] = {}
        """Squares that `sight` has found to be hidden from a square, so far."""

    @derived
    def cleared(self) -> "Layout":
        """With every door open, and no bars, boulders or darkness. It outlasts their changes."""
        doors = tuple(Door(door.edge, "open") for door in self._doors)
        return _layout(self.board, doors, (), (), ())

    @derived
    def through_doors(self) -> Mapping[Square, tuple[Step, ...]]:
        """The steps that doors which are shut would allow, from each square beside one."""
        sills = (at for door in self._doors for at in door.edge)
        return {at: tuple((to, 1) for to in at.sides() if (at, to) in self.shut) for at in sills}

    def adjacent(self, here: Square, there: Square) -> bool:
        """Whether a figure on one square can touch what is on the other."""
        return there in self.beside[here]

    def steps(self, here: Square, flying: bool) -> tuple[Step, ...]:
        return (self.by_air if flying else self.on_foot)[here]

    def area(self, centre: Square) -> tuple[Square, ...]:
        """A square and its eight neighbours, as far as walls and closed doors allow."""
        near = (s for s in centre.around() if _passes(centre, s, self.walls))
        return tuple(sorted(self.board.open_squares.intersection((centre, *near))))

    def ray(self, start: Square, direction: tuple[int, int], length: int) -> tuple[Square, ...]:
        """The squares in a line from `start`, up to a wall or a closed door."""
        key = start, direction, length
        if key not in self._rays:
            self._rays[key] = tuple(self._find_ray(*key))
        return self._rays[key]

    def bodies(self, rules: Rules) -> Mapping[Square, Bodies]:
        """For each place of Darkfyre's head, the ways that he could lie."""
        return self.tails if rules == "1993" else self.blocks

    def region(self, start: Square) -> frozenset[Square]:
        """The squares that no wall or closed door cuts off from `start`. Sight stays within it."""
        if start not in self._regions:
            queue, found = [start], {start}
            for here in queue:
                for there in self.board.open_squares.intersection(here.sides()) - found:
                    if (here, there) not in self.walls:
                        found.add(there)
                        queue.append(there)
            self._regions.update(dict.fromkeys(found, frozenset(found)))
        return self._regions[start]

    @derived
    def _cluttered(self) -> frozenset[Square]:
        """The squares from which a step may differ from the same one on the cleared board."""
        things = {*self.boulders, *(Square(*place) for place, _ in self.shut | self.bars)}
        stairs = (end for ends in self.board.stairs for end in ends)
        return frozenset((*things, *stairs, *(at for thing in things for at in thing.around())))

    def _shared(
        self,
        find: Callable[["Layout", Square], _T],
        answers_of: Callable[["Layout"], Mapping[Square, _T]],
    ) -> Mapping[Square, _T]:
        """An answer for each square. Away from doors and boulders it is the cleared board's."""

        def answer(here: Square) -> _T:
            is_own = here in self._cluttered or self.cleared is self
            return find(self, here) if is_own else answers_of(self.cleared)[here]

        return Answers(answer)

    def _find_beside(self, here: Square) -> frozenset[Square]:
        near = (there for there in here.around() if _passes(here, there, self.barriers))
        return frozenset(at for at in near if not {(here.x, at.y), (at.x, here.y)} <= self.boulders)

    def _find_ray(self, here: Square, direction: tuple[int, int], length: int) -> Iterator[Square]:
        for _ in range(length):
            ahead = here.shifted(*direction)
            if ahead not in self.board.open_squares or not _passes(here, ahead, self.walls):
                return
            yield (here := ahead)

    def _find_steps(self, here: Square) -> tuple[Step, ...]:
        floor, forest = self.board.open_squares, self.board.forest
        near = (at for at in here.around() if at in floor and at in self.beside[here])
        steps = [(at, FOREST_COST if at in forest else 1) for at in near if at not in self.boulders]
        return (*steps, *self._stairs(here))

    def _find_flights(self, here: Square) -> tuple[Step, ...]:
        near = (at for at in here.around() if at in self.board.open_squares)
        return (*((at, 1) for at in near if _passes(here, at, self.walls)), *self._stairs(here))

    def _stairs(self, here: Square) -> Iterator[Step]:
        for ends in self.board.stairs:
            if here in ends and (other := ends[ends[0] == here]) not in self.boulders:
                yield other, 1

    def _find_blocks(self, head: Square) -> Bodies:
        """Those of two by two round `head` that are all of a piece."""
        corners = (head.shifted(dx, dy) for dy in (0, -1) for dx in (0, -1))
        return {corner: block_at(corner) for corner in corners if self._is_whole(corner)}

    def _find_tails(self, head: Square) -> Bodies:
        """For a dragon two squares long."""
        floor = self.board.open_squares
        free = [at for at in (head, *head.sides()) if at in floor and at not in self.boulders]
        if head not in free:
            return {}
        return {at: (head, at) for at in free[1:] if (head, at) not in self.barriers}

    def _is_whole(self, corner: Square) -> bool:
        block = block_at(corner)
        clear = self.board.open_squares.issuperset(block) and self.boulders.isdisjoint(block)
        return clear and _passes(block[0], block[-1], self._seams)


@remembering_last
def layout_of(known: Known) -> Layout:
    return _layout(
        known.face.board.original, known.doors, known.portcullises, known.boulders, known.darkness
    )


_layout = lru_cache(maxsize=32)(Layout)


@lru_cache(maxsize=4)
def _walls(board: Board) -> Crossings:
    return _both_ways(board.walls)


def _both_ways(edges: Iterable[tuple[Square, Square]]) -> Crossings:
    return frozenset(way for one, other in edges for way in ((one, other), (other, one)))


def _passes(here: Square, there: Square, barriers: Crossings) -> bool:
    """For neighbours. A diagonal is blocked by any barrier that touches the corner it crosses."""
    if here.x == there.x or here.y == there.y:
        return (here, there) not in barriers
    left, right = (here.x, there.y), (there.x, here.y)
    return barriers.isdisjoint(((here, left), (left, there), (here, right), (right, there)))
