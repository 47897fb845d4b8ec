"""Fingers, the mouse and keys as hands; and the sheet on which they are checked and changed."""

import math

import pytest
from PySide6.QtCore import QPoint

from tabletop.engine.players import Player
from tabletop.engine.run import IDLE
from tabletop_ui.kit.keys import Keys
from tabletop_ui.shell.runs.bindings import USUAL_KEYS
from tabletop_ui.shell.runs.conductor import Phase
from tabletop_ui.shell.settings import Settings
from tests.ui.real_time import FRAME, LEFT, RIGHT
from tests.ui.toy_scenes import pad

FOUR = "Ada", "Ben", "Cy", "Dee"
ROBOT = Player("Bob", "green", "easy")


@pytest.fixture
def begin(throw, controls, given):
    """Begins a run. What it returns moves on by a step, and gives that step's hands."""

    def step():
        controls.wait(FRAME)
        return given[-1]

    def begin(*players):
        throw(*players)
        controls.count_down()
        return step

    return begin


def near(*spot):
    return pytest.approx(spot, abs=2)


def test_four_fingers_steer_four_stations_and_each_keeps_its_own(controls, begin):
    step, fingers = begin(*FOUR), {}
    for finger in range(4):
        fingers[finger] = (100 * finger - 200, 100)
        controls.touch(fingers)
    controls.touch({0: (150, 300), 2: (-300, 50), 3: fingers[3]})
    assert [hand.at for hand in step()] == [near(150, 300), None, near(-300, 50), near(100, 100)]


def test_a_pad_is_pressed_while_another_finger_steers(user, controls, begin):
    step = begin()
    controls.touch({0: (50, 100)})
    controls.tap(pad(1))
    ada, ben = step()
    assert (ada.at, ben.pressed, ben.held) == (near(50, 100), {"call"}, set())
    assert user.table.head.seat == 1


def test_a_finger_may_take_hold_in_the_countdown_but_a_press_is_a_false_start(
    controls, throw, given
):
    throw()
    controls.touch({0: (50, 100)})
    controls.tap(pad(1))
    controls.hit("Return")
    controls.count_down()
    controls.wait(FRAME)
    assert [(hand.at, hand.pressed) for hand in given[0]] == [(near(50, 100), set()), (None, set())]


def test_nobody_can_press_a_computers_pad(controls, begin):
    step = begin("Ada", ROBOT)
    controls.tap(pad(1))
    assert step() == [IDLE, IDLE]


def test_four_people_hold_keys_at_once(controls, begin):
    step = begin(*FOUR)
    controls.hold_keys("Left", "W", "D", "K", "F", "H", "R")
    hands, half = step(), math.sqrt(0.5)
    assert [hand.push for hand in hands] == [(-1, 0), pytest.approx((half, -half)), (0, 1), (0, 0)]
    assert (hands[3].pressed, hands[3].held) == ({"act"}, {"act"})


def test_a_key_that_repeats_is_pressed_once_and_stays_held(controls, begin):
    step = begin()
    controls.hold_keys("Q")
    step()
    controls.repeat("Q")
    ben = step()[1]
    assert (ben.pressed, ben.held) == (set(), {"act"})


def test_one_person_has_the_mouse(user, controls, begin):
    step = begin("Ada", ROBOT)
    controls.mouse((20, 200))
    assert (step()[0].at, step()[0].hover) == (None, near(20, 200))
    controls.mouse((40, 220), LEFT)
    assert (step()[0].at, step()[0].hover) == (near(40, 220), None)
    controls.mouse((40, 220), LEFT, RIGHT)
    assert step()[0].pressed == {"call"}


def test_with_several_people_the_mouse_is_nobodys_until_it_is_given(user, controls, begin):
    step = begin()
    controls.mouse((20, 200), RIGHT)
    assert step() == [IDLE, IDLE]
    user.press("Controls")
    user.press("Ben: mouse")
    user.press("Done")
    user.press("Resume")
    controls.count_down()
    controls.mouse((20, 200), LEFT)
    assert [hand.at for hand in step()] == [None, near(20, 200)]


def test_the_camera_holds_still_and_the_timelines_keys_do_nothing(user, controls, begin):
    begin()
    before = user.page.pane.view.viewportTransform()
    controls.touch({0: (0, 100), 1: (50, 100)})
    controls.touch({0: (-200, 200), 1: (300, 100)})
    user.keys("Ctrl+=", "Home", ",")
    assert user.page.pane.view.viewportTransform() == before
    assert controls.phase is Phase.PLAYING


def test_a_tap_that_comes_just_too_late_does_nothing(user, controls, begin):
    begin()
    controls.wait(2)
    controls.tap((0, 100))
    assert not hasattr(user.scene, "taps")
    controls.wait(0.7)
    controls.tap((0, 100))
    assert list(user.scene.taps) == [near(0, 100)]


def test_keys_show_on_the_board_except_while_fingers_are_used(user, controls, begin):
    begin()
    assert user.scene.frame.keys == dict(enumerate(USUAL_KEYS[:2]))
    controls.tap((0, 100))
    assert user.scene.frame.keys == {}
    controls.hit("W")
    assert user.scene.placed(1).drawing.key == "E"


@pytest.fixture
def sheet(user):
    user.sit_down(game="toss")
    user.press("Controls")
    return user.dialog


def test_a_key_can_be_changed_and_is_remembered(user, controls, sheet, given):
    user.press("Ben: Catch")
    user.keys("M")
    user.press("Done")
    assert user.scene.placed(1).drawing.key == Settings.load().keys[1].call == "M"
    user.press("Throw")
    controls.count_down()
    for key, pressed in (("E", set()), ("M", {"call"})):
        controls.hit(key)
        controls.wait(FRAME)
        assert given[-1][1].pressed == pressed


def test_a_key_in_use_changes_places_and_the_usual_keys_come_back(user, sheet):
    user.press("Ada: up")
    user.keys("W")
    assert (sheet.caps[0, "up"].key, sheet.caps[1, "up"].key) == ("W", "Up")
    user.press("Usual keys")
    assert (sheet.caps[0, "up"].key, sheet.caps[1, "up"].key) == ("Up", "W")


def test_a_key_with_another_job_is_refused_and_escape_keeps_the_old_one(user, sheet):
    user.press("Ada: up")
    for key in ("P", "F1"):
        user.keys(key)
        assert "another job" in sheet.advice.text()
    user.keys("Esc")
    assert (user.dialog, sheet.caps[0, "up"].key) == (sheet, "Up")
    user.keys("Esc")
    assert user.dialog is None


def test_the_check_lights_what_is_held_and_counts_fingers(controls, sheet):
    controls.hold_keys("Left", "Space", "D")
    controls.touch_widget(sheet.check, {0: QPoint(40, 20), 1: QPoint(200, 30)})
    lit = {place for place, cap in sheet.caps.items() if cap.light}
    assert lit == {(0, "left"), (0, "act"), (1, "right")}
    assert sheet.check.tally == "3 keys, 2 fingers"
    controls.hold_keys()
    controls.touch_widget(sheet.check, {})
    assert sheet.check.tally == "0 keys, 0 fingers"


@pytest.mark.parametrize(
    "keys", [USUAL_KEYS[:1], USUAL_KEYS[:1] * 4, (Keys(*"ZXCVBP"), *USUAL_KEYS[1:])]
)
def test_keys_that_were_edited_into_nonsense_give_way_to_the_usual_ones(user, keys):
    user.window.settings.keys = keys
    user.sit_down(game="toss")
    assert user.scene.frame.keys == dict(enumerate(USUAL_KEYS[:2]))
