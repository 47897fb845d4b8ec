"""Mouse, trackpad and fingers, read as taps, drags and pinches."""

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, Signal
from PySide6.QtGui import (
    QEventPoint,
    QMouseEvent,
    QNativeGestureEvent,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

_SLOP = 12
"""How far a finger may slip and still have tapped."""
_WHEEL_ZOOM = 1.0015


class Gestures(QObject):
    """Watches one widget. Touch is read directly: Qt's pinch gesture also fires a stray press."""

    pressed = Signal()
    tapped = Signal(QPointF)
    dragged = Signal(QPointF)
    """By how much."""
    pinched = Signal(float, QPointF)
    """By what factor, and about which point."""

    def __init__(self, widget: QWidget, zooms: bool = True) -> None:
        """Unless it `zooms`, the wheel is left to the widget."""
        super().__init__(widget)
        self._zooms = zooms
        self._last: QPointF | None = None
        self._may_be_tap = False
        self._fingers: dict[int, QPointF] = {}
        widget.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event:
            case QMouseEvent():
                self._mouse(event)
            case QTouchEvent() if event.device().type() != event.device().DeviceType.TouchPad:
                self._touch(event)
            case QWheelEvent() if self._zooms:
                self.pinched.emit(_WHEEL_ZOOM ** event.angleDelta().y(), event.position())
            case QNativeGestureEvent() if (
                event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
            ):
                self.pinched.emit(1 + event.value(), event.position())
            case _:
                return False
        event.accept()
        return True

    def _mouse(self, event: QMouseEvent) -> None:
        if event.type() == QEvent.Type.MouseMove:
            self._move(event.position())
        elif event.button() != Qt.MouseButton.LeftButton:
            return
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._release(event.position())
        else:
            self._press(event.position())

    def _touch(self, event: QTouchEvent) -> None:
        before = self._fingers
        down = [point for point in event.points() if point.state() != QEventPoint.State.Released]
        self._fingers = {point.id(): point.position() for point in down}
        if event.type() == QEvent.Type.TouchCancel:
            self._fingers, self._last = {}, None
        elif event.type() == QEvent.Type.TouchBegin and len(down) == 1:
            self._press(down[0].position())
        elif len(down) > 1:
            self._last = None
            if before.keys() == self._fingers.keys():
                first, second = sorted(before)[:2]
                now = QLineF(self._fingers[first], self._fingers[second])
                self._pinch(QLineF(before[first], before[second]), now)
        elif down:
            self._move(down[0].position())
        else:
            self._release(event.points()[0].position())

    def _pinch(self, before: QLineF, now: QLineF) -> None:
        self.dragged.emit(now.center() - before.center())
        if before.length() and now.length():
            self.pinched.emit(now.length() / before.length(), now.center())

    def _press(self, at: QPointF) -> None:
        self._last, self._may_be_tap = at, True
        self.pressed.emit()

    def _move(self, at: QPointF) -> None:
        if self._last is None or (self._may_be_tap and QLineF(self._last, at).length() < _SLOP):
            return
        travel, self._last, self._may_be_tap = at - self._last, at, False
        self.dragged.emit(travel)

    def _release(self, at: QPointF) -> None:
        self._move(at)
        was_tap = self._last is not None and self._may_be_tap
        self._last = None
        if was_tap:
            self.tapped.emit(at)
