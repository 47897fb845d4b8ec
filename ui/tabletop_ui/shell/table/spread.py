"""The board with its panels: in a column beside it, or in portrait in a row beneath it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea, QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.game_panel import GamePanel

_ROW_HEIGHT = 290
_WIDE = 1170
_TALL = 1.05
"""Below this width over height, the window is in portrait."""
_MOST_FOR_PANELS = 0.62
"""Of the width or the height, so that some board is left beside the inspector in a small window."""


class Spread(QWidget):
    def __init__(self, board: QWidget, panels: Sequence[QWidget]) -> None:
        super().__init__()
        self._board, self._own = board, panels
        self._tabs: QWidget | None = None
        self._page: QWidget | None = None
        self._cover: QWidget | None = None
        self._is_folded = False
        board.setParent(self)
        self._side = QWidget()
        self._window = QScrollArea(self)
        self._window.setFrameShape(QFrame.Shape.NoFrame)
        self._window.setFocusPolicy(Qt.FocusPolicy.NoFocus)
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
        self._take_in(page)
        self._arrange()

    def cover(self, card: QWidget | None) -> None:
        """Put `card` in place of the panels and of any page. The first stays if it fits."""
        if self._cover is not None and self._cover is not card:
            self._cover.hide()
        self._cover = card
        self._take_in(card)
        self._arrange()

    def fold(self, is_folded: bool) -> None:
        """Put the panels away, and give the board all the room."""
        if is_folded != self._is_folded:
            self._is_folded = is_folded
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _take_in(self, card: QWidget | None) -> None:
        if card is not None and card.parent() is not self._side:
            self._panels.addWidget(card, 1)

    def _arrange(self) -> None:
        is_folded = self._is_folded and self._cover is None
        for side_part in filter(None, (self._window, self._tabs)):
            side_part.setVisible(not is_folded)
        if is_folded:
            self._board.setGeometry(self.rect())
            return
        is_row = self.width() < self.height() * _TALL
        side = self._divide(is_row)
        self._window.setGeometry(side)
        for panel in self._own:
            if isinstance(panel, GamePanel):
                # A panel may want less room in a short column.
                panel.column = side.size() / theme.magnification
                panel.updateGeometry()
        self._choose_panels(side, is_row)
        self._side.resize(self._with_scrolling(side.size(), is_row))

    def _divide(self, is_row: bool) -> QRect:
        """Place the board and the tabs, and return what is left for the panels."""
        width, height = self.width(), self.height()
        foot = self._tabs.sizeHint().height() + theme.GAP if self._tabs else 0
        if is_row:
            self._panels.setDirection(QBoxLayout.Direction.LeftToRight)
            row = min(theme.enlarged(_ROW_HEIGHT), round((height - foot) * _MOST_FOR_PANELS))
            side = QRect(0, height - row - foot, width, row)
            self._board.setGeometry(0, 0, width, side.top() - theme.GAP)
        else:
            is_wide = width >= theme.enlarged(_WIDE)
            column = theme.enlarged(theme.SIDE_COLUMN if is_wide else theme.NARROW_SIDE_COLUMN)
            column = min(column, round(width * _MOST_FOR_PANELS))
            self._panels.setDirection(QBoxLayout.Direction.TopToBottom)
            side = QRect(width - column, 0, column, height - foot)
            self._board.setGeometry(0, 0, side.left() - theme.GAP, height)
        if self._tabs is not None:
            self._tabs.setGeometry(
                side.x(), height - foot + theme.GAP, side.width(), foot - theme.GAP
            )
        return side

    def _choose_panels(self, side: QRect, is_row: bool) -> None:
        (first, *others), card = self._own, self._cover or self._page
        for each in filter(None, (self._page, self._cover)):
            each.setVisible(each is card)
        for panel in others:
            panel.setVisible(card is None)
        if card is None:
            first.show()
        elif is_row:
            spare = side.width() - first.minimumSizeHint().width() - theme.GAP
            first.setVisible(spare >= card.minimumSizeHint().width())
        else:
            spare = side.height() - first.sizeHint().height() - theme.GAP
            first.setVisible(spare >= card.sizeHint().height())

    def _with_scrolling(self, room: QSize, is_row: bool) -> QSize:
        """A review or larger text leaves less room than the game's own panels were made for."""
        needed = self._panels.minimumSize()
        bar = self._window.verticalScrollBar().sizeHint().width()
        if self._tabs is None and theme.magnification == 1:
            return room
        if is_row and needed.width() > room.width():
            return QSize(needed.width(), room.height() - bar)
        if not is_row and needed.height() > room.height():
            return QSize(room.width() - bar, needed.height())
        return room
