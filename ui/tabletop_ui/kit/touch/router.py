"""Every touch on a window comes here first, and each contact is then followed by itself.

Left to Qt, the first contact becomes the one mouse. A palm would click whatever it lay on, so would
a cancelled touch, and no button would work while anything rested on the board.
"""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QTouchEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget

from tabletop_ui.kit.touch.contact import Contact
from tabletop_ui.kit.touch.input_panel import InputPanel
from tabletop_ui.kit.touch.pressing import Press, Taps

_SCREEN = QInputDevice.DeviceType.TouchScreen
_LOOK_FOR_POPUPS = 40
_TOUCHED_LAST = "touched_last"


class _Router(QObject):
    def __init__(self) -> None:
        super().__init__(QApplication.instance())
        self.input_panel = InputPanel(self)
        self._contacts: dict[Contact, tuple[QWindow, int, Callable[[], None]]] = {}
        self._taps = Taps()
        # A filter on the whole application would put Python in the way of every event.
        self._look_out = QTimer(self, singleShot=True, interval=_LOOK_FOR_POPUPS)
        self._look_out.timeout.connect(self._attend_popups)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, QWindow):
            return False
        if isinstance(event, QTouchEvent) and event.device().type() == _SCREEN:
            # An open menu is first offered what was meant for other windows.
            event.setAccepted(event.target() in (watched, None))
            if event.isAccepted():
                self._touch(watched, event)
            return True
        if isinstance(event, QMouseEvent) and event.device().type() == _SCREEN:
            # Windows sends a click of its own after each touch.
            return True
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress):
            self._note_device(watched, by_touch=False)
        elif event.type() in (QEvent.Type.Resize, QEvent.Type.Hide):
            self._void(watched)
            self.input_panel.reconsider()
        return False

    def _touch(self, window: QWindow, event: QTouchEvent) -> None:
        if event.type() in (QEvent.Type.TouchBegin, QEvent.Type.TouchCancel):
            # If the last fingers' lifting went unheard, they are gone all the same.
            self._void(window)
        self._note_device(window, by_touch=True)
        # A tap may open a file dialog, and then it does not return until that has closed.
        self._look_out.start()
        known = {number: c for c, (where, number, _) in self._contacts.items() if where is window}
        for point in event.points():
            contact = known.get(point.id())
            if point.state() == QEventPoint.State.Pressed:
                if contact is not None:
                    contact.is_void = True
                contact = self._land(window, point, event.timestamp())
            if contact is not None:
                breadth = max(point.ellipseDiameters().width(), point.ellipseDiameters().height())
                contact.update(point.globalPosition(), breadth, event.timestamp())
                contact.is_lifted = point.state() == QEventPoint.State.Released
        # Only now, when all that landed together have met.
        for contact, (_, _, follow) in list(self._contacts.items()):
            if contact.is_lifted:
                self._contacts.pop(contact, None)
            follow()
        self._attend_popups()

    def _note_device(self, window: QWindow, by_touch: bool) -> None:
        self.input_panel.is_wanted = by_touch
        window.setProperty(_TOUCHED_LAST, by_touch)

    def _land(self, window: QWindow, point: QEventPoint, now: int) -> Contact:
        contact = Contact(point.globalPosition(), now)
        contact.meet(self._contacts)
        top = _window_at(contact.start.toPoint(), window)
        self._contacts[contact] = window, point.id(), Press(contact, top, self._taps).follow
        return contact

    def _void(self, window: QWindow) -> None:
        for contact, (where, _, follow) in list(self._contacts.items()):
            if where is window:
                self._contacts.pop(contact, None)
                contact.is_void = True
                follow()

    def _attend_popups(self) -> None:
        for popup in (QApplication.activePopupWidget(), QApplication.activeModalWidget()):
            if popup is not None:
                attend(popup)
                self._look_out.start()


def _window_at(at: QPoint, named: QWindow) -> QWidget | None:
    """While a palm rests on one window, Qt names that one for a finger on its menu too."""
    popups = (QApplication.activePopupWidget(), *QApplication.topLevelWidgets())
    for popup in filter(None, popups):
        is_open = popup.windowType() == Qt.WindowType.Popup and popup.isVisible()
        if is_open and popup.geometry().contains(at):
            return popup
    return QWidget.find(named.winId())


_router = cache(_Router)


def attend(widget: QWidget) -> None:
    """Read the touches on the widget's window, which has been shown, and on its menus."""
    if handle := widget.window().windowHandle():
        handle.installEventFilter(_router())


def was_touched_last(widget: QWidget) -> bool:
    """Whether its window was last worked with a finger, and not a mouse or a key."""
    handle = widget.window().windowHandle()
    return handle is not None and bool(handle.property(_TOUCHED_LAST))
