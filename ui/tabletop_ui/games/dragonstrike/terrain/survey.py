"""What a board's file leaves unsaid: what lies under a stream, and what a wall is built of."""

from collections import Counter
from collections.abc import Iterator, Set
from functools import lru_cache
from typing import Literal

from tabletop.games.dragonstrike.content.board import Board, Floor
from tabletop.games.dragonstrike.content.grid import Edge, Square, between

Fabric = Literal["stone", "timber", "rock"]
Mass = Literal["rock", "roof", "masonry"]

PAVED: tuple[Floor, ...] = ("flagstone", "planks", "tiles", "straw", "cobbles", "carpet")
_SMALL_SHOP, _LARGEST_HOUSE = 12, 60
"""In squares."""


class Survey:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.floor = {square: ground.floor for square, ground in board.ground.items()}
        self.walls = frozenset(board.walls)
        self.doorways = frozenset((*board.doors, *board.portcullises))
        edges = self.walls | self.doorways
        self.parted = {way for one, other in edges for way in ((one, other), (other, one))}
        """Neighbours with a wall or a doorway between them, in both orders."""
        soil = self._spread({"cave": "cave", "grass": "grass", "forest": "grass"})
        self.underground = {square for square, floor in soil.items() if floor == "cave"}
        self.dens = {
            at for den in clusters(self.floored("straw")) if self._is_den(den) for at in den
        }
        """Straw that is strewn in a cave, not in a building."""
        self.paved = self.floored(*PAVED) - self.dens
        self.under_carpet = self._spread({floor: floor for floor in PAVED if floor != "carpet"})
        self.mass: dict[Square, Mass] = {}
        for block in clusters(self.floored("solid")):
            self.mass.update(dict.fromkeys(block, self._mass_of(block)))
        self.indoors = {square for square in self.paved if board.ground[square].room}
        self.houses = {
            square for block in clusters(self.indoors) if self._is_house(block) for square in block
        }
        self.fabrics = {edge: self._fabric(edge) for edge in sorted(edges)}

    def floored(self, *floors: Floor) -> set[Square]:
        return {square for square, floor in self.floor.items() if floor in floors}

    def massed(self, mass: Mass) -> set[Square]:
        return {square for square, own in self.mass.items() if own == mass}

    def _fabric(self, edge: Edge) -> Fabric | None:
        """None where a rock face or a roof, which the ground shows, is wall enough."""
        beside = [square for square in edge if square in self.floor]
        if any(square in self.houses for square in beside):
            return "timber"
        if any(square in self.indoors for square in beside):
            return "stone"
        masses = [self.mass[square] for square in beside if square in self.mass]
        if masses:
            return "stone" if "masonry" in masses else None
        is_wild = self.paved.isdisjoint(beside) and not self.underground.isdisjoint(beside)
        return "rock" if is_wild else "stone"

    def walled_sides(self, square: Square) -> list[tuple[int, int]]:
        ways = ((0, -1), (-1, 0), (1, 0), (0, 1))
        return [way for way in ways if between(square, square.shifted(*way)) in self.walls]

    def _spread(self, seeds: dict[Floor, Floor]) -> dict[Square, Floor]:
        """For each square, the nearest of these floors that no wall cuts off."""
        found = {square: seeds[floor] for square, floor in self.floor.items() if floor in seeds}
        queue = list(found)
        for here in queue:
            for there in here.sides():
                if there in found or there not in self.floor:
                    continue
                is_rock = self.floor[there] == "solid"
                if is_rock or (self.floor[here] != "solid" and (here, there) not in self.parted):
                    found[there] = found[here]
                    queue.append(there)
        return found

    def _is_den(self, straw: set[Square]) -> bool:
        ways_in = {
            side
            for square in straw
            for side in square.sides()
            if side in self.floor and side not in straw and (square, side) not in self.parted
        }
        return bool(ways_in) and all(self.floor[side] == "cave" for side in ways_in)

    def _mass_of(self, block: set[Square]) -> Mass:
        votes: Counter[Mass] = Counter()
        for side in (side for square in block for side in square.sides()):
            if side in self.paved:
                votes["masonry" if self.board.ground[side].room else "roof"] += 1
            elif side in self.floor and side not in block:
                votes["rock"] += 1
        if votes["rock"] >= votes["roof"] + votes["masonry"]:
            return "rock"
        return "roof" if 2 * votes["roof"] > votes["masonry"] else "masonry"

    def _is_house(self, block: set[Square]) -> bool:
        floors = Counter(self.floor[square] for square in block)
        homely = floors["planks"] + floors["straw"] + floors["tiles"] * (len(block) <= _SMALL_SHOP)
        is_buried = not any(
            side in self.floor and side not in self.mass and side not in self.underground
            for square in block
            for side in square.sides()
            if side not in block
        )
        return not is_buried and homely * (3 if len(block) <= _LARGEST_HOUSE else 2) > len(block)


survey_of = lru_cache(maxsize=8)(Survey)


def clusters(squares: Set[Square]) -> Iterator[set[Square]]:
    """The groups that touch side to side."""
    left = set(squares)
    for start in sorted(squares):
        if start in left:
            left.remove(start)
            queue = [start]
            for here in queue:
                beside = left.intersection(here.sides())
                left -= beside
                queue += beside
            yield set(queue)
