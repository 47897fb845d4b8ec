"""Faceted gems, each colour with a cut of its own, and the cave cards that ask for them."""

from math import cos, sin, tau

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.games.fluss_der_drachen.pieces import Gem, Gems, Half
from tabletop_ui.games.fluss_der_drachen.art.palette import CREAM, GOLD, LINE
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import (
    Point,
    draw,
    drop_shadow,
    ellipse,
    faint,
    glow,
    linear,
    lit,
    moved,
    polygon,
    polyline,
    radial,
    rounded_rect,
    shaded,
)
from tabletop_ui.kit.shapes import scaled_box, star, within
from tabletop_ui.kit.signs import paint_numeral, paint_tick

HUES: dict[Gem, str] = {
    "red": "#F0405C",
    "yellow": "#FFC92E",
    "green": "#30C878",
    "blue": "#3C90FF",
}
CARD = within(38, 52)

_RADIUS = 20
_CUTS: dict[Gem, tuple[Point, ...]] = {
    # A heart, a hexagon, an oblong and a drop: none is a player's mark.
    "red": ((0, -10), (9, -18), (18, -14), (21, -4), (0, 20), (-21, -4), (-18, -14), (-9, -18)),
    "yellow": tuple((21 * cos(tau * i / 6), 21 * sin(tau * i / 6)) for i in range(6)),
    "green": ((-8, -21), (8, -21), (14, -15), (14, 15), (8, 21), (-8, 21), (-14, 15), (-14, -15)),
    "blue": ((0, -24), (14, -3), (16, 9), (7, 20), (-7, 20), (-16, 9), (-14, -3)),
}
_SPOTS: dict[int, tuple[Point, ...]] = {
    3: ((7, -22), (-12, 16), (19, 24)),
    4: ((-8, -14), (20, -22), (-12, 24), (20, 18)),
}
"""Where the gems lie on a left half."""
_ROCK = "#C9784E"


def paint_gem(painter: QPainter, gem: Gem, at: Point = (0, 0), radius: float = _RADIUS) -> None:
    hue, rim = HUES[gem], _CUTS[gem]
    table = [(x * 0.52, y * 0.52 - 1) for x, y in rim]
    with moved(painter, *at, radius / _RADIUS):
        with moved(painter, 1.5, 3):
            draw(painter, polygon(rim), faint(theme.SHADE, 0.35))
        for i, (x, y) in enumerate(rim):
            before_x, before_y = rim[i - 1]
            light = -(x + before_x + 1.4 * (y + before_y)) / 95
            tone = lit(hue, light * 1.15) if light > 0 else shaded(hue, -light * 0.7)
            draw(painter, polygon([rim[i - 1], rim[i], table[i], table[i - 1]]), tone, tone, 0.4)
        face = linear((-8, -10), (8, 10), lit(hue, 0.4), hue)
        draw(painter, polygon(table), face, faint(theme.WHITE, 0.55), 0.9)
        draw(painter, polygon(rim), None, LINE, 2)
        paint_sparkle(painter, (-8, -10), 7)


def paint_sparkle(painter: QPainter, at: Point, radius: float, colour: str = theme.WHITE) -> None:
    draw(painter, star(4, 0.26, radius).translated(*at), colour)


class Jewel(Drawing, frozen=True):
    """A gem, or with a count a heap of them. A heap of none is an empty setting."""

    gem: Gem
    radius: float
    count: int = 1

    def bounds(self) -> QRectF:
        return QRectF(self.radius * -1.3, self.radius * -1.3, self.radius * 3, self.radius * 3)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.radius / _RADIUS, self.radius / _RADIUS)
        if not self.count:
            empty = faint(theme.SHADOW, 0.3)
            draw(painter, polygon(_CUTS[self.gem]), empty, faint(HUES[self.gem], 0.4), 2)
            return
        paint_gem(painter, self.gem)
        if self.count > 1:
            paint_numeral(painter, (16, 16), 13.5, self.count, CREAM)


class CaveCard(Drawing, frozen=True):
    """Half a cave. With no gems it lies face down."""

    half: Half
    gems: Gems = ()
    held: tuple[bool, ...] = ()
    """On a card that is being filled, which of its gems the owner has."""
    scale: float = 1

    @classmethod
    def wanted(cls, half: Half, card: Gems, owned: Gems) -> "CaveCard":
        """A card that is being filled, with a tick on each gem that its owner has."""
        held = tuple(card[:index].count(gem) < owned.count(gem) for index, gem in enumerate(card))
        return cls(half, card, held)

    def bounds(self) -> QRectF:
        box = CARD.adjusted(-7, -7, 7, 10)
        return scaled_box(box, self.scale)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale, self.scale)
        card, side = rounded_rect(CARD, 8), 1 if self.half == "left" else -1
        drop_shadow(painter, card, 5, 0.5)
        with moved(painter):
            painter.setClipPath(card)
            painter.scale(side, 1)
            self._paint_cave(painter)
        draw(painter, card, None, GOLD if self.gems and not self.held else CREAM, 3)
        if not self.gems:
            paint_icon(painter, "eye", (side * 8, 8), 40, CREAM)
            return
        spots = [(side * x, y) for x, y in _SPOTS[len(self.gems)]]
        for gem, spot in zip(self.gems, spots, strict=True):
            glow(painter, spot, 26, HUES[gem], 0.5)
            paint_gem(painter, gem, spot, 14)
        for (x, y), is_held in zip(spots, self.held, strict=False):
            if is_held:
                paint_tick(painter, (x + 8, y + 9), 7)

    def _paint_cave(self, painter: QPainter) -> None:
        rock = _ROCK if self.gems else "#7A68A4"
        draw(painter, rounded_rect(CARD, 0), linear((0, -52), (0, 52), lit(rock, 0.25), rock))
        for y in (-40, -22, 4, 30):
            draw(painter, polyline([(-38, y), (38, y - 6)]), None, faint(theme.LIGHT, 0.2), 4)
        mouth = QPainterPath()
        mouth.moveTo(-31, 54)
        mouth.cubicTo(-36, -14, -16, -44, 42, -44)
        mouth.lineTo(42, 54)
        draw(painter, mouth, radial((36, 30), 80, "#54306A", "#241430"), LINE, 2.4)
        for x, y, length in ((-9, -29, 8), (24, -43, 8), (33, -44, 12)):
            spike = polygon([(x - 4, y), (x + 4, y - 2), (x, y + length)])
            draw(painter, spike, shaded(rock, 0.25))
        draw(painter, ellipse(20, 56, 56, 12), shaded(rock, 0.35))
