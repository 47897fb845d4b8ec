"""Telling a breath from everything else, and calibrating."""

from operator import add

import pytest

from tabletop_ui.shell.sound.backstage.ear import Ear
from tabletop_ui.shell.sound.backstage.recipes import synthesise
from tabletop_ui.shell.sound.backstage.synth import RATE
from tabletop_ui.shell.sound.calibrator import Calibrator
from tabletop_ui.shell.sound.messages import SILENCE
from tabletop_ui.shell.sound.preferences import Calibration
from tests.ui.sound.fakes import breath, levels, recorded, voice

USUAL = Calibration("Headset", quiet=-70, blown=-15)
IN_A_RACE = ("count", "go", "gust", "dice", "tock", "goal", "climb", "sparkle", "whistle")


def strengths(wave):
    return [USUAL.strength(level) for level in levels(wave)]


def calibrated(*stretches):
    """Each is a level, and for how many seconds it is heard."""
    calibrator = Calibrator("Headset")
    for decibels, seconds in stretches:
        for _ in range(round(40 * seconds)):
            calibrator.hear(decibels)
    return calibrator.result


def test_a_breath_is_heard_within_a_tenth_of_a_second_and_holds():
    assert min(strengths(breath())[3:]) > 0.7


def test_a_breath_half_as_strong_is_six_decibels_down():
    assert levels(breath(-18))[-1] == pytest.approx(levels(breath(-12))[-1] - 6, abs=0.2)


@pytest.mark.parametrize("pitch", [90, 120, 160, 210, 300, 450])
def test_a_voice_as_loud_as_the_breath_raises_no_wind(pitch):
    assert max(strengths(voice(pitch, -12))) == 0


def test_a_childs_shout_does_not_hide_a_breath():
    assert min(strengths(list(map(add, breath(), voice(320, -14))))[3:]) > 0.7


@pytest.mark.parametrize("sound", IN_A_RACE)
def test_a_races_own_sounds_raise_no_wind_even_straight_into_the_microphone(sound):
    assert max(strengths([*synthesise(sound), *[0] * 4000])) == 0


def test_neither_a_knock_nor_resting_off_centre_is_a_breath():
    quiet = [0] * (RATE // 4)
    assert max(strengths(quiet + breath(-6)[: RATE // 30] + quiet)) == 0
    assert max(levels([0.2] * RATE)) == SILENCE


def test_it_makes_no_difference_how_the_samples_arrive():
    samples, ear = recorded(breath()), Ear()
    pieces = (samples[at : at + 333] for at in range(0, len(samples), 333))
    assert [level for piece in pieces for level in ear.levels(piece)] == levels(breath())


@pytest.mark.parametrize(
    ("quiet", "decibels", "strength"),
    [
        (-70, -35, 0),
        (-70, -26.5, 0.5),
        (-70, -18, 1),
        (-70, 0, 1),
        (-30, -27, 0),
        (-30, -22.5, 0.5),
    ],
)
def test_strength_spans_the_top_of_the_range_and_stays_clear_of_the_room(quiet, decibels, strength):
    assert Calibration("Headset", quiet, -15).strength(decibels) == strength


def test_calibration_overlooks_the_tap_a_cough_and_a_late_start():
    result = calibrated((-10, 0.4), (-60, 1), (-20, 0.2), (-60, 5), (-30, 0.2), (-14, 0.8))
    assert result == Calibration("Headset", -60, -14)


@pytest.mark.parametrize(
    ("stretches", "failure"),
    [
        ([(-15, 2)], "noisy"),
        ([(-40, 2), (-32, 8)], "faint"),
        ([(SILENCE, 2), (-60, 8)], "faint"),
        ([(-60, 2), (-10, 0.5), (-60, 7.5)], "faint"),
        ([(SILENCE, 10)], "mute"),
    ],
)
def test_calibration_says_why_it_failed(stretches, failure):
    assert calibrated(*stretches) == failure
