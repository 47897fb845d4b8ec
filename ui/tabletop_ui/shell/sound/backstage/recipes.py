"""Every sound, as a recipe for the synthesiser. The tunes share a key, so they can overlap."""

from array import array
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tabletop_ui.kit.sounds import Sound
from tabletop_ui.shell.sound.backstage.synth import (
    Partials,
    Wave,
    band,
    echoed,
    finished,
    flutter,
    mix,
    noise,
    ring,
    struck,
    swell,
    tone,
)

SOFT, PLAIN, LOUD = -27, -22, -18
"""In decibels: for what comes over and over, for most things, and for the great moments."""

_WOOD: Partials = ((1, 1), (2.4, 0.55), (4.1, 0.25))
_MARIMBA: Partials = ((1, 1), (4, 0.22), (9.2, 0.05))
_BELL: Partials = ((1, 1), (2, 0.35), (3.01, 0.18), (4.2, 0.1))
_IRON: Partials = ((1, 1), (1.51, 0.8), (2.32, 0.7), (3.17, 0.5), (4.63, 0.35))
_HORN: Partials = tuple((n, n**-1.4) for n in range(1, 8))
_THROAT: Partials = tuple((n, n**-0.6) for n in range(1, 19))

_C4, _EB4, _F4, _G4 = 261.6, 311.1, 349.2, 392.0
_C5, _D5, _E5, _G5 = 523.3, 587.3, 659.3, 784.0
_C6, _E6, _G6, _C7 = 1046.5, 1318.5, 1568.0, 2093.0


def _knock(pitch: float, seconds: float = 0.14) -> Wave:
    return mix((0, 1, ring(seconds, pitch, _WOOD)), (0, 0.4, struck(noise(0.03, 3 * pitch))))


def _thud(seconds: float = 0.3) -> Wave:
    body = struck(tone(seconds, (330, 130, 90), _HORN[:3]))
    return mix((0, 1, body), (0, 0.8, struck(noise(seconds / 2, (900, 300)))))


def _tune(seconds: float, gap: float, voice: Partials, *pitches: float) -> Wave:
    return mix(*((gap * n, 1, ring(seconds, pitch, voice)) for n, pitch in enumerate(pitches)))


def _horn(seconds: float, pitch: float) -> Wave:
    return swell(tone(seconds, pitch, _HORN), 0.03 / seconds)


def _bubble(pitch: float) -> Wave:
    return struck(tone(0.16, (pitch, 2.6 * pitch)), 0.006)


def _dice() -> Wave:
    """The bounces come ever closer, and the last is as the die is seen to land."""
    bounces = (0, 1150), (0.11, 1420), (0.2, 1240), (0.275, 1560), (0.335, 1310), (0.38, 1480)
    return mix(*((at, 1 - 1.3 * at, _knock(pitch, 0.11)) for at, pitch in bounces))


def _card() -> Wave:
    slide = swell(noise(0.13, (2200, 4600), 1.6), 0.7)
    return mix((0, 0.5, slide), (0.11, 1, struck(noise(0.08, 1700))))


def _spell() -> Wave:
    shimmer = flutter(swell(tone(0.6, (_G4, _G6), ((1, 1), (1.5, 0.6), (2.01, 0.4))), 0.6), 17, 0.7)
    return echoed(mix((0, 1, shimmer), (0.42, 0.6, ring(0.6, _C7, _BELL))))


def _fire() -> Wave:
    blast = flutter(swell(noise(0.95, (280, 1100, 700, 380), 0.9), 0.2), (23, 11), 0.35)
    crackles = (0.21, 0.33, 0.39, 0.54, 0.68)
    return mix(
        (0, 1, blast), *((at, 0.4, struck(noise(0.03, 5000 * at + 1500))) for at in crackles)
    )


def _door() -> Wave:
    hinge = band(tone(0.45, (150, 215, 190, 290), _THROAT), (900, 1500), 2.5)
    return mix((0, 0.9, _knock(700, 0.08)), (0.06, 0.5, flutter(swell(hinge, 0.6), (26, 44), 0.7)))


def _voice(seconds: float, *pitches: float) -> Wave:
    """A rough throat, behind a mouth that opens and shuts."""
    throat = mix((0, 1, tone(seconds, pitches, _THROAT)), (0, 0.5, noise(seconds, 800, 0.7)))
    mouth = band(throat, (330, 850, 640, 300), 1.8)
    return swell(flutter(mouth, (34, 21), 0.65), 0.22)


def _wings() -> Wave:
    beat = swell(noise(0.17, (620, 240), 1.8), 0.35)
    return mix((0, 1, beat), (0.14, 0.6, beat))


def _bite() -> Wave:
    crunch = flutter(struck(noise(0.2, (2400, 900), 1.4)), 70, 0.8)
    return mix((0, 1, crunch), (0.09, 0.8, crunch), (0.2, 0.6, struck(tone(0.2, (420, 150)), 0.01)))


def _splash() -> Wave:
    spray = struck(noise(0.8, (1300, 3600, 2400), 0.8), 0.025)
    drops = (0.02, 380), (0.17, 760), (0.26, 560), (0.36, 940)
    return mix((0, 1, spray), *((at, 0.45 - at, _bubble(pitch)) for at, pitch in drops))


def _lava() -> Wave:
    sizzle = swell(noise(0.45, 5200, 1.5), 0.25)
    return mix((0, 1, _bubble(280)), (0.1, 0.7, _bubble(380)), (0.03, 0.1, sizzle))


def _crash() -> Wave:
    planks = (0, 420), (0.13, 610), (0.22, 340), (0.36, 520), (0.43, 760), (0.6, 390), (0.78, 560)
    rumble = swell(noise(1.1, (420, 160)), 0.3)
    return mix((0, 0.5, rumble), *((at, 1 - at / 2, _knock(pitch, 0.24)) for at, pitch in planks))


def _win() -> Wave:
    call = ((0.14 * n, 1, _horn(0.19, pitch)) for n, pitch in enumerate((_G4, _C5, _E5)))
    chord = ((0.42, 0.5, _horn(1.2, pitch)) for pitch in (_C5, _E5, _G5))
    return echoed(mix(*call, *chord, (0.42, 0.3, _tune(0.8, 0.09, _BELL, _C6, _E6, _G6, _C7))))


def _loss() -> Wave:
    sigh = ((0.3 * n, 1, _horn(0.42, pitch)) for n, pitch in enumerate((_G4, _F4, _EB4)))
    return echoed(mix(*sigh, (0.9, 1, flutter(_horn(1, _C4), 5.5, 0.3))))


class Recipe(NamedTuple):
    loudness: float
    make: Callable[[], Wave]


RECIPES: dict[Sound, Recipe] = {
    "dice": Recipe(PLAIN, _dice),
    "step": Recipe(SOFT, lambda: _knock(330, 0.12)),
    "piece": Recipe(PLAIN, lambda: mix((0, 1, _knock(620, 0.18)), (0.045, 0.3, _knock(660)))),
    "tile": Recipe(
        PLAIN, lambda: mix((0, 1, struck(noise(0.16, 1100))), (0, 0.7, _knock(240, 0.2)))
    ),
    "card": Recipe(SOFT, _card),
    "gem": Recipe(PLAIN, lambda: _tune(0.45, 0.06, _IRON[:3], _C7, 2 * _E6)),
    "swish": Recipe(SOFT, lambda: swell(noise(0.24, (700, 3000, 1200), 3), 0.55)),
    "hit": Recipe(PLAIN, _thud),
    "clang": Recipe(PLAIN, lambda: ring(0.7, 740, _IRON)),
    "spell": Recipe(PLAIN, _spell),
    "sparkle": Recipe(PLAIN, lambda: echoed(_tune(0.45, 0.06, _BELL, _G5, _C6, _E6, _G6, _C7))),
    "fire": Recipe(PLAIN, _fire),
    "door": Recipe(PLAIN, _door),
    "locked": Recipe(PLAIN, lambda: _tune(0.13, 0.085, _IRON, 520, 470, 520)),
    "roar": Recipe(LOUD, lambda: echoed(_voice(1.3, 82, 138, 118, 96, 62))),
    "growl": Recipe(PLAIN, lambda: _voice(0.5, 128, 165, 104)),
    "wings": Recipe(SOFT, _wings),
    "bite": Recipe(PLAIN, _bite),
    "splash": Recipe(PLAIN, _splash),
    "gust": Recipe(SOFT, lambda: swell(noise(0.55, (1500, 2500, 1700), 3.5), 0.3)),
    "lava": Recipe(PLAIN, _lava),
    "climb": Recipe(PLAIN, lambda: _tune(0.3, 0.09, _MARIMBA, _C5, _D5, _E5, _G5)),
    "fall": Recipe(
        PLAIN, lambda: mix((0, 0.3, swell(tone(0.4, (1300, 380)), 0.2)), (0.38, 1, _thud()))
    ),
    "crash": Recipe(LOUD, _crash),
    "points": Recipe(PLAIN, lambda: _tune(0.5, 0.08, _BELL, _G5, _C6)),
    "count": Recipe(PLAIN, lambda: ring(0.45, _C5, _MARIMBA)),
    "go": Recipe(LOUD, lambda: _tune(0.8, 0, _BELL, _C6, _G5)),
    "whistle": Recipe(PLAIN, lambda: flutter(swell(tone(0.4, (1900, 2150, 2050)), 0.15), 32, 0.6)),
    "tick": Recipe(SOFT, lambda: _knock(1900, 0.07)),
    "tock": Recipe(SOFT, lambda: _knock(900, 0.09)),
    "edge": Recipe(PLAIN, lambda: swell(tone(0.1, 233, _THROAT[:9]), 0.15)),
    "goal": Recipe(PLAIN, lambda: ring(0.3, _E6, _BELL)),
    "win": Recipe(LOUD, _win),
    "loss": Recipe(LOUD, _loss),
    "refusal": Recipe(SOFT, lambda: _tune(0.2, 0.11, _MARIMBA, _EB4, _C4)),
}


def synthesise(sound: Sound) -> Sequence[float]:
    """Packed, since it is kept."""
    recipe = RECIPES[sound]
    return array("f", finished(recipe.make(), recipe.loudness))
