"""Furniture and trees, and where on its square each one stands."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.games.dragonstrike.content.board import Prop, Scenery
from tabletop.games.dragonstrike.content.grid import Square
from tabletop_ui.games.dragonstrike.terrain.brushwork import chance, press, sway
from tabletop_ui.games.dragonstrike.terrain.geometry import middle
from tabletop_ui.games.dragonstrike.terrain.survey import Survey
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import art_bounds, paint_art
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import Point, faint, moved
from tabletop_ui.kit.shapes import within

_BACKED: set[Scenery] = {
    "altar", "bed", "chains", "coffin", "shelves", "stairs", "stall", "throne", "weapons",
}  # fmt: skip
"""Drawn with their backs to the north, and turned to whichever wall is there."""
_PUSHED_ASIDE: dict[Scenery, int] = {"torch": 10, "lamp": 4, "banner": 4}
_HEIGHTS: dict[Scenery, float] = {
    "runes": 0,
    "flowers": 0.6,
    "bones": 1,
    "gold": 1,
    "chandelier": 6,
}
_TURNS = {(0, -1): 0, (1, 0): 90, (0, 1): 180, (-1, 0): 270}
_TREES = ("oak", "oak", "beech", "pine", "pine")


class Thing(Drawing, frozen=True):
    """A piece of the scenery's art, with its shadow."""

    name: str
    degrees: int = 0
    scale: float = 1
    height: float = 2.2

    def bounds(self) -> QRectF:
        return within(art_bounds(self._art()).right() * self.scale + self.height + 1)

    def paint(self, painter: QPainter) -> None:
        if self.height:
            with moved(painter):
                self._paint_art(painter, self.height * 0.7, self.height)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                painter.fillRect(self.bounds(), faint(theme.SHADOW, 0.38))
        self._paint_art(painter, 0, 0)

    def _art(self) -> str:
        return f"dragonstrike/scenery/{self.name}"

    def _paint_art(self, painter: QPainter, x: float, y: float) -> None:
        with moved(painter, x, y, self.scale):
            painter.rotate(self.degrees)
            paint_art(painter, self._art())


class Setting(NamedTuple):
    prop: Prop
    thing: Thing
    at: Point


def settings(survey: Survey) -> Iterator[Setting]:
    props = set(survey.board.scenery)
    for prop in survey.board.scenery:
        square, kind = prop
        (x, y), walls, degrees, scale = middle(square), survey.walled_sides(square), 0, 1.0
        in_row = any(Prop(square.shifted(way, 0), kind) in props for way in (-1, 1))
        in_column = any(Prop(square.shifted(0, way), kind) in props for way in (-1, 1))
        if in_row != in_column:
            walls.sort(key=lambda way: bool(way[0]) == in_row)
        if kind in _BACKED and walls:
            degrees = _TURNS[walls[0]]
            # A north wall shows its face, which takes up a little of the floor.
            y += 3 * (degrees == 0)
        elif kind in _PUSHED_ASIDE and walls:
            x += walls[0][0] * _PUSHED_ASIDE[kind]
            y += walls[0][1] * _PUSHED_ASIDE[kind] + 8 * (walls[0] == (0, -1))
            y -= 5 * (walls[0] == (0, 1))
        elif kind in ("table", "cart"):
            degrees = 90 * (in_column and not in_row)
        elif kind == "runes":
            floors = {survey.floor.get(at) for at in (square, *square.sides())}
            scale = 0.6 if walls or len(floors) > 1 else 1
        else:
            x, y = x - 2 * sum(way[0] for way in walls), y - 2 * sum(way[1] for way in walls)
        yield Setting(prop, Thing(kind, degrees, scale, _HEIGHTS.get(kind, 2.2)), (x, y))


def paint_forest(painter: QPainter, survey: Survey) -> None:
    """A tree to a square, so that they can be counted, and saplings in the gaps."""
    forest = survey.board.forest
    for square in sorted(forest):
        x, y = middle(square)
        if forest.issuperset((square.shifted(1, 0), square.shifted(0, 1), square.shifted(1, 1))):
            press(painter, _tree(x, y, 5, 0.66), (x + 24, y + 24))
    for square in sorted(forest):
        x, y = middle(square)
        scale = 0.8 if survey.walled_sides(square) else 1.0
        tree = _tree(x, y, 0, scale + 0.12 * (chance(x, y, 1) > 0.5))
        press(painter, tree, (x + 4 * sway(x, y, 2), y + 4 * sway(x, y, 3)))


def _tree(x: float, y: float, salt: int, scale: float) -> Thing:
    return Thing(_TREES[int(chance(x, y, salt) * len(_TREES))], 0, scale, 5)


def back_to_the_wall(survey: Survey, square: Square) -> int:
    """The degrees to turn something that is drawn with its back to the north."""
    return next((_TURNS[way] for way in survey.walled_sides(square)), 0)
