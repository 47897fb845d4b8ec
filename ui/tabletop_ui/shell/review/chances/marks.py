"""What lies over the graph: a medal for each turning point, and a notch for each better move."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.review.analysis import Analysis, Swing
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import (
    Point,
    draw,
    ellipse,
    faint,
    glow,
    linear,
    moved,
    polygon,
    polyline,
    rounded_rect,
)
from tabletop_ui.kit.text import write
from tabletop_ui.shell.review.chances.bands import span_of
from tabletop_ui.shell.review.chances.words import CHOICE

MEDAL = 10
_REACH = theme.TOUCH / 2
_WIDE_BEAM = 44
_NOTCH_ROOM = 12


def paint_medal(painter: QPainter, centre: Point, number: int, radius: float = MEDAL) -> None:
    x, y = centre
    face = linear((0, y - radius), (0, y + radius), theme.LIGHT, theme.LEGAL, theme.EMBER_LIGHT)
    draw(painter, ellipse(x, y, radius), face, theme.OUTLINE, 1.5)
    font = theme.font(round(radius * 1.3), bold=True, serif=True)
    write(painter, centre, str(number), font, theme.ON_EMBER, "centre")


def paint_notch(painter: QPainter, centre: Point, scale: float = 1) -> None:
    with moved(painter, *centre, scale):
        draw(painter, polygon([(-5, 3), (0, -6), (5, 3)]), CHOICE, theme.OUTLINE, 1.2)


class Marks:
    def __init__(self, analysis: Analysis, box: QRectF, x_of: Callable[[int], float]) -> None:
        self._box, self._x_of = box, x_of
        self._turning = [analysis.swings[place] for place in analysis.turning_points]
        self._slips = [analysis.swings[place] for place in analysis.slips]

    def near(self, at: Point) -> Swing | None:
        """The one whose mark is within a finger's reach. Among notches, the nearest."""
        marks = (*self.medals(), *self.notches())
        reached = (
            (abs(x - at[0]), swing)
            for swing, (x, y) in marks
            if abs(x - at[0]) <= _REACH and abs(y - at[1]) <= _REACH
        )
        return min(reached, key=lambda pair: pair[0], default=(0, None))[1]

    def medals(self) -> list[tuple[Swing, Point]]:
        """Over their swings, but pushed apart where they would overlap."""
        found, limit = [], self._box.right() - MEDAL / 2
        for swing in reversed(self._turning):
            x = min(span_of(swing, self._box, self._x_of).center().x(), limit)
            found.append((swing, (x, self._box.top())))
            limit = x - 2 * MEDAL - 3
        return found[::-1]

    def notches(self) -> list[tuple[Swing, Point]]:
        """Of those that would overlap, the costliest."""
        rising = sorted(self._slips, key=lambda swing: swing.missed)
        kept = {round(self._x_of(swing.crux) / _NOTCH_ROOM): swing for swing in rising}
        return [(swing, (self._x_of(swing.crux), self._box.bottom())) for swing in kept.values()]

    def paint(self, painter: QPainter) -> None:
        for swing in self._turning:
            _paint_beam(painter, span_of(swing, self._box, self._x_of))
        for number, (_, centre) in enumerate(self.medals(), 1):
            glow(painter, centre, 2 * MEDAL, theme.EMBER, 0.5)
            paint_medal(painter, centre, number)
        for swing, centre in self.notches():
            paint_notch(painter, centre, min(1.6, 0.9 + 5 * swing.missed))


def _paint_beam(painter: QPainter, span: QRectF) -> None:
    """Light that falls from a turning point's medal. A wide one is only lit along its top."""
    reach = span.height() * (1 if span.width() < _WIDE_BEAM else 0.3)
    light = faint(theme.LIGHT, 0.4), faint(theme.LIGHT, 0.13), faint(theme.LIGHT, 0)
    draw(painter, rounded_rect(span, 0), linear((0, span.top()), (0, span.top() + reach), *light))
    for x in (span.left(), span.right()):
        edge = polyline([(x, span.top()), (x, span.bottom())])
        draw(painter, edge, None, faint(theme.LEGAL, 0.35), 1)
    draw(painter, rounded_rect(QRectF(span.left(), span.top(), span.width(), 3.5), 0), theme.LEGAL)
