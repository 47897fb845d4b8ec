"""The names of rooms and places, and where each is least in the way."""

from collections import defaultdict
from collections.abc import Set
from functools import lru_cache
from math import dist
from statistics import fmean
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter

from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.grid import Edge, Square, between
from tabletop_ui.games.dragonstrike.terrain.geometry import HALF, SQUARE
from tabletop_ui.games.dragonstrike.terrain.survey import survey_of
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import Point, draw, ellipse, faint, moved, polyline, rounded_rect
from tabletop_ui.kit.text import fitted, width_of, write

_WIDEST_WORDS = 150
_EYE = 17
_SQUARES_TRIED = 60
_SMALLEST_PLACE = 5
"""In squares. A label would hide a smaller one, such as a bridge."""
_LETTER = 8
"""A capital's width, near enough to choose a spot without asking for the font."""


class RoomLabel(Drawing, frozen=True):
    text: str
    secret: bool = False

    def bounds(self) -> QRectF:
        return self._box().adjusted(-2, -2, 2, 2)

    def paint(self, painter: QPainter) -> None:
        box, plate = self._box(), "#1D1430" if self.secret else theme.TABLE
        rim = faint(theme.SECRET, 0.6) if self.secret else faint(theme.TEXT, 0.28)
        draw(painter, rounded_rect(box, box.height() / 2), faint(plate, 0.92), rim, 1)
        if self.secret:
            with moved(painter, box.left() + 14, 0):
                _paint_shut_eye(painter)
        at = box.left() + 9 + _EYE * self.secret, 0
        write(painter, at, self._words(), _font(), "#CDB0FF" if self.secret else theme.TEXT)

    def _words(self) -> str:
        return fitted(self.text.upper(), _font(), _WIDEST_WORDS)

    def _box(self) -> QRectF:
        width = width_of(self._words(), _font()) + 17 + _EYE * self.secret
        return QRectF(-width / 2, -8.5, width, 17)


def _font() -> QFont:
    font = QFont(theme.font(10, bold=True))
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.9)
    return font


def _paint_shut_eye(painter: QPainter) -> None:
    eye = polyline([(-6, 0)])
    eye.quadTo(0, -6.5, 6, 0)
    eye.quadTo(0, 6.5, -6, 0)
    draw(painter, eye, None, theme.SECRET, 1.1)
    draw(painter, ellipse(0, 0, 1.7), theme.SECRET)
    draw(painter, polyline([(-4.5, 4.5), (4.5, -4.5)]), None, theme.SECRET, 1.3)


class Signpost(NamedTuple):
    name: str
    squares: frozenset[Square]
    """The heroes see the label once they have explored any of these."""
    at: Point
    covers: list[Edge]


@lru_cache(maxsize=16)
def signposts(board: Board, doorways: frozenset[Edge]) -> list[Signpost]:
    usual = _signposts(board, survey_of(board).doorways)
    is_in_the_way = any(not doorways.isdisjoint(post.covers) for post in usual)
    return _signposts(board, doorways) if is_in_the_way else usual


@lru_cache(maxsize=16)
def _signposts(board: Board, doorways: frozenset[Edge]) -> list[Signpost]:
    places: dict[str, set[Square]] = defaultdict(set)
    for square, ground in board.ground.items():
        if ground.place and ground.floor != "solid":
            places[ground.place].add(square)
    taken = doorways | {between(*cliff) for cliff in board.cliffs}
    furnished = {prop.square for prop in board.scenery}.union(board.boulders)
    posts = []
    for name, squares in sorted(places.items(), key=lambda place: len(place[1])):
        if name in board.rooms or len(squares) >= _SMALLEST_PLACE:
            spot = _best_spot(board, name, squares, taken, furnished)
            taken |= set(spot.edges)
            under = squares if name in board.rooms else (at for edge in spot.edges for at in edge)
            posts.append(Signpost(name, frozenset(under), (spot.x, spot.row * SQUARE), spot.edges))
    return posts


class _Spot(NamedTuple):
    """On the grid line above a row."""

    x: int
    row: int
    edges: list[Edge]


def _best_spot(
    board: Board, name: str, squares: set[Square], taken: Set[Edge], furnished: Set[Square]
) -> _Spot:
    """A room's name goes on its north wall, and an open place's near its middle."""
    walls, is_room = survey_of(board).walls, name in board.rooms
    reach = (min(len(name) * _LETTER, _WIDEST_WORDS) + 2 * _EYE) / 2
    centre = fmean(s.x for s in squares) + 0.5, fmean(s.y for s in squares) + 0.5
    aim = centre[0], min(square.y for square in squares) if is_room else centre[1]

    def spot(x: int, row: int) -> _Spot:
        columns = range(int((x - reach + 6) // SQUARE), int((x + reach - 6) // SQUARE) + 1)
        return _Spot(x, row, [Edge(Square(at, row - 1), Square(at, row)) for at in columns])

    def nuisance(edge: Edge) -> int:
        if edge in taken:
            return 40
        if squares.isdisjoint(edge):
            return 6
        if is_room:
            return 3 * (edge not in walls) + 2 * (edge.second not in squares)
        return 6 * (edge in walls) + sum((s in furnished) + (s not in squares) for s in edge)

    def cost(spot: _Spot) -> float:
        overhangs = not reach - HALF <= spot.x <= board.width * SQUARE - reach + HALF
        away = dist((spot.x / SQUARE, spot.row), aim)
        return 40 * overhangs + sum(map(nuisance, spot.edges)) + away

    nearest = sorted(squares, key=lambda square: (dist(square, aim), square))[:_SQUARES_TRIED]
    spots = (
        spot(x * SQUARE + offset, row)
        for x, y in nearest
        for row in (y, y + 1)
        for offset in (0, HALF)
    )
    return min(spots, key=cost)
