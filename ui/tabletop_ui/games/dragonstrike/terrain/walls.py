"""Walls, as the heroes know them. Nothing here is told of a passage until it has been found."""

from collections import defaultdict
from functools import lru_cache
from math import dist
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.grid import Edge
from tabletop_ui.games.dragonstrike.terrain.brushwork import chance, sway
from tabletop_ui.games.dragonstrike.terrain.chunks import Chunk, chunk_at, clip_to_pixels
from tabletop_ui.games.dragonstrike.terrain.geometry import SQUARE, Corner, ends, is_upright, middle
from tabletop_ui.games.dragonstrike.terrain.survey import Fabric, survey_of
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    Point,
    draw,
    faint,
    lit,
    mix,
    polygon,
    rounded,
    rounded_rect,
    shaded,
)

_THICKNESS: dict[Fabric, float] = {"stone": 15, "timber": 11, "rock": 12}
_FACE = 5
"""How much of a wall's south face shows."""
_JAMB = 10
_WARM_REACH = 110
_BEAM = "#6C4428"
_GLINT = faint(theme.LIGHT, 0.2)


class Stretch(NamedTuple):
    """One square's length of wall, running east or south."""

    start: Corner
    upright: bool
    fabric: Fabric

    def rect(self, begin: float = 0, end: float = SQUARE, inset: float = 0) -> QRectF:
        x, y = self.start[0] * SQUARE, self.start[1] * SQUARE
        half = _THICKNESS[self.fabric] / 2 - inset
        if self.upright:
            return QRectF(x - half, y + begin, 2 * half, end - begin)
        return QRectF(x + begin, y - half, end - begin, 2 * half)


class Post(NamedTuple):
    """Where a wall ends, turns, or meets a doorway or another wall."""

    corner: Corner
    fabric: Fabric
    size: tuple[float, float]


class Walls(Drawing, frozen=True, cache_hash=True):
    chunk: Chunk
    stretches: tuple[Stretch, ...]
    posts: tuple[Post, ...]
    fires: tuple[Point, ...]

    def bounds(self) -> QRectF:
        return self.chunk.rect

    def paint(self, painter: QPainter) -> None:
        clip_to_pixels(painter, self.chunk.rect)
        built = [stretch for stretch in self.stretches if stretch.fabric != "rock"]
        for stretch in built:
            outline = stretch.rect().adjusted(-1, -1, 1, 1 + _FACE)
            painter.fillRect(outline, QColor(theme.OUTLINE))
        for stretch in built:
            (self._paint_stone if stretch.fabric == "stone" else self._paint_timber)(
                painter, stretch
            )
        crags = [stretch for stretch in self.stretches if stretch.fabric == "rock"]
        spots = [s.rect(at, at).center() for s in crags for at in range(0, SQUARE + 1, 12)]
        for y, x in sorted({(spot.y(), spot.x()) for spot in spots}):
            self._paint_crag(painter, x, y)
        for post in self.posts:
            self._paint_post(painter, post)

    def _warmed(self, colour: QColor, x: float, y: float) -> QColor:
        warmth = sum(max(0, 1 - dist((x, y), fire) / _WARM_REACH) for fire in self.fires)
        return mix(colour, "#D89860", min(1, warmth) ** 2 * 0.8)

    def _stone(self, x: float, y: float) -> QColor:
        return self._warmed(mix("#5A5670", "#77718A", chance(x, y)), x, y)

    def _paint_stone(self, painter: QPainter, stretch: Stretch) -> None:
        for begin in range(0, SQUARE, 16):
            block = stretch.rect(begin + 0.5, begin + 15.5, 0.3)
            x, y, width, height = block.x(), block.y(), block.width(), block.height()
            colour = self._stone(x, y)
            if not stretch.upright:
                painter.fillRect(QRectF(x, y + height - 2, width, _FACE + 2), shaded(colour, 0.6))
            draw(painter, rounded(x, y, width, height, 2.4), shaded(colour, 0.2))
            draw(painter, rounded(x, y, width - 1.2, height - 1.8, 2.4), colour)
            painter.fillRect(QRectF(x + 2, y + 0.6, width - 5, 1.1), _GLINT)

    def _paint_timber(self, painter: QPainter, stretch: Stretch) -> None:
        whole = stretch.rect()
        if not stretch.upright:
            painter.fillRect(whole.translated(0, _FACE), QColor("#84705C"))
        painter.fillRect(whole, QColor(_BEAM))
        for begin in (0, 24):
            panel = stretch.rect(begin + 2.2, begin + 21.8, 2)
            plaster = mix("#E0D0AC", "#C4B08C", chance(panel.x(), panel.y()))
            painter.fillRect(panel, self._warmed(plaster, panel.x(), panel.y()))
            if not stretch.upright:
                stud = QRectF(whole.x() + begin - 2, whole.bottom(), 4, _FACE)
                painter.fillRect(stud, shaded(_BEAM, 0.5))

    def _paint_crag(self, painter: QPainter, x: float, y: float) -> None:
        ring = ((-1, -0.3), (-0.4, -1), (0.6, -0.9), (1, 0.1), (0.5, 1), (-0.6, 0.9))
        sizes = (9.5 + 2.5 * sway(x, y, salt) for salt in range(len(ring)))
        shape = [(u * size, v * size) for (u, v), size in zip(ring, sizes, strict=True)]
        colour = self._warmed(mix("#484058", "#686074", chance(x, y, 9)), x, y)
        body = polygon((x + u, y + v + 1) for u, v in shape)
        draw(painter, body, shaded(colour, 0.35), theme.OUTLINE, 1.3)
        draw(painter, polygon((x - 1 + u * 0.72, y - 1.5 + v * 0.64) for u, v in shape), colour)

    def _paint_post(self, painter: QPainter, post: Post) -> None:
        x, y = post.corner[0] * SQUARE, post.corner[1] * SQUARE
        if post.fabric == "rock":
            self._paint_crag(painter, x, y)
            return
        is_stone = post.fabric == "stone"
        colour = lit(self._stone(x, y), 0.12) if is_stone else lit(_BEAM, 0.12)
        top = QRectF(x - post.size[0] / 2, y - post.size[1] / 2, *post.size)
        column = rounded_rect(top.adjusted(0, 0, 0, _FACE - 1), 2.5)
        draw(painter, column, shaded(colour, 0.6), theme.OUTLINE, 1.4)
        draw(painter, rounded_rect(top.adjusted(0.6, 0.6, -0.6, -0.6), 2), colour)
        cap = rounded_rect(top.adjusted(3.2, 3.2, -3.2, -3.2), 1)
        draw(painter, cap, lit(colour, 0.1), shaded(colour, 0.3), 0.8)


@lru_cache(maxsize=16)
def walls_of(board: Board, doorways: frozenset[Edge]) -> dict[Chunk, Walls]:
    """The board's walls, but for those that are now known to be doorways."""
    survey = survey_of(board)
    stretches: dict[Chunk, list[Stretch]] = defaultdict(list)
    meeting: dict[Corner, list[tuple[Edge, Fabric]]] = defaultdict(list)
    for edge in survey.fabrics:
        if fabric := survey.fabrics[edge]:
            for corner in ends(edge):
                meeting[corner].append((edge, fabric))
            if edge not in doorways:
                for chunk in set(map(chunk_at, ends(edge))):
                    stretches[chunk].append(Stretch(ends(edge)[0], is_upright(edge), fabric))
    posts: dict[Chunk, list[Post]] = defaultdict(list)
    for corner, met in meeting.items():
        is_straight = len(met) == 2 and len({(is_upright(edge), own) for edge, own in met}) == 1
        if not is_straight or any(edge in doorways for edge, _ in met):
            fabric = min(own for _, own in met)
            across = _THICKNESS[fabric] + 5
            along = _JAMB if is_straight else across
            size = (across, along) if is_upright(met[0][0]) else (along, across)
            posts[chunk_at(corner)].append(Post(corner, fabric, size))
    return {
        chunk: Walls(chunk, tuple(stretches[chunk]), tuple(posts[chunk]), _fires(board, chunk))
        for chunk in sorted({*stretches, *posts})
    }


@lru_cache(maxsize=1024)
def _fires(board: Board, chunk: Chunk) -> tuple[Point, ...]:
    fires = (middle(square) for square, kind in board.scenery if kind in ("torch", "brazier"))
    reach = _WARM_REACH + SQUARE
    rect = chunk.rect.adjusted(-reach, -reach, reach, reach)
    left, top, right, bottom = rect.left(), rect.top(), rect.right(), rect.bottom()
    return tuple((x, y) for x, y in fires if left < x < right and top < y < bottom)
