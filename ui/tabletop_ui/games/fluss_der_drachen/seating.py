"""Where each player's mat lies: along their own edge, turned to face them."""

from collections.abc import Sequence
from math import ceil, cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from tabletop.engine.players import Edge, Player
from tabletop_ui.games.fluss_der_drachen.art.mats import MAT
from tabletop_ui.games.fluss_der_drachen.places import ISLAND, Z
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.scaled import Scaled
from tabletop_ui.kit.sprite import Placed

DEGREES: dict[Edge, int] = {"bottom": 0, "left": 90, "top": 180, "right": 270}
_USUAL, _LARGE = 1.14, 1.9
"""The scales at which four mats, or two, lie side by side along the island."""
_GAP = 14
_ABOVE, _BELOW, _BESIDE = 64, 30, 12
"""The room that the peaks, the cliffs and the island's rim take."""


class Place(NamedTuple):
    """One mat. Its own units run from its middle, upright for its owner."""

    x: float
    y: float
    degrees: int
    scale: float

    def point(self, x: float, y: float) -> Point:
        ahead, aside = (part(radians(self.degrees)) * self.scale for part in (cos, sin))
        return round(self.x + x * ahead - y * aside, 2), round(self.y + x * aside + y * ahead, 2)

    def own(self, at: Point) -> Point:
        """A point of the scene in the mat's units."""
        ahead, aside = (part(radians(self.degrees)) / self.scale for part in (cos, sin))
        x, y = at[0] - self.x, at[1] - self.y
        return x * ahead + y * aside, y * ahead - x * aside

    def holds(self, at: Point) -> bool:
        return MAT.contains(*self.own(at))

    def put(self, drawing: Drawing, x: float, y: float, layer: float, opacity: float = 1) -> Placed:
        turned = Scaled(drawing, self.scale, self.degrees)
        return Placed(turned, *self.point(x, y), Z.MATS + layer, opacity)


def seating(players: Sequence[Player], is_tall: bool = False) -> list[Place]:
    """By seat. Those who share an edge sit from left to right along it, as they see it.

    A tall window has room above and below the island for two rows of large mats.
    """
    edges = [player.edge for player in players]
    rows = ceil(edges.count("top") / 2) + ceil(edges.count("bottom") / 2)
    places = []
    for seat, edge in enumerate(edges):
        is_large = is_tall and rows <= 2 and edge in ("top", "bottom")
        scale, abreast = (_LARGE, 2) if is_large else (_USUAL, 4)
        row, column = divmod(edges[:seat].count(edge), abreast)
        in_row = min(abreast, edges.count(edge) - row * abreast)
        along = (column - (in_row - 1) / 2) * (MAT.width() * scale + _GAP)
        out = (row + 0.5) * MAT.height() * scale + row * _GAP
        places.append(Place(*_middle(edge, along, out), DEGREES[edge], scale))
    return places


def _middle(edge: Edge, along: float, out: float) -> Point:
    middle = ISLAND.center()
    return {
        "bottom": (middle.x() + along, ISLAND.bottom() + _BELOW + out),
        "left": (ISLAND.left() - _BESIDE - out, middle.y() + along),
        "top": (middle.x() - along, ISLAND.top() - _ABOVE - out),
        "right": (ISLAND.right() + _BESIDE + out, middle.y() - along),
    }[edge]


def extent(places: Sequence[Place]) -> QRectF:
    """Of the island and the mats."""
    box = ISLAND.adjusted(-_BESIDE, -_ABOVE, _BESIDE, _BELOW)
    for place in places:
        corners = (QPointF(*place.point(side * MAT.right(), side * MAT.top())) for side in (-1, 1))
        box |= QRectF(*corners).normalized().adjusted(-5, -5, 5, 5)
    return box
