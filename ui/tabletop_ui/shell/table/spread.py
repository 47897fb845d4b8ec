"""The board with its panels: in a column beside it, or in portrait in a row beneath it."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from tabletop_ui.kit import theme

_ROW_HEIGHT = 290
_WIDE = 1170
_TALL = 1.05
"""Below this width over height, the window is in portrait."""


class Spread(QWidget):
    def __init__(self, board: QWidget, panels: Sequence[QWidget]) -> None:
        super().__init__()
        self._board = board
        board.setParent(self)
        self._side = QWidget(self)
        self._panels = QBoxLayout(QBoxLayout.Direction.TopToBottom, self._side)
        self._panels.setContentsMargins(0, 0, 0, 0)
        self._panels.setSpacing(theme.GAP)
        self._panels.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        for panel in panels:
            self._panels.addWidget(panel)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        if width < height * _TALL:
            self._panels.setDirection(QBoxLayout.Direction.LeftToRight)
            self._board.setGeometry(0, 0, width, height - _ROW_HEIGHT - theme.GAP)
            self._side.setGeometry(0, height - _ROW_HEIGHT, width, _ROW_HEIGHT)
        else:
            column = theme.SIDE_COLUMN if width >= _WIDE else theme.NARROW_SIDE_COLUMN
            self._panels.setDirection(QBoxLayout.Direction.TopToBottom)
            self._board.setGeometry(0, 0, width - column - theme.GAP, height)
            self._side.setGeometry(width - column, 0, column, height)
        # A panel may want less room in a short column.
        for panel in self._side.findChildren(QWidget):
            panel.updateGeometry()
