"""Its part of the settings sheet."""

from PySide6.QtWidgets import QWidget

from tabletop_ui.shell.settings import Settings


class TipsSection(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
