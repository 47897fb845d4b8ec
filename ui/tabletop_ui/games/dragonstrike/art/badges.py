"""What a token wears: Hit Point pips, a number, and a badge for each state."""

import math
from collections.abc import Sequence
from typing import Literal

from PySide6.QtGui import QPainter

from tabletop.games.dragonstrike.content.creatures import Status
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_art
from tabletop_ui.kit.paint import Point, draw, ellipse, faint, moved, rounded
from tabletop_ui.kit.text import width_of, write

Badge = Literal[Status, "hovering", "captive", "boosted", "weakened"]

_PLATE, _PIP, _LOST = "#150E18", "#FF5A4E", "#8A7F96"
_MOST_PIPS = 8
_BADGE_SCALE = 0.58
_BADGE_STEP = 12
_FIRST_BADGE, _BADGE_ARC = math.radians(-52), math.radians(92)


def paint_pips(
    painter: QPainter, at: Point, hit_points: int, most: int, secret: bool, scale: float = 1
) -> None:
    """A pip for each Hit Point, or figures when there are too many to count at a glance."""
    if most < 1:
        return
    colour = theme.SECRET if secret else _PIP
    with moved(painter, *at, scale):
        if most > _MOST_PIPS:
            font, words = theme.font(8, bold=True), f"{hit_points}/{most}"
            width = width_of(words, font) + 15
            _paint_plate(painter, width)
            draw(painter, ellipse(5.5 - width / 2, 0, 2.4), colour)
            write(painter, (10.5 - width / 2, 0), words, font)
            return
        step = min(6.2, 42 / most)
        _paint_plate(painter, most * step + 4)
        for pip in range(most):
            x = (pip - (most - 1) / 2) * step
            if pip < hit_points:
                draw(painter, ellipse(x, 0, step * 0.4), colour)
            else:
                draw(painter, ellipse(x, 0, step * 0.31), None, _LOST, 0.8)


def _paint_plate(painter: QPainter, width: float) -> None:
    draw(painter, rounded(-width / 2, -4.8, width, 9.6, 4.8), _PLATE, faint(theme.WHITE, 0.3), 0.8)


def paint_number(painter: QPainter, at: Point, number: int, rim: str) -> None:
    draw(painter, ellipse(*at, 6.2), _PLATE, rim, 1.1)
    font = theme.font(9 if number < 10 else 7, bold=True)
    write(painter, at, str(number), font, theme.TEXT, "centre")


def paint_badges(painter: QPainter, states: Sequence[Badge], radius: float) -> None:
    """Down the right of a token's rim, overlapping if there are many."""
    step = min(_BADGE_STEP / radius, _BADGE_ARC / max(1, len(states) - 1))
    for place, state in reversed(list(enumerate(states))):
        angle = _FIRST_BADGE + place * step
        with moved(painter, radius * math.cos(angle), radius * math.sin(angle), _BADGE_SCALE):
            paint_art(painter, f"dragonstrike/badges/{state}")
