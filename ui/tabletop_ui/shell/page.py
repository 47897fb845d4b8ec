"""What the window asks of each of its screens."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tabletop.engine.traits import Traits
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.shell.header import Header
from tabletop_ui.shell.menus import Menus
from tabletop_ui.shell.rules_page import BOOK, RulesPage


class Page(QWidget):
    """A header over a column. A page about one game has a way back, and its rules."""

    def __init__(self, menus: Menus | None, traits: Traits | None, *buttons: QWidget) -> None:
        """With no menus, it is on a second display, and leads nowhere."""
        super().__init__()
        self.traits = traits
        if traits is not None:
            buttons += (Button("Rules", self.show_rules, icon=BOOK, kind="flat"),)
        elif menus is not None:
            buttons += (
                Button("Settings", menus.settings.trigger, icon="cog-outline", kind="flat"),
            )
        back = menus.leave.trigger if menus and traits else None
        self.header = Header(menus.popup if menus else None, back, *buttons)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(theme.MARGIN, 0, theme.MARGIN, 10)
        self.column.setSpacing(0)
        self.column.addWidget(self.header)
        self.column.addSpacing(4)

    def show_menu(self) -> None:
        self.header.show_menu()

    def show_rules(self) -> None:
        if self.traits is not None:
            RulesPage(self, self.traits).open()

    def enter(self) -> None:
        """It has become the window's screen."""

    def leave(self) -> None:
        """It is about to go, and must do nothing more."""

    def catch_up(self) -> None:
        """The window has come to the front, and the library may have changed."""
