"""The strip along the top of every screen."""

from collections.abc import Callable

from PySide6.QtCore import QPoint
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.paint import draw, faint, painting, polyline
from tabletop_ui.kit.text import fitted, largest_serif, write


class _Titles(QWidget):
    """A title and a quieter subtitle, cut short if there is no room."""

    def __init__(self, ruled: bool) -> None:
        super().__init__()
        self.title = self.subtitle = ""
        self._left = 20 if ruled else 2
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        middle = self.height() / 2
        serif = largest_serif(self.title, theme.TITLE, self.width() - self._left)
        with painting(self) as painter:
            if self._left > 2:
                rule = polyline([(2.5, middle - 12), (2.5, middle + 12)])
                draw(painter, rule, None, faint(theme.WHITE, 0.14), 1)
            title = fitted(self.title, serif, self.width() - self._left)
            end = write(painter, (self._left, middle - 1), title, serif) + 14
            subtitle = fitted(self.subtitle, theme.font(), self.width() - end)
            write(painter, (end, middle + 1), subtitle, theme.font(), theme.QUIET)


class Header(QWidget):
    def __init__(
        self, menu: QMenu | None, back: Callable[[], object] | None, *buttons: QWidget
    ) -> None:
        super().__init__()
        self._menu = menu
        self._titles = _Titles(ruled=back is not None)
        self._more = Button(
            "Menu", self.show_menu, icon="dots-horizontal", kind="flat", icon_only=True
        )
        self.setFixedHeight(theme.TOUCH + 12)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 4, 0, 0)
        if back is not None:
            row.addWidget(Button("Games", back, icon="chevron-left", kind="flat"))
        for widget in (self._titles, *buttons, self._more):
            row.addWidget(widget)
        self._more.setVisible(menu is not None)

    def set_titles(self, title: str, subtitle: str = "") -> None:
        if (title, subtitle) != (self._titles.title, self._titles.subtitle):
            self._titles.title, self._titles.subtitle = title, subtitle
            self._titles.setAccessibleName(f"{title}. {subtitle}")
            self._titles.update()

    def shorten(self, icon_only: bool, *labels: str) -> None:
        for button in self.findChildren(Button):
            if button.label in labels:
                button.shorten(icon_only)

    def show_menu(self) -> None:
        if self._menu is None:
            return
        corner = self._more.mapToGlobal(self._more.rect().bottomRight())
        self._menu.popup(corner - QPoint(self._menu.sizeHint().width(), 0))
