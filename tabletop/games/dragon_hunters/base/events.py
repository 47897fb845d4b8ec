"""What can happen in the base game, and how each event changes the state."""

from bisect import bisect_left
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.values import Highlight, Seat, TurnBegan
from tabletop.games.dragon_hunters.grid import Spot, Square
from tabletop.games.dragon_hunters.state import Amount, Follower, State, Turn
from tabletop.games.dragon_hunters.tiles import Kind, Turns, census

BIG_SCORE = 10
"""The points that make a scoring a key moment."""

_Winners = Annotated[tuple[Seat, ...], Meta(min_length=1)]


class SupplyFilled(values.Event, frozen=True, tag="supply-filled/1"):
    reveals: ClassVar[bool] = True

    tiles: tuple[str, ...]


class _Drawn(values.Event, frozen=True):
    reveals: ClassVar[bool] = True

    seat: Seat
    tile: str


class TileDrawn(_Drawn, frozen=True, tag="tile-drawn/1"):
    pass


class TileDiscarded(_Drawn, frozen=True, tag="tile-discarded/1"):
    """It fitted nowhere."""


class TilePutAside(_Drawn, frozen=True, tag="tile-put-aside/1"):
    pass


class TileLaid(values.Event, frozen=True, tag="tile-laid/1"):
    seat: Seat
    tile: str
    square: Square
    turns: Turns


class FollowerPlaced(values.Event, frozen=True, tag="follower-placed/1"):
    seat: Seat
    spot: Spot
    kind: Kind
    by_portal: bool = False


class Passed(values.Event, frozen=True, tag="passed/1"):
    seat: Seat


class Worth(values.Value, frozen=True):
    """A feature's points, with the sum that gives them."""

    kind: Kind
    complete: bool
    count: Amount
    """Of tiles; or for a field, of the completed cities beside it."""
    pennants: Amount
    each: Amount

    @property
    def points(self) -> int:
        return (self.count + self.pennants) * self.each


class FeatureScored(values.Event, frozen=True, tag="feature-scored/1"):
    spot: Spot
    worth: Worth
    winners: _Winners
    sent_home: tuple[Spot, ...]
    """Nobody in the final scoring, so that the finished board shows who held what."""

    def highlight(self) -> Highlight | None:
        return "score" if self.worth.points >= BIG_SCORE else None


class FinalScoringBegan(values.Event, frozen=True, tag="final-scoring-began/1"):
    pass


class GameEnded(values.Event, frozen=True, tag="game-ended/1"):
    winners: _Winners
    points: Amount

    def highlight(self) -> Highlight:
        return "ending"


Event = (
    SupplyFilled
    | TurnBegan
    | TileDrawn
    | TileDiscarded
    | TilePutAside
    | TileLaid
    | FollowerPlaced
    | Passed
    | FeatureScored
    | FinalScoringBegan
    | GameEnded
)


def evolve(state: State, event: Event) -> State:
    match event:
        case TileLaid():
            return _after_laying(state, event)
        case TurnBegan():
            return replace(state, turn=Turn(event.seat, event.round), last_turn=state.turn)
        case TileDrawn():
            turn = Turn(state.turn.seat, state.turn.round, event.tile)
            return replace(state, supply=_less(state, event.tile), turn=turn)
        case Passed():
            return state.after_action()
        case FollowerPlaced(seat, spot):
            follower = Follower(seat, state.land.known(spot))
            return replace(state.after_action(), followers=(*state.followers, follower))
        case FeatureScored(spot, worth, winners, sent_home):
            state.land.known(spot)
            for seat in winners:
                state = state.paying(seat, worth.kind, worth.points)
            return state.without_followers(sent_home)
        case TileDiscarded(_, tile):
            return replace(state, supply=_less(state, tile), discarded=(*state.discarded, tile))
        case TilePutAside(_, tile):
            return replace(state, supply=_less(state, tile), aside=(*state.aside, tile))
        case SupplyFilled(tiles):
            return replace(state, supply=tuple(sorted(census()[tile].id for tile in tiles)))
        case FinalScoringBegan():
            return replace(state, ending=True)
        case GameEnded(winners):
            return replace(state, winners=winners)


def _after_laying(state: State, event: TileLaid) -> State:
    turn = state.turn
    if event.tile != turn.tile or turn.square is not None:
        raise LookupError(event.tile)
    land = state.land.with_tile(event.square, event.tile, event.turns)
    return replace(state, land=land, turn=Turn(turn.seat, turn.round, turn.tile, event.square))


def _less(state: State, tile: str) -> tuple[str, ...]:
    index = state.supply.index(tile, bisect_left(state.supply, tile))
    return state.supply[:index] + state.supply[index + 1 :]
