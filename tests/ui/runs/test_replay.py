"""Runs on the timeline. Each of Toss's lasts two seconds, in which the ball rises by one a tick."""

import pytest
from PySide6.QtCore import QPoint

from tabletop.bots.computer import play_out, start_run
from tabletop.engine.motion import Moment
from tabletop.games import GAMES
from tests.support.tables import new_table
from tests.support.toys.toss import Throw


@pytest.fixture(autouse=True)
def three_runs(user):
    """A run takes five positions: the throw, two motions, the catch and the next turn."""
    table = new_table(GAMES["toss"])
    for seat in (0, 1, 0):
        table.play(seat, Throw())
        play_out(start_run(table, [None, None]))
    user.resume(table)


@pytest.fixture
def second_run(user):
    user.press("Go to the start")
    user.press("Next run")
    user.press("Next run")


def test_the_log_leaves_motion_out(user):
    user.page.log.setFixedHeight(600)
    assert [line.position for line in user.page.log.lines()] == [
        16,
        15,
        12,
        11,
        10,
        7,
        6,
        5,
        2,
        1,
        0,
    ]


def test_the_strip_shows_only_in_the_past_and_goes_from_run_to_run(user, controls):
    assert "Next run" not in user.buttons()
    user.press("Step back")
    user.press("Run before")
    user.press("Run before")
    assert (user.page.viewpoint.position, controls.moment) == (7, Moment(0, (0, 0)))


def test_a_finger_reaches_any_moment_of_a_run(user, controls, second_run):
    track = user.page.bar.strip.track
    user.click(track, QPoint(round(track.x_of(301)), 30))
    tick = controls.moment.tick
    assert tick == pytest.approx(301, abs=1)
    assert (user.page.viewpoint.position, user.scene.placed("ball").y) == (8, 400 - tick / 2)
    user.press("A moment back")
    assert controls.moment == Moment(tick - 8, (0, tick - 8))
    assert "Thrown" in user.prompt


def test_a_step_through_a_run_is_one_motion(user, controls, second_run):
    user.press("Step forward")
    assert controls.moment == Moment(240, (0, 240))


def test_playback_keeps_the_pace_of_the_run_at_each_speed(user, controls, second_run, qtbot):
    user.press("Play")
    controls.wait(0.5)
    assert controls.moment == Moment(120, (0, 120))
    user.press("1×")
    controls.wait(0.5)
    assert controls.moment == Moment(360, (0, 360))
    controls.wait(0.3)
    qtbot.waitUntil(lambda: user.page.viewpoint.position == 12)
    assert user.page.bar.is_playing


def test_playing_on_from_inside_a_run_goes_back_to_before_it(user, second_run):
    user.press("A moment on")
    user.press("Play from here")
    user.press("We all agree")
    assert (user.prompt, user.table.head.state.heights) == ("Ben: throw.", (480, 0))
