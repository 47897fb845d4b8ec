"""A computer knight. It keeps off the floor, and so out of the prince's way, and guards an edge."""

from math import dist

from tabletop.engine.run import Hand
from tabletop.games.drachenturm.pose import Princess
from tabletop.games.drachenturm.shapes import Point, along
from tabletop.games.drachenturm.tower import FLOORS, Floor

_FLANKS = (0.0, 34.0, -34.0)
"""How far along the edge each knight stands from where she is expected."""
_OFF_THE_EDGE = 9.0
_NEAR_ENOUGH = 22.0
_UPON_IT = 30.0
"""With her this close, there is no time to find a better place."""
_FORESIGHT = 0.5
"""In seconds."""
_GLANCES = 5


class Knight:
    """It moves only through the air: a blade that slid after her would drive her along the edge."""

    def __init__(self) -> None:
        self._post: Point | None = None

    def hand(self, rank: int, her: Princess, velocity: Point) -> Hand:
        post = _post(FLOORS[her.storey], _FLANKS[rank], her.at, velocity)
        if self._post and (
            dist(post, self._post) < _NEAR_ENOUGH or dist(her.at, self._post) < _UPON_IT
        ):
            return Hand(at=self._post)
        self._post = post
        return Hand(hover=post)


def _post(floor: Floor, flank: float, her: Point, velocity: Point) -> Point:
    """Just beyond the edge that she is making for."""
    for _ in range(_GLANCES):
        her = along(her, velocity, _FORESIGHT / _GLANCES)
        if floor.depth(her) < 0:
            break
    edge, (x, y) = floor.edge(her)
    if flank:
        edge, (x, y) = floor.edge(along(edge, (-y, x), flank))
    post = along(edge, (x, y), _OFF_THE_EDGE)
    if floor.depth(post) > -_OFF_THE_EDGE / 2:
        # Where the balcony meets the top level, beyond one's edge is on the other.
        post = along(*floor.edge(post), _OFF_THE_EDGE)
    return post
