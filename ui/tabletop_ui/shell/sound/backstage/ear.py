"""From a microphone's samples to how hard someone is blowing at it. No sample is kept for long.

A breath on a microphone is a deep rumble with no pitch, and it lasts. Talk and the table's own
sounds are higher, a deep voice has a pitch, and a knock is soon over.
"""

import math
from array import array
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import mul
from statistics import fmean, median

from tabletop_ui.shell.sound.backstage.synth import RATE
from tabletop_ui.shell.sound.messages import LEVELS_A_SECOND, SILENCE

_BLOCK = 2 * RATE // LEVELS_A_SECOND
"""In bytes."""
_THINNING = 8
"""So many samples are added into one, since nothing high is of interest."""
_THIN_RATE = RATE // _THINNING
_RUMBLE = 140
"""In hertz: the top of what counts."""
_PERIODS = range(_THIN_RATE // 200, _THIN_RATE // 70)
"""Of a voice's pitch, in thinned samples."""
_PITCHED = 0.55
"""A sound that is this much like itself one period later is a voice."""
_STEADIED = 7
"""The median of so many levels leaves out a knock, such as a finger's on the glass."""


class _LowPass:
    """Two poles. It keeps its state from one block to the next."""

    def __init__(self, damping: float) -> None:
        self._gain = math.tan(math.pi * _RUMBLE / _THIN_RATE)
        self._scale = 1 / (1 + self._gain * (self._gain + damping))
        self._first = self._second = 0.0

    def __call__(self, sample: float) -> float:
        middle = (self._first + self._gain * (sample - self._second)) * self._scale
        low = self._second + self._gain * middle
        self._first, self._second = 2 * middle - self._first, 2 * low - self._second
        return low


class Ear:
    def __init__(self) -> None:
        self._unheard = b""
        self._last_deep: list[float] = []
        # Together, a Butterworth filter of the fourth order.
        self._gentle, self._steep = _LowPass(1.848), _LowPass(0.765)
        self._recent = deque([SILENCE] * _STEADIED, _STEADIED)

    def levels(self, samples: bytes) -> Iterator[float]:
        """In decibels below full scale."""
        self._unheard += samples
        while len(self._unheard) >= _BLOCK:
            block, self._unheard = _thinned(self._unheard[:_BLOCK]), self._unheard[_BLOCK:]
            # The pitch is sought in what is deep, so that a child's shout does not hide a breath.
            deep = list(map(self._gentle, block))
            rumble, is_voice = list(map(self._steep, deep)), _has_pitch(self._last_deep + deep)
            self._last_deep = deep
            self._recent.append(SILENCE if is_voice else _decibels(rumble))
            yield median(self._recent)


def _decibels(samples: Sequence[float]) -> float:
    # A cheap microphone rests off centre.
    centre = fmean(samples)
    power = fmean([(sample - centre) ** 2 for sample in samples])
    return min(max(SILENCE, round(10 * math.log10(power), 1)), 0) if power else SILENCE


def _thinned(block: bytes) -> list[float]:
    samples, full = array("h", block), 32768 * _THINNING
    return [sum(samples[at : at + _THINNING]) / full for at in range(0, len(samples), _THINNING)]


def _has_pitch(samples: Sequence[float]) -> bool:
    # A rumble changes slowly, and so is like itself at any short remove. Its slopes are not.
    slopes = [after - before for before, after in pairwise(samples)]
    enough = _PITCHED * sum(map(mul, slopes, slopes))
    return any(sum(map(mul, slopes, slopes[period:])) > enough for period in _PERIODS)
