"""The figures on the board, and their portraits in panels."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from tabletop.engine.players import Colour
from tabletop.games.dragonstrike.content.creatures import MONSTERS, Kind
from tabletop_ui.games.dragonstrike.art.badges import Badge, paint_badges, paint_number, paint_pips
from tabletop_ui.games.dragonstrike.art.portraits import (
    MONSTER_RED,
    Face,
    backdrop,
    paint_cameo,
    ring_colour,
)
from tabletop_ui.games.dragonstrike.art.veil import veiled
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_art
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import (
    draw,
    drop_shadow,
    ellipse,
    ground_shadow,
    halo,
    linear,
    lit,
    moved,
    polygon,
    radial,
    rounded,
    shaded,
)

_RADIUS = 21.0
_CAMEO = 17.8
_CORNER = (-16.0, -15.0)
_DRAGON_REACH = 45.0
_AIR = "#BFE8FF"
_INVISIBLE = 0.55


def _token_bounds() -> QRectF:
    return QRectF(-30, -28, 61, 63)


def _serrated(radius: float, teeth: int) -> QPainterPath:
    spokes = ((math.pi * i / teeth, radius + (-0.8 if i % 2 else 2.4)) for i in range(2 * teeth))
    return polygon((math.sin(angle) * reach, math.cos(angle) * reach) for angle, reach in spokes)


def _dragon_base(head: tuple[int, int], inset: float = 0) -> QPainterPath:
    across, down = ((_DRAGON_REACH if way else _RADIUS + 1) - inset for way in head)
    return rounded(-across, -down, 2 * across, 2 * down, 18 - inset)


def _paint_rim(painter: QPainter, rim: QPainterPath, colour: str) -> None:
    reach = rim.boundingRect().right()
    shine = linear((-reach, -reach), (reach, reach), lit(colour, 0.5), colour, shaded(colour, 0.3))
    draw(painter, rim.translated(0, 2.5), shaded(colour, 0.6), theme.OUTLINE, 1.3)
    draw(painter, rim, shine, theme.OUTLINE, 1.1)


def _paint_dashes(painter: QPainter, ring: QPainterPath) -> None:
    width = 2
    halo(painter, ring, theme.SECRET, 6, 0.3)
    # A whole number of dashes, so that the ring has no seam.
    dash = ring.length() / round(ring.length() / 9) / 2 / width
    pen = QPen(QColor(theme.SECRET), width)
    pen.setDashPattern([dash * 0.8, dash * 1.2])
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.strokePath(ring, pen)


def _paint_counter(
    painter: QPainter,
    kind: Kind,
    colour: Colour | None,
    states: tuple[Badge, ...],
    secret: bool = False,
    spent: bool = False,
) -> None:
    opacity = _INVISIBLE if "invisible" in states else 1
    ground_shadow(painter, (1, 5), 28, 0.8 * opacity, 0.95)
    if "hovering" in states:
        halo(painter, ellipse(0, 1, _RADIUS + 1), _AIR, 6, 1)
    with veiled(painter, _token_bounds(), secret=secret, dim=spent, opacity=opacity) as layer:
        if not secret:
            rim = _serrated(_RADIUS, 12) if kind in MONSTERS else ellipse(0, 0, _RADIUS)
            _paint_rim(layer, rim, ring_colour(kind, colour))
        paint_cameo(layer, kind, _CAMEO, theme.DISABLED if secret else backdrop(kind, colour))
        draw(layer, ellipse(0, 0, _CAMEO), None, theme.OUTLINE, 1.1)
    if secret:
        _paint_dashes(painter, ellipse(0, 0, _RADIUS))
    if colour is not None:
        paint_mark(painter, colour, _CORNER, 5, outline=theme.OUTLINE)
    paint_badges(painter, states, _RADIUS)


class HeroToken(Drawing, frozen=True):
    kind: Kind
    colour: Colour
    hit_points: int
    most: int
    states: tuple[Badge, ...] = ()

    def bounds(self) -> QRectF:
        return _token_bounds()

    def paint(self, painter: QPainter) -> None:
        _paint_counter(painter, self.kind, self.colour, self.states)
        paint_pips(painter, (0, _RADIUS), self.hit_points, self.most, secret=False)


class MonsterToken(Drawing, frozen=True):
    """Also a villager's, whose ring is smooth."""

    kind: Kind
    hit_points: int
    most: int
    states: tuple[Badge, ...] = ()
    secret: bool = False
    ally_colour: Colour | None = None
    """Of the player who moves it, if that is not the Dragon Master."""
    number: int | None = None
    spent: bool = False

    def bounds(self) -> QRectF:
        return _token_bounds()

    def paint(self, painter: QPainter) -> None:
        _paint_counter(painter, self.kind, self.ally_colour, self.states, self.secret, self.spent)
        if self.number:
            at = _CORNER if self.ally_colour is None else (-20, 8)
            rim = theme.SECRET if self.secret else ring_colour(self.kind, self.ally_colour)
            paint_number(painter, at, self.number, rim)
        paint_pips(painter, (0, _RADIUS), self.hit_points, self.most, self.secret)


class DragonToken(Drawing, frozen=True):
    """Darkfyre from above. The origin is where his squares meet."""

    hit_points: int
    most: int
    head: tuple[int, int]
    """Which way his head's square lies from the origin: -1 or 1, across and down.

    One of the two is 0 if he is only a head and a tail.
    """
    states: tuple[Badge, ...] = ()
    secret: bool = False
    spent: bool = False

    def bounds(self) -> QRectF:
        return QRectF(-60, -60, 120, 122)

    def paint(self, painter: QPainter) -> None:
        base = _dragon_base(self.head)
        drop_shadow(painter, base, 8, 0.8)
        if "hovering" in self.states:
            halo(painter, base, _AIR, 9, 1)
        if self.secret:
            _paint_dashes(painter, base)
        opacity = _INVISIBLE if "invisible" in self.states else 1
        with veiled(
            painter, self.bounds(), secret=self.secret, dim=self.spent, opacity=opacity
        ) as layer:
            self._paint_figure(layer)
        across, down = self.head
        # The badges and the pips keep clear of his head.
        corner = (14, -14 if self.head != (1, -1) else 24) if across and down else (0, 0)
        with moved(painter, *corner):
            paint_badges(painter, self.states, 30)
        pips = (
            -8 * across if down > 0 else 0,
            base.boundingRect().bottom() + 5 * (self.head == (0, 1)),
        )
        paint_pips(painter, pips, self.hit_points, self.most, self.secret, 1.2)

    def _paint_figure(self, painter: QPainter) -> None:
        across, down = self.head
        if not self.secret:
            _paint_rim(painter, _dragon_base(self.head), MONSTER_RED)
        firelight = radial((across * 28, down * 28), 62, "#C8862C", "#40203A", "#1A1028")
        draw(painter, _dragon_base(self.head, 3), firelight, theme.OUTLINE, 1.1)
        with moved(painter):
            painter.rotate(math.degrees(math.atan2(across, -down)))
            if not (across and down):
                painter.scale(0.66, 0.88)
            paint_art(painter, "dragonstrike/darkfyre")


class Body(Drawing, frozen=True):
    """A fallen figure, which can be searched."""

    kind: Kind

    def bounds(self) -> QRectF:
        return QRectF(-24, -22, 48, 46)

    def paint(self, painter: QPainter) -> None:
        ground_shadow(painter, (0, 3), 23, 0.6, 0.85)
        with veiled(painter, self.bounds(), grey=True) as layer, moved(layer, squash=0.84):
            _paint_rim(layer, ellipse(0, 0, 17), theme.DISABLED)
            layer.rotate(-68)
            paint_cameo(layer, self.kind, 14.6, "#4A4256")
            draw(layer, ellipse(0, 0, 14.6), None, theme.OUTLINE, 1.1)
        with moved(painter, 12, 10, 0.3):
            paint_art(painter, "dragonstrike/emblems/skull")


class Portrait(Drawing, frozen=True):
    kind: Face
    colour: Colour | None = None

    def bounds(self) -> QRectF:
        return QRectF(-24, -24, 48, 48)

    def paint(self, painter: QPainter) -> None:
        paint_cameo(painter, self.kind, 22, backdrop(self.kind, self.colour))
        draw(painter, ellipse(0, 0, 20.6), None, theme.OUTLINE, 1)
        draw(painter, ellipse(0, 0, 22), None, ring_colour(self.kind, self.colour), 2.4)
