"""A small synthesiser: sources, filters and envelopes, each a function that returns a wave.

Sources and filters peak at 1, so the gains in a recipe can be read as they stand.
"""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise, repeat
from operator import add, mul, sub
from random import Random

RATE = 24_000
"""Samples a second."""

Wave = list[float]
Hertz = float | tuple[float, ...]
"""A steady frequency, or those that it glides through."""
Partials = Sequence[tuple[float, float]]
"""Each as a multiple of the pitch, and its strength."""

PURE: Partials = ((1, 1),)

_DIED_AWAY = 6.9
"""After so many time constants, a decay is 60 dB down."""
_LOUDNESS_SPAN = RATE // 8
_BASS = 350
_CEILING = 0.7
_FADE = RATE // 200


def tone(seconds: float, pitch: Hertz, partials: Partials = PURE) -> Wave:
    pitches = _glide(round(seconds * RATE), pitch)
    phases = list(accumulate(_scaled(pitches, math.tau / RATE)))
    wave, highest = [0.0] * len(phases), max(pitches)
    for multiple, strength in partials:
        # Any higher, and it would fold back as a stray note.
        if multiple * highest < RATE / 2:
            wave = list(map(add, wave, _scaled(map(math.sin, _scaled(phases, multiple)), strength)))
    return _full(wave)


def noise(seconds: float, centre: Hertz, sharpness: float = 1) -> Wave:
    """Hiss about a frequency. The same numbers always give the same wave."""
    rng = Random(f"{seconds} {centre}")
    return band([rng.random() - 0.5 for _ in range(round(seconds * RATE))], centre, sharpness)


def band(wave: Wave, centre: Hertz, sharpness: float) -> Wave:
    """A state-variable filter, which stays stable however fast it is swept."""
    passed, first, second = [], 0.0, 0.0
    for sample, hertz in zip(wave, _glide(len(wave), centre), strict=True):
        gain = math.tan(math.pi * hertz / RATE)
        middle = (first + gain * (sample - second)) / (1 + gain * (gain + 1 / sharpness))
        first, second = 2 * middle - first, second + 2 * gain * middle
        passed.append(middle)
    return _full(passed)


def struck(wave: Wave, attack: float = 0.002) -> Wave:
    """Loud at once, and gone by its end."""
    decay = accumulate(repeat(math.exp(-_DIED_AWAY / len(wave))), mul)
    return _faded_in(list(map(mul, wave, decay)), round(attack * RATE))


def swell(wave: Wave, peak: float = 0.5) -> Wave:
    """Rising smoothly for this share of its length, and falling for the rest."""
    top, end = peak * len(wave), len(wave)
    shares = (at / top if at < top else (end - at) / (end - top) for at in range(end))
    return [s * math.sin(share * math.pi / 2) ** 2 for s, share in zip(wave, shares, strict=True)]


def flutter(wave: Wave, rate: Hertz, depth: float) -> Wave:
    wobble = tone(len(wave) / RATE, rate)
    return [s * (1 - depth * (1 + w) / 2) for s, w in zip(wave, wobble, strict=True)]


def ring(seconds: float, pitch: float, partials: Partials) -> Wave:
    """Something solid that is struck: the higher a partial, the sooner it dies."""
    modes = (
        (0, strength, _dying(round(seconds * RATE / math.sqrt(multiple)), pitch * multiple))
        for multiple, strength in partials
        if pitch * multiple < RATE / 2
    )
    return _full(_faded_in(mix(*modes), RATE // 1000))


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part as the seconds at which it begins, its gain and its wave."""
    mixed = [0.0] * max(round(at * RATE) + len(wave) for at, _, wave in parts)
    for at, gain, wave in parts:
        span = slice(round(at * RATE), round(at * RATE) + len(wave))
        mixed[span] = map(add, mixed[span], _scaled(wave, gain))
    return mixed


def echoed(wave: Wave) -> Wave:
    """As in a stone hall."""
    return mix((0, 1, wave), (0.053, 0.24, wave), (0.117, 0.15, wave), (0.191, 0.08, wave))


def loudness(wave: Sequence[float]) -> float:
    """In decibels below full scale: its loudest eighth of a second, without the bass.

    The ear makes little of that bass, and a tablet's speaker less.
    """
    keep = math.exp(-math.tau * _BASS / RATE)
    changes = map(sub, wave, [0.0, *wave])
    heard = list(accumulate(changes, lambda last, change: keep * last + change))
    energy = [0.0] * _LOUDNESS_SPAN + list(accumulate(map(mul, heard, heard)))
    most = max(map(sub, energy[_LOUDNESS_SPAN:], energy))
    return 10 * math.log10(most / _LOUDNESS_SPAN)


def finished(wave: Wave, decibels: float) -> Wave:
    """At this loudness, or as near as leaves room for a second sound, and ending on silence."""
    gain = min(10 ** ((decibels - loudness(wave)) / 20), _CEILING / max(map(abs, wave)))
    return _faded_in(list(_scaled(reversed(wave), gain)), _FADE)[::-1]


def _dying(count: int, pitch: float) -> Wave:
    """A sine that dies away, as a point that spirals in."""
    turn = cmath.exp(complex(-_DIED_AWAY / count, math.tau * pitch / RATE))
    return [point.imag for point in accumulate(repeat(turn, count), mul)]


def _faded_in(wave: Wave, count: int) -> Wave:
    return [sample * at / count for at, sample in enumerate(wave[:count])] + wave[count:]


def _scaled(samples: Iterable[float], gain: float) -> Iterator[float]:
    return map(mul, samples, repeat(gain))


def _glide(count: int, through: Hertz) -> Wave:
    if not isinstance(through, tuple):
        return [through] * count
    leg = math.ceil(count / (len(through) - 1))
    steps = (repeat((end / start) ** (1 / leg), leg) for start, end in pairwise(through))
    return list(accumulate(chain(*steps), mul, initial=float(through[0])))[:count]


def _full(wave: Wave) -> Wave:
    return list(_scaled(wave, 1 / max(map(abs, wave))))
