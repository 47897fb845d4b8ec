"""A run's time: the countdown, the fixed step, pausing, and what ends a run early."""

import pytest
from PySide6.QtWidgets import QWidget

from tabletop.engine.errors import StorageError
from tabletop.engine.motion import Moment
from tabletop.engine.players import Player
from tabletop.engine.values import Audience
from tabletop.storage.application import Streams
from tabletop_ui.shell.runs.conductor import Phase
from tests.support.toys.toss import Toss
from tests.ui.real_time import Controls

ROBOTS = Player("Ann", "blue", "normal"), Player("Bob", "green", "easy")


@pytest.fixture
def aloft(throw, controls):
    """Ada's ball has been in the air for a second and a half, of which one is saved."""
    throw()
    controls.count_down()
    controls.wait(1.5)


def test_nothing_moves_until_three_seconds_are_counted_down(user, controls, throw):
    throw()
    sign, numbers = user.page.stage.countdown, []
    for _ in range(3):
        numbers.append(sign.number)
        assert (sign.isVisible(), controls.moment) == (True, Moment(0, (0, 0)))
        controls.wait(1)
    assert (numbers, controls.phase) == ([3, 2, 1], Phase.PLAYING)
    controls.wait(0.5)
    assert (sign.isVisible(), controls.moment) == (False, Moment(120, (0, 120)))


@pytest.mark.parametrize("frame", [1 / 144, 1 / 60, 1 / 12])
def test_a_second_is_240_ticks_at_any_frame_rate(user, controls, throw, frame):
    throw()
    controls.count_down()
    controls.wait(1, frame)
    assert controls.moment.tick == 240
    assert user.scene.placed("ball").y == 400 - 120


def test_a_run_left_alone_ends_and_play_goes_on(user, controls, aloft):
    controls.play_out()
    assert user.table.head.state.heights == (480, 0)
    assert user.prompt == "Ben: throw."
    assert (controls.moment, user.scene.placed("ball")) == (None, None)


def test_saving_motion_does_not_refresh_the_screen(user, controls, throw):
    throw()
    controls.count_down()
    refreshes = []
    user.page.refreshed.connect(lambda: refreshes.append(1))
    controls.wait(1.5)
    assert (user.table.head.state.tick, refreshes) == (240, [])


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda user, controls: user.press("Pause"),
        lambda user, controls: user.keys("P"),
        lambda user, controls: user.keys("Esc"),
        lambda user, controls: controls.clock.advance(0.6),
        lambda user, controls: (user.press("Controls"), user.press("Done")),
        lambda user, controls: (user.press("Step back"), user.press("Back to the game")),
    ],
    ids=["button", "p", "escape", "stall", "sheet", "timeline"],
)
def test_a_pause_stops_the_clock_and_resuming_counts_down(user, controls, aloft, interrupt):
    interrupt(user, controls)
    controls.wait(5)
    assert (controls.phase, controls.moment.tick) == (Phase.PAUSED, 360)
    assert user.page.stage.veil.isVisible()
    user.press("Play on")
    controls.wait(3)
    assert controls.moment.tick == 360
    controls.wait(0.25)
    assert controls.moment.tick == 420


def test_a_key_resumes(user, controls, aloft):
    user.keys("P", "Space")
    assert controls.phase is Phase.COUNTING


def test_a_short_hitch_does_not_leap_ahead(controls, aloft):
    controls.clock.advance(0.4)
    assert (controls.phase, controls.moment.tick) == (Phase.PLAYING, 360 + 24)


@pytest.fixture
def look_elsewhere(user, qtbot):
    def look_elsewhere():
        user.keys()
        other = QWidget()
        qtbot.addWidget(other)
        other.show()
        other.activateWindow()
        qtbot.waitUntil(other.isActiveWindow)
        return other

    return look_elsewhere


def test_losing_the_focus_pauses_and_lets_go_of_the_keys(user, controls, aloft, look_elsewhere):
    controls.hold_keys("Right")
    _other = look_elsewhere()
    assert controls.phase is Phase.PAUSED
    user.keys("P")
    controls.count_down()
    controls.wait(0.25)
    assert controls.moment.pose == (0, 420)


def test_a_computers_run_waits_for_people_who_are_reading(user, controls, qtbot):
    user.sit_down("Ada", ROBOTS[1], game="toss")
    user.press("Throw")
    controls.count_down()
    controls.wait(2)
    user.page.show_controls()
    qtbot.waitUntil(lambda: user.table.head.in_run)
    assert controls.phase is Phase.PAUSED


def test_computers_alone_need_no_countdown_and_no_audience(user, controls, qtbot, look_elsewhere):
    user.sit_down(*ROBOTS, game="toss")
    qtbot.waitUntil(lambda: user.table.head.in_run)
    _other = look_elsewhere()
    user.window.page.curtain.lift(Audience.ALL)
    controls.wait(1.1)
    user.settle()
    assert user.page.viewpoint.viewer is Audience.ALL
    assert (controls.phase, controls.moment.tick) == (Phase.PLAYING, 264)
    assert "Controls" not in user.buttons()


def test_undo_in_mid_run_asks_and_takes_back_the_run(user, controls, aloft):
    user.keys("Ctrl+Z")
    assert (user.dialog.windowTitle(), controls.phase) == ("Take this run back?", Phase.PAUSED)
    user.press("We all agree")
    assert (user.table.head.depth, controls.phase, controls.moment) == (0, Phase.NONE, None)
    user.press("Throw")
    assert controls.moment == Moment(0, (0, 0))


def test_a_run_goes_on_if_its_undo_is_cancelled(user, controls, aloft):
    user.press("Undo")
    user.press("Cancel")
    user.press("Resume")
    controls.count_down()
    controls.play_out()
    assert user.table.head.state.heights == (480, 0)


def test_undo_and_redo_pass_over_a_finished_run(user, controls, aloft):
    controls.play_out()
    user.press("Undo")
    user.press("We all agree")
    assert user.table.head.depth == 0
    user.press("Redo")
    assert (user.table.head.state.heights, controls.phase) == ((480, 0), Phase.NONE)


def test_a_run_that_was_cut_off_starts_again(user, controls, aloft):
    user.window.resume(user.table.journal.id)
    user.settle()
    assert (user.prompt, user.table.head.state.heights) == ("Ada: throw.", (0, 0))
    user.press("Throw")
    controls.count_down()
    controls.play_out()
    assert user.window.store.open(user.table.journal.id).head.state.heights == (480, 0)


def test_a_failed_save_pauses_and_nothing_is_lost_once_it_works(user, controls, aloft, monkeypatch):
    def refuse(*_):
        raise StorageError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Streams, "append", refuse)
        controls.wait(1)
        assert controls.phase is Phase.PAUSED
        assert user.notice == "The disk is full. Nothing more was saved."
    user.press("Resume")
    controls.count_down()
    controls.play_out()
    assert user.window.store.open(user.table.journal.id).head.state.heights == (480, 0)


def test_a_run_gives_way_to_another_windows_move(user, controls, aloft):
    user.window.store.open(user.table.journal.id).rename("Elsewhere")
    controls.wait(1)
    assert (controls.phase, user.table.head.depth) == (Phase.NONE, 0)
    assert "Nothing more was saved." in user.notice


def test_without_pymunk_the_table_says_so_and_stays_as_it_was(user, throw, monkeypatch):
    def missing(self, view):
        raise ModuleNotFoundError("No module named 'pymunk'", name="pymunk")

    monkeypatch.setattr(Toss, "run", missing)
    throw()
    assert "Toss needs the pymunk package" in user.notice
    assert (user.prompt, Controls(user).phase) == ("Ada: throw.", Phase.NONE)


def test_the_curtain_falls_for_a_run_and_the_keys_reach_the_open_table(user, controls):
    user.sit_down(game="toss")
    user.keys()
    for label in ("Throw", "Resume"):
        user.window.page.curtain.lift(0)
        user.settle()
        user.press(label)
        assert (user.page.viewpoint.viewer, controls.phase) == (Audience.PUBLIC, Phase.COUNTING)
    controls.count_down()
    controls.hold_keys("Right")
    controls.wait(0.25)
    assert controls.moment.pose == (60, 60)


def test_turning_the_tablet_pauses_the_run(user, controls, throw):
    throw("Ada", "Ben")
    controls.count_down()
    user.settle()
    assert controls.phase is Phase.PLAYING
    user.window.resize(800, 1280)
    user.settle()
    assert controls.phase is Phase.PAUSED
