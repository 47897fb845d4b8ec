"""What one contact does to whatever it came down on: it taps, holds, slides or scrolls."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QApplication, QLineEdit, QWidget
from shiboken6 import isValid

from tabletop_ui.kit import theme
from tabletop_ui.kit.gestures import Gestures
from tabletop_ui.kit.touch.contact import REST, TOGETHER, Contact
from tabletop_ui.kit.touch.scrolling import scroller_for, stop_coasting

WORKS_WHILE_HELD = "works_while_held"
"""The property of a button that must hear of a finger before it lifts."""


class Taps:
    """Tells the second half of a double tap."""

    def __init__(self) -> None:
        self._last: Contact | None = None

    def is_second(self, tap: Contact) -> bool:
        last, self._last = self._last, tap
        if last is None or QLineF(last.start, tap.start).length() > theme.TOUCH / 2:
            return False
        if not 0 <= tap.landed - last.landed < QApplication.doubleClickInterval():
            return False
        self._last = None
        return True


class Press:
    """An ordinary control hears nothing until the contact has shown itself to be a finger."""

    def __init__(self, contact: Contact, window: QWidget | None, taps: Taps) -> None:
        self._contact, self._window, self._taps = contact, window, taps
        self._widget = self._under(contact.start)
        self._step: Callable[[QWidget], None] | None = self._land
        self._timer = QTimer(singleShot=True)

    def follow(self) -> None:
        """The contact, or one that landed with it, may have changed."""
        step = self._step
        if self._contact.is_over:
            self._step = None
            self._timer.stop()
        if step is not None and self._widget is not None and isValid(self._widget):
            step(self._widget)

    def _land(self, widget: QWidget) -> None:
        contact, gestures = self._contact, Gestures.of(widget)
        if contact.is_over:
            return
        if gestures and QApplication.activePopupWidget() is None and gestures.land(contact):
            self._step = lambda _: gestures.follow(contact)
            return
        self._step = self._wait
        if stop_coasting(widget):
            self._step = self._wait_to_drag
        elif isinstance(widget, QAbstractButton) and widget.isEnabled() and self._may_act():
            widget.setDown(True)
            self._timer.timeout.connect(self._time_up)
            self._timer.start(TOGETHER if widget.property(WORKS_WHILE_HELD) else REST)

    def _time_up(self) -> None:
        widget = self._widget
        if widget is None or not isValid(widget) or self._step != self._wait:
            return
        self._unpress(widget)
        if widget.property(WORKS_WHILE_HELD):
            self._begin_to_hold(widget)

    def _wait(self, widget: QWidget) -> None:
        self._wait_to_drag(widget)
        contact = self._contact
        if self._step != self._wait or not self._may_act():
            self._unpress(widget)
        if contact.is_lifted and self._may_act() and self._is_still_on(widget):
            self._tap(widget)

    def _wait_to_drag(self, widget: QWidget) -> None:
        contact = self._contact
        if not self._may_act():
            self._step = None
        elif contact.has_travelled and not contact.is_over:
            travel = contact.at - contact.start
            if QApplication.activePopupWidget() not in (None, self._window):
                self._step = None
            elif isinstance(widget, QAbstractSlider | QLineEdit) and _is_along(widget, travel):
                self._begin_to_hold(widget)
                self._hold(widget)
            elif scroller := scroller_for(widget, contact):
                self._widget, scroll = scroller
                self._step = lambda _: scroll()
                scroll()

    def _begin_to_hold(self, widget: QWidget) -> None:
        self._step = self._hold
        _give_focus(widget)
        _send(widget, QEvent.Type.MouseButtonPress, self._contact.start)

    def _hold(self, widget: QWidget) -> None:
        contact = self._contact
        if not contact.is_void:
            _send(widget, QEvent.Type.MouseMove, contact.at)
        if contact.is_over:
            _send(widget, QEvent.Type.MouseButtonRelease, contact.at)

    def _tap(self, widget: QWidget) -> None:
        at = self._contact.start
        if _close_popups_outside(at):
            return
        if popup := QApplication.activePopupWidget():
            # A list picks the row that the pointer is over.
            _send(widget, QEvent.Type.MouseMove, at, is_down=False)
        is_second = self._taps.is_second(self._contact) and popup is None
        _give_focus(widget)
        _send(
            widget,
            QEvent.Type.MouseButtonDblClick if is_second else QEvent.Type.MouseButtonPress,
            at,
        )
        _send(widget, QEvent.Type.MouseButtonRelease, at)

    def _may_act(self) -> bool:
        contact = self._contact
        return contact.is_alone and not (contact.is_idle or contact.is_void)

    def _is_still_on(self, widget: QWidget) -> bool:
        """A finger may roll a little. A sheet may have opened over it, or the control gone."""
        contact = self._contact
        has_strayed = QLineF(contact.start, contact.at).length() > theme.TOUCH / 2
        return contact.age < REST and not has_strayed and self._under(contact.start) is widget

    def _under(self, at: QPointF) -> QWidget | None:
        window = self._window
        if window is None or not isValid(window):
            return None
        return window.childAt(window.mapFromGlobal(at).toPoint()) or window

    def _unpress(self, widget: QWidget) -> None:
        if isinstance(widget, QAbstractButton) and self._step != self._hold:
            widget.setDown(False)


def _is_along(widget: QWidget, travel: QPointF) -> bool:
    is_upright = widget.height() > widget.width()
    return is_upright == (abs(travel.y()) > abs(travel.x()))


def _close_popups_outside(at: QPointF) -> bool:
    """Returns whether there were some, and the place is in none. Then the tap does no more."""
    had_one = False
    while (popup := QApplication.activePopupWidget()) is not None:
        if popup.geometry().contains(at.toPoint()):
            return False
        had_one = True
        if not popup.close():
            break
    return had_one


def _give_focus(widget: QWidget | None) -> None:
    while widget is not None and not widget.isWindow():
        if widget.isEnabled() and widget.focusPolicy() & Qt.FocusPolicy.ClickFocus:
            widget.setFocus(Qt.FocusReason.MouseFocusReason)
            return
        widget = widget.parentWidget()


def _send(widget: QWidget, kind: QEvent.Type, at: QPointF, is_down: bool = True) -> None:
    """Straight to the widget, so that each finger is a mouse of its own."""
    if not isValid(widget):
        return
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    button = none if kind == QEvent.Type.MouseMove else left
    held = left if is_down and kind != QEvent.Type.MouseButtonRelease else none
    plain = Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(
        widget, QMouseEvent(kind, widget.mapFromGlobal(at), at, button, held, plain)
    )
