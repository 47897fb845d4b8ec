"""Which way the princess should go next, and where a slider must stand to send her there."""

from math import asin, dist, pi

from tabletop.games.drachenturm.shapes import Disc, Point, along, heading, turned
from tabletop.games.drachenturm.tower import FLOORS, HEEL_RADIUS, PRINCESS_RADIUS, TOP, TOWER

DOORSTEP: Point = (-90, 0)
_OUT_OF_THE_DOOR = 66.0
_ROUND_THE_TOWER = Disc(0, 0, 80)
_BEHIND = 22.0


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
        obstacles = [_ROUND_THE_TOWER]
    detours = ((_past(obstacle, her, goal), obstacle) for obstacle in obstacles)
    needed = [(-obstacle.depth(her), detour) for detour, obstacle in detours if detour]
    return min(needed)[1] if needed else heading(her, goal)


def stand(storey: int, her: Point, direction: Point) -> Point:
    """Behind her, or as nearly so as walls and pillars allow."""
    for angle in (0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2, 1.6, -1.6):
        place = along(her, turned(direction, angle), -_BEHIND)
        if _is_clear(storey, place, her):
            return place
    return along(her, direction, -_BEHIND)


def _is_clear(storey: int, place: Point, her: Point) -> bool:
    if storey != TOP:
        return all(solid.depth(place) < -HEEL_RADIUS for solid in FLOORS[storey].solids)
    if place[0] < 0 and abs(place[1]) < 20:
        return True
    depth = TOWER.depth(place)
    return depth > HEEL_RADIUS + 4 if TOWER.depth(her) > 0 else depth < -HEEL_RADIUS


def _past(obstacle: Disc, her: Point, goal: Point) -> Point | None:
    """The tangent on the goal's side, if the straight way is blocked."""
    (x, y), (to_x, to_y) = heading(her, goal), heading(her, obstacle.centre)
    distance = dist(her, obstacle.centre)
    ahead, aside = distance * (x * to_x + y * to_y), distance * (x * to_y - y * to_x)
    if not 0 < ahead < dist(her, goal) or abs(aside) >= obstacle.radius:
        return None
    inside = obstacle.radius - distance
    angle = asin(obstacle.radius / distance) if inside < 0 else pi / 2 + min(0.5, inside / 25)
    return turned((to_x, to_y), -angle if aside > 0 else angle)


def _widened(disc: Disc, by: float) -> Disc:
    return disc._replace(radius=disc.radius + by)
