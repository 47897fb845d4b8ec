"""What can happen in a dragon hunt, and how each event changes the state."""

from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.tuples import put, without
from tabletop.engine.values import Highlight, Seat
from tabletop.games.dragon_hunters.grid import Spot, Square
from tabletop.games.dragon_hunters.state import Aim, Amount, Animal, Bait, Dragon, Shot, State
from tabletop.games.dragon_hunters.tiles import census


class BaitPlaced(values.Event, frozen=True, tag="bait-placed/1"):
    seat: Seat
    animal: Animal
    spot: Spot


class BaitEaten(values.Event, frozen=True, tag="bait-eaten/1"):
    seat: Seat
    animal: Animal
    spot: Spot


class HuntersAlerted(values.Event, frozen=True, tag="hunters-alerted/1"):
    """A step has left a dragon within range of these players, in the order that they choose."""

    seats: Annotated[tuple[Seat, ...], Meta(min_length=1)]


class HunterAimed(values.Event, frozen=True, tag="hunter-aimed/1"):
    seat: Seat
    hunter: Square
    dragon: Dragon
    distance: Annotated[int, Meta(ge=1, le=2)]


class ShotFired(values.Event, frozen=True, tag="shot-fired/1"):
    reveals: ClassVar[bool] = True

    seat: Seat
    animal: Animal
    drawn: Annotated[tuple[str, ...], Meta(max_length=10)]
    hits: Amount
    kills: bool


class DragonKilled(values.Event, frozen=True, tag="dragon-killed/1"):
    seat: Seat
    dragon: Dragon
    points: Amount

    def highlight(self) -> Highlight:
        return "kill"


Event = BaitPlaced | BaitEaten | HuntersAlerted | HunterAimed | ShotFired | DragonKilled


def evolve(state: State, event: Event) -> State:
    turn = state.turn
    match event:
        case BaitPlaced(seat, animal, spot):
            spare = put(state.spare_bait, seat, without(state.spare_bait[seat], [animal]))
            bait = (*state.bait, Bait(seat, animal, state.land.known(spot)))
            return replace(state.after_action(), bait=bait, spare_bait=spare)
        case BaitEaten(seat, animal, spot):
            return replace(state, bait=without(state.bait, [Bait(seat, animal, spot)]))
        case HuntersAlerted(seats):
            if max(seats) >= state.seats:
                raise LookupError(seats)
            return replace(state, turn=replace(turn, aiming=seats))
        case HunterAimed(seat, hunter, dragon, distance):
            aims = (*turn.aims, Aim(seat, hunter, dragon, distance))
            return replace(state, turn=replace(turn, aiming=turn.aiming[1:], aims=aims))
        case ShotFired(seat, animal, drawn, hits, kills):
            aim = {aim.seat: aim for aim in turn.aims}[seat]
            tiles = tuple(census()[tile].id for tile in drawn)
            shot = Shot(aim, state.dragons[aim.dragon], animal, tiles, hits, kills)
            aims = tuple(other for other in turn.aims if other is not aim)
            return replace(state, turn=replace(turn, aims=aims, shots=(*turn.shots, shot)))
        case DragonKilled(seat, dragon, points):
            aims, flight = tuple(aim for aim in turn.aims if aim.dragon != dragon), turn.flying()
            flight = replace(flight, ended=flight.dragon == dragon or flight.ended)
            state = state.with_dragon(dragon, None).paying(seat, "dragon", points)
            return replace(state, turn=replace(turn, aims=aims, flight=flight))
