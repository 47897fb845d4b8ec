"""The sky and the lava plain behind the volcano."""

import math
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop_ui.games.lava_dragon.camera import isometric
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    draw,
    ellipse,
    faint,
    glow,
    ground_shadow,
    linear,
    lit,
    mix,
    polygon,
    shaded,
)

NIGHT = "#1A141F"

_LEFT, _TOP, _WIDTH, _HEIGHT = -1000, -860, 2000, 1480
_RIDGES = ((-112, 90, "#33202F"), (-42, 80, "#291B29"), (48, 60, "#201722"))
"""For each, far to near: its base, its height and its colour."""


class Backdrop(Drawing, frozen=True):
    """It fades to `NIGHT` at its edges, so that it has none."""

    plain: bool
    """Whether to show the ground, which is drawn as seen from a corner."""

    def bounds(self) -> QRectF:
        return QRectF(_LEFT, _TOP, _WIDTH, _HEIGHT)

    def paint(self, painter: QPainter) -> None:
        rng = Random(4)
        sky = (NIGHT, "#1B1523", "#1F1727", "#35202E", "#452530", "#241822", NIGHT, NIGHT)
        painter.fillRect(self.bounds(), linear((0, _TOP), (0, _TOP + _HEIGHT), *sky))
        glow(painter, (0, -262), 620, "#C2481E", 0.55, 0.75)
        _paint_smoke(painter, rng)
        for ridge in _RIDGES:
            _paint_ridge(painter, rng, *ridge)
        if self.plain:
            ground_shadow(painter, (0, 50), 600, 0.8, 0.47)
            _paint_plain(painter, rng)
        _paint_sparks(painter, rng)
        for side in (-1, 1):
            edge = side * _WIDTH / 2
            dusk = linear((edge * 0.62, 0), (edge, 0), faint(NIGHT, 0), NIGHT)
            painter.fillRect(QRectF(edge * 0.62, _TOP, edge * 0.39, _HEIGHT).normalized(), dusk)


def _paint_smoke(painter: QPainter, rng: Random) -> None:
    for side in (-1, 1):
        for start, height, puffs, thickness in ((340, -262, 12, 0.5), (240, -182, 9, 0.6)):
            bank = QPainterPath()
            for puff in range(puffs):
                y = height + 40 - puff * 13 + rng.uniform(-10, 10) + side * 16
                radius = rng.uniform(26, 38) + puff * 3
                bank = bank.united(ellipse(side * (start + puff * 40), y, radius))
            lit_edge = faint("#6A3A40", thickness * 0.7), faint("#3A2230", 0)
            draw(painter, bank, linear((0, height - 110), (0, height + 60), *lit_edge))


def _paint_ridge(painter: QPainter, rng: Random, base: int, height: int, colour: str) -> None:
    bottom = _TOP + _HEIGHT
    x = float(_LEFT)
    outline = [(x, float(bottom))]
    while x < _LEFT + _WIDTH:
        rise = height * min(1.3, abs(x) / 540) * (0.7 + 0.6 * math.sin(x / 62 + base))
        y, width = base - round(rise / 14) * 14, rng.choice((28, 42, 56))
        outline += [(x, y), (x + width, y)]
        x += width
    haze = mix(colour, "#5A2A2C", 0.3) if base < 0 else NIGHT
    fill = linear((0, base - height), (0, base + (130 if base < 0 else 420)), colour, haze)
    draw(painter, polygon([*outline, (x, bottom)]), fill)


def _paint_plain(painter: QPainter, rng: Random) -> None:
    """Small studded plates, with two rivers of lava running out from under the volcano."""
    plates = [(i / 2, j / 2) for i in range(-12, 28) for j in range(-12, 28) if max(i, j) >= 3]
    for u, v in sorted(plates, key=sum):
        x, y = isometric(u + 0.25, v + 0.25, -0.3)
        nearness = max(0, 1 - max(0, math.hypot(u, v) - 5) / 7.5) ** 1.3
        if not nearness:
            continue
        heat = _heat(u + 0.25, v + 0.25)
        if heat > 0:
            plate = mix("#5A140E", "#D8481A", heat * rng.uniform(0.7, 1))
            stud, opacity = mix("#7A2010", "#FF7A30", heat), nearness**1.5 * 0.85
        else:
            plate = mix("#2C2230", "#372A36", rng.random())
            stud, opacity = lit(plate, 0.05), nearness * 0.62 * min(1, max(0, y + 12) / 140)
        corners = ((0.015, 0.015), (0.485, 0.015), (0.485, 0.485), (0.015, 0.485))
        painter.setOpacity(opacity)
        draw(painter, polygon(isometric(u + a, v + b, -0.3) for a, b in corners), plate)
        draw(painter, ellipse(x + 1, y + 1, 9, 4), shaded(plate, 0.6))
        draw(painter, ellipse(x, y - 2, 9, 4), stud)
        painter.setOpacity(1)
        if heat > 0:
            glow(painter, (x, y), 52, "#FF3808", 0.1 * nearness**2, 0.55)


def _heat(u: float, v: float) -> float:
    left = 1 - abs(v + 0.6 - 0.9 * math.sin((u + 4) * 1.25)) / 0.85 if u > 1 else 0
    right = 1 - abs(u + 0.8 - 0.9 * math.sin((v + 4) * 1.1 + 2)) / 0.85 if v > 1 else 0
    return max(left, right)


def _paint_sparks(painter: QPainter, rng: Random) -> None:
    for _ in range(90):
        x, y = rng.gauss(0, 300), rng.uniform(-620, -150)
        if abs(x) > 250 or y < -470:
            glow(painter, (x, y), 8, "#FF7A28", 0.6)
            spark = ellipse(x, y, rng.uniform(0.6, 1.6))
            draw(painter, spark, faint("#FFC070", rng.uniform(0.3, 0.9)))
