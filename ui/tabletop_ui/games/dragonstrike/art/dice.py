"""The three dice, and the callout that gives the odds of a roll."""

import math
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    Point,
    draw,
    drop_shadow,
    faint,
    ground_shadow,
    linear,
    lit,
    moved,
    polygon,
    rounded_rect,
    shaded,
)
from tabletop_ui.kit.text import fitted, width_of, write

Sides = Literal[8, 10, 12]
DIE_RADIUS = 20

_Facet = tuple[Point, ...]
_WIDEST_CALLOUT_TEXT = 260


class _Solid(NamedTuple):
    colour: str
    ink: str
    rim: _Facet
    front: _Facet
    flanks: tuple[_Facet, ...]
    number_at: float


def _ring(corners: int, radius: float) -> _Facet:
    angles = (math.tau * corner / corners for corner in range(corners))
    return tuple((radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles)


def _d8() -> _Solid:
    rim = _ring(6, DIE_RADIUS + 0.5)
    flanks = tuple((rim[i - 2], rim[i - 1], rim[i]) for i in (0, 2, 4))
    return _Solid("#3573C8", theme.WHITE, rim, rim[::2], flanks, 0.5)


def _d10() -> _Solid:
    rim = ((0, -21), (20, -3), (20, 6), (0, 20), (-20, 6), (-20, -3))
    top, right, bottom, left = front = (rim[0], (14, 6), (0, 14), (-14, 6))
    flanks = (
        (top, rim[1], rim[2], right),
        (right, rim[2], rim[3], bottom),
        (bottom, rim[3], rim[4], left),
        (left, rim[4], rim[5], top),
    )
    return _Solid("#FBF8F0", theme.INK, rim, front, flanks, 1.5)


def _d12() -> _Solid:
    rim, front = _ring(10, DIE_RADIUS), _ring(5, 14.5)
    flanks = tuple(
        (front[i - 1], rim[2 * i - 2], rim[2 * i - 1], rim[2 * i], front[i]) for i in range(5)
    )
    return _Solid("#3C3646", theme.WHITE, rim, front, flanks, 0.3)


_SOLIDS: dict[Sides, _Solid] = {8: _d8(), 10: _d10(), 12: _d12()}


def paint_die(painter: QPainter, sides: Sides, number: int, turned: float = 0) -> None:
    """A die on the origin, turned by some degrees and lit from the upper left."""
    solid = _SOLIDS[sides]
    edge = faint(lit(solid.colour, 0.6) if solid.ink == theme.WHITE else theme.SHADE, 0.5)
    with moved(painter):
        painter.rotate(turned)
        for flank in solid.flanks:
            facing = math.atan2(sum(y for _, y in flank), sum(x for x, _ in flank))
            away = (1 + math.cos(facing + math.radians(turned - 50))) / 2
            tone = shaded(lit(solid.colour, 0.22 * (1 - away)), 0.08 + 0.4 * away)
            draw(painter, polygon(flank), tone, edge, 0.7)
        shine = linear((-10, -14), (10, 12), lit(solid.colour, 0.16), solid.colour)
        draw(painter, polygon(solid.front), shine, edge, 0.9)
        draw(painter, polygon(solid.rim), None, theme.OUTLINE, 1.5)
        font = theme.font(17 if number < 10 else 14, bold=True)
        write(painter, (0, solid.number_at), str(number), font, solid.ink, "centre")


class Die(Drawing, frozen=True):
    sides: Sides
    number: int
    spin: float = 0.0
    """From 1 as it is thrown to 0 at rest."""

    def bounds(self) -> QRectF:
        return QRectF(-28, -38, 56, 66)

    def is_passing(self) -> bool:
        return self.spin > 0

    def paint(self, painter: QPainter) -> None:
        bounce = abs(math.sin(self.spin * math.pi * 2.5)) * self.spin
        roll = abs(math.sin(self.spin * math.pi * 6))
        shown = (self.number - 1 + 7 * int(self.spin * 6)) % self.sides + 1
        ground_shadow(painter, (1, 13), 24 - 6 * bounce, 0.7 - 0.3 * bounce, 0.55)
        with moved(painter, 0, -12 * bounce, 1 + 0.12 * bounce, 1 - 0.22 * roll * self.spin):
            paint_die(painter, self.sides, shown if self.spin else self.number, -540 * self.spin**2)


class Odds(Drawing, frozen=True):
    """As in "50% to hit", over "Needs 6+ on a d10". The origin is the tip of its pointer."""

    sides: Sides
    percent: int
    headline: str
    detail: str

    def _box(self) -> QRectF:
        top = width_of(f"{self.percent}%", theme.font(23, bold=True)) + 6
        top += width_of(self.headline, theme.font(theme.BODY, bold=True))
        width = min(max(top, width_of(self.detail, theme.font(13))), _WIDEST_CALLOUT_TEXT) + 70
        return QRectF(-width / 2, -68, width, 58)

    def bounds(self) -> QRectF:
        return self._box().adjusted(-9, -7, 9, 22)

    def paint(self, painter: QPainter) -> None:
        box = self._box()
        bubble = rounded_rect(box, 12).united(polygon([(-11, -12), (0, 0), (11, -12)]))
        drop_shadow(painter, bubble, 8, 0.8)
        draw(painter, bubble, faint(theme.TABLE, 0.97), theme.EMBER, 1.6)
        with moved(painter, box.left() + 29, box.center().y(), 0.9):
            paint_die(painter, self.sides, self.sides)
        left, right, top = box.left() + 56, box.right() - 12, box.top()
        large, bold, small = theme.font(23, bold=True), theme.font(bold=True), theme.font(13)
        after = write(painter, (left, top + 20), f"{self.percent}%", large, theme.EMBER) + 6
        write(painter, (after, top + 23), fitted(self.headline, bold, right - after), bold)
        detail = fitted(self.detail, small, right - left)
        write(painter, (left, top + 43), detail, small, theme.QUIET)
