"""Turns a large choice towards the edge of whoever is to make it."""

from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtGui import QTransform

from tabletop.engine.players import Player
from tabletop_ui.games.fluss_der_drachen.places import ISLAND
from tabletop_ui.games.fluss_der_drachen.seating import DEGREES
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.sprite import Placed


class Facing(NamedTuple):
    """The stage is too long to lie across the island, so for a side edge only its pieces turn."""

    degrees: int = 0

    @classmethod
    def of(cls, player: Player) -> "Facing":
        return cls(DEGREES[player.edge])

    @property
    def lengthways(self) -> "Facing":
        """For what must lie along the stage."""
        return self if self.degrees == 180 else Facing()

    def point(self, x: float, y: float) -> Point:
        """In the scene, of a place that is measured from the middle of the stage."""
        x, y = self.lengthways.turned(x, y)
        return ISLAND.center().x() + x, ISLAND.center().y() + y

    def turned(self, x: float, y: float) -> Point:
        line = QTransform().rotate(self.degrees)
        return line.m11() * x + line.m21() * y, line.m12() * x + line.m22() * y

    def on_stage(self, placed: Placed) -> Placed:
        """Of a piece whose place is measured from the middle of the stage."""
        middle = placed.drawing.bounds().center()
        x, y = self.point(placed.x + middle.x(), placed.y + middle.y())
        return self.in_place(replace(placed, x=x - middle.x(), y=y - middle.y()))

    def in_place(self, placed: Placed) -> Placed:
        """Turned about its own middle, which for a dragon is not where it stands."""
        middle = placed.drawing.bounds().center()
        across, down = self.turned(middle.x(), middle.y())
        x, y = placed.x + middle.x() - across, placed.y + middle.y() - down
        return replace(placed, x=x, y=y, turn=self.degrees)
