"""Marks on the floor that everyone may see, each about the middle of its square."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop_ui.games.dragonstrike.terrain.brushwork import press
from tabletop_ui.games.dragonstrike.terrain.darkness import dimming
from tabletop_ui.games.dragonstrike.terrain.scenery import Thing
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import draw, ellipse, faint, moved, polygon, radial, rounded
from tabletop_ui.kit.shapes import within
from tabletop_ui.kit.text import write

_WAY_OUT, _DEEP_GREEN = "#A8F4C4", "#0C3824"


class Stairs(Drawing, frozen=True):
    """One end of a joined pair."""

    degrees: int
    leads_to: str

    def bounds(self) -> QRectF:
        return within(30)

    def paint(self, painter: QPainter) -> None:
        press(painter, Thing("stairs", self.degrees))
        width = 12 + 6.5 * len(self.leads_to)
        draw(painter, rounded(-width / 2, -6, width, 14, 7), theme.PARCHMENT, theme.OUTLINE, 1.1)
        write(painter, (0, 1), self.leads_to, theme.font(10, bold=True), theme.INK, "centre")


class Exit(Drawing, frozen=True):
    degrees: int
    """Which way its arrow points, clockwise from north."""

    def bounds(self) -> QRectF:
        return within(24)

    def paint(self, painter: QPainter) -> None:
        shine = (faint("#30C078", alpha) for alpha in (0.6, 0.45, 0))
        draw(painter, ellipse(0, 0, 24), radial((0, 0), 24, *shine))
        with moved(painter, 0, -5):
            painter.rotate(self.degrees)
            arrow = ((0, -10), (9, 0), (4, 0), (4, 8), (-4, 8), (-4, 0), (-9, 0))
            draw(painter, polygon(arrow), _WAY_OUT, _DEEP_GREEN, 1.4)
        draw(painter, rounded(-14, 5.5, 28, 12, 6), faint(_DEEP_GREEN, 0.9))
        write(painter, (0, 11.5), "Exit", theme.font(9, bold=True), _WAY_OUT, "centre")


class OpenEdge(Drawing, frozen=True):
    """A way out that is no marked exit."""

    degrees: int

    def bounds(self) -> QRectF:
        return within(24)

    def paint(self, painter: QPainter) -> None:
        painter.rotate(self.degrees)
        draw(painter, polygon(((0, -22), (7, -14), (-7, -14))), _WAY_OUT, _DEEP_GREEN, 1.2)


class Murk(Drawing, frozen=True):
    """A square of magical darkness. It overlaps its neighbours, to make one cloud."""

    def bounds(self) -> QRectF:
        return within(44)

    def paint(self, painter: QPainter) -> None:
        smoke = (faint("#0C0620", alpha) for alpha in (0.8, 0.78, 0.55, 0))
        draw(painter, ellipse(0, 0, 44), radial((0, 0), 44, *smoke))


class Dimmed(Drawing, frozen=True):
    """A door with unexplored ground on both sides."""

    drawing: Drawing
    veil: bool

    def bounds(self) -> QRectF:
        return self.drawing.bounds()

    def paint(self, painter: QPainter) -> None:
        press(painter, self.drawing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(self.bounds(), dimming(self.veil))
