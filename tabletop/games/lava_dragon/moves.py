"""What a player may ask to do."""

from tabletop.engine import values
from tabletop.engine.values import Seat
from tabletop.games.lava_dragon.die import FaceNumber
from tabletop.games.lava_dragon.volcano import Space


class AddSquare(values.Move, frozen=True, tag="add-square/1"):
    """At set-up, put a first square beside a lava tile."""

    face: FaceNumber


class Roll(values.Move, frozen=True, tag="roll/1"):
    pass


class LiftLava(values.Move, frozen=True, tag="lift-lava/1"):
    space: Space


class DropLava(values.Move, frozen=True, tag="drop-lava/1"):
    to: Space


class KnockOff(values.Move, frozen=True, tag="knock-off/1"):
    """Push the lava stick at another knight."""

    victim: Seat


class Climb(values.Move, frozen=True, tag="climb/1"):
    """Use the rope."""

    to: Space


class Step(values.Move, frozen=True, tag="step/1"):
    to: Space


class Stay(values.Move, frozen=True, tag="stay/1"):
    """Leave the rope, or the remaining steps, unused."""


Move = AddSquare | Roll | LiftLava | DropLava | KnockOff | Climb | Step | Stay
