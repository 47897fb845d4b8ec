"""What is drawn on and between the tiles to guide the players."""

from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.engine.players import Colour
from tabletop.games.dragon_hunters.landscape import Laid
from tabletop_ui.games.dragon_hunters.tile_art import geometry
from tabletop_ui.games.dragon_hunters.tile_art.textures import texture
from tabletop_ui.games.dragon_hunters.tile_art.tile import TileArt
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import (
    dashed,
    draw,
    drop_shadow,
    ellipse,
    faint,
    halo,
    inked,
    linear,
    moved,
    polygon,
    polyline,
    resolution_of,
    rounded,
    rounded_rect,
)
from tabletop_ui.kit.shapes import within
from tabletop_ui.kit.text import Paragraph, Run, width_of, write

_SQUARE = within(50)


class Opening(Drawing, frozen=True):
    """An empty square that a tile fits."""

    def bounds(self) -> QRectF:
        return _SQUARE

    def paint(self, painter: QPainter) -> None:
        # There may be dozens, which must not outshine the tiles.
        plate = rounded(-38, -38, 76, 76, 10)
        halo(painter, plate, theme.LEGAL, 8, 0.22)
        wash = linear((0, -38), (0, 38), faint(theme.LEGAL, 0.24), faint(theme.EMBER, 0.12))
        draw(painter, plate, wash, faint(theme.LEGAL, 0.8), 2)
        for arm in ([(-9, 0), (9, 0)], [(0, -9), (0, 9)]):
            draw(painter, polyline(arm), None, theme.LEGAL, 4)


class Fit(Drawing, frozen=True):
    """An empty square that a tile still to come would fit. It has no gold, being no move."""

    laid: Laid

    def bounds(self) -> QRectF:
        return _SQUARE

    def paint(self, painter: QPainter) -> None:
        with moved(painter, scale=0.62):
            TileArt(self.laid.tile, self.laid.turns).paint(painter)
        painter.fillRect(within(32), faint(theme.TABLE, 0.25))
        dashed(painter, rounded(-40, -40, 80, 80, 10), theme.TEXT, 2.6)


class DeadEnd(Drawing, frozen=True):
    """An empty square that no tile left can fill."""

    def bounds(self) -> QRectF:
        return _SQUARE

    def paint(self, painter: QPainter) -> None:
        draw(painter, rounded(-38, -38, 76, 76, 10), faint(theme.SHADOW, 0.35))
        for arm in ([(-14, -14), (14, 14)], [(-14, 14), (14, -14)]):
            draw(painter, polyline(arm), None, "#94605F", 7)


class Outline(Drawing, frozen=True):
    """Round a tile."""

    colour: str
    glowing: bool = False

    def bounds(self) -> QRectF:
        return _SQUARE.adjusted(-12, -12, 12, 12)

    def paint(self, painter: QPainter) -> None:
        width = 4 if self.glowing else 2.6
        edge = rounded_rect(within(50 - width / 2), 3)
        if self.glowing:
            halo(painter, edge, self.colour, 12, 0.8)
        draw(painter, edge, None, faint(theme.OUTLINE, 0.7), width + 2)
        draw(painter, edge, None, self.colour, width)


class _Hatching(Drawing, frozen=True):
    holders: tuple[Colour, ...]

    def bounds(self) -> QRectF:
        return within(55)

    def paint(self, painter: QPainter) -> None:
        # Six to a tile, so that the stripes of up to three holders meet at its edges.
        for stripe in range(-6, 7):
            colour = theme.LIVERIES[self.holders[stripe % len(self.holders)]].colour
            line = polyline([(stripe * 100 / 6 - 55, 55), (stripe * 100 / 6 + 55, -55)])
            # Without a dark edge, green is lost on grass.
            draw(painter, line, None, faint(theme.OUTLINE, 0.26), 3.8)
            draw(painter, line, None, faint(colour, 0.75), 2)


class Holding(Drawing, frozen=True):
    """One tile's part of a field, hatched in its holders' colours and dotted with their shapes."""

    laid: Laid
    segment: int
    holders: tuple[Colour, ...]

    def bounds(self) -> QRectF:
        return _ground(self.laid, self.segment).boundingRect()

    def paint(self, painter: QPainter) -> None:
        hatching = texture(_Hatching(self.holders), resolution_of(painter))
        painter.fillPath(_ground(self.laid, self.segment), hatching)
        x, y = geometry.spot(self.laid.tile, self.laid.turns, self.segment)
        for place, holder in enumerate(self.holders):
            at = x + (place - (len(self.holders) - 1) / 2) * 10, y
            paint_mark(painter, holder, at, 3.8, outline=faint(theme.OUTLINE, 0.45))


class Shade(Drawing, frozen=True):
    """Over a tile that has no part in what is being shown."""

    def bounds(self) -> QRectF:
        return _SQUARE.adjusted(-0.5, -0.5, 0.5, 0.5)

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.bounds(), faint(theme.SHADE, 0.45))


class Spotlight(Drawing, frozen=True):
    """A tile with some of its segments lit, and the rest of it dimmed."""

    laid: Laid
    segments: tuple[int, ...]

    def bounds(self) -> QRectF:
        return Shade().bounds()

    def paint(self, painter: QPainter) -> None:
        Shade().paint(painter)
        for segment in self.segments:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            draw(painter, _ground(self.laid, segment), faint(theme.LEGAL, 0.14))


class Beacon(Drawing, frozen=True):
    """A ring that stays the size of a fingertip, however small the board is shown."""

    keeps_its_size: ClassVar[bool] = True

    def bounds(self) -> QRectF:
        return within(theme.TOUCH / 2 + 4)

    def paint(self, painter: QPainter) -> None:
        inked(painter, ellipse(0, 0, theme.TOUCH / 2), theme.LEGAL, 4, 1.5)


class Token(Drawing, frozen=True):
    """Something to do in place of a follower, laid beside the new tile."""

    RADIUS: ClassVar[float] = 19

    figure: Drawing
    caption: str
    chosen: bool

    def bounds(self) -> QRectF:
        return QRectF(-28, -27, 56, 62)

    def paint(self, painter: QPainter) -> None:
        disc, rim = ellipse(0, 0, self.RADIUS), theme.EMBER if self.chosen else theme.LEGAL
        drop_shadow(painter, disc, 5)
        draw(painter, disc, linear((0, -19), (0, 19), theme.HOVER, theme.PANEL), rim, 2)
        with moved(painter, 0, -2, 0.8):
            self.figure.paint(painter)
        with moved(painter, 0, 21, 0.5):
            font = theme.font(17, bold=True)
            width = width_of(self.caption, font) + 20
            draw(painter, rounded(-width / 2, -13, width, 26, 13), rim, theme.OUTLINE, 2)
            write(painter, (0, 0), self.caption, font, theme.INK, "centre")


class TurnBadge(Drawing, frozen=True):
    """On the corner of a tile that another tap will turn."""

    keeps_its_size: ClassVar[bool] = True

    def bounds(self) -> QRectF:
        return within(17)

    def paint(self, painter: QPainter) -> None:
        draw(painter, ellipse(0, 0, 14), theme.LEGAL, theme.OUTLINE, 2)
        paint_icon(painter, "rotate-right", (0, 0), 20, theme.INK)


class Callout(Drawing, frozen=True):
    """Words that point down at the origin."""

    keeps_its_size: ClassVar[bool] = True

    runs: tuple[Run, ...]

    def _words(self) -> tuple[Paragraph, QRectF]:
        words = Paragraph(self.runs, 14, 300)
        width, height = words.width + 20, words.height + 12
        return words, QRectF(-width / 2, -height - 9, width, height)

    def bounds(self) -> QRectF:
        return self._words()[1].adjusted(-7, -12, 7, 12)

    def paint(self, painter: QPainter) -> None:
        words, box = self._words()
        plate = rounded_rect(box, 9).united(polygon([(-7, -10), (7, -10), (0, -1)]))
        drop_shadow(painter, plate, 5)
        draw(painter, plate, faint(theme.TABLE, 0.95), theme.LEGAL, 1.5)
        words.paint(painter, (box.left() + 10, box.top() + 6))


def _ground(laid: Laid, segment: int) -> QPainterPath:
    return geometry.shape(laid.tile, laid.turns, segment)
