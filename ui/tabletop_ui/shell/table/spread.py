"""The board with its panels: in a column beside it, or in portrait in a row beneath it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea, QScroller, QWidget

from tabletop_ui.kit import theme

_ROW_HEIGHT = 290
_WIDE = 1170
_TALL = 1.05
"""Below this width over height, the window is in portrait."""


class Spread(QWidget):
    def __init__(self, board: QWidget, panels: Sequence[QWidget]) -> None:
        super().__init__()
        self._board, self._own = board, panels
        self._tabs: QWidget | None = None
        self._page: QWidget | None = None
        self._is_folded = False
        board.setParent(self)
        self._side = QWidget()
        self._window = QScrollArea(self)
        self._window.setFrameShape(QFrame.Shape.NoFrame)
        self._window.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._window.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._window.setWidget(self._side)
        self._panels = QBoxLayout(QBoxLayout.Direction.TopToBottom, self._side)
        self._panels.setContentsMargins(0, 0, 0, 0)
        self._panels.setSpacing(theme.GAP)
        self._panels.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        for panel in panels:
            self._panels.addWidget(panel)

    def review(self, tabs: QWidget | None, page: QWidget | None) -> None:
        """Put `tabs` under the panels, and `page` in their place. The first stays if it fits."""
        for old in (self._tabs, self._page):
            if old is not None and old not in (tabs, page):
                old.hide()
        self._tabs, self._page = tabs, page
        if tabs is not None and tabs.parent() is not self:
            tabs.setParent(self)
        if page is not None and page.parent() is not self._side:
            self._panels.addWidget(page)
        for new in filter(None, (tabs, page)):
            new.show()
        self._arrange()

    def fold(self, is_folded: bool) -> None:
        """Put the panels away, and give the board all the room."""
        if is_folded != self._is_folded:
            self._is_folded = is_folded
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for side_part in filter(None, (self._window, self._tabs)):
            side_part.setVisible(not self._is_folded)
        if self._is_folded:
            self._board.setGeometry(self.rect())
            return
        width, height = self.width(), self.height()
        foot = self._tabs.sizeHint().height() + theme.GAP if self._tabs else 0
        is_row = width < height * _TALL
        if is_row:
            self._panels.setDirection(QBoxLayout.Direction.LeftToRight)
            side = QRect(0, height - _ROW_HEIGHT - foot, width, _ROW_HEIGHT)
            self._board.setGeometry(0, 0, width, side.top() - theme.GAP)
        else:
            column = theme.SIDE_COLUMN if width >= _WIDE else theme.NARROW_SIDE_COLUMN
            self._panels.setDirection(QBoxLayout.Direction.TopToBottom)
            side = QRect(width - column, 0, column, height - foot)
            self._board.setGeometry(0, 0, side.left() - theme.GAP, height)
        if self._tabs is not None:
            self._tabs.setGeometry(
                side.x(), height - foot + theme.GAP, side.width(), foot - theme.GAP
            )
        self._window.setGeometry(side)
        self._side.resize(side.size())
        # A panel may want less room in a short column.
        for panel in self._side.findChildren(QWidget):
            panel.updateGeometry()
        first, *others = self._own
        spare = side.height() - first.sizeHint().height() - theme.GAP
        first.setVisible(self._page is None or is_row or spare >= self._page.sizeHint().height())
        for panel in others:
            panel.setVisible(self._page is None)
        self._scroll_if_cramped(side, is_row)

    def _scroll_if_cramped(self, side: QRect, is_row: bool) -> None:
        """A review leaves the column shorter than the game's own panels were made for."""
        needed = self._panels.minimumSize().height()
        viewport = self._window.viewport()
        if self._tabs is not None and not is_row and needed > side.height():
            self._side.resize(
                side.width() - self._window.verticalScrollBar().sizeHint().width(), needed
            )
            QScroller.grabGesture(viewport, QScroller.ScrollerGestureType.TouchGesture)
        else:
            QScroller.ungrabGesture(viewport)
