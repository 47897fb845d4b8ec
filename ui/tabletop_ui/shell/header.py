"""The strip along the top of every screen."""

from collections.abc import Callable

from PySide6.QtCore import QPoint
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, icon_button, shorten_to_fit
from tabletop_ui.kit.paint import draw, faint, painting, polyline
from tabletop_ui.kit.text import fitted, largest_serif, width_of, write

_BETWEEN = " · "
_READABLE = 10
"""Letters."""
_SUBTITLE_ROOM = 90
_SPACING = 6
_LEAST_TITLE = 120
_KEEPS_ITS_WORDS = "keeps_its_words"


def keeping_its_words(button: Button) -> Button:
    """For one whose icon would not say enough. The subtitle and then the title give way to it."""
    button.setProperty(_KEEPS_ITS_WORDS, True)
    return button


class _Titles(QWidget):
    """A title and a quieter subtitle, cut short if there is no room."""

    def __init__(self, ruled: bool) -> None:
        super().__init__()
        self.title = self.subtitle = ""
        self._left = 20 if ruled else 2
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    @property
    def least_width(self) -> float:
        """For the whole title, and the beginning of the subtitle."""
        serif = theme.reading(theme.TITLE, bold=True, serif=True)
        return self._left + width_of(self.title, serif) + theme.enlarged(_SUBTITLE_ROOM)

    def paintEvent(self, event: QPaintEvent) -> None:
        middle = self.height() / 2
        serif = largest_serif(self.title, theme.enlarged(theme.TITLE), self.width() - self._left)
        with painting(self) as painter:
            if self._left > 2:
                rule = polyline([(2.5, middle - 12), (2.5, middle + 12)])
                draw(painter, rule, None, faint(theme.WHITE, 0.14), 1)
            title = fitted(self.title, serif, self.width() - self._left)
            end = write(painter, (self._left, middle - 1), title, serif) + 14
            subtitle = _as_much_as_fits(self.subtitle, self.width() - end)
            write(painter, (end, middle + 1), subtitle, theme.reading(), theme.QUIET)


def _as_much_as_fits(subtitle: str, room: float) -> str:
    """Parts are left off its end. One is cut short only if enough of it would be left to read."""
    font, parts = theme.reading(), subtitle.split(_BETWEEN)
    while parts and width_of(whole := _BETWEEN.join(parts), font) > room:
        cut = fitted(whole, font, room)
        if len(whole) - len(parts.pop()) + _READABLE <= len(cut):
            return cut
    return _BETWEEN.join(parts)


class Header(QWidget):
    def __init__(
        self, menu: QMenu | None, back: Callable[[], object] | None, *buttons: QWidget
    ) -> None:
        super().__init__()
        self._menu = menu
        self._titles = _Titles(ruled=back is not None)
        self._more = icon_button("Menu", self.show_menu, "dots-horizontal")
        self.setFixedHeight(theme.TOUCH + 12)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 4, 0, 0)
        row.setSpacing(_SPACING)
        # Its buttons give way to the window, and must not hold it open.
        self.setMinimumWidth(1)
        self._buttons = [button for button in buttons if isinstance(button, Button)]
        if back is not None:
            self._buttons.append(Button("Games", back, icon="chevron-left", kind="flat"))
            row.addWidget(self._buttons[-1])
        for widget in (self._titles, *buttons, self._more):
            row.addWidget(widget)
        self._more.setVisible(menu is not None)

    def set_titles(self, title: str, subtitle: str = "") -> None:
        if (title, subtitle) != (self._titles.title, self._titles.subtitle):
            was = self._titles.title
            self._titles.title, self._titles.subtitle = title, subtitle
            if title != was:
                self._fit()
            self._titles.setAccessibleName(f"{title}. {subtitle}")
            self._titles.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def show_menu(self) -> None:
        if self._menu is None:
            return
        corner = self._more.mapToGlobal(self._more.rect().bottomRight())
        self._menu.popup(corner - QPoint(self._menu.sizeHint().width(), 0))

    def _fit(self) -> None:
        """The last buttons are the first to lose their words."""
        shown = [button for button in reversed(self._buttons) if button.isVisibleTo(self)]
        room = self.width() - theme.TOUCH - 2 * _SPACING
        shorten_to_fit(shown, room - self._titles.least_width, _SPACING)
        for button in shown:
            if button.property(_KEEPS_ITS_WORDS):
                button.shorten(False)
                needed = sum(each.sizeHint().width() + _SPACING for each in shown)
                button.shorten(needed > room - _LEAST_TITLE)
