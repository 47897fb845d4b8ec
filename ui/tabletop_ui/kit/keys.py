"""Each person's keys for a run, and how they are drawn."""

import math
from typing import Literal, get_args

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import draw, linear, lit, moved, polygon, polyline, rounded_rect, shaded
from tabletop_ui.kit.text import fitted, width_of, write

Control = Literal["up", "left", "down", "right", "act", "call"]

CONTROLS: tuple[Control, ...] = get_args(Control)

CAP = 30
"""The height of a key, and the width of a narrow one."""

_ARROWS = {"Up": 0, "Right": 90, "Down": 180, "Left": 270}
_SPOKEN = {"Return": "Enter", "Enter": "Num Enter", "Backspace": "Back"}
_WIDEST_NAME = 56


class Keys(Struct, frozen=True):
    """By Qt's names for them, such as `W`, `Space` and `Left`."""

    up: str
    left: str
    down: str
    right: str
    act: str
    call: str

    def of(self, control: Control) -> str:
        key: str = getattr(self, control)
        return key


def spoken(key: str) -> str:
    """What is printed on the key."""
    return _SPOKEN.get(key, key)


def cap_width(key: str) -> float:
    if key in _ARROWS:
        return CAP
    return max(
        CAP, math.ceil(min(_WIDEST_NAME, width_of(spoken(key), theme.font(13, bold=True)))) + 16
    )


def paint_cap(painter: QPainter, box: QRectF, key: str, colour: str | None = None) -> None:
    """With a colour, it is lit and pressed down."""
    face = colour or theme.PARCHMENT
    draw(painter, rounded_rect(box, 7), shaded(face, 0.45), theme.OUTLINE, 1.4)
    top = box.adjusted(1.5, 1.5, -1.5, -4.5).translated(0, 2 if colour else 0)
    sheen = linear((0, top.top()), (0, top.bottom()), lit(face, 0.5), face)
    draw(painter, rounded_rect(top, 5.5), sheen)
    x, y = top.center().x(), top.center().y()
    if key in _ARROWS:
        with moved(painter, x, y):
            painter.rotate(_ARROWS[key])
            draw(painter, polygon([(0, -7), (5.5, 0), (-5.5, 0)]), theme.INK)
            draw(painter, polyline([(0, -1), (0, 6)]), None, theme.INK, 3)
        return
    font = theme.font(16 if len(key) == 1 else 13, bold=True)
    write(painter, (x, y), fitted(spoken(key), font, top.width() - 4), font, theme.INK, "centre")


class KeyCap(Drawing, frozen=True):
    """One key, about the origin."""

    key: str
    scale: float = 1

    def bounds(self) -> QRectF:
        across, down = (cap_width(self.key) / 2 + 1) * self.scale, (CAP / 2 + 1) * self.scale
        return QRectF(-across, -down, 2 * across, 2 * down)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale, self.scale)
        width = cap_width(self.key)
        paint_cap(painter, QRectF(-width / 2, -CAP / 2, width, CAP), self.key)


class SteeringCaps(Drawing, frozen=True):
    """The four keys that steer, laid out as on a keyboard, about the origin."""

    keys: Keys
    scale: float = 1

    def bounds(self) -> QRectF:
        across, down = (1.5 * self._width() + 3) * self.scale, (CAP + 2) * self.scale
        return QRectF(-across, -down, 2 * across, 2 * down)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale, self.scale)
        width = self._width()
        for control, (column, row) in zip(
            CONTROLS, ((0, -1), (-1, 0), (0, 0), (1, 0)), strict=False
        ):
            box = QRectF(column * (width + 2) - width / 2, row * (CAP + 2) + 1, width, CAP)
            paint_cap(painter, box, self.keys.of(control))

    def _width(self) -> float:
        return max(cap_width(self.keys.of(control)) for control in CONTROLS[:4])
