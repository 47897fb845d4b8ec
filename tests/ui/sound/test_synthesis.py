"""The sounds themselves, and their mixing: no clipping, no clicks, and even loudness."""

import math
from array import array
from functools import cache
from itertools import pairwise
from typing import get_args

import pytest

from tabletop_ui.kit.sounds import Sound
from tabletop_ui.shell.sound.backstage import synth
from tabletop_ui.shell.sound.backstage.mixer import Mixer
from tabletop_ui.shell.sound.backstage.recipes import RECIPES, synthesise
from tabletop_ui.shell.sound.backstage.synth import RATE

wave_of = cache(synthesise)


def taken(mixer, seconds):
    blocks = (mixer.take(RATE // 100) for _ in range(round(seconds * 100)))
    return [sample / 32767 for sample in array("h", b"".join(blocks))]


def largest_step(samples):
    return max(abs(after - before) for before, after in pairwise(samples))


def hum():
    return [0.5 * sample for sample in synth.swell(synth.tone(1, 100))]


@pytest.mark.parametrize("sound", get_args(Sound))
def test_a_sound_is_clean_and_as_loud_as_its_recipe_says(sound):
    wave = wave_of(sound)
    assert synth.loudness(wave) == pytest.approx(RECIPES[sound].loudness, abs=1)
    assert max(map(abs, wave)) <= 0.7001
    assert (wave[0], wave[-1]) == (0, 0)
    assert max(map(abs, wave[-RATE // 200 :])) < 0.005, "It is cut off before it has died away."
    assert abs(sum(wave)) / len(wave) < 0.005
    assert len(wave) < 2.2 * RATE


def test_a_tone_has_its_pitch_and_a_glide_passes_through_its_own():
    def cycles(wave):
        return sum(before < 0 <= after for before, after in pairwise(wave))

    assert cycles(synth.tone(1, 440)) == pytest.approx(440, abs=1)
    assert cycles(synth.ring(1, 440, synth.PURE)) == pytest.approx(440, abs=1)
    # An octave at an even pace: 100 / ln 2.
    assert cycles(synth.tone(1, (100, 200))) == pytest.approx(144, abs=1)


def test_loudness_is_a_high_sines_power_and_makes_little_of_bass():
    assert synth.loudness(synth.tone(0.3, 3000)) == pytest.approx(-3, abs=0.5)
    assert synth.loudness(synth.tone(0.3, 50)) < -18


def test_a_sound_begins_when_it_is_due_and_at_its_gain():
    mixer = Mixer()
    mixer.add([0.5] * 10, 0.5, 0.025)
    heard = taken(mixer, 0.05)
    assert [at for at, sample in enumerate(heard) if sample] == list(range(600, 610))
    assert max(heard) == pytest.approx(0.25, abs=0.001)
    assert mixer.is_silent


def test_the_same_sound_twice_at_once_is_no_louder():
    mixer, wave = Mixer(), hum()
    mixer.add(wave, 1, 0)
    mixer.add(wave, 1, 0.01)
    assert max(taken(mixer, 1)) == pytest.approx(0.5, abs=0.01)


def test_a_pile_of_sounds_neither_clips_nor_clicks():
    mixer = Mixer()
    for index in range(12):
        mixer.add(hum(), 1, index / 20)
    heard = taken(mixer, 1.6)
    assert 0.9 < max(map(abs, heard)) < 1
    # No steeper than five of the hums in step: four, and one that is giving way.
    assert largest_step(heard) < 5 * 0.5 * math.tau * 100 / RATE


def test_a_hush_fades_what_sounds_and_drops_what_waits():
    mixer = Mixer()
    mixer.add(hum(), 1, 0.0025)
    mixer.add(hum(), 1, 2)
    heard = taken(mixer, 0.5)
    assert abs(heard[-1]) > 0.45
    mixer.hush()
    heard += taken(mixer, 0.03)
    assert largest_step(heard) < 0.015
    assert heard[-1] == 0
    assert mixer.is_silent
