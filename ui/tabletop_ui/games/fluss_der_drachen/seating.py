"""Where each player's mat lies: along their own edge, turned to face them."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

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
_NO_LOSS = 0.96
"""The island gives up this little of its size for larger mats."""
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

    def box(self) -> QRectF:
        corners = (QPointF(*self.point(side * MAT.right(), side * MAT.top())) for side in (-1, 1))
        return QRectF(*corners).normalized()

    def put(self, drawing: Drawing, x: float, y: float, layer: float, opacity: float = 1) -> Placed:
        turned = Scaled(drawing, self.scale, self.degrees)
        return Placed(turned, *self.point(x, y), Z.MATS + layer, opacity)


class _Plan(NamedTuple):
    ends: float
    """The scale of the mats at the top and bottom."""
    sides: float
    corner: Point | None = None
    """If a side's mat lies at the island's front corner: how far it sticks out, and reaches up."""


_PLANS = [
    _Plan(ends, *sides)
    for ends in (_LARGE, _USUAL)
    for sides in ((1.6, (0, -_BELOW)), (_USUAL, None), (_USUAL, (0, -_BELOW)), (_USUAL, (96, 140)))
]
"""The most comfortable first. At its tightest, a mat covers a corner where only scenery stands."""


def seating(players: Sequence[Player], room: QSizeF) -> list[Place]:
    """By seat, in whichever way leaves the island largest.

    Those who share an edge sit from left to right along it, as they see it.
    """

    def zoom(box: QRectF) -> float:
        return min(room.width() / box.width(), room.height() / box.height())

    ways = _ways(tuple(player.edge for player in players))
    best = max(zoom(box) for _, box in ways)
    return next(list(places) for places, box in ways if zoom(box) >= _NO_LOSS * best)


def extent(places: Sequence[Place]) -> QRectF:
    """Of the island and the mats."""
    box = ISLAND.adjusted(-_BESIDE, -_ABOVE, _BESIDE, _BELOW)
    for place in places:
        box |= place.box().adjusted(-5, -5, 5, 5)
    return box


@cache
def _ways(edges: tuple[Edge, ...]) -> Sequence[tuple[Sequence[Place], QRectF]]:
    """Each in which no two mats overlap, with its extent."""
    ways = ([_place(plan, edges, seat) for seat in range(len(edges))] for plan in _PLANS)
    return [(places, extent(places)) for places in ways if not _overlap(places)]


def _place(plan: _Plan, edges: Sequence[Edge], seat: int) -> Place:
    edge = edges[seat]
    scale = plan.ends if edge in ("top", "bottom") else plan.sides
    length, depth = MAT.width() * scale, MAT.height() * scale
    if plan.corner and edge in ("left", "right"):
        inset, y = depth / 2 - plan.corner[0], ISLAND.bottom() - plan.corner[1] + length / 2
        return Place(inset if edge == "left" else ISLAND.right() - inset, y, DEGREES[edge], scale)
    abreast = 2 if scale == _LARGE else 4
    row, column = divmod(edges[:seat].count(edge), abreast)
    in_row = min(abreast, edges.count(edge) - row * abreast)
    along = (column - (in_row - 1) / 2) * (length + _GAP)
    return Place(*_middle(edge, along, (row + 0.5) * depth + row * _GAP), DEGREES[edge], scale)


def _middle(edge: Edge, along: float, out: float) -> Point:
    middle = ISLAND.center()
    return {
        "bottom": (middle.x() + along, ISLAND.bottom() + _BELOW + out),
        "left": (ISLAND.left() - _BESIDE - out, middle.y() + along),
        "top": (middle.x() - along, ISLAND.top() - _ABOVE - out),
        "right": (ISLAND.right() + _BESIDE + out, middle.y() - along),
    }[edge]


def _overlap(places: Sequence[Place]) -> bool:
    return any(one.box().intersects(other.box()) for one, other in combinations(places, 2))
