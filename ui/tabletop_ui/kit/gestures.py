"""Mouse, trackpad and fingers, read as taps, drags and pinches, or as holds."""

from collections.abc import Callable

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
_MOUSE = -1
"""Its number among the fingers."""


class Hold:
    """A finger or the mouse that something has claimed until it lifts. This one does nothing."""

    def move(self, at: QPointF) -> None:
        """It is still down."""

    def release(self, at: QPointF) -> None:
        self.cancel()

    def cancel(self) -> None:
        """It was taken away, and not lifted."""


class Gestures(QObject):
    """Watches one widget. Touch is read directly: Qt's pinch gesture also fires a stray press."""

    pressed = Signal()
    tapped = Signal(QPointF)
    dragged = Signal(QPointF)
    """By how much."""
    pinched = Signal(float, QPointF)
    """By what factor, and about which point."""
    hovered = Signal(QPointF)
    right_button = Signal(bool)
    """With whether it is down."""

    def __init__(self, widget: QWidget, zooms: bool = True) -> None:
        """Unless it `zooms`, the wheel is left to the widget."""
        super().__init__(widget)
        self.claim: Callable[[QPointF, bool], Hold | None] = lambda at, is_mouse: None
        """Is offered each press. What it claims takes no part in any gesture."""
        self._zooms = zooms
        self._last: QPointF | None = None
        self._may_be_tap = False
        self._fingers: dict[int, QPointF] = {}
        self._holds: dict[int, Hold] = {}
        widget.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        widget.installEventFilter(self)

    def let_go(self) -> None:
        """Cancel everything. A finger that stays down counts as a new one when it next moves."""
        holds, self._holds = self._holds, {}
        self._fingers, self._last = {}, None
        for hold in holds.values():
            hold.cancel()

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
        at, is_release = event.position(), event.type() == QEvent.Type.MouseButtonRelease
        if event.type() == QEvent.Type.MouseMove:
            if _MOUSE in self._holds:
                self._holds[_MOUSE].move(at)
            elif event.buttons() & Qt.MouseButton.LeftButton:
                self._move(at)
            else:
                self.hovered.emit(at)
        elif event.button() == Qt.MouseButton.RightButton:
            self.right_button.emit(not is_release)
        elif event.button() != Qt.MouseButton.LeftButton:
            return
        elif not is_release:
            self._holds.pop(_MOUSE, Hold()).cancel()
            if not self._offer(_MOUSE, at):
                self._press(at)
        elif _MOUSE in self._holds:
            self._holds.pop(_MOUSE).release(at)
        else:
            self._release(at)

    def _touch(self, event: QTouchEvent) -> None:
        if event.type() == QEvent.Type.TouchCancel:
            self.let_go()
            return
        if event.type() == QEvent.Type.TouchBegin:
            # If the last fingers' lifting went unheard, they are gone all the same.
            self._fingers = {}
            for finger in self._holds.keys() - {_MOUSE}:
                self._holds.pop(finger).cancel()
        free = [point for point in event.points() if not self._is_held(point)]
        before = self._fingers
        down = [point for point in free if point.state() != QEventPoint.State.Released]
        self._fingers = {point.id(): point.position() for point in down}
        if not before and len(down) == 1:
            self._press(down[0].position())
        elif len(down) > 1:
            self._last = None
            if before.keys() == self._fingers.keys():
                first, second = sorted(before)[:2]
                now = QLineF(self._fingers[first], self._fingers[second])
                self._pinch(QLineF(before[first], before[second]), now)
        elif down:
            self._move(down[0].position())
        elif free:
            self._release(free[0].position())

    def _is_held(self, point: QEventPoint) -> bool:
        """Passes the point on to its hold, or offers it if it is new."""
        finger, is_lifted = point.id(), point.state() == QEventPoint.State.Released
        if finger not in self._holds:
            is_new = finger not in self._fingers and not is_lifted
            return is_new and self._offer(finger, point.position())
        if is_lifted:
            self._holds.pop(finger).release(point.position())
        else:
            self._holds[finger].move(point.position())
        return True

    def _offer(self, finger: int, at: QPointF) -> bool:
        if (hold := self.claim(at, finger == _MOUSE)) is not None:
            self._holds[finger] = hold
            self.pressed.emit()
        return hold is not None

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
