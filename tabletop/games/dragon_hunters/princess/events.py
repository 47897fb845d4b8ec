"""What can happen with The Princess & The Dragon, and how each event changes the state."""

from typing import Literal

from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.values import Highlight, Seat
from tabletop.games.dragon_hunters.grid import Side, Spot, Square
from tabletop.games.dragon_hunters.state import Amount, Dragon, Fairy, Flight, State
from tabletop.games.dragon_hunters.tiles import Kind


class DragonJumped(values.Event, frozen=True, tag="dragon-jumped/1"):
    seat: Seat
    dragon: Dragon
    to: Square
    arrives: bool
    """Whether it was off the board."""

    def highlight(self) -> Highlight | None:
        return "danger" if self.arrives else None


class TilesShuffledBack(values.Event, frozen=True, tag="tiles-shuffled-back/1"):
    count: Amount


class FlightBegan(values.Event, frozen=True, tag="flight-began/1"):
    dragon: Dragon


class DragonStepped(values.Event, frozen=True, tag="dragon-stepped/1"):
    seat: Seat
    dragon: Dragon
    to: Square
    side: Side
    forced: bool


class FollowerEaten(values.Event, frozen=True, tag="follower-eaten/1"):
    seat: Seat
    spot: Spot
    kind: Kind

    def highlight(self) -> Highlight:
        return "fall"


class FlightEnded(values.Event, frozen=True, tag="flight-ended/1"):
    dragon: Dragon
    stuck: bool


class FairyMoved(values.Event, frozen=True, tag="fairy-moved/1"):
    seat: Seat
    spot: Spot
    kind: Kind


class FairyPaid(values.Event, frozen=True, tag="fairy-paid/1"):
    seat: Seat
    spot: Spot
    points: Amount
    occasion: Literal["turn", "scoring"]


class KnightSentHome(values.Event, frozen=True, tag="knight-sent-home/1"):
    seat: Seat
    owner: Seat
    spot: Spot


Event = (
    DragonJumped
    | TilesShuffledBack
    | FlightBegan
    | DragonStepped
    | FollowerEaten
    | FlightEnded
    | FairyMoved
    | FairyPaid
    | KnightSentHome
)


def evolve(state: State, event: Event) -> State:
    match event:
        case DragonStepped():
            flight = Flight(event.dragon, (*state.turn.flying().trail, event.to))
            return _in_flight(state.with_dragon(event.dragon, event.to), flight)
        case FairyPaid():
            state.land.known(event.spot)
            return state.paying(event.seat, "fairy", event.points)
        case FairyMoved():
            fairy = Fairy(state.land.known(event.spot), attached=True)
            return replace(state.after_action(), fairy=fairy)
        case FlightBegan(dragon):
            return _in_flight(state, Flight(dragon, (state.dragons[dragon],)))
        case FlightEnded():
            return _in_flight(state, replace(state.turn.flying(), ended=True))
        case FollowerEaten(_, spot):
            return state.without_followers((state.land.known(spot),))
        case DragonJumped(_, dragon, to):
            return replace(state.with_dragon(dragon, to), woken=True)
        case KnightSentHome(_, owner, spot):
            if owner >= state.seats:
                raise LookupError(owner)
            return state.without_followers((state.land.known(spot),)).after_action()
        case TilesShuffledBack():
            return replace(state, supply=tuple(sorted(state.supply + state.aside)), aside=())


def _in_flight(state: State, flight: Flight) -> State:
    return replace(state, turn=replace(state.turn, flight=flight))
