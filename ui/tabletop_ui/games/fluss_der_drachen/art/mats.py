"""A player's mat, and the pads that lie on it during a race."""

from math import cos, sin, tau
from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.engine.players import Colour
from tabletop.games.fluss_der_drachen.pieces import Face
from tabletop_ui.games.fluss_der_drachen.art.die import paint_emblem
from tabletop_ui.games.fluss_der_drachen.art.palette import CREAM, FOAM, LINE, RED, figure
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import (
    Point,
    draw,
    drop_shadow,
    ellipse,
    faint,
    linear,
    mix,
    moved,
    polygon,
    rounded,
    rounded_rect,
)
from tabletop_ui.kit.shapes import within
from tabletop_ui.kit.signs import beckon
from tabletop_ui.kit.text import fitted, write

MAT = within(158, 84)
PAD = within(72, 64)

PadKind = Literal["roll", "stop", "breath", "call"]

_LIT_PADS: dict[PadKind, tuple[str, str]] = {
    "roll": ("#FFE9A0", "#F4B83C"),
    "stop": ("#FF7A66", "#D8303C"),
    "breath": ("#3C6C9C", "#284468"),
    "call": ("#7CE8A0", "#2FA85C"),
}


class Mat(Drawing, frozen=True):
    name: str
    colour: Colour
    is_awaited: bool
    is_super: bool

    def bounds(self) -> QRectF:
        return MAT.adjusted(-14, -14, 14, 18)

    def paint(self, painter: QPainter) -> None:
        colour, plate = theme.LIVERIES[self.colour].colour, rounded_rect(MAT, 20)
        drop_shadow(painter, plate, 11, 0.55)
        top = mix(theme.PANEL, colour, 0.42 if self.is_awaited else 0.16)
        rim = 5 if self.is_awaited else 2.5
        draw(painter, plate, linear((0, -84), (0, 50), top, theme.PANEL), colour, rim)
        paint_mark(painter, self.colour, (-132, -65), 9)
        font = theme.font(22, bold=True)
        write(painter, (-115, -65), fitted(self.name, font, 225), font)
        if self.is_super:
            with moved(painter, 134, -66):
                paint_emblem(painter, "water", 13)


class Hollow(Drawing, frozen=True):
    """The place for something that is not there yet."""

    width: float
    height: float
    radius: float

    def bounds(self) -> QRectF:
        return QRectF(-self.width / 2 - 2, -self.height / 2 - 2, self.width + 4, self.height + 4)

    def paint(self, painter: QPainter) -> None:
        hollow = rounded_rect(self.bounds().adjusted(2, 2, -2, -2), self.radius)
        draw(painter, hollow, faint(theme.SHADOW, 0.3), faint(theme.WHITE, 0.18), 1.6)


class Pad(Drawing, frozen=True):
    kind: PadKind
    is_lit: bool
    faces: tuple[Face, ...] = ()
    """On a pad for calling "Stop", those that it is called for."""

    def bounds(self) -> QRectF:
        return PAD.adjusted(-16, -16, 16, 16)

    def paint(self, painter: QPainter) -> None:
        plate = rounded_rect(PAD, 18)
        tones = _LIT_PADS[self.kind] if self.is_lit else ("#1E1928", "#302840")
        if self.is_lit and self.kind != "breath":
            beckon(painter, plate)
        draw(painter, plate, linear((0, -64), (0, 64), *tones), faint(theme.WHITE, 0.2), 1.6)
        if self.kind == "stop":
            self._paint_wanted(painter)
        elif self.kind == "call":
            painter.setOpacity(1 if self.is_lit else 0.55)
            figure(painter, "chest", 0, 16, 1.05)
            ink = LINE if self.is_lit else theme.WHITE
            write(painter, (0, 42), "Ratzfatz!", theme.font(23, bold=True), ink, "centre")
        elif self.kind == "breath" and self.is_lit:
            paint_icon(painter, "weather-windy", (0, -16), 60, FOAM)

    def _paint_wanted(self, painter: QPainter) -> None:
        places = [(0, 0, 54)] if len(self.faces) == 1 else [(-20, -12, 45), (36, -26, 31)]
        for face, (x, y, radius) in zip(self.faces, places, strict=True):
            with moved(painter, x, y):
                draw(painter, ellipse(0, 0, radius + 3), CREAM)
                paint_emblem(painter, face, radius)
        paint_stop_sign(painter, (42, 34), 27)


def paint_stop_sign(painter: QPainter, at: Point, radius: float) -> None:
    corners = (tau * (corner + 0.5) / 8 for corner in range(8))
    with moved(painter, *at, radius / 50):
        sign = polygon((50 * cos(angle), 50 * sin(angle)) for angle in corners)
        draw(painter, sign, None, LINE, 10)
        draw(painter, sign, RED, CREAM, 5)
        figure(painter, "palm", 4, 1, 1)


class Meter(Drawing, frozen=True):
    """The blower's breath."""

    width: int
    twentieths: int

    def bounds(self) -> QRectF:
        return QRectF(-self.width / 2 - 3, -self.width / 10 - 3, self.width + 6, self.width / 5 + 6)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.width / 100, self.width / 100)
        draw(painter, rounded(-50, -9, 100, 18, 9), faint(theme.SHADE, 0.85), CREAM, 2)
        if self.twentieths:
            fill = FOAM if self.twentieths > 5 else theme.EMBER
            draw(painter, rounded(-46, -5, 4.6 * self.twentieths, 10, 5), fill)


class Shout(Drawing, frozen=True):
    """A call, in a burst. "Ratzfatz" fills from the left as it is said."""

    kind: Literal["moored", "stopped", "late"]
    tenths: int = 10
    scale: float = 1

    def bounds(self) -> QRectF:
        return QRectF(-166 * self.scale, -80 * self.scale, 332 * self.scale, 166 * self.scale)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale, self.scale)
        spikes = ((tau * i / 36, 0.86 if i % 2 else 1) for i in range(36))
        burst = polygon((154 * far * cos(a), 68 * far * sin(a)) for a, far in spikes)
        drop_shadow(painter, burst, 8, 0.5)
        draw(painter, burst, CREAM)
        said = QPainterPath()
        said.addRect(-154, -70, 30.8 * self.tenths, 140)
        tone = {"moored": "#8CEEAC", "stopped": "#FFC8BC", "late": "#D8D2EC"}[self.kind]
        draw(painter, burst.intersected(said), tone)
        draw(painter, burst, None, LINE, 4)
        match self.kind:
            case "moored":
                figure(painter, "chest", -86, 22, 0.72)
                words, size = "Ratzfatz!", 35
            case "stopped":
                paint_stop_sign(painter, (-76, 0), 40)
                words, size = "Stop!", 48
            case "late":
                paint_icon(painter, "timer-sand-complete", (-84, 0), 60, LINE)
                words, size = "Time’s up", 33
        write(painter, (36, 0), words, theme.font(size, bold=True), LINE, "centre")
