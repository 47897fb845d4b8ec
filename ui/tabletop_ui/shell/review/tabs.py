"""The bar that chooses what lies beside the board during a review."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.panel import Panel
from tabletop_ui.kit.text import write

Tab = Literal["Game", "Moments", "Chances", "Lines", "Notes"]

_ICONS: dict[Tab, str] = {
    "Game": "dice-5-outline",
    "Moments": "star-four-points-outline",
    "Chances": "chart-areaspline",
    "Lines": "source-branch",
    "Notes": "comment-text-outline",
}


class _TabButton(Button):
    def __init__(self, tab: Tab, act: Callable[[], object]) -> None:
        super().__init__(tab, act, kind="flat")
        self._tab = tab
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.TOUCH, 34 + theme.enlarged(14))

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        is_on, x = self.isChecked(), box.center().x()
        paint_icon(painter, _ICONS[self._tab], (x, 17), 20, theme.EMBER if is_on else theme.QUIET)
        colour = theme.TEXT if is_on else theme.QUIET
        write(painter, (x, 30 + theme.enlarged(7)), self.label, theme.reading(11), colour, "centre")


class Tabs(Panel):
    def __init__(self, choose: Callable[[Tab], object]) -> None:
        super().__init__()
        self._buttons = {tab: _TabButton(tab, partial(choose, tab)) for tab in _ICONS}
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 4, 4, 4)
        row.setSpacing(0)
        for button in self._buttons.values():
            row.addWidget(button)

    def mark(self, chosen: Tab) -> None:
        for tab, button in self._buttons.items():
            button.setChecked(tab == chosen)
