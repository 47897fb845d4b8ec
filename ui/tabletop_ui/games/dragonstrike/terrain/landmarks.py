"""An adventure's objects, each about the middle of its square."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.games.dragonstrike.content.cards import Emblem
from tabletop_ui.games.dragonstrike.art.badges import paint_pips
from tabletop_ui.games.dragonstrike.terrain.brushwork import press
from tabletop_ui.games.dragonstrike.terrain.scenery import Thing
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_art
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import draw, ellipse, ground_shadow, halo, linear, moved, rounded
from tabletop_ui.kit.shapes import within
from tabletop_ui.kit.text import write


class Device(Drawing, frozen=True):
    """An emblem by itself."""

    emblem: Emblem
    size: float

    def bounds(self) -> QRectF:
        return within(self.size / 2 + 2)

    def paint(self, painter: QPainter) -> None:
        with moved(painter, scale=self.size / 64):
            paint_art(painter, f"dragonstrike/emblems/{self.emblem}")


class Plinth(Drawing, frozen=True):
    """An object on its stone, with a pip for each blow that it can still take."""

    emblem: Emblem
    blows: int
    unread: bool

    def bounds(self) -> QRectF:
        return within(32)

    def paint(self, painter: QPainter) -> None:
        ground_shadow(painter, (1, 6), 25, 0.7, 0.85)
        top = rounded(-17, -15, 34, 30, 5)
        if self.unread:
            halo(painter, top, theme.LEGAL, 7, 0.7)
        draw(painter, top.translated(0, 4), "#4C465C", theme.OUTLINE, 1.3)
        draw(painter, top, linear((-17, -15), (17, 15), "#B4ACBC", "#7C768C"), theme.OUTLINE, 1.3)
        draw(painter, rounded(-13.5, -11.5, 27, 23, 3), "#3A3248")
        press(painter, Device(self.emblem, 31), (0, -2))
        if self.blows:
            paint_pips(painter, (0, 19), self.blows, self.blows, secret=False)
        if self.unread:
            draw(painter, ellipse(15, -15, 7), theme.PARCHMENT, theme.OUTLINE, 1.2)
            write(painter, (15, -15), "?", theme.font(11, bold=True), theme.INK, "centre")


class Wreck(Drawing, frozen=True):
    def bounds(self) -> QRectF:
        return within(30)

    def paint(self, painter: QPainter) -> None:
        draw(painter, rounded(-15, -11, 30, 26, 5), "#4C465C", theme.OUTLINE, 1.3)
        press(painter, Thing("rubble"))
