"""The Dragon Master's markers: violet, and ringed with dashes."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from tabletop.games.dragonstrike.content.cards import Emblem
from tabletop.games.dragonstrike.content.creatures import Kind
from tabletop_ui.games.dragonstrike.art.portraits import paint_cameo
from tabletop_ui.games.dragonstrike.art.veil import veiled
from tabletop_ui.games.dragonstrike.terrain.brushwork import press
from tabletop_ui.games.dragonstrike.terrain.doors import paint_padlock, paint_sigil
from tabletop_ui.games.dragonstrike.terrain.landmarks import Device
from tabletop_ui.games.dragonstrike.terrain.scenery import Thing
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing, rasterise
from tabletop_ui.kit.paint import draw, ellipse, faint, halo, moved, polyline, rounded, rounded_rect
from tabletop_ui.kit.shapes import within
from tabletop_ui.kit.text import write

_PLATE = "#33205E"
_PALE = "#E4D4FF"


class Violet(Drawing, frozen=True):
    thing: Thing

    def bounds(self) -> QRectF:
        return self.thing.bounds()

    def paint(self, painter: QPainter) -> None:
        press(painter, self.thing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        raster = rasterise(self.thing, painter.transform().m11())
        grey = raster.pixmap.toImage().convertToFormat(QImage.Format.Format_Grayscale8)
        pixels = QRectF(raster.left, raster.top, grey.width(), grey.height())
        with moved(painter, scale=1 / raster.resolution):
            painter.drawImage(pixels, grey)
        painter.fillRect(self.bounds(), faint(theme.SECRET, 0.5))


class SecretMark(Drawing, frozen=True):
    """A square that holds a secret: its picture, over a word."""

    picture: Drawing
    word: str

    def bounds(self) -> QRectF:
        return within(27)

    def paint(self, painter: QPainter) -> None:
        _paint_plate(painter, rounded_rect(within(17.5), 6))
        press(painter, self.picture, (0, -4))
        write(painter, (0, 10.5), self.word, theme.font(9, bold=True), _PALE, "centre")


TRAP = SecretMark(Thing("spikes", scale=0.85, height=0), "Trap")
CACHE = SecretMark(Violet(Thing("cache", scale=0.62, height=0)), "Cache")
CHEST = SecretMark(Violet(Thing("chest", scale=0.68, height=0)), "Chest")
DRAGON_ENTRY = SecretMark(Thing("wings", scale=0.58, height=0), "Entry")


def landmark(emblem: Emblem, *, breakable: bool) -> SecretMark:
    return SecretMark(Device(emblem, 22), "Smash" if breakable else "Read")


def latecomer(kind: Kind) -> SecretMark:
    return SecretMark(_Cameo(kind), "Later")


class _Cameo(Drawing, frozen=True):
    kind: Kind

    def bounds(self) -> QRectF:
        return within(12)

    def paint(self, painter: QPainter) -> None:
        with veiled(painter, self.bounds(), secret=True) as layer:
            paint_cameo(layer, self.kind, 10.5, theme.DISABLED)


class ChestTrap(Drawing, frozen=True):
    """A badge on a chest's corner."""

    def bounds(self) -> QRectF:
        return within(17).translated(14, -14)

    def paint(self, painter: QPainter) -> None:
        _paint_plate(painter, ellipse(14, -14, 10))
        press(painter, Thing("spikes", scale=0.55, height=0), (14, -12))


class SecretLock(Drawing, frozen=True):
    is_seal: bool = False

    def bounds(self) -> QRectF:
        return within(18)

    def paint(self, painter: QPainter) -> None:
        _paint_plate(painter, ellipse(0, 0, 10.5))
        (paint_sigil if self.is_seal else paint_padlock)(painter, _PALE)


class SecretPassage(Drawing, frozen=True):
    upright: bool

    def bounds(self) -> QRectF:
        return within(27)

    def paint(self, painter: QPainter) -> None:
        with moved(painter):
            painter.rotate(90 * self.upright)
            _paint_plate(painter, rounded(-19, -8, 38, 16, 3))
            zigzag = polyline((x, 3 if x % 8 else -3) for x in range(-12, 13, 4))
            draw(painter, zigzag, None, _PALE, 1.7)


def _paint_plate(painter: QPainter, shape: QPainterPath) -> None:
    halo(painter, shape, theme.SECRET, 6, 0.3)
    draw(painter, shape, faint(_PLATE, 0.92))
    pen = QPen(QColor(theme.SECRET), 1.6)
    pen.setDashPattern([2, 2.6])
    painter.strokePath(shape, pen)
