"""The system's on-screen keyboard: it is asked for when a finger leads to a field."""

from PySide6.QtCore import QMargins, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from tabletop_ui.kit import theme

HAS_OWN_KEYS = "has_own_keys"
"""The property of a field that has a keypad beside it."""

_ROOM_BELOW = 2 * theme.TOUCH + theme.GAP
"""For the buttons under a field."""


class InputPanel(QObject):
    """The window's contents slide up, and keep their layout, while it would cover the field."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_wanted = False
        """Whether a finger was used last, and not a mouse or a key."""
        self._raised: QWidget | None = None
        app, panel = QApplication.instance(), QGuiApplication.inputMethod()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)
        panel.keyboardRectangleChanged.connect(self._keep_clear)
        panel.visibleChanged.connect(self._keep_clear)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if self.is_wanted:
            QGuiApplication.inputMethod().setVisible(_takes_words(new))
        self._keep_clear()

    def _keep_clear(self) -> None:
        field, panel = QApplication.focusWidget(), QGuiApplication.inputMethod()
        window, rise = None, 0
        if field is not None and _takes_words(field) and panel.isVisible():
            window = field.window()
            rise = _rise(field, panel.keyboardRectangle().toRect())
        if self._raised not in (None, window) and isValid(self._raised):
            assert self._raised is not None
            self._raised.setContentsMargins(QMargins())
        self._raised = window
        if window is not None:
            window.setContentsMargins(0, -rise, 0, rise)


def _takes_words(widget: QWidget | None) -> bool:
    if widget is None or widget.property(HAS_OWN_KEYS):
        return False
    is_enabled = widget.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    return is_enabled and bool(widget.inputMethodQuery(Qt.InputMethodQuery.ImEnabled))


def _rise(field: QWidget, keys: QRect) -> int:
    """Enough to uncover the field, but never so much that its first line goes off the top."""
    window = field.window()
    corner = field.mapTo(window, QPoint()) + QPoint(0, window.contentsMargins().bottom())
    box = QRect(corner, field.size())
    wanted = box.adjusted(0, 0, 0, _ROOM_BELOW)
    if keys.isEmpty() or keys.right() < box.left() or keys.left() > box.right():
        return 0
    if keys.bottom() < box.top():
        return 0
    return max(0, min(wanted.bottom() + 1 - keys.top(), box.top() - theme.GAP))
