"""Learns what a breath sounds like to one microphone: first the room's quiet, then a blow."""

from statistics import median
from typing import Literal

from tabletop_ui.shell.sound.messages import LEVELS_A_SECOND, SILENCE
from tabletop_ui.shell.sound.preferences import LEAST_GAP, Calibration

Failure = Literal["noisy", "faint", "mute"]

_SETTLING = LEVELS_A_SECOND // 2
"""The tap that began it is still to be heard."""
_QUIET = 3 * LEVELS_A_SECOND // 2
_BREATH = LEVELS_A_SECOND
_PATIENCE = 8 * LEVELS_A_SECOND
_NOISIEST, _FAINTEST = -26.0, -50.0
"""In decibels: the loudest room that leaves room for a breath, and the least that is one."""


class Calibrator:
    """It keeps time by the levels that it is given."""

    def __init__(self, microphone: str) -> None:
        self.quiet: float | None = None
        """None while it is still listening to the room."""
        self.result: Calibration | Failure | None = None
        self.microphone = microphone
        self._heard: list[float] = []
        self._blown: list[float] = []

    def hear(self, decibels: float) -> None:
        if self.result is None:
            self._heard.append(decibels)
            if self.quiet is None:
                self._hear_room()
            else:
                self._hear_breath(decibels, self.quiet)

    def _hear_room(self) -> None:
        if len(self._heard) == _SETTLING + _QUIET:
            # Near the top of what was heard, but below a single cough.
            self.quiet = sorted(self._heard[_SETTLING:])[_QUIET * 4 // 5]
            if self.quiet > _NOISIEST:
                self.result = "noisy"

    def _hear_breath(self, decibels: float, quiet: float) -> None:
        if decibels > max(quiet + LEAST_GAP, _FAINTEST):
            self._blown.append(decibels)
        if len(self._blown) == _BREATH:
            self.result = Calibration(self.microphone, quiet, median(self._blown))
        elif len(self._heard) == _SETTLING + _QUIET + _PATIENCE:
            self.result = "mute" if max(self._heard) == SILENCE else "faint"
