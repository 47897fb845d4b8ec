"""The arrows that lead from wherever the princess is to her hole or her carriage."""

import math
from functools import lru_cache
from itertools import pairwise

from tabletop.games.drachenturm.pilots.course import trail
from tabletop.games.drachenturm.pose import Princess
from tabletop.games.drachenturm.shapes import Point, along, heading
from tabletop.games.drachenturm.tower import FLOORS, PRINCESS_RADIUS
from tabletop_ui.games.drachenturm.art.floors import MM
from tabletop_ui.games.drachenturm.art.hints import Chevron
from tabletop_ui.kit.sprite import Placed

_PITCH = 15
_STRIDE = 6
_OFF_THE_GOAL = 8
_OFF_HER = PRINCESS_RADIUS + 3


def arrows(her: Princess, z: float = 0) -> tuple[Placed, ...]:
    """As if on the top floor. They are counted from the goal, so they lie still as she nears it."""
    return _arrows(her.storey, (round(her.x), round(her.y)), z)


@lru_cache(maxsize=1)
def _arrows(storey: int, her: Point, z: float) -> tuple[Placed, ...]:
    placed, back = [], FLOORS[storey].goal.radius + _OFF_THE_GOAL
    for end, start in pairwise(reversed(trail(storey, her, _STRIDE))):
        length, (across, down) = math.dist(start, end), heading(start, end)
        while back < length:
            x, y = along(end, (across, down), -back)
            if math.dist((x, y), her) > _OFF_HER:
                turn = math.degrees(math.atan2(down, across))
                placed.append(Placed(Chevron(), x * MM, y * MM, z, turn=turn))
            back += _PITCH
        back -= length
    return tuple(placed)
