"""The island, painted once: cliffs, five landscapes, the river and all that stands there."""

from math import sin
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.games.fluss_der_drachen import river
from tabletop.games.fluss_der_drachen.pieces import LANDSCAPES, Landscape
from tabletop_ui.games.fluss_der_drachen.art.die import Emblem
from tabletop_ui.games.fluss_der_drachen.art.palette import LINE, TONES, Tones, figure
from tabletop_ui.games.fluss_der_drachen.art.scenery import props, shore_distance
from tabletop_ui.games.fluss_der_drachen.art.water import paint_water
from tabletop_ui.games.fluss_der_drachen.places import (
    CLEARING,
    CLEARINGS,
    ISLAND,
    SIGNS,
    border,
    landscape_at,
    on_island,
)
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    Point,
    draw,
    ellipse,
    faint,
    glow,
    linear,
    mix,
    moved,
    polygon,
    polyline,
    rounded_rect,
    shaded,
)

_HARBOUR_GREEN = Tones("#6CBE78", "#94D68C", "#48985C")
_DEPTH = 190
"""Of the rock under the island."""
_SPECKS: dict[Landscape | None, tuple[str, ...]] = {
    None: ("#48985C", "#B4E4A0"),
    "meadow": ("#FFFFFF", "#FFE066", "#FF9CC8", "#5CB048"),
    "autumn": ("#C8342C", "#FFD040", "#A04424"),
    "mountains": ("#74708F", "#E4E2F0"),
    "forest": ("#1A4C42", "#58AC78"),
    "steppe": ("#C8943A", "#FFF4C8"),
}


class Island(Drawing, frozen=True):
    def bounds(self) -> QRectF:
        return ISLAND.adjusted(-16, -84, 16, _DEPTH + 10)

    def paint(self, painter: QPainter) -> None:
        rng, rim = Random(1), _rim()
        top = polygon(rim)
        _paint_cliffs(painter, rim, rng)
        with moved(painter, 0, 11):
            draw(painter, top, None, LINE, 5)
            _paint_lands(painter, top, 0.34)
        _paint_lands(painter, top, 0)
        with moved(painter):
            painter.setClipPath(top)
            _paint_texture(painter, rng)
            draw(painter, top, None, faint(theme.LIGHT, 0.3), 9)
        draw(painter, top, None, faint(LINE, 0.75), 2.4)
        for place in LANDSCAPES:
            _paint_clearing(painter, place)
        paint_water(painter)
        for prop in props():
            figure(painter, *prop)
        _paint_fireflies(painter, rng)
        for place, at in SIGNS.items():
            with moved(painter, *at):
                Emblem(place, 43).paint(painter)


class Dusk(Drawing, frozen=True):
    """Over a landscape that cannot be chosen, and all that stands on it."""

    place: Landscape

    def _land(self) -> QPainterPath:
        after = LANDSCAPES[LANDSCAPES.index(self.place) + 1 :]
        land = _from_border(self.place) & polygon(_rim())
        return land - _from_border(after[0]) if after else land

    def bounds(self) -> QRectF:
        return self._land().boundingRect().adjusted(-70, -84, 70, 4)

    def paint(self, painter: QPainter) -> None:
        draw(painter, self._land() - polygon(map(on_island, river.SHORE)), theme.SHADE)
        for prop in props():
            if landscape_at((prop.x, prop.y)) == self.place:
                figure(painter, *prop)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(self.bounds(), faint("#141858", 0.42))


def _border(place: Landscape) -> list[Point]:
    return [(border(place, y), y) for y in range(-20, int(ISLAND.bottom()) + 30, 8)]


def _from_border(place: Landscape) -> QPainterPath:
    """This landscape, and all beyond it."""
    edge, beyond = _border(place), ISLAND.right() + 20
    return polygon([*edge, (beyond, edge[-1][1]), (beyond, edge[0][1])])


def _rim() -> list[Point]:
    outline, count = rounded_rect(ISLAND, 96), 220
    points = (outline.pointAtPercent(step / count) for step in range(count))
    return [
        (at.x() + 4 * sin(at.y() / 37) + 2 * sin(at.y() / 15), at.y() + 5 * sin(at.x() / 43))
        for at in points
    ]


def _paint_cliffs(painter: QPainter, rim: list[Point], rng: Random) -> None:
    """Slabs of rock, longest under the middle, so that the island seems to float."""
    front = sorted(at for at in rim if at[1] > ISLAND.bottom() - 92)
    slabs = [(front[i], front[min(i + 4, len(front) - 1)]) for i in range(0, len(front) - 1, 3)]
    middle, bottom = ISLAND.center().x(), ISLAND.bottom()
    for (x0, y0), (x1, y1) in sorted(slabs, key=lambda slab: -abs(slab[0][0] - middle)):
        off = ((x0 + x1) / 2 - middle) / middle
        foot = max(y0, y1) + 34 + (_DEPTH - 50) * (1 - off * off) * rng.uniform(0.65, 1)
        lean, width = -26 * off, x1 - x0
        tip = x0 + width * 0.55 + lean, foot
        right = [(x1, y1), (x1 + lean * 0.6 - 4, foot - 22), tip]
        slab = polygon([(x0, y0), *right, (x0 + lean * 0.6 + 6, foot - 26)])
        tone = mix("#E8935A", "#C8704E", rng.random())
        draw(painter, slab, linear((0, bottom - 20), (0, bottom + _DEPTH), tone, "#5C3458"))
        draw(painter, polygon([(x0 + width * 0.62, y1), *right]), faint("#5C2848", 0.28))
        with moved(painter):
            painter.setClipPath(slab)
            for down in (34, 70):
                seam = polyline([(x0 - 20, y0 + down), (x1 + 20, y1 + down)])
                draw(painter, seam, None, faint(theme.LIGHT, 0.16), 7)
        draw(painter, slab, None, "#4A2840", 2.2)


def _paint_lands(painter: QPainter, top: QPainterPath, shade: float) -> None:
    draw(painter, top, shaded(_HARBOUR_GREEN.ground, shade))
    for place in LANDSCAPES:
        tones = TONES[place]
        if not shade:
            with moved(painter):
                painter.setClipPath(top)
                for width in (44, 28, 12):
                    draw(painter, polyline(_border(place)), None, faint(tones.ground, 0.3), width)
        draw(painter, _from_border(place) & top, shaded(tones.ground, shade))


def _paint_texture(painter: QPainter, rng: Random) -> None:
    for count, paint in ((190, _paint_patch), (1100, _paint_speck)):
        for _ in range(count):
            at = rng.uniform(0, ISLAND.width()), rng.uniform(0, ISLAND.height())
            paint(painter, at, landscape_at(at), rng)


def _paint_patch(painter: QPainter, at: Point, place: Landscape | None, rng: Random) -> None:
    tones, size = TONES[place] if place else _HARBOUR_GREEN, rng.uniform(20, 48)
    draw(painter, ellipse(*at, size, size * 0.42), faint(rng.choice(tones[1:]), 0.3))


def _paint_speck(painter: QPainter, at: Point, place: Landscape | None, rng: Random) -> None:
    """A petal, a fallen leaf or a stone."""
    with moved(painter, *at):
        painter.rotate(rng.uniform(-50, 50))
        size = rng.uniform(1.6, 2.6) * (1.6 if place == "autumn" else 1)
        draw(painter, ellipse(0, 0, size, size * 0.6), faint(rng.choice(_SPECKS[place]), 0.8))


def _paint_clearing(painter: QPainter, place: Landscape) -> None:
    (x, y), tones = CLEARINGS[place], TONES[place]
    draw(painter, ellipse(x, y + 5, *CLEARING), tones.dark)
    draw(painter, ellipse(x, y, *CLEARING), tones.light, faint(tones.dark, 0.8), 2)
    inner = ellipse(x, y + 2, CLEARING[0] - 16, CLEARING[1] - 10)
    draw(painter, inner, faint(theme.LIGHT, 0.18))


def _paint_fireflies(painter: QPainter, rng: Random) -> None:
    for _ in range(150):
        at = rng.uniform(0, ISLAND.width()), rng.uniform(0, ISLAND.height())
        if landscape_at(at) == "forest" and shore_distance(at) > 16:
            glow(painter, at, 11, "#E8FF80", 0.8)
            draw(painter, ellipse(*at, 1.5), "#FCFFD0")
