"""What the window asks of each of its screens."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tabletop.engine.traits import Traits
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.shell.header import Header
from tabletop_ui.shell.menus import Menus


class Page(QWidget):
    """A header over a column. A page about one game has a way back, and its rules."""

    def __init__(self, menus: Menus, traits: Traits | None, *buttons: QWidget) -> None:
        super().__init__()
        self.traits = traits
        if traits is None:
            self.header = Header(menus.popup, None, *buttons)
        else:
            book = "book-open-page-variant-outline"
            rules = Button("Rules", menus.rules.trigger, icon=book, kind="flat")
            self.header = Header(menus.popup, menus.leave.trigger, *buttons, rules)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(theme.MARGIN, 0, theme.MARGIN, 10)
        self.column.setSpacing(0)
        self.column.addWidget(self.header)
        self.column.addSpacing(4)

    def enter(self) -> None:
        """It has become the window's screen."""

    def leave(self) -> None:
        """It is about to go, and must do nothing more."""

    def catch_up(self) -> None:
        """The window has come to the front, and the library may have changed."""
