"""What the heroes have not explored: dark to them, and under a violet veil to the Dragon Master."""

from collections import defaultdict
from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter

from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.grid import Square
from tabletop_ui.games.dragonstrike.terrain.brushwork import press
from tabletop_ui.games.dragonstrike.terrain.chunks import CHUNK, Chunk, chunks_of, clip_to_pixels
from tabletop_ui.games.dragonstrike.terrain.geometry import HALF, SQUARE
from tabletop_ui.games.dragonstrike.terrain.walls import Walls
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import faint, painting

Gloom = bytes
"""For each square that a chunk touches, in reading order: 1 if it is dark and 0 if not."""

_NIGHT = faint("#0E0A1A", 0.87)
_VEIL = faint("#281858", 0.6)

_SIDE = CHUNK + 1
_PIXELS = 8
_Mode = QPainter.CompositionMode


class Darkness(Drawing, frozen=True):
    chunk: Chunk
    gloom: Gloom
    size: tuple[int, int]
    """The board's, in squares."""
    veil: bool

    def bounds(self) -> QRectF:
        if not any(self.gloom):
            return QRectF(self.chunk.rect.center(), QSizeF(1, 1))
        return self.chunk.rect & QRectF(0, 0, self.size[0] * SQUARE, self.size[1] * SQUARE)

    def paint(self, painter: QPainter) -> None:
        if not any(self.gloom):
            return
        clip_to_pixels(painter, self.bounds())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        area, colour = _reach(self.chunk), _VEIL if self.veil else _NIGHT
        painter.setCompositionMode(_Mode.CompositionMode_Source)
        if all(self.gloom):
            painter.fillRect(area, colour)
        else:
            painter.drawImage(area, _cloud(self.gloom, colour.rgba(), 0))
        if self.veil:
            painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
            painter.fillRect(area, QBrush(faint(theme.SECRET, 0.1), Qt.BrushStyle.BDiagPattern))


class DimWalls(Drawing, frozen=True):
    """Walls lie above the darkness, so they take their share of it themselves."""

    walls: Walls
    gloom: Gloom
    veil: bool

    def bounds(self) -> QRectF:
        return self.walls.bounds()

    def paint(self, painter: QPainter) -> None:
        press(painter, self.walls)
        painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        area, colour = _reach(self.walls.chunk), dimming(self.veil)
        if all(self.gloom):
            painter.fillRect(area, colour)
        else:
            # A wall with light on one side is lit across its whole thickness.
            painter.drawImage(area, _cloud(self.gloom, colour.rgba(), 3))


def dimming(veil: bool) -> QColor:
    """For what stands up out of the dark."""
    return faint(_VEIL, 0.35) if veil else faint(_NIGHT, 0.72)


def _reach(chunk: Chunk) -> QRectF:
    return chunk.rect.adjusted(-HALF, -HALF, HALF, HALF)


@lru_cache(maxsize=1024)
def _cloud(gloom: Gloom, rgba: int, spill: int) -> QImage:
    """A small picture of the dark squares, with light spilling some pixels into them."""
    side = _SIDE * _PIXELS
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor.fromRgba(rgba))
    with painting(image) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_Clear)
        for index in (index for index, is_dark in enumerate(gloom) if not is_dark):
            y, x = (axis * _PIXELS - spill for axis in divmod(index, _SIDE))
            painter.fillRect(x, y, _PIXELS + 2 * spill, _PIXELS + 2 * spill, Qt.GlobalColor.black)
    # Shrinking and stretching again is Qt's only cheap blur.
    for pixels in (2 * _SIDE, 4 * _SIDE):
        image = image.scaled(pixels, pixels, mode=Qt.TransformationMode.SmoothTransformation)
    return image


@lru_cache(maxsize=64)
def gloom_of(board: Board, explored: frozenset[Square]) -> dict[Chunk, Gloom]:
    stride, lights = _stride(board), _lights(board)
    dark = bytearray(b"\1" * stride * (board.height + _SIDE + 1))
    for square in explored:
        for index in lights.get(square, ()):
            dark[index] = 0
    glooms = {}
    for chunk in chunks_of(board):
        first = (chunk.row * stride + chunk.column) * CHUNK
        rows = range(first, first + _SIDE * stride, stride)
        glooms[chunk] = b"".join([dark[start : start + _SIDE] for start in rows])
    return glooms


def _stride(board: Board) -> int:
    return board.width + _SIDE + 1


@lru_cache(maxsize=8)
def _lights(board: Board) -> dict[Square, list[int]]:
    """What comes out of the dark with each square: itself, and the rock or margin nearest it."""
    stride = _stride(board)
    owners = {square: {square} for square in board.open_squares}
    ring = set(owners)
    while ring:
        reached: dict[Square, set[Square]] = defaultdict(set)
        for here in ring:
            for there in here.around():
                is_within = -1 <= there.x < stride - 1 and -1 <= there.y < board.height + _SIDE
                if is_within and there not in owners:
                    reached[there] |= _nearest(owners[here], there)
        owners.update({square: _nearest(own, square) for square, own in reached.items()})
        ring = set(reached)
    lights: dict[Square, list[int]] = {square: [] for square in board.open_squares}
    for square, own in owners.items():
        for owner in own:
            lights[owner].append((square.y + 1) * stride + square.x + 1)
    return lights


def _nearest(squares: set[Square], to: Square) -> set[Square]:
    gaps = {square: (square.x - to.x) ** 2 + (square.y - to.y) ** 2 for square in squares}
    least = min(gaps.values())
    return {square for square, gap in gaps.items() if gap == least}
