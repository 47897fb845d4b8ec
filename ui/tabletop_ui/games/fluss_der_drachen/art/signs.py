"""What points the way, and the furniture on which a choice is laid out."""

from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform

from tabletop.engine.players import Colour
from tabletop.games.fluss_der_drachen.pieces import COLOURS
from tabletop_ui.games.fluss_der_drachen.art.dragons import Dragon
from tabletop_ui.games.fluss_der_drachen.art.gems import paint_gem, paint_sparkle
from tabletop_ui.games.fluss_der_drachen.art.palette import (
    CREAM,
    DARK_WOOD,
    DEEPS,
    GOLD,
    LINE,
    RED,
    SHALLOWS,
    WOOD,
    beckon,
    figure,
)
from tabletop_ui.games.fluss_der_drachen.art.ship import Hull, Sail
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import (
    draw,
    drop_shadow,
    ellipse,
    faint,
    halo,
    linear,
    mix,
    moved,
    polygon,
    polyline,
    rounded,
    rounded_rect,
)
from tabletop_ui.kit.text import write


class Turned(Drawing, frozen=True):
    """Another drawing, painted sharply at another size and angle."""

    drawing: Drawing
    scale: float
    degrees: int = 0

    def _placing(self) -> QTransform:
        return QTransform().rotate(self.degrees).scale(self.scale, self.scale)

    def bounds(self) -> QRectF:
        return self._placing().mapRect(self.drawing.bounds())

    def is_passing(self) -> bool:
        return self.drawing.is_passing()

    def paint(self, painter: QPainter) -> None:
        painter.setTransform(self._placing(), True)
        self.drawing.paint(painter)


class Ring(Drawing, frozen=True):
    """Round something that may be tapped."""

    across: float
    down: float

    def bounds(self) -> QRectF:
        return QRectF(-self.across - 20, -self.down - 20, 2 * self.across + 40, 2 * self.down + 40)

    def paint(self, painter: QPainter) -> None:
        ring = ellipse(0, 0, self.across, self.down)
        draw(painter, ring, faint(theme.LIGHT, 0.1))
        halo(painter, ellipse(0, 0, self.across + 6, self.down + 6), theme.LEGAL, 13, 1.3)
        for colour, width in ((LINE, 13), ("#FFC020", 9), (theme.WHITE, 3.5)):
            draw(painter, ring, None, colour, width)


class Chevron(Drawing, frozen=True):
    def bounds(self) -> QRectF:
        return QRectF(-14, -18, 28, 36)

    def paint(self, painter: QPainter) -> None:
        arrow = polyline([(-6, -11), (6, 0), (-6, 11)])
        draw(painter, arrow, None, LINE, 10)
        draw(painter, arrow, None, theme.LEGAL, 6)


class Badge(Drawing, frozen=True):
    """A large round button: a tick to finish, or an arrow to start."""

    sign: Literal["tick", "go"]
    radius: float

    def bounds(self) -> QRectF:
        return QRectF(-1.4 * self.radius, -1.4 * self.radius, 2.8 * self.radius, 2.8 * self.radius)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.radius / 50, self.radius / 50)
        disc = ellipse(0, 0, 50)
        beckon(painter, disc)
        draw(painter, ellipse(0, 0, 46), linear((0, -46), (0, 46), "#5CDC8C", "#22964E"), LINE, 2)
        if self.sign == "tick":
            draw(painter, polyline([(-22, 2), (-7, 18), (23, -17)]), None, theme.WHITE, 12)
        else:
            draw(painter, polygon([(-12, -21), (24, 0), (-12, 21)]), theme.WHITE, theme.WHITE, 7)


class Number(Drawing, frozen=True):
    """Which of the resting dragons this is."""

    number: int

    def bounds(self) -> QRectF:
        return QRectF(-21, -21, 42, 42)

    def paint(self, painter: QPainter) -> None:
        draw(painter, ellipse(0, 0, 18), CREAM, LINE, 2.4)
        write(painter, (0, 0), str(self.number), theme.font(25, bold=True), LINE, "centre")


class Stage(Drawing, frozen=True):
    """A board held over the island, in the colour of whoever is choosing."""

    width: float
    height: float
    colour: Colour

    def bounds(self) -> QRectF:
        return self._box().adjusted(-28, -28, 28, 38)

    def _box(self) -> QRectF:
        return QRectF(-self.width / 2, -self.height / 2, self.width, self.height)

    def paint(self, painter: QPainter) -> None:
        colour, box = theme.LIVERIES[self.colour].colour, self._box()
        plate = rounded_rect(box, 36)
        drop_shadow(painter, plate, 26, 0.7)
        wash = linear((0, box.top()), (0, box.bottom()), mix(theme.PANEL, colour, 0.3), theme.PANEL)
        draw(painter, plate, wash, colour, 5)


class ShipCard(Drawing, frozen=True):
    """The gems lie on its deck in two rows of three, 100 units apart."""

    is_covered: bool = False
    """Under a cloth, at a past step of a game that is still on."""

    def bounds(self) -> QRectF:
        return QRectF(-196, -144, 392, 294)

    def paint(self, painter: QPainter) -> None:
        card = rounded(-182, -130, 364, 260, 20)
        drop_shadow(painter, card, 12, 0.5)
        draw(painter, card, linear((0, -130), (0, 130), SHALLOWS, DEEPS), CREAM, 7)
        deck = rounded(-160, -108, 320, 216, 64)
        draw(painter, deck, WOOD, LINE, 14)
        with moved(painter):
            painter.setClipPath(deck)
            for y in range(-72, 108, 36):
                draw(painter, polyline([(-160, y), (160, y)]), None, DARK_WOOD, 2)
            draw(painter, deck, faint(theme.SHADE, 0.3))
        draw(painter, deck, None, GOLD, 8)
        if self.is_covered:
            cloth = rounded(-138, -90, 276, 180, 44)
            draw(painter, cloth, "#7A68A4", LINE, 4)
            write(painter, (0, 0), "?", theme.font(130, bold=True, serif=True), CREAM, "centre")
        with moved(painter, -158, -88, 0.52):
            Hull(0).paint(painter)
            Sail(3).paint(painter)


class Eye(Drawing, frozen=True):
    """Beside a portrait: whether that player may look."""

    is_open: bool

    def bounds(self) -> QRectF:
        return QRectF(-42, -42, 84, 84)

    def paint(self, painter: QPainter) -> None:
        draw(painter, ellipse(0, 0, 38), "#2FA85C" if self.is_open else RED, CREAM, 4)
        paint_icon(painter, "eye" if self.is_open else "eye-off", (0, 0), 50, theme.WHITE)


class King(Drawing, frozen=True):
    colour: Colour

    def bounds(self) -> QRectF:
        return QRectF(-170, -370, 360, 450)

    def paint(self, painter: QPainter) -> None:
        for index, (x, y) in enumerate(((-128, -270), (130, -290), (-140, -60), (160, -190))):
            paint_gem(painter, COLOURS[index], (x, y), 20)
            paint_sparkle(painter, (x * 0.72, y - 46), 16, GOLD)
        with moved(painter):
            Dragon(self.colour, 2.5).paint(painter)
        painter.translate(0, -248)
        painter.rotate(8)
        figure(painter, "crown", 0, 0, 2.1)
