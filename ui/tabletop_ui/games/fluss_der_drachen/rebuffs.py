"""What a pad says when it is pressed to no purpose."""

from typing import NamedTuple

from tabletop.engine.motion import SECOND, Moment
from tabletop.engine.values import Seat
from tabletop.games.fluss_der_drachen.pose import Pose
from tabletop.games.fluss_der_drachen.race import can_throw
from tabletop.games.fluss_der_drachen.state import Board
from tabletop_ui.games.fluss_der_drachen.racing import can_call, has_stopping_face

ABOVE_THE_PADS = -96
"""On a mat. The window's own notice would cover the pads in the middle of a race."""


class Rebuff(NamedTuple):
    words: str
    tick: int

    def lasts_to(self, tick: int) -> bool:
        return 0 <= tick - self.tick < 1.5 * SECOND


def why_not(board: Board, moment: Moment, seat: Seat, is_call: bool) -> str | None:
    race = board.race
    if race is None or race.verdict is not None:
        return None
    if seat == board.seat:
        if not is_call:
            return "Hold behind the ship"
        return None if can_call(race, Pose(*moment.pose)) else "Not there yet"
    if is_call:
        return None if has_stopping_face(board, race, seat) else "Roll it first"
    if seat != race.roller:
        return "Wait for the die"
    return None if can_throw(board, race, moment.tick) else "Let it land"
