"""The rules: what each move causes, or why it is refused."""

from collections.abc import Iterator, Sequence
from functools import reduce

from tabletop.engine.chance import Chance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import Seat, TurnBegan
from tabletop.games.lava_dragon.choices import can_step, open_climbs
from tabletop.games.lava_dragon.die import FACES, Face
from tabletop.games.lava_dragon.events import (
    DieRolled,
    DragonSummoned,
    DutiesGiven,
    Event,
    KnightBlocked,
    KnightKnockedOff,
    KnightStayed,
    KnightStepped,
    LavaDropped,
    LavaLifted,
    RopeClimbed,
    RopeDeclined,
    SquareAdded,
    evolve,
)
from tabletop.games.lava_dragon.moves import (
    AddSquare,
    Climb,
    DropLava,
    KnockOff,
    LiftLava,
    Move,
    Roll,
    Stay,
    Step,
)
from tabletop.games.lava_dragon.state import Duty, DutyKind, State
from tabletop.games.lava_dragon.volcano import Space, distance

_FIRST: dict[DutyKind, str] = {
    "square": "First put one of your squares beside a lava tile on the die.",
    "roll": "First roll the die.",
    "lava": "You rolled orange, so first move a lava block.",
    "rope": "First climb with the rope, or stay where you are.",
    "steps": "Now take your steps, or stay where you are.",
}


def decide(state: State, seat: Seat, move: Move, chance: Chance) -> Sequence[Event]:
    events = _judge(state, seat, move, chance)
    return (*events, *_pass_play_on(reduce(evolve, events, state)))


def advance(state: State, seat: Seat, move: Move, chance: Chance) -> State:
    state = reduce(evolve, _judge(state, seat, move, chance), state)
    return reduce(evolve, _pass_play_on(state), state)


def _judge(state: State, seat: Seat, move: Move, chance: Chance) -> Sequence[Event]:
    duty = state.duty
    if duty is None:
        raise IllegalMove("The game is over.")
    if seat != duty.seat:
        raise IllegalMove("It is not your move.")
    match duty.kind, move:
        case "steps", Step(to):
            return [step(state, seat, to)]
        case "steps", Stay():
            return [KnightStayed(seat)]
        case "roll", Roll():
            return roll(state, seat, chance)
        case "lava", LiftLava(space):
            return [lift_lava(state, seat, space)]
        case "lava", DropLava(to):
            return [drop_lava(state, seat, to)]
        case "lava", KnockOff(victim):
            return [knock_off(state, seat, victim)]
        case "rope", Climb(to):
            return [climb(state, seat, to)]
        case "rope", Stay():
            return [RopeDeclined(seat)]
        case "square", AddSquare(face):
            return [add_first_square(state, seat, face)]
        case _:
            raise IllegalMove(_FIRST[duty.kind])


def _pass_play_on(state: State) -> Iterator[Event]:
    """Pass over knights with nowhere to step, and begin the next turn if this one is done."""
    if state.winner is not None:
        return
    for duty in state.duties:
        if duty.kind != "steps" or can_step(state, state.knights[duty.seat]):
            return
        yield KnightBlocked(duty.seat)
    roller = 0 if state.roller is None else (state.roller + 1) % len(state.knights)
    yield TurnBegan(roller, state.round + 1 if roller == 0 else state.round)


def add_first_square(state: State, seat: Seat, face: int) -> Event:
    if state.die[face].tile != "orange":
        raise IllegalMove("Your first square goes beside an orange lava tile.")
    if not state.die[face].room:
        raise IllegalMove("That face is full. Use the other orange one.")
    return SquareAdded(seat, face)


def roll(state: State, seat: Seat, chance: Chance) -> list[Event]:
    number = chance.below("die", FACES)
    face = state.die[number]
    events: list[Event] = [DieRolled(seat, number, face.tile)]
    if face.tile == "orange" and state.knights[seat] in state.volcano.summit:
        return [*events, DragonSummoned(seat)]
    squares = face.squares
    if face.room and state.squares_left[seat]:
        events.append(SquareAdded(seat, number))
        squares += (seat,)
    elif not squares and face.tile is None:
        # A wholly bare face is worth a step even to a roller who has no square left to add.
        squares = (seat,)
    steps = _steps_earned(state, seat, squares)
    return [*events, DutiesGiven(seat, (*_tile_duty(state, seat, face), *steps))]


def _tile_duty(state: State, roller: Seat, face: Face) -> Iterator[Duty]:
    if face.tile == "orange":
        yield Duty(roller, "lava")
    elif face.tile == "brown" and open_climbs(state, state.knights[roller]):
        yield Duty(roller, "rope")


def _steps_earned(state: State, roller: Seat, squares: tuple[Seat, ...]) -> Iterator[Duty]:
    """A step for each square, the roller first and then clockwise."""
    seats = len(state.knights)
    for seat in (*range(roller, seats), *range(roller)):
        if seat in squares:
            yield Duty(seat, "steps", squares.count(seat))


def step(state: State, seat: Seat, to: Space) -> Event:
    rise = _rise(state, seat, to)
    if rise < 0:
        raise IllegalMove("Knights never step down.")
    if rise > 1:
        raise IllegalMove("That is too high. A knight climbs one level at a time.")
    _require_empty(state, to)
    return KnightStepped(seat, to)


def climb(state: State, seat: Seat, to: Space) -> Event:
    if _rise(state, seat, to) < 1:
        raise IllegalMove("The rope only goes up.")
    _require_empty(state, to)
    return RopeClimbed(seat, to)


def lift_lava(state: State, seat: Seat, space: Space) -> Event:
    _require_empty_hand(state)
    if space not in state.lava:
        raise IllegalMove("There is no lava block there.")
    return LavaLifted(seat, space)


def drop_lava(state: State, seat: Seat, to: Space) -> Event:
    if state.lifted is None:
        raise IllegalMove("First pick up a lava block.")
    if to == state.lifted:
        raise IllegalMove("The block must go to a different space.")
    _require_on_volcano(state, to)
    _require_empty(state, to)
    return LavaDropped(seat, state.lifted, to)


def knock_off(state: State, seat: Seat, victim: Seat) -> Event:
    if not state.explosion:
        raise IllegalMove("The lava stick is not in this game. Move a lava block.")
    _require_empty_hand(state)
    if victim == seat or victim >= len(state.knights):
        raise IllegalMove("The lava stick is for knocking off another player's knight.")
    if state.knights[victim] not in state.volcano.holes:
        raise IllegalMove("The lava stick only reaches a knight who stands on a hole.")
    return KnightKnockedOff(seat, victim, landing(state, victim))


def landing(state: State, victim: Seat) -> Space:
    """The victim's start, or if that is taken, the nearest free space of the lowest level."""
    here, start = state.knights[victim], state.start_of(victim)
    free = [space for space in state.volcano.foot if space == here or state.is_empty(space)]
    return min(free, key=lambda space: distance(space, start))


def _rise(state: State, seat: Seat, to: Space) -> int:
    """How far above the knight a neighbouring space is."""
    _require_on_volcano(state, to)
    if to not in state.volcano.neighbours[state.knights[seat]]:
        raise IllegalMove("Knights move one space at a time, never diagonally.")
    return state.volcano.level[to] - state.level_of(seat)


def _require_on_volcano(state: State, space: Space) -> None:
    if space not in state.volcano.level:
        raise IllegalMove("That is not a space on the volcano.")


def _require_empty(state: State, space: Space) -> None:
    if space in state.lava:
        raise IllegalMove("There is lava on that space.")
    if space in state.knights:
        raise IllegalMove("A knight is standing there.")


def _require_empty_hand(state: State) -> None:
    if state.lifted is not None:
        raise IllegalMove("First put down the lava block you are holding.")
