"""Doors and portcullises, each about the middle of its edge."""

from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.games.dragonstrike.state import PortcullisState
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    Pigment,
    draw,
    ellipse,
    faint,
    halo,
    linear,
    moved,
    polygon,
    polyline,
    rounded,
    rounded_rect,
)
from tabletop_ui.kit.shapes import within

DoorLook = Literal["shut", "open", "locked", "sealed"]

_REACH = 19
"""From the middle of a doorway to its jamb."""
_IRON, _STEEL, _RUNES = "#3A3440", "#B8C0D0", "#9CE4E0"


class Door(Drawing, frozen=True):
    look: DoorLook
    upright: bool
    passage: bool = False
    """A secret passage that has been found, which is a slab of the wall on a pivot."""

    def bounds(self) -> QRectF:
        return within(46 if self.look == "open" else 26)

    def paint(self, painter: QPainter) -> None:
        with moved(painter):
            painter.rotate(90 * self.upright)
            _paint_sill(painter)
            if self.look == "open":
                painter.translate(2 - _REACH, -3)
                painter.rotate(-76)
                painter.scale(0.8, 0.75)
                painter.translate(_REACH, 0)
            (_paint_slab if self.passage else _paint_leaf)(painter)
        if self.look == "locked":
            draw(painter, ellipse(0, 0, 10), "#7C1C20", theme.OUTLINE, 1.4)
            paint_padlock(painter, "#FFE490")
        elif self.look == "sealed":
            disc = ellipse(0, 0, 11.5)
            halo(painter, disc, _RUNES, 7, 0.8)
            draw(painter, disc, "#14404C", theme.OUTLINE, 1.4)
            paint_sigil(painter, _RUNES)


class Bars(Drawing, frozen=True):
    """A portcullis."""

    state: PortcullisState
    upright: bool

    def bounds(self) -> QRectF:
        return within(24)

    def paint(self, painter: QPainter) -> None:
        painter.rotate(90 * self.upright)
        _paint_sill(painter)
        if self.state == "raised":
            for x in range(-12, 13, 6):
                draw(painter, ellipse(x, 0, 1.8), theme.OUTLINE, faint(_STEEL, 0.7), 0.8)
            return
        if self.state == "bent":
            for way in (-1, 1):
                for x in (7, 13):
                    bar = polyline([(way * (x - 2), -8), (way * (x + 3), 0), (way * x, 8)])
                    draw(painter, bar, None, theme.OUTLINE, 4.2)
                    draw(painter, bar, None, _STEEL, 2.2)
            return
        # It is deeper than the wall, so that a token on either side leaves most of it in sight.
        draw(painter, rounded(-_REACH, -13, 2 * _REACH, 25, 2), faint(theme.OUTLINE, 0.85))
        for y in (-10, -3.5, 3):
            draw(painter, rounded(-_REACH, y, 2 * _REACH, 3), "#7C8298", theme.OUTLINE, 1)
        for x in range(-12, 13, 6):
            spike = [(x - 1.7, -14), (x + 1.7, -14), (x + 1.7, 9), (x, 14), (x - 1.7, 9)]
            draw(painter, polygon(spike), _STEEL, theme.OUTLINE, 1)


def paint_padlock(painter: QPainter, colour: Pigment) -> None:
    draw(painter, rounded(-2.8, -6, 5.6, 9, 2.8), None, colour, 1.6)
    draw(painter, rounded(-4.8, -1.8, 9.6, 7.6, 1.5), colour)
    draw(painter, ellipse(0, 1.8, 1.1, 1.6), theme.OUTLINE)


def paint_sigil(painter: QPainter, colour: Pigment) -> None:
    draw(painter, ellipse(0, 0, 8.2), None, colour, 1.2)
    draw(painter, polygon([(0, -7.5), (6.5, 3.8), (-6.5, 3.8)]), None, colour, 1.2)
    draw(painter, ellipse(0, 0, 1.8), colour)


def _paint_sill(painter: QPainter) -> None:
    sill = rounded(-_REACH - 2, -6, 2 * _REACH + 4, 12, 1)
    draw(painter, sill, faint("#B0A49C", 0.55), faint(theme.OUTLINE, 0.4), 0.8)


def _paint_leaf(painter: QPainter) -> None:
    leaf = rounded_rect(QRectF(-_REACH, -6.5, 2 * _REACH, 13), 2)
    draw(painter, leaf.translated(1, 2.5), faint(theme.SHADOW, 0.45))
    draw(painter, leaf, linear((0, -6), (0, 6), "#E09C50", "#A0602C"), theme.OUTLINE, 1.4)
    for y in (-2.2, 2.2):
        draw(painter, polyline([(1 - _REACH, y), (_REACH - 1, y)]), None, "#7C4824", 0.7)
    for x in (-11, 8):
        draw(painter, rounded(x, -6.5, 3, 13), _IRON)
    draw(painter, ellipse(0, 0, 2.6), theme.LEGAL, theme.OUTLINE, 0.8)


def _paint_slab(painter: QPainter) -> None:
    slab = rounded(-_REACH, -6.5, 2 * _REACH, 13, 2)
    draw(painter, slab.translated(1, 2.5), faint(theme.SHADOW, 0.45))
    draw(painter, slab, linear((0, -6), (0, 6), "#B4ACBC", "#7C768C"), theme.OUTLINE, 1.4)
    zigzag = polyline((x, 2.5 if x % 8 else -2.5) for x in range(-12, 13, 4))
    draw(painter, zigzag, None, theme.OUTLINE, 3.2)
    draw(painter, zigzag, None, theme.LEGAL, 1.6)
