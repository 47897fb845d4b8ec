"""A slider in a hand. It is pulled with a limited force, so the princess can stop it.

It rides over walls and pillars, so that there is always room behind her.
"""

from itertools import pairwise
from math import atan2, cos, dist, hypot, remainder, tau

import pymunk

from tabletop.engine.run import Hand
from tabletop.games.drachenturm.physics import world
from tabletop.games.drachenturm.physics.world import STEP, World
from tabletop.games.drachenturm.pose import Slider
from tabletop.games.drachenturm.shapes import Point, along, heading
from tabletop.games.drachenturm.tower import BLADE, BLADE_RADIUS, PRINCESS_RADIUS, REACH

SPEED_ON_THE_FLOOR = 300.0
SPEED_IN_THE_AIR = 2000.0
"""Enough to be behind her before a finger that drags at once has gone past."""
KEY_SPEED_NEAR_HER = 75.0
KEY_SPEED = 190.0

_MASS = 3.0
_FORCE = 12_000.0
_MOMENT = 400.0
_TORQUE = 120_000.0
_FOLLOWING = 18.0
"""The share of its distance from the finger that it makes up in a second, on the floor."""
_KEY_ACCELERATION = 420.0
"""Low enough that a tap is a nudge."""
_NEAR, _FAR = 26.0, 70.0
_WING_SWEEP = 34.0
_SMOOTHING = 0.1
_PURPOSEFUL = 25.0
"""The speed from which its movement counts fully as a course, and not as a tremble."""
_TURNING = 14.0
_TURNS_ON_THE_FLOOR, _TURNS_IN_THE_AIR = 3.5, 45.0
"""Radians a second, at most."""
_CUP_LENGTH, _CUP_HALF_WIDTH = 21.0, 13.0
_CENTRING = 6.0
_GRIP = 350.0
"""The most that the cup changes her speed in a second, so a hasty turn still loses her."""
_CLEAR = PRINCESS_RADIUS + BLADE_RADIUS + 0.5
"""From her middle to the nearest place where a blade that faces her does not touch her."""
_ON_HER = 5.0
"""A finger that comes down this near her middle is on no side of her."""
_LIFT_PER_STEP = 0.25


class HeldSlider:
    def __init__(self, place: World, start: Slider) -> None:
        self._world = place
        self.pose = start
        self._velocity: Point = (0, 0)
        """What the hand asked for last."""
        self._course: Point = (0, 0)
        """The same, smoothed."""
        self._key_speed = 0.0
        self._by_keys = False
        self._is_down = False
        self._was_taken_away = False
        self._side: Point | None = None
        """The direction from her in which a finger is bringing it down."""
        self._offset: Point = (0, 0)
        """From the finger to the blade, if the finger came down too near her."""
        self._is_poised = False
        """Whether the last step brought it over the place where it is to land, facing her."""
        self._body = pymunk.Body(_MASS, _MOMENT)
        self._body.position, self._body.angle = start.at, start.facing
        self._hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._blade = [pymunk.Segment(self._body, *ends, BLADE_RADIUS) for ends in pairwise(BLADE)]
        for shape in self._blade:
            shape.friction, shape.elasticity = 0.1, 0.0
        # With no bias, these joints match the hand's speed and leave its place out of it.
        pull = pymunk.PivotJoint(self._hand, self._body, (0, 0), (0, 0))
        twist = pymunk.GearJoint(self._hand, self._body, 0, 1)
        pull.max_bias, pull.max_force = 0, _FORCE
        twist.max_bias, twist.max_force = 0, _TORQUE
        self._touch_floor(False)
        place.space.add(self._body, self._hand, *self._blade, pull, twist)

    def lift(self, *, take_away: bool = False) -> None:
        """Raise it at once. If it is taken away, its next holder must let go before taking it."""
        self._touch_floor(False)
        self.pose = self.pose._replace(lifted=1.0)
        if take_away:
            self._was_taken_away, self._by_keys = True, False

    def steer(self, hand: Hand, her: Point) -> None:
        """Take a hand's orders for the step to come."""
        has_keys = hand.push != (0, 0)
        if self._was_taken_away and (hand.at or has_keys):
            hand, has_keys = Hand(), False
        else:
            self._was_taken_away = False
        self._by_keys = has_keys or (self._by_keys and hand.at is None)
        is_pressed = "act" not in hand.held if self._by_keys else hand.at is not None
        self._raise_or_lower(is_pressed, her)
        if self._by_keys:
            self._velocity = self._drive(hand.push, her)
        elif hand.at is not None and self._is_down:
            self._velocity = self._chase(REACH.clamp(along(hand.at, self._offset, 1)))
        elif hand.at is not None:
            self._velocity = self._chase(self._landing(hand.at, her))
        else:
            self._velocity = self._chase(REACH.clamp(hand.hover or self.pose.at))
        self._hand.velocity = self._velocity
        if self._is_down:
            self._hand.angular_velocity = self._turn(her)
        else:
            self._fly(is_pressed, her)

    def follow(self) -> None:
        """Take in the step that the world has just made."""
        self.pose = Slider(*self._body.position, self._body.angle, self.pose.lifted)

    def cradle(self, her: pymunk.Body) -> None:
        """Steady her while she is in the cup, as a felt lining would. It never pulls her back.

        Without it, the least tremble of a slow finger taps her off the blade.
        """
        if not self._is_down:
            return
        ahead, aside = self._body.world_to_local(her.position)
        if not (0 < ahead < _CUP_LENGTH and abs(aside) < _CUP_HALF_WIDTH):
            return
        facing = self.pose.facing
        mine, hers = self._body.velocity.rotated(-facing), her.velocity.rotated(-facing)
        change = pymunk.Vec2d(min(0, max(0, mine.x) - hers.x), mine.y - hers.y - aside * _CENTRING)
        her.velocity += change.rotated(facing) * min(1, _GRIP * STEP / (change.length or 1))

    def _landing(self, finger: Point, her: Point) -> Point:
        """Under the finger, or if that is too near her, just clear of her on the side it came."""
        distance = dist(finger, her)
        if distance >= (_CLEAR if self._side else _ON_HER):
            self._side = heading(her, finger)
        x, y = along(her, self._side, _CLEAR) if self._side and distance < _CLEAR else finger
        self._offset = x - finger[0], y - finger[1]
        return REACH.clamp((x, y))

    def _chase(self, place: Point) -> Point:
        across, down = place[0] - self.pose.x, place[1] - self.pose.y
        distance = hypot(across, down) or 1
        if self._is_down:
            rate = min(_FOLLOWING, SPEED_ON_THE_FLOOR / distance)
        else:
            rate = min(1 / STEP, SPEED_IN_THE_AIR / distance)
        return across * rate, down * rate

    def _fly(self, is_pressed: bool, her: Point) -> None:
        """In the air it has no weight, so it stops dead where it is sent, and facing her."""
        x, y = heading(along(self.pose.at, self._velocity, STEP), her)
        spin = remainder(atan2(y, x) - self.pose.facing, tau) / STEP
        has_arrived = hypot(*self._velocity) < SPEED_IN_THE_AIR - 1
        self._is_poised = is_pressed and has_arrived and abs(spin) <= _TURNS_IN_THE_AIR
        spin = max(-_TURNS_IN_THE_AIR, min(_TURNS_IN_THE_AIR, spin))
        self._body.angular_velocity = self._hand.angular_velocity = spin
        self._body.velocity = self._velocity

    def _drive(self, push: Point, her: Point) -> Point:
        """Keys have one strength, so the slider slows down by itself as it nears her."""
        farness = min(1, max(0, (dist(her, self.pose.at) - _NEAR) / (_FAR - _NEAR)))
        fastest = KEY_SPEED_NEAR_HER + (KEY_SPEED - KEY_SPEED_NEAR_HER) * farness
        self._key_speed = min(fastest, self._key_speed + _KEY_ACCELERATION * STEP) * hypot(*push)
        x, y = REACH.clamp(along(self.pose.at, push, self._key_speed * STEP))
        return (x - self.pose.x) / STEP, (y - self.pose.y) / STEP

    def _turn(self, her: Point) -> float:
        """The blade faces her, or while it is pushing her the way that it goes."""
        (x, y), (across, down) = self._course, self._velocity
        self._course = x, y = x + (across - x) * _SMOOTHING, y + (down - y) * _SMOOTHING
        facing = atan2(her[1] - self.pose.y, her[0] - self.pose.x)
        aside = remainder(atan2(y, x) - facing, tau)
        purpose = min(1, hypot(x, y) / _PURPOSEFUL)
        facing += aside * purpose * min(1, max(0, 3 * cos(aside) - 0.6))
        fastest = _TURNS_ON_THE_FLOOR
        if dist(her, self.pose.at) < _WING_SWEEP:
            # A blade that is held still must not bat her along as it turns after her.
            fastest *= purpose**2
        return max(-fastest, min(fastest, remainder(facing - self.pose.facing, tau) * _TURNING))

    def _raise_or_lower(self, is_pressed: bool, her: Point) -> None:
        """It sinks as it flies, but touches down only once it is in place and has turned."""
        if not is_pressed:
            self._side, self._offset = None, (0, 0)
        if self._is_down:
            lowest = 0.0 if is_pressed else 1.0
        elif not is_pressed or (self._is_poised and not self._has_room(her)):
            lowest = 1.0
        else:
            lowest = 0.0 if self._is_poised else _LIFT_PER_STEP
        was = self.pose.lifted
        lifted = max(was - _LIFT_PER_STEP, min(was + _LIFT_PER_STEP, lowest))
        if lifted != was:
            self.pose = self.pose._replace(lifted=lifted)
        if self._is_down != (lifted == 0):
            self._touch_floor(lifted == 0)

    def _has_room(self, her: Point) -> bool:
        """A graze will do: the two then ease apart."""
        return all(shape.point_query(her).distance > PRINCESS_RADIUS - 4 for shape in self._blade)

    def _touch_floor(self, down: bool) -> None:
        """Nothing of its flight is left over to knock her with."""
        self._is_down, self._is_poised, self._side = down, False, None
        self._body.velocity = self._course = (0, 0)
        self._body.angular_velocity = 0
        for shape in self._blade:
            shape.filter = world.BLADE if down else world.IN_THE_AIR
