"""Sound's part of the settings sheet."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label, Switch
from tabletop_ui.kit.setting_row import SettingRow
from tabletop_ui.kit.sounds import Effect
from tabletop_ui.kit.speech import announce
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.sound.audio import Audio
from tabletop_ui.shell.sound.meter import Meter
from tabletop_ui.shell.sound.microphone_row import MicrophoneRow
from tabletop_ui.shell.sound.preferences import LOUDEST
from tabletop_ui.shell.sound.troubles import why_silent


class SoundSection(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings, self._audio = settings, Audio.shared()
        self._switch = Switch("Sound", on=True)
        self._switch.clicked.connect(self._turn)
        self._sound = SettingRow("Sound", "", self._switch)
        self.trouble = Label("", 14, tone="trouble", wrap=True)
        self.trouble.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._retry = Button("Try again", self._audio.start_afresh)
        self._help = QWidget()
        beside = QHBoxLayout(self._help)
        beside.setContentsMargins(0, 0, 0, 0)
        beside.addWidget(self.trouble, 1)
        beside.addWidget(self._retry)
        quieter = Button("Quieter", partial(self._step, -1), icon="minus", icon_only=True)
        self.meter = Meter("Volume", LOUDEST, QSize(130, 30))
        louder = Button("Louder", partial(self._step, 1), icon="plus", icon_only=True)
        self._volume = SettingRow("Volume", "Of this program alone.", quieter, self.meter, louder)
        self.microphone = MicrophoneRow(settings)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(theme.GAP)
        for row in (self._sound, self._help, self._volume, self.microphone):
            column.addWidget(row)
        settings.saved.connect(self._refresh)
        self._audio.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        wishes, status = self._settings.sound, self._audio.status
        trouble = why_silent(status)
        if status is None:
            meaning = "Looking for a speaker…"
        elif trouble or wishes.muted:
            meaning = "The games are silent."
        else:
            meaning = f"Playing through {status.speaker}."
        self._sound.meaning.setText(meaning)
        self._switch.setAccessibleDescription(trouble or meaning)
        self._switch.setChecked(not wishes.muted)
        self.meter.show_share(wishes.volume / LOUDEST, theme.QUIET if wishes.muted else theme.EMBER)
        self.trouble.setText(trouble or "")
        self._retry.setAccessibleDescription(trouble or "")
        if not trouble and self._retry.hasFocus():
            self._switch.setFocus()
        self._help.setVisible(bool(trouble))
        self._volume.setVisible(not trouble)

    def _turn(self, is_on: bool) -> None:
        self._settings.sound.muted = not is_on
        self._let_hear()

    def _step(self, by: int) -> None:
        wishes = self._settings.sound
        wishes.volume, wishes.muted = min(max(wishes.volume + by, 1), LOUDEST), False
        self._let_hear()
        announce(self.meter, f"Volume {wishes.volume} of {LOUDEST}")

    def _let_hear(self) -> None:
        self._settings.save()
        self._audio.play([Effect("points")], self._settings.sound.gain)
