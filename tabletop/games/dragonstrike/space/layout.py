"""The board with its doors, bars and boulders as they now stand: what touches what."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.grid import Square, block_at, distance
from tabletop.games.dragonstrike.state import Darkness, Door, Known, Portcullis

Place = tuple[int, int]
"""A square. The inner loops use plain pairs, which are equal to squares and quicker to make."""
Crossings = frozenset[tuple[Place, Place]]
"""Edges, each listed in both directions."""
Step = tuple[Square, int]
"""Where it leads, and what it costs."""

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
        self.walls = _both_ways(board.walls) - doorways | self.shut
        """With the doors that are shut."""
        self.bars = _both_ways(bars.edge for bars in portcullises if bars.state == "lowered")
        self.cliff_top: dict[tuple[Place, Place], Square] = {
            way: top for top, foot in board.cliffs for way in ((top, foot), (foot, top))
        }
        self.barriers = self.walls.union(self.bars, self.cliff_top)
        """All that stops a walker, or a hand reaching out."""
        self._seams = self.barriers | doorways | _both_ways(board.portcullises)
        self._steps: dict[tuple[Square, bool], tuple[Step, ...]] = {}
        self._corners: dict[Square, tuple[Square, ...]] = {}
        self._regions: dict[Square, frozenset[Square]] = {}
        self.unseen_from: dict[Square, frozenset[Square]] = {}
        """Squares that `sight` has found to be hidden from a square, so far."""

    def adjacent(self, here: Square, there: Square) -> bool:
        """Whether a figure on one square can touch what is on the other."""
        if distance(here, there) != 1 or not _passes(here, there, self.barriers):
            return False
        return not {(here.x, there.y), (there.x, here.y)} <= self.boulders

    def steps(self, here: Square, flying: bool) -> tuple[Step, ...]:
        if (known := self._steps.get((here, flying))) is None:
            known = self._steps[here, flying] = tuple(self._find_steps(here, flying))
        return known

    def area(self, centre: Square) -> tuple[Square, ...]:
        """A square and its eight neighbours, as far as walls and closed doors allow."""
        near = (s for s in centre.around() if _passes(centre, s, self.walls))
        return tuple(sorted(self.board.open_squares.intersection((centre, *near))))

    def ray(self, start: Square, direction: tuple[int, int], length: int) -> list[Square]:
        """The squares in a line from `start`, up to a wall or a closed door."""
        squares = [start]
        for _ in range(length):
            ahead = squares[-1].shifted(*direction)
            if ahead not in self.board.open_squares or not _passes(squares[-1], ahead, self.walls):
                break
            squares.append(ahead)
        return squares[1:]

    def corners(self, head: Square) -> tuple[Square, ...]:
        """The blocks of two by two round `head` that are all of a piece, by their top left."""
        if head not in self._corners:
            tried = (head.shifted(dx, dy) for dy in (0, -1) for dx in (0, -1))
            self._corners[head] = tuple(filter(self._is_whole, tried))
        return self._corners[head]

    def tails(self, head: Square) -> tuple[Square, ...]:
        """The squares beside `head` on which a dragon two squares long could rest his tail."""
        if head not in self.board.open_squares or head in self.boulders:
            return ()
        floor = (at for at in head.sides() if at in self.board.open_squares)
        return tuple(
            at for at in floor if at not in self.boulders and (head, at) not in self.barriers
        )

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

    def _find_steps(self, here: Square, flying: bool) -> Iterator[Step]:
        board = self.board
        for there in here.around():
            if there not in board.open_squares:
                continue
            if flying and _passes(here, there, self.walls):
                yield there, 1
            elif not flying and there not in self.boulders and self.adjacent(here, there):
                yield there, FOREST_COST if there in board.forest else 1
        for ends in board.stairs:
            if here in ends and (other := ends[ends[0] == here]) not in self.boulders:
                yield other, 1

    def _is_whole(self, corner: Square) -> bool:
        block = block_at(corner)
        clear = self.board.open_squares.issuperset(block) and self.boulders.isdisjoint(block)
        return clear and _passes(block[0], block[-1], self._seams)


def layout_of(known: Known) -> Layout:
    return _layout(
        known.face.board.original, known.doors, known.portcullises, known.boulders, known.darkness
    )


_layout = lru_cache(maxsize=32)(Layout)


def _both_ways(edges: Iterable[tuple[Square, Square]]) -> Crossings:
    return frozenset(way for one, other in edges for way in ((one, other), (other, one)))


def _passes(here: Square, there: Square, barriers: Crossings) -> bool:
    """For neighbours. A diagonal is blocked by any barrier that touches the corner it crosses."""
    if here.x == there.x or here.y == there.y:
        return (here, there) not in barriers
    left, right = (here.x, there.y), (there.x, here.y)
    return barriers.isdisjoint(((here, left), (left, there), (here, right), (right, there)))
