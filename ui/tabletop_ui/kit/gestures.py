"""Mouse, trackpad and fingers, read as taps, drags and pinches, or as holds."""

from collections.abc import Callable
from typing import ClassVar

from PySide6.QtCore import QEvent, QLineF, QMetaMethod, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit.touch.contact import SLOP, Contact

_WHEEL_ZOOM = 1.0015
_MOUSE = None
"""It stands among the contacts that hold something."""


class Hold:
    """A finger or the mouse that something has claimed until it lifts. This one does nothing."""

    makes_a_move: ClassVar[bool] = False
    """Whether letting go does. Then it is cancelled for anything that may be a resting hand."""

    def move(self, at: QPointF) -> None:
        """It is still down."""

    def release(self, at: QPointF) -> None:
        self.cancel()

    def cancel(self) -> None:
        """It was taken away, and not lifted."""


class Gestures(QObject):
    """Watches one widget. Its fingers come from the window's router."""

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
        self._widget = widget
        self._offered: set[Contact] = set()
        self._fingers: dict[Contact, QPointF] = {}
        """Those that nothing has claimed, and where each last had an effect."""
        self._holds: dict[Contact | None, Hold] = {}
        widget.installEventFilter(self)

    @staticmethod
    def of(widget: QWidget) -> "Gestures | None":
        return widget.findChild(Gestures, options=Qt.FindChildOption.FindDirectChildrenOnly)

    @property
    def drags(self) -> bool:
        return self.isSignalConnected(QMetaMethod.fromSignal(self.dragged))

    def land(self, contact: Contact) -> bool:
        """Whether it has a use for a new contact, beyond a tap that a click would do for."""
        at = self._widget.mapFromGlobal(contact.at)
        if not self._offer(contact, at):
            if not self.drags:
                return False
            self._fingers[contact] = at
            self.pressed.emit()
        self._offered.add(contact)
        return True

    def take_over(self, contact: Contact) -> None:
        """One that came down on a child of the widget, and has begun to drag."""
        self._offered.add(contact)
        self._fingers[contact] = self._widget.mapFromGlobal(contact.start)

    def follow(self, contact: Contact) -> None:
        at = self._widget.mapFromGlobal(contact.at)
        if contact in self._holds:
            self._follow_hold(contact, at)
        elif contact in self._fingers:
            self._follow_finger(contact, at)
        elif contact not in self._offered and not contact.is_over and self._offer(contact, at):
            self._offered.add(contact)
        if contact.is_over:
            self._offered.discard(contact)

    def let_go(self) -> None:
        """Cancel everything. A finger that stays down is offered anew when it next moves."""
        holds, self._holds = self._holds, {}
        self._offered, self._fingers, self._last = set(), {}, None
        for hold in holds.values():
            hold.cancel()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event:
            case QMouseEvent():
                self._mouse(event)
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

    def _follow_hold(self, contact: Contact, at: QPointF) -> None:
        hold = self._holds[contact]
        if contact.is_void or (hold.makes_a_move and contact.is_idle):
            self._holds.pop(contact).cancel()
        elif contact.is_lifted:
            self._holds.pop(contact).release(at)
        else:
            hold.move(at)

    def _follow_finger(self, contact: Contact, at: QPointF) -> None:
        if contact.is_void or contact.is_idle:
            del self._fingers[contact]
            return
        # Something that only rests beside a finger drops out of the count as it becomes idle.
        pair = [each for each in self._fingers if not (each.is_idle or each.is_void)][:2]
        if len(pair) == 2 and contact in pair:
            self._pinch(*pair)
        elif contact.has_travelled and contact in pair and at != self._fingers[contact]:
            travel, self._fingers[contact] = at - self._fingers[contact], at
            self.dragged.emit(travel)
        if contact.is_lifted:
            self._fingers.pop(contact, None)
            if contact.is_alone and not contact.has_travelled and self._is_uncovered(contact):
                self.tapped.emit(at)

    def _pinch(self, first: Contact, second: Contact) -> None:
        before = QLineF(self._fingers[first], self._fingers[second])
        now = QLineF(*(self._widget.mapFromGlobal(each.at) for each in (first, second)))
        slip = max(QLineF(before.p1(), now.p1()).length(), QLineF(before.p2(), now.p2()).length())
        if not slip or (slip < SLOP and not (first.has_travelled and second.has_travelled)):
            return
        # One of them may be the still end of the pinch, and so is not resting.
        first.has_travelled = second.has_travelled = True
        self._fingers |= {first: now.p1(), second: now.p2()}
        self.dragged.emit(now.center() - before.center())
        if before.length() and now.length():
            self.pinched.emit(now.length() / before.length(), now.center())

    def _is_uncovered(self, contact: Contact) -> bool:
        """A sheet or the curtain may have come between since it landed."""
        window = self._widget.window()
        return (
            window.childAt(window.mapFromGlobal(contact.at).toPoint()) or window
        ) is self._widget

    def _offer(self, holder: Contact | None, at: QPointF) -> bool:
        if (hold := self.claim(at, holder is _MOUSE)) is not None:
            self._holds[holder] = hold
            self.pressed.emit()
        return hold is not None

    def _press(self, at: QPointF) -> None:
        self._last, self._may_be_tap = at, True
        self.pressed.emit()

    def _move(self, at: QPointF) -> None:
        if self._last is None or (self._may_be_tap and QLineF(self._last, at).length() < SLOP):
            return
        travel, self._last, self._may_be_tap = at - self._last, at, False
        self.dragged.emit(travel)

    def _release(self, at: QPointF) -> None:
        self._move(at)
        was_tap = self._last is not None and self._may_be_tap
        self._last = None
        if was_tap:
            self.tapped.emit(at)
