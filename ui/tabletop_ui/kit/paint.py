"""Small words for painting: colours, paths, light and shadow."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from tabletop_ui.kit import theme

Point = tuple[float, float]
Pigment = str | QColor
Fill = Pigment | QGradient

_SMOOTH = (
    QPainter.RenderHint.Antialiasing
    | QPainter.RenderHint.TextAntialiasing
    | QPainter.RenderHint.SmoothPixmapTransform
)


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    """A smooth painter, ended even if the painting fails."""
    painter = QPainter(device)
    try:
        painter.setRenderHints(_SMOOTH)
        yield painter
    finally:
        painter.end()


@contextmanager
def moved(
    painter: QPainter, x: float = 0, y: float = 0, scale: float = 1, squash: float = 1
) -> Iterator[None]:
    """Paint with the origin at (x, y). Whatever else is set on the painter is put back too."""
    painter.save()
    try:
        painter.translate(x, y)
        painter.scale(scale, scale * squash)
        yield
    finally:
        painter.restore()


def resolution_of(painter: QPainter) -> float:
    """Its pixels to a unit."""
    transform = painter.deviceTransform()
    return math.hypot(transform.m11(), transform.m12())


def faint(colour: Pigment, alpha: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(min(1.0, max(0.0, alpha)))
    return faded


def mix(colour: Pigment, other: Pigment, share: float) -> QColor:
    one, two = QColor(colour), QColor(other)
    return QColor.fromRgbF(
        one.redF() + (two.redF() - one.redF()) * share,
        one.greenF() + (two.greenF() - one.greenF()) * share,
        one.blueF() + (two.blueF() - one.blueF()) * share,
    )


def shaded(colour: Pigment, share: float) -> QColor:
    return mix(colour, theme.SHADE, share)


def lit(colour: Pigment, share: float) -> QColor:
    return mix(colour, theme.LIGHT, share)


def linear(start: Point, end: Point, *colours: Pigment) -> QGradient:
    """A gradient with its colours evenly spaced."""
    return _spread(QLinearGradient(*start, *end), colours)


def radial(centre: Point, radius: float, *colours: Pigment) -> QGradient:
    return _spread(QRadialGradient(*centre, radius), colours)


def _spread(gradient: QGradient, colours: tuple[Pigment, ...]) -> QGradient:
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
    return gradient


def polyline(points: Iterable[Point]) -> QPainterPath:
    first, *others = points
    path = QPainterPath(QPointF(*first))
    for point in others:
        path.lineTo(*point)
    return path


def polygon(points: Iterable[Point]) -> QPainterPath:
    path = polyline(points)
    path.closeSubpath()
    return path


def ellipse(x: float, y: float, across: float, down: float | None = None) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), across, across if down is None else down)
    return path


def rounded(x: float, y: float, width: float, height: float, radius: float = 0) -> QPainterPath:
    return rounded_rect(QRectF(x, y, width, height), radius)


def rounded_rect(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def draw(
    painter: QPainter,
    path: QPainterPath,
    fill: Fill | None = None,
    outline: Fill | None = None,
    width: float = 1.5,
) -> None:
    if fill is not None:
        painter.fillPath(path, _brush(fill))
    if outline is not None:
        pen = QPen(_brush(outline), width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)


def inked(painter: QPainter, line: QPainterPath, colour: Fill, width: float, edge: float) -> None:
    """A thick line, with a dark edge on either side."""
    draw(painter, line, None, theme.OUTLINE, width + 2 * edge)
    draw(painter, line, None, colour, width)


def dashed(painter: QPainter, path: QPainterPath, colour: Pigment, width: float) -> None:
    pen = QPen(QColor(colour), width, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.RoundCap)
    pen.setDashPattern([2.5, 2.8])
    painter.strokePath(path, pen)


def _brush(fill: Fill) -> QBrush:
    return QBrush(QColor(fill)) if isinstance(fill, str) else QBrush(fill)


def glow(
    painter: QPainter,
    centre: Point,
    radius: float,
    colour: Pigment,
    power: float,
    squash: float = 1,
) -> None:
    """Light added to what is already there."""
    falloff = [faint(colour, power * (1 - ring / 8) ** 2) for ring in range(9)]
    with moved(painter, *centre, squash=squash):
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
        draw(painter, ellipse(0, 0, radius), radial((0, 0), radius, *falloff))


def halo(
    painter: QPainter, path: QPainterPath, colour: Pigment, reach: float, power: float
) -> None:
    """A soft edge round a path."""
    rings = 8
    for ring in range(1, rings + 1):
        draw(painter, path, None, faint(colour, power / rings), 2 * reach * (ring / rings) ** 1.5)


def drop_shadow(painter: QPainter, path: QPainterPath, reach: float, power: float = 0.6) -> None:
    with moved(painter, 0, reach / 3):
        halo(painter, path, theme.SHADOW, reach, power)
        draw(painter, path, faint(theme.SHADOW, power * 0.7))


def ground_shadow(
    painter: QPainter, centre: Point, radius: float, power: float = 0.6, squash: float = 0.5
) -> None:
    """What a standing piece casts."""
    dark = [faint(theme.SHADOW, power * share) for share in (1, 0.72, 0)]
    with moved(painter, *centre, squash=squash):
        draw(painter, ellipse(0, 0, radius), radial((0, 0), radius, *dark))
