"""The sounds of one table screen."""

from PySide6.QtCore import QObject

from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.table.screen import TableScreen


class Effects(QObject):
    def __init__(self, screen: TableScreen, settings: Settings) -> None:
        super().__init__(screen)
        self._settings = settings
