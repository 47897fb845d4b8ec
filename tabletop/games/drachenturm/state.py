"""How a game of Drachenturm stands, and the view of it."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.motion import Motion
from tabletop.engine.values import Seat, Value
from tabletop.games.drachenturm.tiles import LEVELS, MARKED_LEVELS, Colour, Piece, Square, Tile
from tabletop.games.drachenturm.tower import TOP, Storey

LAST_FIELD = 7
Field = Annotated[int, Meta(ge=0, le=LAST_FIELD)]
"""Where Tarax stands, from 0 beside the tower."""

Station = Annotated[int, Meta(ge=0, le=3)]
"""Who holds a slider: a seat, or after the last seat a computer knight."""

Phase = Literal["turning", "placing", "choosing", "readying", "rescuing", "saved", "lost"]
Obstacle = Literal["one-hand", "other-hand", "eyes-closed", "pass-sliders", "shoulder", "silence"]


class Setting(Value, frozen=True):
    """What was agreed before the game."""

    seats: int
    knights: int
    """Computer knights, who have a slider but no seat."""
    dragons: int
    beginners: bool
    steady_hands: bool
    obstacles: tuple[Obstacle, ...]
    blackout: bool
    """Whether closed eyes are enforced, by a floor too dark to see."""

    @property
    def sliders(self) -> int:
        return self.seats + self.knights


class Turned(Value, frozen=True):
    """A tile that everyone has just seen."""

    square: Square
    tile: Tile
    goes_back: bool


class Rescue(Value, frozen=True):
    deadline: int
    """The tick at which Tarax pulls the rock away."""
    tick: int = 0
    storey: Storey = TOP
    falls: int = 0
    motion: Motion | None = None
    """The latest."""
    reported: int = 0
    """The tick of the last thing that befell her."""


class Board(Value, frozen=True):
    """Everything but the faces of the tiles that lie face down."""

    setting: Setting
    phase: Phase = "turning"
    builder: Seat = 0
    """Whose turn it is to build, or to choose a slider."""
    round: int = 0
    lying: tuple[Square, ...] = ()
    """The squares that still hold a tile."""
    spent: tuple[Tile, ...] = ()
    """The tiles back in the box, in the order that they went."""
    turned: Turned | None = None
    """The latest. While a piece is being placed, it is the tile that earned it."""
    levels: tuple[tuple[Colour, ...], ...] = ((),)
    """The levels that stand, from the bottom up, each with the companions on it."""
    field: Field = 0
    collapses: int = 0
    holders: tuple[Station, ...] = ()
    """By slider, the prince's first, once they are given out."""
    ready: tuple[Seat, ...] = ()
    rescue: Rescue | None = None

    @property
    def is_built(self) -> bool:
        return len(self.levels) == LEVELS

    @property
    def free_markings(self) -> tuple[Colour, ...]:
        """On the level being built."""
        markings = () if self.is_built else MARKED_LEVELS[len(self.levels) - 1]
        return tuple(colour for colour in markings if colour not in self.levels[-1])

    def pieces_for(self, tile: Tile) -> tuple[Piece, ...]:
        """What the tile would let a builder place now. With none, it cannot be used."""
        free = self.free_markings
        match tile:
            case "dragon":
                return ()
            case "joker":
                return free
            case "level":
                return () if free or self.is_built else ("level",)
            case _:
                return (tile,) if tile in free else ()

    @property
    def in_hand(self) -> tuple[Piece, ...]:
        """The piece that the builder must now place, or with a joker the pieces to choose from."""
        return self.pieces_for(self.turned.tile) if self.turned and self.phase == "placing" else ()

    def slider_of(self, station: Station) -> int:
        return self.holders.index(station)

    @property
    def awaited(self) -> tuple[Seat, ...]:
        match self.phase:
            case "turning" | "placing" | "choosing":
                return (self.builder,)
            case "readying":
                return tuple(seat for seat in range(self.setting.seats) if seat not in self.ready)
            case "rescuing":
                return tuple(range(self.setting.seats))
            case "saved" | "lost":
                return ()


class State(Value, frozen=True):
    board: Board
    faces: tuple[Tile, ...] = ()
    """By square, as they were laid. Nobody may know them."""


class View(values.View, frozen=True):
    """Everyone knows the same."""

    board: Board
    seat: Seat | None
    faces: tuple[Tile, ...] | None = None
    """For the all-seeing viewer alone."""

    def faded(self) -> Self:
        turned = self.board.turned
        if turned is None or not turned.goes_back:
            return self
        return replace(self, board=replace(self.board, turned=None))
