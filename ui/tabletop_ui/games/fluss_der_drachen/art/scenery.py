"""What grows and stands on the island: a few landmarks, and the rest scattered from a seed."""

from collections.abc import Iterator
from functools import cache
from math import dist
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF

from tabletop.games.fluss_der_drachen import river
from tabletop.games.fluss_der_drachen.pieces import LANDSCAPES, Landscape
from tabletop_ui.games.fluss_der_drachen.art.palette import FOLDER
from tabletop_ui.games.fluss_der_drachen.places import (
    CHEST,
    ISLAND,
    PER_MM,
    SHIP_CARD,
    SIGNS,
    is_in_clearing,
    landscape_at,
    on_island,
)
from tabletop_ui.kit.art import art_bounds
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.shapes import scaled_box


class Prop(NamedTuple):
    name: str
    x: float
    y: float
    scale: float = 1

    @property
    def box(self) -> QRectF:
        box = art_bounds(f"{FOLDER}/{self.name}")
        return scaled_box(box, self.scale).translated(self.x, self.y)


_LANDMARKS = (
    Prop("lighthouse", 62, 290, 0.98),
    Prop("cottage", 92, 590, 1.05),
    Prop("cottage", 182, 604, 0.95),
    Prop("cottage", 256, 560, 0.85),
    Prop("windmill", 400, 604, 1.2),
    Prop("sheep", 322, 560, 0.95),
    Prop("sheep", 410, 436, 0.85),
    Prop("tree-blossom", 318, 46, 1.1),
    Prop("tree-blossom", 470, 36, 1),
    Prop("fox", 770, 500, 1),
    Prop("peak", 730, 54, 0.8),
    Prop("peak", 850, 36, 0.78),
    Prop("peak-cave", 790, 46, 0.7),
    Prop("peak", 925, 48, 0.72),
    Prop("peak-cave", 990, 66, 0.8),
    Prop("peak-cave", 860, 566, 0.86),
    Prop("peak", 862, 500, 0.66),
    Prop("owl", 1086, 190, 1),
    Prop("mesa", 1400, 52, 1),
    Prop("mesa", 1230, 36, 0.8),
    Prop("mesa", 1392, 556, 1.15),
    Prop("acacia", 1400, 430, 1.2),
    Prop("acacia", 1312, 40, 1.05),
)
_TALL: dict[Landscape | None, tuple[int, tuple[str, ...]]] = {
    None: (70, ("tree-green",)),
    "meadow": (80, ("tree-blossom", "tree-blossom", "tree-green")),
    "autumn": (36, ("tree-red", "tree-orange", "tree-gold")),
    "mountains": (50, ("pine-snowy",)),
    "forest": (29, ("pine", "fir")),
    "steppe": (66, ("cactus", "cactus", "acacia")),
}
"""How near together they may grow, and their kinds. The harbour is no landscape."""
_LOW: dict[Landscape | None, tuple[int, tuple[str, ...]]] = {
    None: (46, ("flower-white", "fern", "rock")),
    "meadow": (21, ("flower-pink", "flower-pink", "flower-white", "flower-violet")),
    "autumn": (32, ("toadstool", "pumpkin", "toadstool", "stump")),
    "mountains": (36, ("rock", "rock", "rock", "crystal")),
    "forest": (28, ("fern", "fern", "toadstool", "stump")),
    "steppe": (30, ("grass-dry", "grass-dry", "grass-dry", "rock-red")),
}
_GROUND = ISLAND.adjusted(26, 16, -26, -12)
_QUAY = QRectF(20, 470, 200, 84)
_TREASURE = (
    QRectF(SHIP_CARD[0] - 104, SHIP_CARD[1] - 78, 208, 156),
    QRectF(CHEST[0] - 80, CHEST[1] - 76, 140, 116),
)


def shore_distance(at: Point) -> float:
    """It is negative on the water."""
    return -river.clearance((at[0] / PER_MM, at[1] / PER_MM)) * PER_MM


@cache
def props() -> tuple[Prop, ...]:
    """From the back of the island to the front."""
    rng, standing = Random(5), [*_LANDMARKS, *_cairns()]
    kept_clear = [_QUAY, *_TREASURE, *(prop.box.adjusted(8, 8, -8, 0) for prop in _LANDMARKS)]
    for kinds, tries, sizes in ((_TALL, 900, (0.8, 1.1)), (_LOW, 1500, (0.75, 1.1))):
        for _ in range(tries):
            x = rng.uniform(_GROUND.left(), _GROUND.right())
            y = rng.uniform(_GROUND.top(), _GROUND.bottom())
            apart, names = kinds[landscape_at((x, y))]
            prop = Prop(rng.choice(names), x, y, rng.uniform(*sizes))
            if all(dist((x, y), (other.x, other.y)) > apart for other in standing) and _has_room(
                prop, kept_clear
            ):
                standing.append(prop)
    return tuple(sorted(standing, key=lambda prop: prop.y))


def _has_room(prop: Prop, kept_clear: list[QRectF]) -> bool:
    """It must hide no water, clearing, sign or landmark, nor stand off a corner of the island."""
    box = prop.box
    foot, crown = (prop.x, prop.y), (prop.x, box.top() + 10)
    body = prop.x, box.center().y()
    is_at_corner = min(prop.x, ISLAND.right() - prop.x) + min(prop.y, ISLAND.bottom() - prop.y) < 90
    return not (
        is_at_corner
        or any(clear.contains(*at) for clear in kept_clear for at in (foot, body))
        or any(is_in_clearing(p, at, 10) for p in LANDSCAPES for at in (foot, body, crown))
        or any(dist(sign, at) < 56 for sign in SIGNS.values() for at in (foot, body, crown))
        or shore_distance(foot) < 20
        or shore_distance(body) < box.width() / 2
        or shore_distance(crown) < 6
    )


def _cairns() -> Iterator[Prop]:
    """Two heaps of stones mark each mooring, on the outer bank."""
    for mooring in river.MOORINGS.values():
        aside = (river.HALF_WIDTH + 6) * (1 if mooring.at[1] > river.HEIGHT / 2 else -1)
        for along in (-22, 22):
            x, y = on_island(river.point_at(mooring.reach + along, aside))
            yield Prop("cairn", x, y + (16 if aside > 0 else 4), 0.95)
