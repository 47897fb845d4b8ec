"""Beside the floor, the tower from the side: how far down she is, and how much rope is left."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.engine.motion import SECOND
from tabletop.games.drachenturm.pose import Princess
from tabletop.games.drachenturm.rescue import clock
from tabletop.games.drachenturm.tiles import MARKED_LEVELS
from tabletop.games.drachenturm.tower import GROUND, LEVEL
from tabletop_ui.games.drachenturm import side
from tabletop_ui.games.drachenturm.art.finery import Words
from tabletop_ui.games.drachenturm.art.landscape import Hills, sky_and_grass
from tabletop_ui.games.drachenturm.art.palette import CREAM, DUSK, INK, figure, paint_figure
from tabletop_ui.games.drachenturm.art.rope import KNOT, Clock, LaidRope, Rock
from tabletop_ui.games.drachenturm.art.scaffold import LEVEL_WIDTH
from tabletop_ui.games.drachenturm.side import Sprites
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import Point, draw, halo, moved, polyline, rounded_rect
from tabletop_ui.kit.signs import Ring
from tabletop_ui.kit.sprite import Placed

_DEPTH = 20
_TARAX_SCALE = 0.95
_BENDS = 2


class Lookout(NamedTuple):
    """One way to lay the card out."""

    box: tuple[float, float, float, float]
    origin: Point
    """Where the side view's own origin falls."""
    scale: float
    tarax: Point
    bend: Point
    """Where the slack ends, and the rope turns to his hands."""
    clock: Point
    slack: float
    """How far to each side the longest rope lies."""

    def from_side(self, at: Point) -> Point:
        return self.origin[0] + at[0] * self.scale, self.origin[1] + at[1] * self.scale

    def still(self) -> Sprites:
        return {"lookout": Placed(_Backdrop(self), z=_DEPTH)}

    def moving(self, princess: Princess, left: int) -> Sprites:
        """With so many ticks left. Tarax hauls in a length of rope each second."""
        seconds = math.ceil(left / SECOND)
        share, is_hauling = seconds * SECOND / clock(0), left % SECOND > 0.7 * SECOND
        x, y = self.from_side(_from_the_side(princess))
        clock_x, clock_y = self.clock
        tarax = figure("tarax-pulling", _TARAX_SCALE)
        return {
            "far ring": Placed(Ring(20, 20, 4, wash=0.35), x, y - 19, _DEPTH + 1),
            "far zaffira": Placed(figure("princess-cheering", 0.52), x, y, _DEPTH + 2),
            "far rope": Placed(LaidRope(_rope(self, share)), z=_DEPTH + 1),
            "far tarax": Placed(tarax, *self.tarax, _DEPTH + 2, turn=4 * is_hauling),
            "clock": Placed(Clock(share, 33), clock_x, clock_y, _DEPTH + 3),
            "seconds": Placed(Words(str(seconds), 34, CREAM), clock_x + 76, clock_y, _DEPTH + 3),
        }


TALL = Lookout(
    (-604, -330, 236, 676), (-610, -236), 0.48, (-460, 332), (-562, 190), (-528, -276), 76
)
WIDE = Lookout(
    (-254, -656, 850, 280), (-250, -644), 0.48, (506, -392), (436, -442), (170, -610), 44
)


@lru_cache(maxsize=2)
def _rope(lookout: Lookout, share: float) -> tuple[Point, ...]:
    x, y = lookout.from_side((side.ROCK[0] + KNOT[0], side.ROCK[1] + KNOT[1]))
    hands = lookout.tarax[0] - 39 * _TARAX_SCALE, lookout.tarax[1] - 52 * _TARAX_SCALE
    across, down = lookout.bend[0] - x, lookout.bend[1] - y
    points = []
    for step in range(97):
        along = step / 96
        swing = lookout.slack * share * math.sin(along * _BENDS * math.tau)
        swing *= math.sin(math.pi * along) ** 0.5 if step < 96 else 0
        aside = (-swing, 0.0) if down > abs(across) else (0.0, swing)
        points.append((x + across * along + aside[0], y + down * along + aside[1]))
    last = polyline([lookout.bend])
    last.quadTo(lookout.bend[0], hands[1], *hands)
    ends = (last.pointAtPercent(step / 8) for step in range(1, 9))
    return (*points, *((end.x(), end.y()) for end in ends))


def _from_the_side(princess: Princess) -> Point:
    share = (princess.x - LEVEL.left) / (LEVEL.right - LEVEL.left)
    x = side.SCAFFOLD_X + (share - 0.5) * LEVEL_WIDTH
    if share < 0:
        x = max(side.TOWER[0] - 40, side.TOWER[0] + princess.x)
    y = side.ROAD - 20 if princess.storey == GROUND else side.level_at(princess.storey - 1)[1]
    # In steps, so that the card is seldom painted again.
    return round(x / 16) * 16, y


class _Backdrop(Drawing, frozen=True):
    lookout: Lookout

    def bounds(self) -> QRectF:
        return QRectF(*self.lookout.box).adjusted(-14, -14, 14, 18)

    def paint(self, painter: QPainter) -> None:
        card = rounded_rect(QRectF(*self.lookout.box), 20)
        halo(painter, card.translated(0, 4), DUSK, 12, 0.6)
        pieces = side.tower(None) | side.scaffold((*MARKED_LEVELS, ())) | side.waiting_carriage()
        pieces |= {"hills": Placed(Hills()), "rock": Placed(Rock(), *side.ROCK, side.GROUND)}
        with moved(painter):
            painter.setClipPath(card)
            with moved(painter, *self.lookout.origin, self.lookout.scale):
                painter.fillRect(QRectF(-100, -400, 2200, 2000), sky_and_grass())
                for cloud in ((400, 70), (820, 250), (1560, 90)):
                    paint_figure(painter, "cloud", cloud, 1.3)
                for piece in sorted(pieces.values(), key=lambda piece: piece.z):
                    with moved(painter, piece.x, piece.y):
                        piece.drawing.paint(painter)
        x, y = self.lookout.clock
        draw(painter, rounded_rect(QRectF(x, y - 26, 122, 52), 26), INK, CREAM, 2)
        draw(painter, card, None, INK, 8)
        draw(painter, card, None, CREAM, 4)
