"""The system's on-screen keyboard: it is asked for when a finger leads to a field."""

from PySide6.QtCore import QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QLayout, QWidget
from shiboken6 import isValid

from tabletop_ui.kit import theme

HAS_OWN_KEYS = "has_own_keys"
"""The property of a field that has a keypad beside it."""

_ROOM_BELOW = 2 * theme.TOUCH + theme.GAP
"""For the buttons under a field."""

_system_keyboard = QGuiApplication.inputMethod


class InputPanel(QObject):
    """The window's contents slide up, and keep their layout, while it would cover the field."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_wanted = False
        """Whether a finger was used last, and not a mouse or a key."""
        self._raised: tuple[QWidget, QPoint, QLayout | None] | None = None
        app, panel = QApplication.instance(), QGuiApplication.inputMethod()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)
        panel.keyboardRectangleChanged.connect(self._keep_clear)
        panel.visibleChanged.connect(self._keep_clear)

    def reconsider(self) -> None:
        """A window is about to be laid out anew."""
        if self._raised is not None:
            self._lower()
            QTimer.singleShot(0, self, self._keep_clear)

    def _lower(self) -> None:
        if self._raised is None:
            return
        (screen, place, layout), self._raised = self._raised, None
        if isValid(screen):
            screen.move(place)
        if layout is not None and isValid(layout):
            layout.setEnabled(True)
            layout.invalidate()

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if self.is_wanted:
            _system_keyboard().setVisible(_takes_words(new))
        self._keep_clear()

    def _keep_clear(self) -> None:
        self._lower()
        field, panel = QApplication.focusWidget(), _system_keyboard()
        if field is None or not _takes_words(field) or not panel.isVisible():
            return
        window, screen = field.window(), field
        while (parent := screen.parentWidget()) is not None and parent is not window:
            screen = parent
        if rise := _rise(field, panel.keyboardRectangle().toRect()):
            self._raised = screen, screen.pos(), window.layout()
            if layout := window.layout():
                layout.setEnabled(False)
            screen.move(screen.pos() - QPoint(0, rise))


def _takes_words(widget: QWidget | None) -> bool:
    if widget is None or widget.property(HAS_OWN_KEYS):
        return False
    is_enabled = widget.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    return is_enabled and bool(widget.inputMethodQuery(Qt.InputMethodQuery.ImEnabled))


def _rise(field: QWidget, keys: QRect) -> int:
    """Enough to uncover the field, but never so much that its first line goes off the top."""
    box = QRect(field.mapTo(field.window(), QPoint()), field.size())
    wanted = box.adjusted(0, 0, 0, _ROOM_BELOW)
    if not keys.intersects(wanted):
        return 0
    return max(0, min(wanted.bottom() + 1 - keys.top(), box.top() - theme.GAP))
