"""Where things are on the island, in the scene's units."""

from enum import IntEnum
from math import sin

from PySide6.QtCore import QRectF

from tabletop.engine.values import Seat
from tabletop.games.fluss_der_drachen import river
from tabletop.games.fluss_der_drachen.pieces import LANDSCAPES, Landscape
from tabletop_ui.kit.paint import Point

PER_MM = 2
ISLAND = QRectF(0, 0, river.WIDTH * PER_MM, river.HEIGHT * PER_MM)
SHIP_CARD = 128, 104
CHEST = 186, 252
CLEARING = 142, 52
"""Half the width and half the depth of the ground that a landscape's dragons stand on."""

_MIDDLE = ISLAND.center().y()
_SLANT = 0.27
"""Each landscape widens towards the side of the island that its dragons are on."""


class Z(IntEnum):
    SKY = -10
    GROUND = 1
    PIECES = 10
    SHIP = 20
    MATS = 30
    STAGE = 40
    HAND = 50


def on_island(at: river.Point) -> Point:
    return at[0] * PER_MM, at[1] * PER_MM


MOORINGS = {place: on_island(mooring.at) for place, mooring in river.MOORINGS.items()}
OUTWARDS = {place: 1 if y > _MIDDLE else -1 for place, (_, y) in MOORINGS.items()}
"""The way from each mooring to its dragons, which stand outside the bend: down or up."""
CLEARINGS = {
    place: (x, y + (156 if OUTWARDS[place] > 0 else -128)) for place, (x, y) in MOORINGS.items()
}
SIGNS = {place: (x, y - 122 * OUTWARDS[place]) for place, (x, y) in MOORINGS.items()}
"""Inside each bend, where the landscape's face of the die is shown."""
_HALF_BAND = (MOORINGS[LANDSCAPES[1]][0] - MOORINGS[LANDSCAPES[0]][0]) / 2


def border(place: Landscape, y: float) -> float:
    """Where a landscape begins, on the harbour's side."""
    x = MOORINGS[place][0] - _HALF_BAND
    slant = 0.1 if place == LANDSCAPES[0] else _SLANT
    return x - slant * OUTWARDS[place] * (y - _MIDDLE) + 9 * sin(y / 31 + x) + 4 * sin(y / 13)


def landscape_at(at: Point) -> Landscape | None:
    if not ISLAND.contains(*at):
        return None
    return next((place for place in LANDSCAPES[::-1] if at[0] >= border(place, at[1])), None)


def is_in_clearing(place: Landscape, at: Point, margin: float = 22) -> bool:
    (x, y), (across, down) = CLEARINGS[place], CLEARING
    return ((at[0] - x) / (across + margin)) ** 2 + ((at[1] - y) / (down + margin)) ** 2 <= 1


def dragon_spot(place: Landscape, seat: Seat, seats: int) -> Point:
    (x, y), along = CLEARINGS[place], seat - (seats - 1) / 2
    return x + along * (64 if seats == 4 else 78) - 3, y + 24 - 8 * along * along


def gem_on_card(index: int) -> Point:
    """From the middle of the ship card, in its own units."""
    row, column = divmod(index, 3)
    return (column - 1) * 100, row * 100 - 50
