"""The button that lifts the curtain for as long as it is held."""

from PySide6.QtCore import QEvent, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.paint import draw, faint, rounded_rect
from tabletop_ui.kit.touch.pressing import WORKS_WHILE_HELD
from tabletop_ui.shell.table.curtain import Curtain

HOLD = 600
"""Milliseconds: longer than the slowest tap."""

_INTERRUPTIONS = (QEvent.Type.Hide, QEvent.Type.WindowDeactivate)


class PeekButton(Button):
    """It fills while it is held, and nothing shows until it is full."""

    def __init__(self, curtain: Curtain) -> None:
        self._filling = QVariantAnimation()
        super().__init__("Hold to peek", icon="curtains", kind="secret")
        self.setProperty(WORKS_WHILE_HELD, True)
        filling = self._filling
        filling.setParent(self)
        filling.setDuration(HOLD)
        filling.setStartValue(0.0)
        filling.setEndValue(1.0)
        filling.valueChanged.connect(self._show_progress)
        filling.stateChanged.connect(self._show_progress)
        filling.finished.connect(curtain.start_peek)
        self.pressed.connect(filling.start)
        self.released.connect(filling.stop)
        self.released.connect(curtain.end_peek)

    def event(self, event: QEvent) -> bool:
        if event.type() in _INTERRUPTIONS:
            self._filling.stop()
        return super().event(event)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        if self._filling.state() == QVariantAnimation.State.Running:
            painter.save()
            painter.setClipRect(
                QRectF(0, 0, box.width() * self._filling.currentValue(), box.height())
            )
            draw(painter, rounded_rect(box, box.height() / 2), faint(theme.SECRET, 0.45))
            painter.restore()
        super().paint_face(painter, box)

    def _show_progress(self) -> None:
        self.update()
