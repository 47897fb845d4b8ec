"""A dialog that lies over a screen instead of in a window of its own.

Its window never loses the focus to it, so the curtain can fall whenever that is lost; and it goes
with the screen that it lies on.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QDialog, QGridLayout, QVBoxLayout, QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import faint, painting
from tabletop_ui.kit.panel import Panel


class Sheet(QDialog):
    """With no parent it is an ordinary dialog, for when there is no window yet."""

    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.card = Panel()
        self.column = QVBoxLayout(self.card)
        self.column.setContentsMargins(28, 24, 28, 24)
        self.column.setSpacing(theme.MARGIN)
        self.first_focus: QWidget = self
        self._focus_before: QWidget | None = None
        self.grid = QGridLayout(self)
        self.grid.addWidget(self.card, 0, 0, Qt.AlignmentFlag.AlignCenter)
        if parent is not None:
            self.setWindowFlags(Qt.WindowType.Widget)
            self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
            self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            parent.installEventFilter(self)

    def open(self) -> None:
        parent = self.parentWidget()
        assert parent is not None
        self._focus_before = parent.window().focusWidget()
        if self._focus_before is not None:
            self._focus_before.destroyed.connect(self._forget_focus)
        self.setGeometry(parent.rect())
        self.show()
        self.raise_()
        self.first_focus.setFocus()

    def done(self, result: int) -> None:
        if self._focus_before is not None:
            self._focus_before.setFocus()
        super().done(result)
        if not self.isWindow():
            self.deleteLater()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            # The screen beneath takes no keys meanwhile.
            event.accept()
            return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab goes round the sheet, and never on to the screen beneath."""
        tabbing = Qt.FocusPolicy.TabFocus
        stops = [
            w for w in self.findChildren(QWidget) if w.focusPolicy() & tabbing and w.isVisible()
        ]
        if not stops:
            # It is closing, and Qt is looking for somewhere to put the focus.
            return super().focusNextPrevChild(forwards)
        now = QApplication.focusWidget()
        index = stops.index(now) + (1 if forwards else -1) if now in stops else 0
        stops[index % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(self.rect(), faint(theme.SHADOW, 0.72))

    def _forget_focus(self) -> None:
        self._focus_before = None
