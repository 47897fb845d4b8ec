"""What points the way, and the furniture on which a choice is laid out."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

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
    linear,
    mix,
    moved,
    polyline,
    rounded,
    rounded_rect,
)
from tabletop_ui.kit.shapes import within
from tabletop_ui.kit.signs import paint_chevron, paint_numeral
from tabletop_ui.kit.text import write


class Chevron(Drawing, frozen=True):
    def bounds(self) -> QRectF:
        return within(14, 18)

    def paint(self, painter: QPainter) -> None:
        paint_chevron(painter, theme.LEGAL, 11)


class Number(Drawing, frozen=True):
    """Which of the resting dragons this is."""

    number: int

    def bounds(self) -> QRectF:
        return within(21)

    def paint(self, painter: QPainter) -> None:
        paint_numeral(painter, (0, 0), 18, self.number, CREAM)


class Stage(Drawing, frozen=True):
    """A board held over the island, in the colour of whoever is choosing."""

    width: float
    height: float
    colour: Colour

    def bounds(self) -> QRectF:
        return self._box().adjusted(-28, -28, 28, 38)

    def _box(self) -> QRectF:
        return within(self.width / 2, self.height / 2)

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
        return within(42)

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
