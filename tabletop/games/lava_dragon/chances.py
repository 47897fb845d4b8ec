"""The signs of who will win: the way still to climb, the squares on the die, and who rolls next."""

from collections.abc import Sequence
from math import log, sqrt

from tabletop.engine.sides import Signs
from tabletop.engine.values import Seat
from tabletop.games.lava_dragon.bot import steps_to_summit
from tabletop.games.lava_dragon.choices import open_climbs
from tabletop.games.lava_dragon.die import FACES, ORANGE_FACES
from tabletop.games.lava_dragon.events import Event
from tabletop.games.lava_dragon.state import State, View

_ROLLS_FOR_ORANGE = FACES / len(ORANGE_FACES)
_ROOM_FILLED = 0.5
"""The share of the die's free places that count, since they fill as the climb goes on."""


def prospects(view: View, _seen: Sequence[Event]) -> list[Signs]:
    board = view.board
    seats = range(len(board.knights))
    steps = [_steps_to_go(board, seat) for seat in seats]
    rounds = [steps[seat] / _pace(board, seat) for seat in seats]
    # A lead counts for more, the less of the climb is left.
    urgency = 1 / sqrt(1 + min(rounds))
    duty = board.duty
    signs: list[Signs] = []
    for seat in seats:
        wait = _turns_to_wait(board, seat) / len(seats)
        holds_lava = duty is not None and (duty.seat, duty.kind) == (seat, "lava")
        is_up = steps[seat] == 0
        signs.append(
            {
                "rounds to climb": rounds[seat] * urgency,
                "log of rounds to win": log(rounds[seat] + _ROLLS_FOR_ORANGE),
                "log of steps": log(1 + steps[seat]),
                "levels climbed": board.level_of(seat) * urgency,
                "pace": log(_pace(board, seat)) * (not is_up),
                "at the summit": is_up,
                "open to the lava stick": board.explosion
                and board.knights[seat] in board.volcano.holes,
                "turns to wait": wait * urgency,
                "turns to wait at the summit": wait * is_up,
                "moving lava": holds_lava * urgency,
            }
        )
    return signs


def _steps_to_go(board: State, seat: Seat) -> float:
    """Less the steps and the climb that have been rolled, and are yet to be taken."""
    duties, here = [duty for duty in board.duties if duty.seat == seat], board.knights[seat]
    has_rope = any(duty.kind == "rope" for duty in duties)
    cost = steps_to_summit(board, seat)
    nearest = min(cost[space] for space in (here, *(open_climbs(board, here) if has_rope else ())))
    return max(0.0, nearest - sum(duty.steps for duty in duties))


def _pace(board: State, seat: Seat) -> float:
    """The steps that a round of rolls brings."""
    seats = len(board.knights)
    squares = sum(face.squares.count(seat) for face in board.die)
    to_come = min(board.squares_left[seat], sum(face.room for face in board.die) / seats)
    return max(1.0, squares + _ROOM_FILLED * to_come) * seats / FACES


def _turns_to_wait(board: State, seat: Seat) -> int:
    duty = board.duty
    if board.roller is None or duty is None:
        return seat
    return (seat - board.roller - (duty.kind != "roll")) % len(board.knights)
