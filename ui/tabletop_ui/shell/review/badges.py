"""The small pictures of the review: key moments, notes, and the branches of the tree."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.engine.records import NoteWritten
from tabletop.engine.values import Audience, Highlight
from tabletop_ui.kit import theme
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import Point, draw, ellipse, mix, polyline

DEEPEST = 4
"""Variations that are nested deeper are drawn at this depth."""

_MIDDLE = 24
_FIRST_RAIL = 20
_RAIL_GAP = 16


@dataclass(frozen=True)
class Badge:
    icon: str
    colour: str
    width = 48

    def paint(self, painter: QPainter, row: QRectF) -> None:
        self.stamp(painter, (23, _MIDDLE), 15)

    def stamp(self, painter: QPainter, at: Point, radius: float) -> None:
        plate, rim = mix(theme.PANEL, self.colour, 0.2), mix(theme.PANEL, self.colour, 0.65)
        draw(painter, ellipse(*at, radius), plate, rim, 1)
        paint_icon(painter, self.icon, at, 2 * round(radius * 0.62), self.colour)


KEY_MOMENTS: dict[Highlight, Badge] = {
    "ending": Badge("flag-checkered", theme.TEXT),
    "kill": Badge("sword-cross", theme.STOP),
    "score": Badge("star", theme.LEGAL),
    "danger": Badge("fire", theme.EMBER),
    "find": Badge("treasure-chest", theme.LEGAL),
    "fall": Badge("arrow-down-bold", theme.TROUBLE),
    "climb": Badge("arrow-up-bold", theme.GO),
}
"""Those that matter most come first."""
FORK = Badge("source-branch", theme.QUIET)


def badge_of(note: NoteWritten) -> Badge:
    colour = theme.PARCHMENT if note.author is Audience.PUBLIC else theme.SECRET
    return Badge("bookmark" if note.bookmark else "comment-text", colour)


@dataclass(frozen=True)
class Branch:
    """One row's part of the tree."""

    depth: int
    rails: frozenset[int]
    """The depths whose lines go on down past this row, to variations below it."""
    has_head: bool

    @property
    def width(self) -> int:
        return _rail(self.depth) + 20

    def paint(self, painter: QPainter, row: QRectF) -> None:
        x, y = _rail(self.depth), 17
        for depth in self.rails:
            top = y if depth == self.depth else row.top()
            rail = polyline([(_rail(depth), top), (_rail(depth), row.bottom())])
            draw(painter, rail, None, _colour(depth), 2.5)
        if self.depth:
            parent = _rail(self.depth - 1)
            elbow = QPainterPath()
            elbow.moveTo(parent, row.top())
            elbow.quadTo(parent, y, x, y)
            draw(painter, elbow, None, _colour(self.depth - 1), 2.5)
        if self.has_head:
            draw(painter, ellipse(x, y, 7), theme.TEXT, theme.EMBER, 3)
        else:
            draw(painter, ellipse(x, y, 5.5), theme.PANEL, _colour(self.depth), 2.5)


def _rail(depth: int) -> int:
    return _FIRST_RAIL + _RAIL_GAP * depth


def _colour(depth: int) -> str:
    return theme.DISABLED if depth else theme.EMBER_DARK
