"""How a game of Dragon Hunters stands, and the view of it."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.tuples import put
from tabletop.engine.values import Seat, Value
from tabletop.games.dragon_hunters.grid import Spot, Square
from tabletop.games.dragon_hunters.landscape import Feature, Landscape
from tabletop.games.dragon_hunters.tiles import Kind, Mark, census

Dragon = Literal["red", "white"]
Animal = Literal["sheep", "cow", "boar"]
Source = Kind | Literal["fairy", "dragon"]
Amount = Annotated[int, Meta(ge=0, le=9999)]
"""Points or a count in an event. The limit is beyond any game, and keeps out a damaged number."""

FOLLOWERS_EACH = 7


class Box(Value, frozen=True):
    """Which expansions are on the table, and with how many tiles, the start tile among them."""

    dragon: bool
    hunters: bool
    forests: bool
    dual_dragon: bool
    tiles: int


class Follower(Value, frozen=True):
    seat: Seat
    spot: Spot


class Bait(Value, frozen=True):
    seat: Seat
    animal: Animal
    spot: Spot


class Fairy(Value, frozen=True):
    spot: Spot
    attached: bool
    """Until the follower on her spot goes home."""


class Perch(Value, frozen=True):
    """Where a dragon is, if it is on the board."""

    dragon: Dragon
    square: Square | None = None


class Flight(Value, frozen=True):
    dragon: Dragon
    trail: tuple[Square, ...]
    """From where it took off to where it is."""
    ended: bool = False

    @property
    def steps(self) -> int:
        return len(self.trail) - 1


class Aim(Value, frozen=True):
    """A shot that is ready to be fired."""

    seat: Seat
    hunter: Square
    dragon: Dragon
    distance: int


class Shot(Value, frozen=True):
    """One that has been fired."""

    aim: Aim
    target: Square
    animal: Animal
    drawn: tuple[str, ...]
    hits: int
    kills: bool


class Turn(Value, frozen=True):
    """What has been done so far. Which phase is due follows from it."""

    seat: Seat
    round: int
    tile: str | None = None
    """Once one that fits has been drawn."""
    square: Square | None = None
    """Once it is laid."""
    acted: bool = False
    flight: Flight | None = None
    aiming: tuple[Seat, ...] = ()
    """Those who have yet to name a hunter, after the dragon's last step."""
    aims: tuple[Aim, ...] = ()
    shots: tuple[Shot, ...] = ()

    def flying(self) -> Flight:
        if self.flight is None:
            raise LookupError("No dragon has taken off.")
        return self.flight

    def tile_has(self, mark: Mark) -> bool:
        return self.tile is not None and mark in census()[self.tile].marks


class Earning(Value, frozen=True):
    seat: Seat
    source: Source
    points: int


class State(Value, frozen=True):
    box: Box
    land: Landscape
    points: tuple[int, ...]
    perches: tuple[Perch, ...]
    spare_bait: tuple[tuple[Animal, ...], ...]
    """By seat."""
    turn: Turn = Turn(0, 0)
    last_turn: Turn = Turn(0, 0)
    supply: tuple[str, ...] = ()
    """In alphabetical order. Each draw is made at random, so there is no top tile to hide."""
    aside: tuple[str, ...] = ()
    discarded: tuple[str, ...] = ()
    followers: tuple[Follower, ...] = ()
    """Those on the board."""
    fairy: Fairy | None = None
    woken: bool = False
    """Whether a volcano has been laid yet."""
    bait: tuple[Bait, ...] = ()
    earnings: tuple[Earning, ...] = ()
    ending: bool = False
    """From the start of the final scoring."""
    winners: tuple[Seat, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.points)

    @property
    def dragons(self) -> dict[Dragon, Square]:
        """Those on the board."""
        return {perch.dragon: perch.square for perch in self.perches if perch.square is not None}

    @property
    def latest_turn(self) -> Turn:
        """The last in which a tile was laid: this one, or the one before."""
        return self.last_turn if self.turn.square is None else self.turn

    def has_dragon_on(self, square: Square | None) -> bool:
        return square in [perch.square for perch in self.perches]

    def spare_followers(self, seat: Seat) -> int:
        return FOLLOWERS_EACH - [follower.seat for follower in self.followers].count(seat)

    def follower_on(self, spot: Spot) -> Follower | None:
        for follower in self.followers:
            if follower.spot == spot:
                return follower
        return None

    def followers_in(self, feature: Feature) -> list[Follower]:
        names, name = self.land.names, feature.name
        return [follower for follower in self.followers if names[follower.spot] == name]

    def occupied(self) -> list[Feature]:
        """The features that hold a follower, each once."""
        names, features = self.land.names, self.land.features
        return [features[name] for name in {names[each.spot]: None for each in self.followers}]

    def without_followers(self, spots: tuple[Spot, ...]) -> "State":
        """The fairy stays behind when hers goes home."""
        fairy = self.fairy
        if fairy is not None and fairy.spot in spots:
            fairy = Fairy(fairy.spot, attached=False)
        followers = tuple(follower for follower in self.followers if follower.spot not in spots)
        return replace(self, followers=followers, fairy=fairy)

    def with_dragon(self, dragon: Dragon, square: Square | None) -> "State":
        if square is not None:
            self.land.known(Spot(square, 0))
        place = [perch.dragon for perch in self.perches].index(dragon)
        return replace(self, perches=put(self.perches, place, Perch(dragon, square)))

    def paying(self, seat: Seat, source: Source, points: int) -> "State":
        totals = put(self.points, seat, self.points[seat] + points)
        earnings = (*self.earnings, Earning(seat, source, points))
        return replace(self, points=totals, earnings=earnings)

    def after_action(self) -> "State":
        return replace(self, turn=replace(self.turn, acted=True))


class View(values.View, frozen=True):
    """Nothing in Dragon Hunters is secret, so every viewer has the whole board."""

    board: State
    seat: Seat | None
