"""The tips' part of the settings sheet."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tabletop.engine.words import counted
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Switch
from tabletop_ui.kit.setting_row import SettingRow
from tabletop_ui.shell.settings import Settings


class TipsSection(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._switch = Switch("Tips", settings.learnt.wants_tips)
        self._switch.clicked.connect(self._want)
        self._reset = Button("Show them again", self._forget)
        self._read = SettingRow("Tips already read", "", self._reset)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(theme.GAP)
        meaning = "A card explains each part of a game, the first time that you meet it."
        column.addWidget(SettingRow("Tips", meaning, self._switch))
        column.addWidget(self._read)
        settings.saved.connect(self._show)
        self._show()

    def _show(self) -> None:
        learnt = self._settings.learnt
        read = sum(map(len, learnt.tips.values()))
        self._switch.setChecked(learnt.wants_tips)
        self._read.meaning.setText(f"{counted(read, 'tip')} so far." if read else "None yet.")
        self._reset.setEnabled(bool(read))

    def _want(self, wants_tips: bool) -> None:
        self._settings.learnt.wants_tips = wants_tips
        self._settings.save()

    def _forget(self) -> None:
        self._settings.learnt.tips = {}
        self._want(True)
