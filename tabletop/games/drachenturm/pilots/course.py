"""Which way the princess should go next, and where a slider must stand to send her there."""

from math import asin, atan2, dist, pi, sqrt, tau

from tabletop.games.drachenturm.shapes import Disc, Point, along, heading, turned
from tabletop.games.drachenturm.tower import (
    BALCONY,
    FLOORS,
    LEVEL,
    PRINCESS_RADIUS,
    TOP,
    TOWER,
    Floor,
)

DOORSTEP: Point = (-90, 0)
_OUT_OF_THE_DOOR = 66.0
_ROUND_THE_TOWER = Disc(0, 0, 80)
_CORNERS = tuple(Disc(sqrt(BALCONY.radius**2 - y**2), y, 10) for y in (LEVEL.top, LEVEL.bottom))
"""Where the balcony meets the level, and a straight way would cut across thin air."""
_BEHIND = 22.0
_LONGEST_WAY = 700.0


def is_indoors(storey: int, her: Point) -> bool:
    return storey == TOP and dist(her, TOWER.centre) < _OUT_OF_THE_DOOR


def way(storey: int, her: Point) -> Point:
    """Straight for the goal, or else past the side of the first thing that is in between."""
    floor = FLOORS[storey]
    goal = floor.goal.centre
    if storey != TOP:
        obstacles = [_widened(solid, PRINCESS_RADIUS + 3) for solid in floor.solids]
    elif is_indoors(storey, her):
        goal, obstacles = DOORSTEP, [_widened(pit, 4) for pit in floor.pits]
    else:
        obstacles = [_ROUND_THE_TOWER, *_CORNERS]
    detours = ((_past(floor, obstacle, her, goal), obstacle) for obstacle in obstacles)
    needed = [(-obstacle.depth(her), detour) for detour, obstacle in detours if detour]
    return min(needed)[1] if needed else heading(her, goal)


def stand(her: Point, direction: Point) -> Point:
    return along(her, direction, -_BEHIND)


def trail(storey: int, her: Point, stride: float) -> list[Point]:
    """Her whole way from here to the middle of the goal, in strides."""
    goal, points = FLOORS[storey].goal.centre, [her]
    while dist(points[-1], goal) > stride and len(points) * stride < _LONGEST_WAY:
        points.append(along(points[-1], way(storey, points[-1]), stride))
    return [*points, goal]


def _past(floor: Floor, obstacle: Disc, her: Point, goal: Point) -> Point | None:
    """If the straight way is blocked: the tangent on the goal's side, unless an edge is there."""
    (x, y), (to_x, to_y) = heading(her, goal), heading(her, obstacle.centre)
    distance = dist(her, obstacle.centre)
    ahead, aside = distance * (x * to_x + y * to_y), distance * (x * to_y - y * to_x)
    if not 0 < ahead < dist(her, goal) or abs(aside) >= obstacle.radius:
        return None
    inside = obstacle.radius - distance
    angle = asin(obstacle.radius / distance) if inside < 0 else pi / 2 + min(0.5, inside / 25)
    keeps_left = aside > 0
    if floor.depth(obstacle.centre) < obstacle.radius:
        keeps_left = _bearing(floor, obstacle, goal) > _bearing(floor, obstacle, her)
    return turned((to_x, to_y), -angle if keeps_left else angle)


def _bearing(floor: Floor, obstacle: Disc, point: Point) -> float:
    """Clockwise round the obstacle, from the side of it that is by the edge."""
    (out_x, out_y), (x, y) = floor.edge(obstacle.centre)[1], heading(obstacle.centre, point)
    return (atan2(y, x) - atan2(out_y, out_x)) % tau


def _widened(disc: Disc, by: float) -> Disc:
    return disc._replace(radius=disc.radius + by)
