"""Where things are on the scene. The board's top left corner is the origin."""

from PySide6.QtCore import QRectF

from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop_ui.kit.paint import Point

SQUARE = 48
HALF = SQUARE // 2
MARGIN = 32
"""Round the board, for its outer walls and then its letters and numbers."""

Corner = tuple[int, int]
"""Where grid lines cross: the top left of the square with the same numbers."""


def middle(square: Square) -> Point:
    return square.x * SQUARE + HALF, square.y * SQUARE + HALF


def edge_middle(edge: Edge) -> Point:
    (x, y), (other_x, other_y) = edge
    return (x + other_x + 1) * HALF, (y + other_y + 1) * HALF


def is_upright(edge: Edge) -> bool:
    """Whether it runs from north to south."""
    return edge.first.y == edge.second.y


def ends(edge: Edge) -> tuple[Corner, Corner]:
    x, y = edge.second
    return (x, y), (x, y + 1) if is_upright(edge) else (x + 1, y)


def square_at(board: Board, point: Point) -> Square | None:
    square = Square(int(point[0] // SQUARE), int(point[1] // SQUARE))
    return square if square in board.ground else None


def floor_rect(board: Board) -> QRectF:
    return QRectF(0, 0, board.width * SQUARE, board.height * SQUARE)


def board_rect(board: Board) -> QRectF:
    """With its margin."""
    return floor_rect(board).adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)
