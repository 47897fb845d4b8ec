"""What can happen, and how each event changes the state."""

from typing import ClassVar

from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.tuples import put
from tabletop.engine.values import Highlight, Seat, TurnBegan
from tabletop.games.lava_dragon.die import Face, FaceNumber, Tile
from tabletop.games.lava_dragon.state import Duty, State
from tabletop.games.lava_dragon.volcano import Space


class DieRolled(values.Event, frozen=True, tag="die-rolled/1"):
    reveals: ClassVar[bool] = True

    seat: Seat
    face: FaceNumber
    tile: Tile | None


class SquareAdded(values.Event, frozen=True, tag="square-added/1"):
    seat: Seat
    face: FaceNumber


class DutiesGiven(values.Event, frozen=True, tag="duties-given/1"):
    """What a roll came to: lava or rope for the roller, then each player's steps."""

    seat: Seat
    duties: tuple[Duty, ...]


class LavaLifted(values.Event, frozen=True, tag="lava-lifted/1"):
    seat: Seat
    space: Space


class LavaDropped(values.Event, frozen=True, tag="lava-dropped/1"):
    seat: Seat
    source: Space
    to: Space


class KnightKnockedOff(values.Event, frozen=True, tag="knight-knocked-off/1"):
    seat: Seat
    victim: Seat
    to: Space

    def highlight(self) -> Highlight:
        return "fall"


class RopeClimbed(values.Event, frozen=True, tag="rope-climbed/1"):
    seat: Seat
    to: Space

    def highlight(self) -> Highlight:
        return "climb"


class RopeDeclined(values.Event, frozen=True, tag="rope-declined/1"):
    seat: Seat


class KnightStepped(values.Event, frozen=True, tag="knight-stepped/1"):
    seat: Seat
    to: Space


class KnightStayed(values.Event, frozen=True, tag="knight-stayed/1"):
    seat: Seat


class KnightBlocked(values.Event, frozen=True, tag="knight-blocked/1"):
    """The knight had steps to take and nowhere to take them."""

    seat: Seat


class DragonSummoned(values.Event, frozen=True, tag="dragon-summoned/1"):
    seat: Seat

    def highlight(self) -> Highlight:
        return "ending"


Event = (
    TurnBegan
    | DieRolled
    | SquareAdded
    | DutiesGiven
    | LavaLifted
    | LavaDropped
    | KnightKnockedOff
    | RopeClimbed
    | RopeDeclined
    | KnightStepped
    | KnightStayed
    | KnightBlocked
    | DragonSummoned
)


def evolve(state: State, event: Event) -> State:
    later = state.duties[1:]
    match event:
        case KnightStepped(seat, to):
            left = state.duties[0].steps - 1
            duties = (Duty(seat, "steps", left), *later) if left > 0 else later
            return replace(state, knights=_moved(state, state.knights, seat, to), duties=duties)
        case TurnBegan(seat, round):
            return replace(state, roller=seat, round=round, duties=(Duty(seat, "roll"),))
        case DieRolled(_, face):
            return replace(state, rolled=face, duties=())
        case SquareAdded(seat, face):
            built = Face(state.die[face].tile, (*state.die[face].squares, seat))
            supply = put(state.squares_left, seat, state.squares_left[seat] - 1)
            die = put(state.die, face, built)
            return replace(state, die=die, squares_left=supply, duties=later)
        case DutiesGiven(_, duties):
            return replace(state, duties=duties)
        case LavaLifted(_, space):
            return replace(state, lifted=space)
        case LavaDropped(_, source, to):
            lava = _moved(state, state.lava, state.lava.index(source), to)
            return replace(state, lava=lava, lifted=None, duties=later)
        case KnightKnockedOff(_, knight, to) | RopeClimbed(knight, to):
            return replace(state, knights=_moved(state, state.knights, knight, to), duties=later)
        case RopeDeclined() | KnightStayed() | KnightBlocked():
            return replace(state, duties=later)
        case DragonSummoned(seat):
            return replace(state, winner=seat, duties=())


def _moved(state: State, pieces: tuple[Space, ...], piece: int, to: Space) -> tuple[Space, ...]:
    if to not in state.volcano.level:
        # Only a damaged record can say so, and no step of a history may be beyond drawing.
        raise LookupError(to)
    return put(pieces, piece, to)
