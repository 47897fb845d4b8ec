"""The board in chunks, so that a change repaints only what is near it."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from tabletop.games.dragonstrike.content.board import Board
from tabletop_ui.games.dragonstrike.terrain.geometry import HALF, SQUARE, Corner

CHUNK = 4


class Chunk(NamedTuple):
    """CHUNK corners each way. It ends in the middle of squares, so no wall lies along a seam.

    A chunk's drawing is placed at the board's origin, so that all share one grid of pixels.
    """

    column: int
    row: int

    @property
    def rect(self) -> QRectF:
        side = CHUNK * SQUARE
        return QRectF(self.column * side - HALF, self.row * side - HALF, side, side)


def chunks_of(board: Board) -> Iterator[Chunk]:
    for row in range(board.height // CHUNK + 1):
        for column in range(board.width // CHUNK + 1):
            yield Chunk(column, row)


def chunk_at(corner: Corner) -> Chunk:
    return Chunk(corner[0] // CHUNK, corner[1] // CHUNK)


def clip_to_pixels(painter: QPainter, rect: QRectF) -> None:
    """Neighbours then neither overlap nor leave a gap, whatever the resolution."""
    transform = painter.transform()
    left, top, right, bottom = (
        round(side * transform.m11())
        for side in (rect.left(), rect.top(), rect.right(), rect.bottom())
    )
    x, y = left + round(transform.dx()), top + round(transform.dy())
    painter.resetTransform()
    painter.setClipRect(QRect(x, y, right - left, bottom - top))
    painter.setTransform(transform)
