"""A board: what anyone can see of a place before the adventure puts anything in it."""

from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, get_args

from tabletop.engine.values import Value
from tabletop.games.dragonstrike.content.grid import WIDEST, Edge, Square, between

Floor = Literal[
    "flagstone", "planks", "carpet", "tiles", "straw", "grass", "path", "sand", "cave", "cobbles",
    "bridge", "water", "forest", "solid",
]  # fmt: skip
"""Only water, forest and solid rock matter to the rules."""

Scenery = Literal[
    "altar", "anvil", "banner", "barrel", "bed", "bones", "brazier", "bush", "campfire", "cart",
    "chains", "chandelier", "coffin", "crate", "crystal", "flowers", "fountain", "gold", "lamp",
    "mushrooms", "rope", "rubble", "runes", "shelves", "stairs", "stalagmite", "stall", "statue",
    "table", "tent", "throne", "torch", "weapons", "well",
]  # fmt: skip
"""None of it is in anyone's way."""

FLOORS: tuple[Floor, ...] = get_args(Floor)
SCENERY: tuple[Scenery, ...] = get_args(Scenery)


class Ground(Value, frozen=True, omit_defaults=True):
    """A kind of square: its floor, and the name of the room or open place it belongs to."""

    floor: Floor
    place: str = ""
    room: bool = False
    """A room is revealed all at once and can be searched all at once. An open place cannot."""


class Prop(NamedTuple):
    square: Square
    kind: Scenery


class Cliff(NamedTuple):
    top: Square
    foot: Square


class Board(Value, frozen=True, dict=True, gc=True, cache_hash=True):
    """Solid rock has walls all round it. A wall of the frame has one square off the board."""

    name: str
    grounds: tuple[Ground, ...]
    rows: tuple[tuple[int, ...], ...]
    """Each square's ground, as its position in `grounds`."""
    walls: tuple[Edge, ...] = ()
    doors: tuple[Edge, ...] = ()
    portcullises: tuple[Edge, ...] = ()
    cliffs: tuple[Cliff, ...] = ()
    boulders: tuple[Square, ...] = ()
    """Where they lie at the start."""
    scenery: tuple[Prop, ...] = ()
    stairs: tuple[tuple[Square, Square], ...] = ()
    """The pairs of squares that the adventure joins. Other stairs are scenery."""

    def __post_init__(self) -> None:
        if not (0 < self.height <= WIDEST and 0 < self.width <= WIDEST):
            raise ValueError(f"A board is 1 to {WIDEST} squares each way")
        if any(len(row) != self.width for row in self.rows):
            raise ValueError("A board's rows are all the same length")
        if not {ground for row in self.rows for ground in row} <= set(range(len(self.grounds))):
            raise ValueError("A board's squares are all of its listed grounds")

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def original(self) -> "Board":
        """The first equal board that was met. As a cache's key it is matched without comparing."""
        return _original(self)

    @cached_property
    def ground(self) -> dict[Square, Ground]:
        """Every square of the board, in reading order."""
        return {
            Square(x, y): self.grounds[ground]
            for y, row in enumerate(self.rows)
            for x, ground in enumerate(row)
        }

    @cached_property
    def open_squares(self) -> frozenset[Square]:
        """All but solid rock."""
        return frozenset(self.ground) - self.floored("solid")

    @cached_property
    def water(self) -> frozenset[Square]:
        return self.floored("water")

    @cached_property
    def forest(self) -> frozenset[Square]:
        return self.floored("forest")

    @cached_property
    def rooms(self) -> dict[str, frozenset[Square]]:
        rooms: dict[str, list[Square]] = {}
        for square, ground in self.ground.items():
            if ground.room and ground.floor != "solid":
                rooms.setdefault(ground.place, []).append(square)
        return {name: frozenset(squares) for name, squares in rooms.items()}

    @cached_property
    def places(self) -> dict[str, frozenset[Square]]:
        """Rooms and named open ground alike."""
        places: dict[str, list[Square]] = {}
        for square, ground in self.ground.items():
            if ground.place and ground.floor != "solid":
                places.setdefault(ground.place, []).append(square)
        return {name: frozenset(squares) for name, squares in places.items()}

    @cached_property
    def open_edges(self) -> frozenset[Square]:
        """The squares along the frame that no wall parts from what lies beyond it."""
        walls = set(self.walls)
        return frozenset(
            square
            for square in self.open_squares
            for side in square.sides()
            if side not in self.ground and between(square, side) not in walls
        )

    def floored(self, floor: Floor) -> frozenset[Square]:
        return frozenset(square for square, ground in self.ground.items() if ground.floor == floor)

    def room_at(self, square: Square) -> str | None:
        ground = self.ground[square]
        return ground.place if ground.room and ground.floor != "solid" else None


@lru_cache(maxsize=16)
def _original(board: Board) -> Board:
    return board
