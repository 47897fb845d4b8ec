"""The stock that cards are printed on."""

from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import (
    Pigment,
    Point,
    draw,
    faint,
    halo,
    moved,
    polygon,
    radial,
    rounded_rect,
)

RULE = "#8A6430"
FADED_INK = "#5C4830"
GILT = "#D9A441"
_AGED = "#D6BC88"


def lozenge(x: float, y: float, radius: float) -> QPainterPath:
    tall = radius * 1.15
    return polygon([(x, y - tall), (x + radius, y), (x, y + tall), (x - radius, y)])


def paint_parchment(painter: QPainter, box: QRectF, radius: float, margin: float = 5) -> None:
    """A sheet, with a ruled border `margin` inside its edge."""
    sheet, centre = rounded_rect(box, radius), (box.center().x(), box.center().y())
    reach = max(box.width(), box.height()) * 0.75
    draw(painter, sheet, radial(centre, reach, theme.PARCHMENT, theme.PARCHMENT, _AGED))
    with moved(painter):
        painter.setClipPath(sheet)
        draw(painter, _fibres(box), None, faint(RULE, 0.1), 0.7)
        halo(painter, sheet, RULE, margin * 1.8, 0.4)
    draw(painter, sheet, None, FADED_INK, 0.9)
    paint_border(painter, box.adjusted(margin, margin, -margin, -margin), radius - margin, RULE)


def paint_border(painter: QPainter, box: QRectF, radius: float, colour: Pigment) -> None:
    draw(painter, rounded_rect(box, radius), None, faint(colour, 0.75), 0.9)
    for x in (box.left() + 2, box.right() - 2):
        for y in (box.top() + 2, box.bottom() - 2):
            draw(painter, lozenge(x, y, 2.4), colour)


def paint_rays(painter: QPainter, centre: Point, reach: float, power: float = 0.08) -> None:
    """A sunburst. The caller clips."""
    ray = polygon([(0, 0), (-reach * 0.13, -reach), (reach * 0.13, -reach)])
    with moved(painter, *centre):
        for _ in range(12):
            draw(painter, ray, faint(theme.WHITE, power))
            painter.rotate(30)


def _fibres(box: QRectF) -> QPainterPath:
    scatter, path = Random(0), QPainterPath()
    for _ in range(int(box.width() * box.height() / 260)):
        x, y = scatter.uniform(box.left(), box.right()), scatter.uniform(box.top(), box.bottom())
        path.moveTo(x, y)
        path.lineTo(x + scatter.uniform(-4, 4), y + scatter.uniform(-1.5, 1.5))
    return path
