"""The playing pieces. Each is centred on the origin, and casts its own shadow."""

from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.engine.players import Colour
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_art
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import draw, ellipse, polyline


class _Piece(Drawing, frozen=True):
    def bounds(self) -> QRectF:
        return QRectF(-24, -24, 48, 48)

    def paint(self, painter: QPainter) -> None:
        draw(painter, ellipse(0, 0, 12), theme.PARCHMENT, theme.OUTLINE)


class Meeple(_Piece, frozen=True):
    colour: Colour
    pose: Literal["standing", "lying", "hunter"] = "standing"

    def paint(self, painter: QPainter) -> None:
        painter.rotate(-90 if self.pose == "lying" else 0)
        paint_art(painter, "dragon-hunters/meeple-standing", self.colour)
        paint_mark(painter, self.colour, (-1.5, 2.5), 4, theme.OUTLINE)


class Animal(_Piece, frozen=True):
    kind: Literal["sheep", "cow", "boar"]
    colour: Colour | None = None


class Dragon(Drawing, frozen=True):
    colour: Literal["red", "white"]
    wings: Literal["up", "down"] = "up"
    facing_left: bool = False

    def bounds(self) -> QRectF:
        return QRectF(-62, -62, 124, 124)

    def paint(self, painter: QPainter) -> None:
        painter.scale(0.25 if self.facing_left else -0.25, 0.25)
        paint_art(painter, f"lava-dragon/dragon-flying-{self.wings}")


class Fairy(_Piece, frozen=True):
    pass


class Princess(_Piece, frozen=True):
    pass


class Bolt(_Piece, frozen=True):
    angle: int = 0

    def paint(self, painter: QPainter) -> None:
        painter.rotate(self.angle)
        draw(painter, polyline([(-22, 0), (22, 0)]), None, theme.PARCHMENT, 3)


class Portrait(_Piece, frozen=True):
    colour: Colour

    def paint(self, painter: QPainter) -> None:
        paint_mark(painter, self.colour, (0, 0), 18)
