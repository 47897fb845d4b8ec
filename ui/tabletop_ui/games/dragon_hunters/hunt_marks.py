"""What is drawn during a flight: arrows, the trail, the bait's scent, ranges and shots."""

import math
from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.engine.players import Colour
from tabletop.engine.words import counted
from tabletop.games.dragon_hunters.grid import Square
from tabletop.games.dragon_hunters.hunters.odds import HITS_NEEDED, SIGNS, are_too_few, is_hit
from tabletop.games.dragon_hunters.state import Animal
from tabletop_ui.games.dragon_hunters.places import extent
from tabletop_ui.games.dragon_hunters.tile_art.geometry import TILE
from tabletop_ui.games.dragon_hunters.tile_art.tile import TileArt
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.keyed_scene import eased
from tabletop_ui.kit.paint import (
    Point,
    dashed,
    draw,
    ellipse,
    faint,
    halo,
    moved,
    polyline,
    resolution_of,
    rounded,
    rounded_rect,
)
from tabletop_ui.kit.shapes import mirrored, within
from tabletop_ui.kit.signs import paint_numeral
from tabletop_ui.kit.text import pill, width_of, write

HIT = "#5BE08F"
TOO_FEW = "Too few tiles are left to hit"

_LEGIBLE = 0.55
"""With fewer pixels to a unit, words would be only a smudge."""


class Arrow(Drawing, frozen=True):
    side: int
    """From north, clockwise."""

    def bounds(self) -> QRectF:
        return within(36)

    def paint(self, painter: QPainter) -> None:
        painter.rotate(90 * self.side)
        arrow = mirrored([(0, -20), (19, 0), (8, 0), (8, 14)])
        halo(painter, arrow, theme.LEGAL, 9, 0.6)
        draw(painter, arrow, theme.LEGAL, theme.OUTLINE, 3)


class TrailLeg(Drawing, frozen=True):
    """One step, from the origin: a scorched track, numbered in its mover's colour."""

    across: int
    down: int
    number: int
    colour: Colour

    def bounds(self) -> QRectF:
        line = QRectF(0, 0, self.across * TILE, self.down * TILE)
        return line.normalized().adjusted(-20, -20, 20, 20)

    def paint(self, painter: QPainter) -> None:
        x, y = self.across * TILE, self.down * TILE
        track = polyline([(0, 0), (x, y)])
        halo(painter, track, theme.EMBER, 17, 0.7)
        for colour, width in (("#5A1710", 11), (theme.EMBER, 6.5), (theme.LIGHT, 2)):
            draw(painter, track, None, colour, width)
        paint_numeral(painter, (x / 2, y / 2), 14, self.number, theme.LIVERIES[self.colour].colour)


class Scent(Drawing, frozen=True):
    """One dot of the line from the dragon to the bait that lures it."""

    def bounds(self) -> QRectF:
        return within(7)

    def paint(self, painter: QPainter) -> None:
        draw(painter, ellipse(0, 0, 4.5), theme.WHITE, theme.OUTLINE, 2)


class Range(Drawing, frozen=True):
    """The tiles that a hunter can shoot at, fenced in his colour."""

    colour: Colour
    tiles: tuple[Square, ...]
    """Counted from his own, which is among them."""

    def bounds(self) -> QRectF:
        return extent(self.tiles, 0.05)

    def paint(self, painter: QPainter) -> None:
        colour, tiles = theme.LIVERIES[self.colour].colour, QPainterPath()
        for tile in self.tiles:
            tiles.addRect(extent([tile]))
        # Broken, so that it is not taken for the rim of a tile that may be tapped.
        fence = tiles.simplified()
        draw(painter, fence, faint(colour, 0.1), faint(theme.OUTLINE, 0.55), 5.5)
        dashed(painter, fence, colour, 3.4)


class Odds(Drawing, frozen=True):
    """A hunter's, from one square and from two. It shrinks with the board, and so hides no more."""

    near: str
    far: str
    colour: Colour

    def bounds(self) -> QRectF:
        return within(76, 33)

    def paint(self, painter: QPainter) -> None:
        if resolution_of(painter) < _LEGIBLE:
            return
        colour, font = theme.LIVERIES[self.colour].colour, theme.font(14)
        _paint_plate(painter, self.bounds(), colour)
        write(painter, (0, -18), "Chance to hit", theme.font(14, bold=True), colour, "centre")
        for y, away, chance in ((0, "1 tile off", self.near), (18, "2 tiles off", self.far)):
            end = write(painter, (-66, y), away, font, theme.QUIET)
            fonts = (theme.font(size, bold=True) for size in range(14, 5, -1))
            fitting = next(each for each in fonts if width_of(chance, each) < 62 - end)
            write(painter, (66, y), chance, fitting, align="right")


class NoChance(Drawing, frozen=True):
    """In place of a hunter's odds, once the supply is too small for any shot."""

    colour: Colour

    def bounds(self) -> QRectF:
        return within(76, 24)

    def paint(self, painter: QPainter) -> None:
        if resolution_of(painter) < _LEGIBLE:
            return
        colour, font = theme.LIVERIES[self.colour].colour, theme.font(14, bold=True)
        _paint_plate(painter, self.bounds(), colour)
        for y, line in ((-9, "Too few tiles"), (9, "left to hit")):
            write(painter, (0, y), line, font, align="centre")


def _paint_plate(painter: QPainter, bounds: QRectF, colour: str) -> None:
    """Under the words beside a hunter."""
    draw(painter, rounded_rect(bounds.adjusted(2, 2, -2, -2), 9), faint(theme.TABLE, 0.92), colour)


class Chance(Drawing, frozen=True):
    """Over a beacon: the odds of that shot."""

    keeps_its_size: ClassVar[bool] = True

    odds: str

    def bounds(self) -> QRectF:
        return QRectF(-80, -48, 160, 24)

    def paint(self, painter: QPainter) -> None:
        pill(painter, (0, -36), f"{self.odds} to hit", "centre")


class DrawnTile(Drawing, frozen=True):
    """One of a shot's tiles, marked as a hit or a miss."""

    tile: str
    hit: bool

    def bounds(self) -> QRectF:
        return QRectF(-56, -72, 112, 128)

    def paint(self, painter: QPainter) -> None:
        with moved(painter):
            TileArt(self.tile, 0).paint(painter)
        colour = HIT if self.hit else theme.QUIET
        dimming = None if self.hit else faint(theme.SHADE, 0.6)
        draw(painter, rounded(-50, -50, 100, 100, 3), dimming, colour, 7 if self.hit else 3)
        draw(painter, ellipse(0, -46, 22), colour, theme.OUTLINE, 4)
        tick = [[(-10, -46), (-3, -38), (11, -54)]]
        cross = [[(-8, -54), (8, -38)], [(-8, -38), (8, -54)]]
        for stroke in tick if self.hit else cross:
            draw(painter, polyline(stroke), None, theme.OUTLINE, 6)


class Fan(Drawing, frozen=True):
    """A shot's tiles, fanned out above the origin."""

    keeps_its_size: ClassVar[bool] = True

    drawn: tuple[str, ...]
    animal: Animal
    opened: float = 1

    def is_passing(self) -> bool:
        return self.opened < 1

    def verdict(self) -> str:
        if are_too_few(self.drawn):
            return f"{TOO_FEW}: it takes {HITS_NEEDED}"
        hits = sum(is_hit(tile, self.animal) for tile in self.drawn)
        result = "a hit!" if hits >= HITS_NEEDED else "a miss"
        return f"{counted(hits, SIGNS[self.animal])}, {HITS_NEEDED} needed: {result}"

    def bounds(self) -> QRectF:
        return QRectF(-300, -135, 600, 160)

    def paint(self, painter: QPainter) -> None:
        hits = [is_hit(tile, self.animal) for tile in self.drawn]
        spread = 5.6 * eased(self.opened)
        angles = [(place - (len(hits) - 1) / 2) * spread for place in range(len(hits))]
        if angles:
            # Without a dark ground, they would be lost among the tiles of the board.
            ground = polyline(_on_the_fan(angle) for angle in (angles[0] - 0.01, *angles))
            draw(painter, ground, None, faint(theme.TABLE, 0.9), 92)
        for tile, hit, angle in zip(self.drawn, hits, angles, strict=True):
            with moved(painter, *_on_the_fan(angle), 0.52):
                painter.rotate(angle)
                stamp(painter, DrawnTile(tile, hit), (0, 0))
        is_kill = sum(hits) >= HITS_NEEDED
        words = self.verdict()
        font = theme.font(16, bold=True)
        width = width_of(words, font) + 28
        plate = rounded(-width / 2, -38, width, 30, 15)
        draw(painter, plate, faint(theme.TABLE, 0.95), HIT if is_kill else theme.QUIET, 1.5)
        write(painter, (0, -23), words, font, align="centre")


def _on_the_fan(degrees: float) -> Point:
    return math.sin(math.radians(degrees)) * 580, 500 - math.cos(math.radians(degrees)) * 580
