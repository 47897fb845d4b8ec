"""A computer knight. It keeps off the floor, and so out of the prince's way, and guards an edge."""

from functools import cache, partial
from math import dist

from tabletop.engine.run import Hand
from tabletop.games.drachenturm.pilots.course import DOORSTEP, is_indoors
from tabletop.games.drachenturm.pose import Princess
from tabletop.games.drachenturm.shapes import Point, along, heading
from tabletop.games.drachenturm.tower import FLOORS, TOWER

_FLANKS = (0.0, 34.0, -34.0)
"""How far along the edge each knight stands from where she is expected."""
_OFF_THE_EDGE = 9.0
_NEAR_ENOUGH = 22.0
_UPON_IT = 30.0
"""With her this close, there is no time to find a better place."""
_FORESIGHT = 0.5
"""In seconds."""
_GLANCES = 5
_SPACING = 8.0


class Knight:
    """It moves only through the air: a blade that slid after her would drive her along the edge."""

    def __init__(self) -> None:
        self._post: Point | None = None

    def hand(self, rank: int, her: Princess, velocity: Point) -> Hand:
        post = _post(her, velocity, _FLANKS[rank])
        if self._post and (
            dist(post, self._post) < _NEAR_ENOUGH or dist(her.at, self._post) < _UPON_IT
        ):
            return Hand(at=self._post)
        self._post = post
        return Hand(hover=post)


def _post(her: Princess, velocity: Point, flank: float) -> Point:
    """Just beyond the edge that she is making for. From her room, that is opposite the door."""
    floor = FLOORS[her.storey]
    expected = DOORSTEP if is_indoors(her.storey, her.at) else her.at
    for _ in range(_GLANCES):
        further = along(expected, velocity, _FORESIGHT / _GLANCES)
        if floor.depth(further) < 0:
            break
        expected = further
    posts = _posts(her.storey)
    post = min(posts, key=partial(dist, expected))
    if not flank:
        return post
    x, y = heading(expected, post)
    return min(posts, key=partial(dist, along(post, (-y, x), flank)))


@cache
def _posts(storey: int) -> tuple[Point, ...]:
    """Places all round the floor, but none where one board runs on into another, or the tower."""
    floor = FLOORS[storey]
    beyond = (post for board in floor.boards for post in board.outline(_OFF_THE_EDGE, _SPACING))
    return tuple(
        post for post in beyond if floor.depth(post) < 1 - _OFF_THE_EDGE and TOWER.depth(post) < 0
    )
