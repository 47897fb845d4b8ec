"""The river and the harbour: banks, depths, pebbles and ripples."""

from math import cos, dist, sin, tau
from random import Random

from PySide6.QtGui import QPainter, QPainterPath

from tabletop.games.fluss_der_drachen import river
from tabletop_ui.games.fluss_der_drachen.art.palette import (
    DARK_WOOD,
    DEEPS,
    FOAM,
    SAND,
    SHALLOWS,
    figure,
)
from tabletop_ui.games.fluss_der_drachen.places import MOORINGS, PER_MM, on_island
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import (
    Point,
    draw,
    ellipse,
    faint,
    inked,
    lit,
    moved,
    polygon,
    polyline,
    rounded,
    shaded,
)

_PEBBLES = ("#E8E0D4", "#C4C0CC", "#F4DCB0", "#A8B4C4", "#D8B8A0")


def paint_water(painter: QPainter) -> None:
    rng, water = Random(2), polygon(map(on_island, river.SHORE))
    draw(painter, water, None, faint(theme.SHADE, 0.28), 29)
    draw(painter, water, None, SAND, 23)
    draw(painter, water, DEEPS)
    with moved(painter):
        painter.setClipPath(water)
        for width in (76, 54, 34, 16):
            draw(painter, water, None, faint(SHALLOWS, 0.3), width)
        for centre in MOORINGS.values():
            _paint_pebbles(painter, centre, rng)
        with moved(painter, 0, 3):
            draw(painter, water, None, faint("#14508C", 0.25), 12)
        _paint_ripples(painter, rng)
    draw(painter, water, None, "#C8A870", 6)
    draw(painter, water, None, FOAM, 3)
    _paint_harbour(painter)
    for reach, aside in ((256, 20), (410, -21), (556, 21), (712, -20), (846, 12), (856, -8)):
        figure(painter, "lily", *on_island(river.point_at(reach, aside)), 0.85)
    for reach, aside in ((96, -33), (246, -33), (400, 33), (566, -33), (722, 33), (852, -33)):
        figure(painter, "reeds", *on_island(river.point_at(reach, aside)))


def _paint_pebbles(painter: QPainter, centre: Point, rng: Random) -> None:
    radius = river.PEBBLES_RADIUS * PER_MM
    draw(painter, ellipse(*centre, radius), faint("#9CE4DC", 0.8))
    laid: list[Point] = []
    for _ in range(500):
        angle, far = rng.uniform(0, tau), (radius - 5) * rng.random() ** 0.5
        x, y = centre[0] + far * cos(angle), centre[1] + far * sin(angle)
        if all(dist((x, y), other) > 11 for other in laid):
            laid.append((x, y))
    for x, y in sorted(laid, key=lambda at: at[1]):
        tone, size = rng.choice(_PEBBLES), rng.uniform(4.6, 7)
        draw(painter, ellipse(x, y + 1.4, size, size * 0.78), shaded(tone, 0.45))
        draw(painter, ellipse(x, y, size, size * 0.72), tone)
        draw(painter, ellipse(x - 1.4, y - 1.4, size * 0.45, size * 0.25), lit(tone, 0.7))
    draw(painter, ellipse(*centre, radius), faint(SHALLOWS, 0.2))


def _paint_ripples(painter: QPainter, rng: Random) -> None:
    x, y = on_island(river.HARBOUR)
    places = [(x - 44, y - 58), (x + 36, y - 66), (x + 44, y + 58), (x - 70, y + 4)]
    for reach in range(56, river.LENGTH, 15):
        at = on_island(river.point_at(reach, rng.uniform(-16, 16)))
        if all(dist(at, mooring) > 78 for mooring in MOORINGS.values()):
            places.append(at)
    for x, y in places:
        wave = QPainterPath()
        wave.moveTo(x - 14, y)
        wave.quadTo(x - 7, y + 6, x, y)
        wave.quadTo(x + 7, y + 6, x + 14, y)
        draw(painter, wave, None, faint(FOAM, 0.75), 2.2)


def _paint_harbour(painter: QPainter) -> None:
    """A quay of planks, which keeps to the bank because the ship sails all the water."""
    (x, y), radius = on_island(river.HARBOUR), river.HARBOUR_RADIUS * PER_MM
    for plank in range(17):
        with moved(painter, x, y):
            painter.rotate(52 + plank * 5.6)
            tone = "#D99858" if plank % 3 else "#C4824A"
            draw(painter, rounded(radius - 2, -5.6, 26, 11.2, 2), tone, DARK_WOOD, 1.4)
    for post in range(4):
        angle = (50 + post * 31) * tau / 360
        foot = x + radius * cos(angle), y + radius * sin(angle)
        inked(painter, polyline([foot, (foot[0], foot[1] - 9)]), "#A86038", 6.5, 1.75)
        draw(painter, ellipse(foot[0], foot[1] - 10, 3.2, 2.2), SAND)
