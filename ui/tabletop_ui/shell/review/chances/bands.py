"""The picture in the graph: a band for each side, as deep as its chance of winning."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate, groupby, pairwise
from statistics import fmean

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from tabletop.review.analysis import Analysis, Rest, Swing
from tabletop_ui.kit import theme
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import (
    draw,
    faint,
    linear,
    lit,
    mix,
    moved,
    polyline,
    rounded_rect,
)
from tabletop_ui.kit.text import fitted, width_of, write
from tabletop_ui.shell.review.chances.teams import Team

_CORNER = 9
_GLOW = ((20, 0.07), (14, 0.09), (9, 0.11), (4.5, 0.17))
"""The depths and strengths of the layers that light a band from its edge."""
_NAME_ROOM, _LONGEST_NAME, _NAME_STRIDE = 20, 110, 10
_CROWDED = 5
"""With fewer pixels than this to a rest, the line is drawn finer, and straight."""
_FINEST = 2
_HATCH, _HAND_ROOM = 7, 88
_BEFORE_NAMES = 46
"""Room for the figures beside the cursor, which stands at the start when a review opens."""


def paint_well(painter: QPainter, box: QRectF) -> None:
    draw(painter, rounded_rect(box, _CORNER), theme.TABLE, faint(theme.WHITE, 0.08), 1)


def span_of(swing: Swing, box: QRectF, x_of: Callable[[int], float]) -> QRectF:
    """The swing's strip of the graph, which is never too thin to see."""
    left, right = x_of(swing.start), x_of(swing.end)
    return QRectF(left, box.top(), max(2.0, right - left), box.height())


def _paint_border(painter: QPainter, curve: QPainterPath, weight: float) -> None:
    """Piece by piece, since a jagged path is slow to stroke whole."""
    points = [point for piece in curve.toSubpathPolygons() for point in piece.toList()]
    lines = [QLineF(*pair) for pair in pairwise(points)]
    for colour, width in ((faint(theme.SHADOW, 0.3), weight + 1.6), (QColor(theme.LIGHT), weight)):
        painter.setPen(QPen(colour, width))
        painter.drawLines(lines)


def _between(top: QPainterPath, bottom: QPainterPath) -> QPainterPath:
    area = QPainterPath(top)
    area.connectPath(bottom.toReversed())
    return area


class Bands:
    """The first side is at the top, as it is in every list of players."""

    def __init__(
        self, analysis: Analysis, teams: Sequence[Team], box: QRectF, x_of: Callable[[int], float]
    ) -> None:
        self._analysis, self._teams, self._box, self._x_of = analysis, teams, box, x_of
        *rests, last = analysis.rests
        # A long game has many rests to a pixel. The first chances hold from the edge.
        crowds = groupby(rests, lambda rest: int(x_of(rest.position) / _FINEST))
        groups = [analysis.rests[:1], *(tuple(group) for _, group in crowds), (last,)]
        self._xs = [x_of(0), *(x_of(group[-1].position) for group in groups[1:])]
        self._edges = list(zip(*map(self._edges_of, groups), strict=True))

    def _edges_of(self, rests: Sequence[Rest]) -> list[float]:
        """How far down each band begins, and then where the last ends."""
        odds = map(fmean, zip(*(rest.odds for rest in rests), strict=True))
        shares = accumulate(odds, initial=0.0)
        return [self._box.top() + self._box.height() * share for share in shares]

    def paint(self, painter: QPainter) -> None:
        well = rounded_rect(self._box, _CORNER)
        curves = [self._curve(edge) for edge in self._edges]
        with moved(painter):
            painter.setClipPath(well)
            with moved(painter):
                # Smoothing is slow, and the borders cover the edges that it would smooth.
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                for side, (top, bottom) in enumerate(pairwise(curves)):
                    self._paint_band(painter, side, top, bottom)
            self._paint_rules(painter)
            for swing in self._analysis.swings:
                if swing.kind == "run":
                    self._paint_run(painter, span_of(swing, self._box, self._x_of))
            weight = 1.6 if self._box.width() / len(self._xs) > _CROWDED else 1.1
            for curve in curves[1:-1]:
                _paint_border(painter, curve, weight)
        # A clip has a jagged edge, which the rim covers.
        draw(painter, well, None, theme.PANEL, 2)
        draw(painter, well, None, faint(theme.WHITE, 0.16), 1)
        for side, team in enumerate(self._teams):
            self._paint_name(painter, side, team)

    def _curve(self, edge: Sequence[float]) -> QPainterPath:
        """Level at every rest, so that it never overshoots a chance."""
        path = polyline([(self._xs[0], edge[0])])
        for (left, was), (right, now) in pairwise(zip(self._xs, edge, strict=True)):
            middle = (left + right) / 2
            if right - left > _CROWDED:
                path.cubicTo(middle, was, middle, now, right, now)
            else:
                path.lineTo(right, now)
        return path

    def _paint_band(
        self, painter: QPainter, side: int, top: QPainterPath, bottom: QPainterPath
    ) -> None:
        """It is lit from where it meets its neighbours."""
        colour, band = self._teams[side].colour, _between(top, bottom)
        tones = (mix(colour, theme.SHADE, share) for share in (0.44, 0.6))
        draw(painter, band, linear((0, self._box.top()), (0, self._box.bottom()), *tones))
        upper, lower = self._edges[side : side + 2]
        for depth, power in _GLOW:
            if side > 0:
                inner = [min(y + depth, limit) for y, limit in zip(upper, lower, strict=True)]
                draw(painter, _between(top, self._curve(inner)), faint(colour, power))
            if side + 1 < len(self._teams):
                inner = [max(y - depth, limit) for y, limit in zip(lower, upper, strict=True)]
                draw(painter, _between(self._curve(inner), bottom), faint(colour, power))

    def _paint_rules(self, painter: QPainter) -> None:
        box = self._box
        for share, strength in ((0.25, 0.1), (0.5, 0.3), (0.75, 0.1)):
            y = round(box.top() + share * box.height()) + 0.5
            pen = QPen(faint(theme.LIGHT, strength), 1)
            pen.setDashPattern([2, 4])
            painter.strokePath(polyline([(box.left(), y), (box.right(), y)]), pen)

    def _paint_run(self, painter: QPainter, span: QRectF) -> None:
        """Hatched, since nothing is known of the chances inside it."""
        with moved(painter):
            painter.setClipRect(span, Qt.ClipOperation.IntersectClip)
            first = int(span.left() - span.height()) // _HATCH * _HATCH
            for x in range(first, round(span.right()), _HATCH):
                stroke = polyline([(x, span.bottom()), (x + span.height(), span.top())])
                draw(painter, stroke, None, faint(theme.SHADOW, 0.16), 1.4)
        if span.width() >= _HAND_ROOM:
            centre = span.center().x(), span.bottom() - 14
            paint_icon(painter, "hand-back-right", centre, 16, theme.PARCHMENT)

    def _paint_name(self, painter: QPainter, side: int, team: Team) -> None:
        """At the first place where its band is deep enough for long enough."""
        font = theme.reading(theme.SMALL, bold=True)
        name = fitted(team.name, font, _LONGEST_NAME)
        width = width_of(name, font) + 34
        start = round(self._xs[0]) + theme.enlarged(_BEFORE_NAMES)
        for left in range(start, round(self._xs[-1] - width), _NAME_STRIDE):
            first, last = bisect_left(self._xs, left), bisect_right(self._xs, left + width)
            rests = slice(max(0, first - 1), last + 1)
            top, bottom = max(self._edges[side][rests]), min(self._edges[side + 1][rests])
            if bottom - top >= theme.enlarged(_NAME_ROOM):
                y = (top + bottom) / 2
                half = theme.enlarged(9)
                tag = rounded_rect(QRectF(left + 6, y - half, width - 4, 2 * half), half)
                draw(painter, tag, faint(theme.SHADOW, 0.5))
                team.paint_emblem(painter, (left + 17, y), 4.5)
                write(painter, (left + 27, y), name, font, lit(team.colour, 0.55))
                return
