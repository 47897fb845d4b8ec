"""What lies over the board while a run is about to go on, or is paused."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.paint import (
    draw,
    drop_shadow,
    ellipse,
    faint,
    halo,
    linear,
    painting,
    polygon,
    rounded_rect,
)
from tabletop_ui.kit.panel import paint_panel
from tabletop_ui.kit.text import write

_RADIUS = 64
_AFTERGLOW = 0.35
"""How long the last light shows after the run has begun, in seconds."""
_LIGHTS = (theme.GO, theme.LEGAL, theme.EMBER, theme.STOP)
"""By the seconds to go. A child who cannot yet read the numbers knows a traffic light."""


class Countdown(QWidget):
    """It is small and lets touches through, so that people can take hold meanwhile."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._seconds = 0.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedSize(3 * _RADIUS, 3 * _RADIUS)
        self.hide()

    @property
    def number(self) -> int:
        return max(0, math.ceil(round(self._seconds, 6)))

    def set_seconds(self, seconds: float | None) -> None:
        is_shown = seconds is not None and seconds > -_AFTERGLOW
        if is_shown != self.isVisibleTo(self.parentWidget() or self):
            self.setVisible(is_shown)
        if seconds is not None and is_shown:
            self._seconds = seconds
            self.setAccessibleName(self._word())
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = _LIGHTS[min(self.number, len(_LIGHTS) - 1)]
        share = self._seconds - self.number + 1 if self.number else 1
        with painting(self) as painter:
            painter.translate(QRectF(self.rect()).center())
            painter.setOpacity(min(1, 1 + self._seconds / _AFTERGLOW))
            disc = ellipse(0, 0, _RADIUS)
            draw(painter, disc, faint(theme.TABLE, 0.84), theme.OUTLINE, 2)
            draw(painter, ellipse(0, 0, _RADIUS - 8), None, faint(colour, 0.2), 8)
            arc = _arc(_RADIUS - 8, share)
            halo(painter, arc, colour, 16, 0.4)
            draw(painter, arc, None, colour, 8)
            font = theme.font(68 if self.number else 42, bold=True, serif=True)
            write(painter, (0, 0), self._word(), font, colour, "centre")

    def _word(self) -> str:
        return str(self.number) if self.number else "Go!"


def _arc(radius: float, share: float) -> QPainterPath:
    box, path = QRectF(-radius, -radius, 2 * radius, 2 * radius), QPainterPath()
    path.arcMoveTo(box, 90)
    path.arcTo(box, 90, 360 * share)
    return path


class _GoOn(Button):
    def sizeHint(self) -> QSize:
        return QSize(2 * _RADIUS + 32, 2 * _RADIUS + 32)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        x, y = box.center().x(), box.center().y()
        disc = ellipse(x, y, _RADIUS - 6)
        drop_shadow(painter, disc, 14)
        top = theme.EMBER if self.isDown() else theme.EMBER_LIGHT
        draw(
            painter, disc, linear((0, y - 58), (0, y + 58), top, theme.EMBER_DARK), theme.OUTLINE, 2
        )
        arrow = polygon([(x - 14, y - 23), (x + 26, y), (x - 14, y + 23)])
        draw(painter, arrow, theme.ON_EMBER, theme.ON_EMBER, 8)


class PauseVeil(QWidget):
    """Dims the board, with one large button that a child can find."""

    def __init__(self, parent: QWidget, resume: Callable[[], object]) -> None:
        super().__init__(parent)
        self.button = _GoOn("Play on", resume, kind="bare")
        self.button.setParent(self)
        self.button.setFixedSize(self.button.sizeHint())
        self.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.button.move(self.rect().center() - self.button.rect().center())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw(painter, rounded_rect(QRectF(self.rect()), 16), faint(theme.SHADOW, 0.55))
            x, top = self.width() / 2, self.button.geometry().top()
            card = QRectF(x - 120, top - 68, 240, self.button.height() + 82)
            drop_shadow(painter, rounded_rect(card, theme.RADIUS), 24)
            paint_panel(painter, card)
            at = (x, top - 24)
            font = theme.font(theme.BANNER, bold=True, serif=True)
            write(painter, at, "Paused", font, align="centre")
