"""What tells a child who cannot read what to do next."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.engine.players import Colour
from tabletop.games.drachenturm.options import PROMPTS
from tabletop.games.drachenturm.state import Obstacle
from tabletop_ui.games.drachenturm.art.palette import CREAM, DUSK, GOLD, INK, paint_figure
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    Point,
    dashed,
    draw,
    ellipse,
    faint,
    halo,
    moved,
    polygon,
    polyline,
    rounded_rect,
)
from tabletop_ui.kit.shapes import within
from tabletop_ui.kit.signs import GLEAM, paint_chevron
from tabletop_ui.kit.text import Paragraph, Run

_BRIEFING_WIDTH, _BRIEFING_ROW = 560, 84
_PICTURES: dict[Obstacle, str] = {
    "one-hand": "hand-behind-back",
    "other-hand": "other-hand",
    "eyes-closed": "eyes-closed",
    "pass-sliders": "pass-sliders",
    "shoulder": "hand-on-shoulder",
    "silence": "silence",
}


class Card(Drawing, frozen=True):
    """Something to stand a choice on, about its middle."""

    width: float
    height: float
    glowing: bool = False
    rim: Colour | None = None

    def _box(self) -> QRectF:
        return within(self.width / 2, self.height / 2)

    def bounds(self) -> QRectF:
        return self._box().adjusted(-18, -18, 18, 18)

    def paint(self, painter: QPainter) -> None:
        card, inner = rounded_rect(self._box(), 18), self._box().adjusted(4, 4, -4, -4)
        if self.glowing:
            halo(painter, card, GLEAM, 16, 1.5)
        else:
            halo(painter, card.translated(0, 3), DUSK, 8, 0.4)
        draw(painter, card, CREAM, INK, 2.2)
        if self.glowing or self.rim:
            rim = theme.LIVERIES[self.rim].colour if self.rim else theme.LEGAL
            draw(painter, rounded_rect(inner, 14), None, rim, 5.5)


class Trail(Drawing, frozen=True):
    """A dotted arrow from the origin: drag it there."""

    to: Point

    def bounds(self) -> QRectF:
        return QRectF(0, 0, *self.to).normalized().adjusted(-22, -70, 22, 22)

    def paint(self, painter: QPainter) -> None:
        x, y = self.to
        way = polyline([(0, 0)])
        way.quadTo(x * 0.9, min(0, y) - 50, x, y)
        dashed(painter, way, faint(CREAM, 0.95), 5)
        with moved(painter, x, y):
            painter.rotate(-way.angleAtPercent(1))
            draw(painter, polygon([(6, 0), (-12, -11), (-12, 11)]), CREAM, INK, 1.6)


class Chevron(Drawing, frozen=True):
    """One arrow of the princess's way. It points to the right."""

    def bounds(self) -> QRectF:
        return within(13)

    def paint(self, painter: QPainter) -> None:
        paint_chevron(painter, GOLD, 8)


class ObstacleSign(Drawing, frozen=True):
    obstacle: Obstacle
    radius: float

    def bounds(self) -> QRectF:
        return within(self.radius + 3)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.radius / 44, self.radius / 44)
        draw(painter, ellipse(0, 0, 44), theme.EMBER, INK, 2.4)
        draw(painter, ellipse(0, 0, 39.5), CREAM)
        paint_figure(painter, f"obstacles/{_PICTURES[self.obstacle]}")


class Briefing(Drawing, frozen=True):
    """The obstacles, each as a picture and a sentence, about the middle of their card."""

    obstacles: tuple[Obstacle, ...]

    def _card(self) -> Card:
        return Card(_BRIEFING_WIDTH, _BRIEFING_ROW * len(self.obstacles) + 24)

    def bounds(self) -> QRectF:
        return self._card().bounds()

    def paint(self, painter: QPainter) -> None:
        self._card().paint(painter)
        left = -_BRIEFING_WIDTH / 2
        for row, obstacle in enumerate(self.obstacles):
            y = (row - (len(self.obstacles) - 1) / 2) * _BRIEFING_ROW
            with moved(painter, left + 56, y):
                ObstacleSign(obstacle, 38).paint(painter)
            words = Paragraph([Run(PROMPTS[obstacle], INK, bold=True)], 22, _BRIEFING_WIDTH - 130)
            words.paint(painter, (left + 110, y - words.height / 2))
