"""The switch for the microphone, in the settings and among a race's controls."""

from PySide6.QtWidgets import QWidget

from tabletop_ui.kit.controls import Button, Switch
from tabletop_ui.kit.setting_row import SettingRow
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.sheet import Sheet
from tabletop_ui.shell.sound.audio import Audio
from tabletop_ui.shell.sound.calibration_sheet import CalibrationSheet
from tabletop_ui.shell.sound.troubles import why_deaf

_OFF = "Blow the ship along with your own breath."
_ON = "Aim as usual, and blow. It listens only in a race."
_OTHER = "It was set up for another microphone. Set it up for this one."


class MicrophoneRow(SettingRow):
    def __init__(self, settings: Settings) -> None:
        switch, again = Switch("Microphone", on=False), Button("Set up")
        super().__init__("Microphone", _OFF, again, switch)
        self._settings, self._audio = settings, Audio.shared()
        self._switch, self._again = switch, again
        switch.clicked.connect(self._turn)
        again.clicked.connect(self._set_up)
        settings.saved.connect(self._refresh)
        self._audio.changed.connect(self._refresh)
        self._audio.wake()
        self._refresh()

    def _refresh(self) -> None:
        blowing, microphone = self._settings.sound.blowing, self._audio.microphone
        meaning = _OFF if blowing is None else _ON if blowing.microphone == microphone else _OTHER
        self.meaning.setText(why_deaf(self._audio.status) or meaning)
        self._switch.setAccessibleDescription(self.meaning.text())
        self._switch.setChecked(blowing is not None)
        self._switch.setVisible(blowing is not None or microphone is not None)
        self._again.setVisible(blowing is not None and microphone is not None)

    def _turn(self, is_wanted: bool) -> None:
        """It is on only once it has been set up."""
        if is_wanted:
            self._switch.setChecked(False)
            self._set_up()
        else:
            self._settings.sound.blowing = None
            self._settings.save()

    def _set_up(self) -> None:
        beneath: QWidget = self
        while not isinstance(beneath, Sheet) and (parent := beneath.parentWidget()):
            beneath = parent
        CalibrationSheet(beneath, self._settings).open()
