"""The playing pieces. Each is centred on the origin, and casts its own shadow."""

import re
from functools import cache
from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

import tabletop_resources
from tabletop.engine.players import Colour
from tabletop_ui.games.dragon_hunters.figure_edge import edged
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_art
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.medallion import Medallion
from tabletop_ui.kit.paint import (
    Point,
    draw,
    ellipse,
    faint,
    ground_shadow,
    inked,
    moved,
    polyline,
    radial,
    shaded,
)
from tabletop_ui.kit.shapes import star, within

_COLLARS: dict[str, tuple[Point, ...]] = {
    "sheep": ((3.2, -2.6), (4.2, 0.6), (7, 2.6), (10.4, 2)),
    "cow": ((2.4, -3.4), (3, 0.4), (6, 2.8), (9.6, 2.6)),
    "boar": ((0.4, -6.4), (0.2, -1.6), (1.4, 2.2), (4.4, 4.8)),
}
_TAGS: dict[str, Point] = {"sheep": (6.6, 5.8), "cow": (6.4, 6), "boar": (1.4, 5.4)}

_DRAGON_SCALE = 0.5
_WHITE_FOR_RED = {
    "#D93A2E": "#F2F3FB",  # Hide, its shade and its shine.
    "#A02D2C": "#B2B8DA",
    "#F58468": "#FFFFFF",
    "#FBCB7A": "#BFE6F5",  # Belly, its shade and its seams.
    "#E29B4D": "#8DC0E2",
    "#9A5428": "#4F79AC",
    "#FFA43C": "#5CC2F0",  # Spines and their shade.
    "#D9772E": "#3A8CCE",
    "#B3362C": "#6F8ED0",  # Wings, from the wrist to the edge.
    "#F0703A": "#A6D2F4",
    "#FFB548": "#EAFAFF",
    "#FFE95C": "#7FE6FF",  # Eye.
}
_FAR_WING_TURNS = {"up": 24, "down": -56}
_SHOULDER = QPointF(4, 12)

_FAIRY_LIGHT = "#FFF3B0"
_SPARKS = ((-17, 3, 2.6), (16, 6, 2.2), (-6, -18, 2), (11, 14, 1.5))


class Meeple(Drawing, frozen=True):
    colour: Colour
    pose: Literal["standing", "lying", "hunter"] = "standing"

    def bounds(self) -> QRectF:
        return QRectF(-26, -29, 56, 53)

    def paint(self, painter: QPainter) -> None:
        ink = shaded(theme.LIVERIES[self.colour].colour, 0.82)
        if self.pose == "lying":
            ground_shadow(painter, (1, 6), 23, squash=0.6)
            with edged(painter, self.bounds()) as figure:
                paint_art(figure, "dragon-hunters/meeple-lying", self.colour)
                paint_mark(figure, self.colour, (2.2, -1.5), 3.9, ink)
            return
        ground_shadow(painter, (1.5, 14.5), 19, squash=0.42)
        with edged(painter, self.bounds()) as figure:
            paint_art(figure, "dragon-hunters/meeple-standing", self.colour)
            paint_mark(figure, self.colour, (-1.5, 2.6), 4.2, ink)
            if self.pose == "hunter":
                paint_art(figure, "dragon-hunters/hunter-gear", self.colour)


class Animal(Drawing, frozen=True):
    kind: Literal["sheep", "cow", "boar"]
    colour: Colour | None = None
    """Its owner's. Without one it wears no collar."""

    def bounds(self) -> QRectF:
        return within(25, 23)

    def paint(self, painter: QPainter) -> None:
        ground_shadow(painter, (0, 12), 20, squash=0.38)
        with edged(painter, self.bounds()) as figure:
            paint_art(figure, f"dragon-hunters/{self.kind}")
            if self.colour is not None:
                collar = polyline(_COLLARS[self.kind])
                inked(figure, collar, theme.LIVERIES[self.colour].colour, 1.9, 0.65)
                with moved(figure, *_TAGS[self.kind], 0.6):
                    paint_mark(figure, self.colour, (0, 0), 7, outline=theme.OUTLINE)


class Dragon(Drawing, frozen=True):
    colour: Literal["red", "white"]
    wings: Literal["up", "down"] = "up"
    facing_left: bool = False

    def bounds(self) -> QRectF:
        return within(59)

    def paint(self, painter: QPainter) -> None:
        if self.facing_left:
            painter.scale(-1, 1)
        ground_shadow(painter, (-4, 37), 48, squash=0.34)
        with edged(painter, self.bounds()) as figure, moved(figure, 0, 2, _DRAGON_SCALE):
            with moved(figure, _SHOULDER.x(), _SHOULDER.y(), 0.86):
                figure.rotate(_FAR_WING_TURNS[self.wings])
                figure.translate(-_SHOULDER)
                self._paint_part(figure, f"wing-{self.wings}", shade=0.3)
            self._paint_part(figure, "body")
            self._paint_part(figure, f"wing-{self.wings}")

    def _paint_part(self, painter: QPainter, part: str, shade: float = 0) -> None:
        art = _dragon_art(part, self.colour == "white", shade)
        art.render(painter, art.viewBoxF())


class Fairy(Drawing, frozen=True):
    def bounds(self) -> QRectF:
        return within(29)

    def paint(self, painter: QPainter) -> None:
        aura = (faint(_FAIRY_LIGHT, alpha) for alpha in (0.95, 0.85, 0.6, 0.2, 0))
        draw(painter, ellipse(0, -1, 25), radial((0, -1), 25, *aura))
        ground_shadow(painter, (0, 17), 10, 0.5, 0.36)
        with edged(painter, self.bounds()) as figure:
            paint_art(figure, "dragon-hunters/fairy")
        for x, y, size in _SPARKS:
            draw(painter, star(4, 0.28, size).translated(x, y), theme.WHITE)


class Princess(Drawing, frozen=True):
    def bounds(self) -> QRectF:
        return within(20, 25)

    def paint(self, painter: QPainter) -> None:
        ground_shadow(painter, (1, 15), 16, squash=0.4)
        with edged(painter, self.bounds()) as figure:
            paint_art(figure, "dragon-hunters/princess")


class Bolt(Drawing, frozen=True):
    angle: int = 0
    """In degrees, clockwise from pointing along +x."""

    def bounds(self) -> QRectF:
        return QRectF(-30, -30, 60, 62)

    def paint(self, painter: QPainter) -> None:
        with moved(painter, 1, 5):
            painter.rotate(self.angle)
            ground_shadow(painter, (0, 0), 24, 0.5, 0.2)
        with edged(painter, self.bounds()) as figure:
            figure.rotate(self.angle)
            paint_art(figure, "dragon-hunters/bolt")


class Portrait(Medallion, frozen=True):
    def paint_sitter(self, painter: QPainter) -> None:
        paint_art(painter, "dragon-hunters/hunter-portrait", self.colour)


@cache
def _dragon_art(part: str, white: bool, shade: float) -> QSvgRenderer:
    """The files are drawn in the red dragon's colours."""

    def repaint(found: re.Match[str]) -> str:
        colour = _WHITE_FOR_RED.get(found[0], found[0]) if white else found[0]
        return shaded(colour, shade).name()

    source = tabletop_resources.read_text(f"art/dragon-hunters/dragon-{part}.svg")
    return QSvgRenderer(re.sub(r"#[0-9A-F]{6}", repaint, source).encode())
