"""Setting the microphone up. It is open only from Start until the sheet closes or gives up."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label
from tabletop_ui.kit.speech import announce
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.sheet import Sheet
from tabletop_ui.shell.sound.audio import Audio
from tabletop_ui.shell.sound.calibrator import Calibrator
from tabletop_ui.shell.sound.meter import Meter
from tabletop_ui.shell.sound.preferences import Calibration
from tabletop_ui.shell.sound.troubles import why_deaf

LONGEST_WAIT = 4000
"""For the microphone's next level, in milliseconds."""

_WIDTH = 480
_METER_FLOOR = -70
_STEPS = {
    "ready": (
        "Blow the ship for real",
        "First the table listens to the quiet room, and then to your breath. It keeps only how"
        " hard you blow, and never any sound.",
    ),
    "quiet": ("Hush…", "Everyone keep still for two seconds."),
    "blow": ("Now blow!", "Straight at the microphone, as hard as you will in a race."),
    "try": (
        "That works. Try it!",
        "A breath should fill the bars, and talk should not. In a race, aim with a finger, the"
        " mouse or the keys, and blow.",
    ),
}
_FAILURES = {
    "noisy": (
        "It is too noisy here",
        "Wait for “Now blow!”, move away from fans and draughts, or turn the microphone down in"
        " the system’s settings.",
    ),
    "faint": (
        "No breath was heard",
        "Blow straight at the microphone’s hole, from a hand’s width away. If the system has"
        " noise suppression, switch that off.",
    ),
    "mute": (
        "Nothing at all was heard",
        "The microphone may be muted, or this program may not be allowed to use it. Both are in"
        " the system’s settings.",
    ),
    "shut": (
        "The microphone does not answer",
        "Another program may be using it, or this one may not be allowed to. Look in the"
        " system’s privacy settings.",
    ),
}


class CalibrationSheet(Sheet):
    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, "Set up the microphone")
        self._settings, self._audio = settings, Audio.shared()
        self._calibrator: Calibrator | None = None
        self.heading = Label("", 21, title=True)
        self.advice = Label(wrap=True)
        self.advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        # As tall as its longest words, so that the buttons hold still.
        self.advice.setFixedSize(theme.enlarged(_WIDTH), 3 * self.advice.fontMetrics().height() + 8)
        self.meter = Meter("Breath", 24, QSize(theme.enlarged(_WIDTH), 72))
        self._again = Button("Again", self._start, icon="restore")
        self._main = self.first_focus = Button("Start", self._go_on, kind="main")
        buttons = QHBoxLayout()
        buttons.addWidget(self._again)
        buttons.addStretch()
        buttons.addWidget(Button("Cancel", self.reject))
        buttons.addWidget(self._main)
        for widget in (self.heading, self.advice, self.meter):
            self.column.addWidget(widget)
        self.column.addLayout(buttons)
        self._patience = QTimer(self, singleShot=True, interval=LONGEST_WAIT)
        self._patience.timeout.connect(self._give_up)
        self._audio.heard.connect(self._hear)
        self._audio.changed.connect(self._mind_microphone)

    def showEvent(self, event: QShowEvent) -> None:
        self._rest()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _go_on(self) -> None:
        if self._calibrator is None:
            self._start()
        elif isinstance(self._calibrator.result, Calibration):
            self._settings.sound.blowing = self._calibrator.result
            self._settings.save()
            self.accept()

    def _start(self) -> None:
        if self._audio.microphone is None:
            self._mind_microphone()
            return
        self._calibrator = Calibrator(self._audio.microphone)
        self._audio.listen(self, True)
        self._patience.start()
        self._say(*_STEPS["quiet"], None)

    def _hear(self, decibels: float) -> None:
        if (calibrator := self._calibrator) is None:
            return
        self._patience.start()
        calibrator.hear(decibels)
        match calibrator.result:
            case None:
                self.meter.show_share(1 - decibels / _METER_FLOOR)
                self._say(*_STEPS["quiet" if calibrator.quiet is None else "blow"], None)
            case Calibration() as calibration:
                self.meter.show_share(calibration.strength(decibels), theme.GO)
                self._say(*_STEPS["try"], "Use it")
            case failure:
                self._fail(*_FAILURES[failure])

    def _mind_microphone(self) -> None:
        """It has been unplugged or changed for another, or it is back."""
        if trouble := why_deaf(self._audio.status):
            self._fail("There is no microphone", trouble)
        elif self._calibrator is None or self._calibrator.microphone != self._audio.microphone:
            self._rest()

    def _give_up(self) -> None:
        self._fail(*_FAILURES["shut"])

    def _rest(self) -> None:
        self._stop()
        self._say(*_STEPS["ready"], "Start")

    def _fail(self, heading: str, advice: str) -> None:
        self._stop()
        self._say(heading, advice, "Try again")

    def _stop(self) -> None:
        self._calibrator = None
        self._audio.listen(self, False)
        self._patience.stop()
        self.meter.show_share(0)

    def _say(self, heading: str, advice: str, way_on: str | None) -> None:
        if (heading, advice) == (self.heading.text(), self.advice.text()):
            return
        self.heading.setText(heading)
        self.advice.setText(advice)
        announce(self.heading, f"{heading} {advice}", urgent=True)
        # A button that is disabled would pass the focus on, perhaps to the sheet beneath.
        self.setFocus()
        self._again.setVisible(way_on == "Use it")
        self._main.relabel(way_on or "Listening")
        self._main.setEnabled(way_on is not None)
        self._main.setFocus()
