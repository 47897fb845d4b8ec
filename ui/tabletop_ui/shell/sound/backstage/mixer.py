"""Adds sounds together as they fall due, with no clicks, no clipping and no pile-up."""

import math
from array import array
from collections.abc import Sequence
from dataclasses import dataclass

from tabletop_ui.shell.sound.backstage.synth import RATE

MOST_AT_ONCE = 4
KNEE = 0.7
"""Up to this share of full scale a sample is left alone. Louder ones are bent to stay below 1."""

_AS_ONE = RATE // 20
"""The same sound twice within this many samples would be heard as one, twice as loud."""
_FADE = RATE // 50


@dataclass
class _Voice:
    wave: Sequence[float]
    gain: float
    at: int
    """How much of it has been played. Until it is due, this is below nought."""
    is_fading: bool = False

    def fade(self) -> None:
        rest = self.wave[self.at : self.at + _FADE]
        self.wave = [sample * (1 - at / _FADE) for at, sample in enumerate(rest)]
        self.at, self.is_fading = 0, True


class Mixer:
    def __init__(self) -> None:
        self._voices: list[_Voice] = []

    @property
    def is_silent(self) -> bool:
        """Whether nothing is sounding or waiting."""
        return not self._voices

    def add(self, wave: Sequence[float], gain: float, seconds: float) -> None:
        """To begin in so many seconds."""
        at = -round(seconds * RATE)
        if not any(other.wave is wave and abs(other.at - at) < _AS_ONE for other in self._voices):
            self._voices.append(_Voice(wave, gain, at))

    def drop_waiting(self) -> None:
        self._voices = [voice for voice in self._voices if voice.at >= 0]

    def hush(self) -> None:
        self.drop_waiting()
        for voice in self._voices:
            voice.fade()

    def take(self, count: int) -> bytes:
        """The next samples, of 16 bits each."""
        self._make_room()
        mixed = [0.0] * count
        for voice in self._voices:
            due = voice.wave[max(0, voice.at) : max(0, voice.at + count)]
            for at, sample in enumerate(due, start=max(0, -voice.at)):
                mixed[at] += voice.gain * sample
            voice.at += count
        self._voices = [voice for voice in self._voices if voice.at < len(voice.wave)]
        return array("h", [round(32767 * _limited(sample)) for sample in mixed]).tobytes()

    def _make_room(self) -> None:
        """The oldest give way."""
        sounding = [voice for voice in self._voices if voice.at >= 0 and not voice.is_fading]
        for voice in sorted(sounding, key=lambda voice: voice.at)[MOST_AT_ONCE:]:
            voice.fade()


def _limited(sample: float) -> float:
    over = abs(sample) - KNEE
    if over <= 0:
        return sample
    return math.copysign(KNEE + 0.98 * (1 - KNEE) * math.tanh(over / (1 - KNEE)), sample)
