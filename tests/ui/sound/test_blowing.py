"""The microphone in the window: setting it up, and blowing the ship."""

import pytest
from PySide6.QtCore import QTimer

from tabletop.games.fluss_der_drachen.pose import Pose
from tabletop_ui.kit import theme
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.sound.blowing import STALE, Blowing
from tabletop_ui.shell.sound.calibration_sheet import CalibrationSheet
from tabletop_ui.shell.sound.messages import Status
from tabletop_ui.shell.sound.preferences import Calibration
from tests.ui.games.fluss_der_drachen.crew import ADA, Crew, placed

QUIET, HALF, BLOWN = -70, -26.5, -15
HEADSET = Calibration("Headset", QUIET, BLOWN)


def race(user, calibration=HEADSET, **set_up):
    user.window.settings.sound.blowing = calibration
    user.resume(placed(**set_up))
    crew = Crew(user)
    crew.set_out("steppe")
    return crew


def wind(crew, sound, decibels, seconds=0.3):
    for _ in range(round(seconds * 60)):
        sound.hear(decibels)
        crew.wait(1 / 60)
    return Pose(*crew.moment.pose).wind


@pytest.fixture
def sheet(user):
    user.window.menus.settings.trigger()
    user.press("Microphone")
    return user.window.findChild(CalibrationSheet)


def test_it_is_off_until_chosen_and_a_race_is_counted_down(user, sound):
    crew = race(user, calibration=None)
    crew.hold_keys("Right")
    assert wind(crew, sound, QUIET) == 1
    assert not any(getattr(order, "is_wanted", False) for order in sound.orders)
    assert sound.heard() == ["piece", "count", "count", "count", "go", "gust"]


def test_the_breath_gives_the_strength_and_the_hand_the_aim(user, sound):
    crew = race(user)
    assert wind(crew, sound, BLOWN) == 0
    crew.hold_keys("Right")
    assert [wind(crew, sound, level) for level in (QUIET, HALF, BLOWN)] == [0, 0.5, 1]
    sign = user.page.findChild(Blowing)
    assert (sign.isVisible(), sign.lit) == (True, 10)
    crew.hold_keys()
    crew.way()
    crew.touch({0: crew.straw(1)})
    assert wind(crew, sound, QUIET, 0.1) == 0
    assert wind(crew, sound, BLOWN, 0.1) > 0.5


def test_its_sign_grows_with_the_text_and_stays_on_the_board(user, sound, monkeypatch):
    crew, widths = race(user), []
    sign = user.page.findChild(Blowing)
    for magnification in (1, 1.4):
        monkeypatch.setattr(theme, "magnification", magnification)
        wind(crew, sound, BLOWN, 0.05)
        widths.append(sign.width())
        assert user.page.pane.rect().contains(sign.geometry())
    assert widths == [176, 246]


def test_the_log_is_the_same_for_any_sounds_of_the_same_strength(user, sound):
    def log(quiet, blown):
        crew = race(user)
        crew.hold_keys("Right")
        for level in (quiet, blown, quiet):
            wind(crew, sound, level, 0.4)
        crew.hold_keys()
        return [step.event for step in user.table.head.steps], crew.moment

    assert log(-70, -15) == log(-41, -3)


def test_it_is_open_only_while_a_person_is_racing(user, sound):
    race(user)
    assert sound.is_listening
    user.press("Pause")
    assert not sound.is_listening
    assert not user.page.findChild(Blowing).isVisible()
    user.press("Resume")
    user.window.clock.advance(0.1)
    assert sound.is_listening
    user.window.show_lobby()
    assert not sound.is_listening


def test_it_is_not_open_for_a_computers_race(user, sound, qtbot):
    user.window.settings.sound.blowing = HEADSET
    user.resume(placed(computers=[ADA]))
    user.wait_for_a_person()
    user.press("Go!")
    Crew(user).count_down()
    assert not any(getattr(order, "is_wanted", False) for order in sound.orders)


@pytest.mark.parametrize("loss", ["unplugged", "swapped", "died", "hung"])
def test_without_the_microphone_the_race_goes_on_by_hand(user, sound, loss):
    crew = race(user)
    crew.hold_keys("Right")
    assert wind(crew, sound, QUIET) == 0
    match loss:
        case "unplugged" | "swapped":
            sound.become(Status("Loudspeaker", "Webcam" if loss == "swapped" else None))
        case "died":
            sound.ended.emit("It ended with status 9.")
        case "hung":
            crew.wait(STALE)
    crew.wait(0.1)
    assert Pose(*crew.moment.pose).wind == 1
    assert "no need to blow" in user.notice
    assert not user.page.findChild(Blowing).isVisible()


def test_setting_it_up_takes_the_quiet_then_a_breath_and_keeps_two_levels(user, sound, sheet):
    assert not sound.is_listening
    user.press("Start")
    sound.hear(QUIET, 2)
    assert sheet.heading.text() == "Now blow!"
    sound.hear(BLOWN, 1)
    sound.hear(HALF)
    assert sheet.meter.lit == 12
    assert Settings.load().sound.blowing is None
    user.press("Use it")
    assert (Settings.load().sound.blowing, sound.is_listening) == (HEADSET, False)
    user.press("Microphone")
    assert Settings.load().sound.blowing is None


def test_each_failure_is_explained_and_closes_the_microphone(user, sound, sheet):
    label = "Start"
    for mishap, heading in (
        (lambda: sound.hear(-10, 2), "It is too noisy here"),
        (lambda: sound.hear(QUIET, 10), "No breath was heard"),
        (lambda: sound.hear(-90, 10), "Nothing at all was heard"),
        (sheet.findChild(QTimer).timeout.emit, "The microphone does not answer"),
        (lambda: sound.become(Status("Loudspeaker")), "There is no microphone"),
    ):
        user.press(label)
        assert sound.is_listening
        mishap()
        label = "Try again"
        assert (sheet.heading.text(), sound.is_listening) == (heading, False)


def test_cancelling_closes_the_microphone_and_leaves_it_off(user, sound, sheet):
    user.press("Start")
    user.press("Cancel")
    assert not sound.is_listening
    assert not user.buttons()["Microphone"].isChecked()


def test_it_can_be_switched_off_in_the_middle_of_a_race(user, sound):
    crew = race(user)
    user.press("Controls")
    user.press("Microphone")
    user.press("Done")
    user.press("Resume")
    crew.count_down()
    crew.hold_keys("Right")
    assert (wind(crew, sound, QUIET), sound.is_listening) == (1, False)


def test_a_calibration_that_was_edited_into_nonsense_is_forgotten(home):
    home.mkdir(exist_ok=True)
    blowing = '{"microphone": "Headset", "quiet": -20, "blown": -20}'
    (home / "settings.json").write_text(f'{{"sound": {{"volume": 3, "blowing": {blowing}}}}}')
    assert (Settings.load().sound.volume, Settings.load().sound.blowing) == (3, None)
