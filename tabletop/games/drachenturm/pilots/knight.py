"""A computer knight. It keeps off the floor, and so out of the prince's way, and guards an edge."""

from tabletop.engine.run import Hand
from tabletop.games.drachenturm.pose import Princess
from tabletop.games.drachenturm.shapes import Point, along
from tabletop.games.drachenturm.tower import DRAG, FLOORS

_FLANKS = (0.0, 38.0, -38.0)
"""How far along the edge each knight stands from where she is expected."""
_OFF_THE_EDGE = 7.0
_DANGER = 22.0
_GLANCES = 6


def guard(rank: int, her: Princess, velocity: Point) -> Hand:
    """Wait where she would go over, and set down if she may get that far."""
    floor, expected = FLOORS[her.storey], her.at
    for _ in range(_GLANCES):
        expected = along(expected, velocity, 1.3 / DRAG / _GLANCES)
        if (depth := floor.depth(expected)) < 0:
            break
    edge, (x, y) = floor.edge(expected)
    if flank := _FLANKS[rank]:
        edge, (x, y) = floor.edge(along(edge, (-y, x), flank))
    post = along(edge, (x, y), _OFF_THE_EDGE)
    is_needed = depth < _DANGER and floor.depth(post) < 0
    return Hand(at=post) if is_needed else Hand(hover=post)
