"""Zaffira: a ball that rolls on, sticks in pits, drops through holes and falls off edges.

Pits, holes and edges are tests on her middle, not shapes.
"""

from math import hypot, inf
from typing import Literal

import pymunk

from tabletop.games.drachenturm.moves import Arrive, Drop, Fall, Report, Stick
from tabletop.games.drachenturm.physics import world
from tabletop.games.drachenturm.physics.world import STEP, World
from tabletop.games.drachenturm.pose import Princess, point_of, spot
from tabletop.games.drachenturm.shapes import Disc, Point, along, heading
from tabletop.games.drachenturm.tower import FLOORS, GROUND, PRINCESS_RADIUS, SAFE_DEPTH

TOP_SPEED = 360.0
"""Squeezed between a blade and a wall, she would otherwise shoot out."""
SKIPPING_SPEED = 170.0
"""Any faster, and she skips over a hole."""
LANDING_SPEED = 80.0
"""She lands rolling the way she was going, at this and half of the speed that she had."""
DROP_SECONDS = 0.35
FALL_SECONDS = 0.7

_LIP = 3.0
"""How far inside a hole's rim her middle must be."""
_TOPPLING_SPEED = 50.0
_PIT_PULL = 150.0
_PIT_DRAG = 10.0
_STILL = 6.0


class RollingPrincess:
    def __init__(self, place: World, start: Princess) -> None:
        self._world = place
        self.at: Point = start.at
        self.storey = start.storey
        self.leaving: Literal["hole", "edge"] | None = None
        """The way by which she is going down, out of every slider's reach."""
        self._sunk = 0.0
        self._safe = self.at
        self._is_stuck = False
        self._landing: Point = (0, 0)
        self.body = pymunk.Body(1, inf)
        self._shape = pymunk.Circle(self.body, PRINCESS_RADIUS)
        self._shape.friction, self._shape.elasticity = 0.7, 0.5
        self._set_down(self.at, (0, 0))
        place.space.add(self.body, self._shape)

    @property
    def pose(self) -> Princess:
        return Princess(*self.at, self.storey, self._sunk)

    def follow(self, tick: int) -> Report | None:
        """Take in the step that the world has just made, and say what befell her in it."""
        before, self.at = self.at, self.body.position
        match self.leaving:
            case "hole":
                return self._go_down_the_hole(tick)
            case "edge":
                return self._go_over_the_edge(tick)
            case None:
                return self._roll(tick, before)

    def _roll(self, tick: int, before: Point) -> Report | None:
        floor, velocity = FLOORS[self.storey], self.body.velocity
        speed, depth = hypot(*velocity), floor.depth(self.at)
        if speed > TOP_SPEED:
            self.body.velocity = velocity = velocity * (TOP_SPEED / speed)
        if depth < 0:
            _, out = floor.edge(self.at)
            self._leave("edge", along((0, 0), out, _TOPPLING_SPEED))
        elif self.storey == GROUND:
            # The motion that the rules are shown ends on the step before.
            if floor.goal.depth(before) > _LIP:
                return Arrive(tick)
        elif speed < SKIPPING_SPEED and floor.goal.depth(self.at) > _LIP:
            self._landing = along((0, 0), heading(before, self.at), LANDING_SPEED + speed / 2)
            self._leave("hole", (0, 0))
        if depth > SAFE_DEPTH + 1:
            self._safe = self.at
        for pit in floor.pits:
            if pit.depth(self.at) > 0:
                return self._settle(tick, pit, velocity)
        self._is_stuck = False
        return None

    def _settle(self, tick: int, pit: Disc, velocity: pymunk.Vec2d) -> Report | None:
        offset = pymunk.Vec2d(*self.at) - pit.centre
        self.body.velocity = velocity - (offset * _PIT_PULL + velocity * _PIT_DRAG) * STEP
        if self._is_stuck or velocity.length > _STILL or offset.length > pit.radius / 3:
            return None
        self._is_stuck = True
        return Stick(tick)

    def _go_down_the_hole(self, tick: int) -> Report | None:
        hole = pymunk.Vec2d(*FLOORS[self.storey].goal.centre)
        if self._sunk < 1:
            self._sunk = min(1, self._sunk + STEP / DROP_SECONDS)
            self.body.velocity = (hole - self.at) * 12
            return None
        self.storey -= 1
        self._world.furnish(self.storey)
        self._set_down(hole, self._landing)
        return Drop(tick)

    def _go_over_the_edge(self, tick: int) -> Report | None:
        if self._sunk < 1:
            self._sunk = min(1, self._sunk + STEP / FALL_SECONDS)
            return None
        back_to = spot(self._safe)
        self._set_down(point_of(back_to), (0, 0))
        return Fall(tick, back_to)

    def _leave(self, way: Literal["hole", "edge"], velocity: Point) -> None:
        self.leaving = way
        self._shape.filter = world.IN_THE_AIR
        self.body.velocity = velocity

    def _set_down(self, at: Point, velocity: Point) -> None:
        self.at = self._safe = at
        self.leaving, self._sunk = None, 0.0
        self._shape.filter = world.PRINCESS
        self.body.position, self.body.velocity = at, velocity
