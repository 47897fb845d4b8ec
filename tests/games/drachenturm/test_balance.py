"""Small seeded samples of what tests/benchmarks/drachenturm_balance.py measures in full."""

import subprocess
import sys
from random import Random

import pytest

from tabletop.bots.computer import autoplay
from tabletop.engine.motion import Motion
from tabletop.engine.values import Outcome
from tabletop.games.drachenturm.pilots.course import trail
from tabletop.games.drachenturm.pilots.knight import Knight
from tabletop.games.drachenturm.pose import Figures, Princess, princess_in
from tabletop.games.drachenturm.rescue import SECONDS
from tabletop.games.drachenturm.tower import BLADE_RADIUS, FLOORS, MARK, TOP
from tests.games.drachenturm.frantic import breaches, frantic_minute, frenzy
from tests.games.drachenturm.scripted import KeyPlayer, attempt, childs_game, rescue
from tests.games.drachenturm.tables import GAME, board, rescuing

SCRUB = """
import sys
from pathlib import Path
from tabletop.engine.table import Table
from tabletop.review.verify import audit
from tabletop.storage.replay import read_replay

timeline = Table(read_replay(Path("replays/drachenturm.jsonl"), audit)).timeline()
steps = [(timeline.view(at), timeline.moment(at)) for at in range(timeline.end + 1)]
print(any(moment for _, moment in steps), "pymunk" in sys.modules)
"""


@pytest.fixture(scope="module")
def alone():
    return [attempt(seed) for seed in range(12)]


def test_the_last_field_is_a_near_thing_and_field_4_is_not(alone):
    # Of 12 even chances, from 2 to 10 come off 99 times in 100.
    assert 2 <= sum(time < SECONDS[7] for time, _ in alone) <= 10
    assert all(time < SECONDS[4] for time, _ in alone)


def test_computer_knights_save_her_from_falls(alone):
    guarded = [attempt(seed, knights=2) for seed in range(12)]
    assert sum(falls for _, falls in guarded) < sum(falls for _, falls in alone)


@pytest.mark.parametrize("storey", range(5))
@pytest.mark.parametrize("rank", range(3))
def test_a_computer_knight_keeps_off_the_floor_and_so_out_of_the_way(storey, rank):
    floor = FLOORS[storey]
    arrival = MARK if storey == TOP else FLOORS[storey + 1].goal.centre
    for point in trail(storey, arrival, 20):
        post = Knight().hand(rank, Princess(*point, storey), (40, 0)).hover
        assert floor.depth(post) < -2 * BLADE_RADIUS


def test_four_keys_are_enough():
    assert attempt(0, KeyPlayer)[0] < SECONDS[4]


@pytest.mark.parametrize("seed", range(3))
def test_a_slow_forgetful_child_wins_under_the_beginners_rules(seed):
    assert childs_game(seed).outcome == Outcome((0,))


def test_doing_nothing_loses_and_computer_knights_never_move_her():
    table = rescue(rescuing(field=7, knights=3), None, Random(0))
    motions = [step.event for step in table.history if isinstance(step.event, Motion)]
    assert {princess_in(motion.last) for motion in motions} == {Princess(24, 0, 4)}
    assert table.outcome == Outcome(())


def test_computers_that_pass_their_sliders_take_over_each_others_parts():
    table = rescuing(3, pass_sliders=True)
    autoplay(table, level="normal")
    assert table.outcome == Outcome((0, 1, 2))


def test_closed_eyes_slow_a_computer_in_a_seat_but_not_a_computer_knight():
    view = rescuing(eyes_closed="blackout").view()
    lags = [GAME.pilot(view, station, "normal", Random(0)).limits.lag for station in (0, 1)]
    assert lags == [72, 36]


@pytest.mark.parametrize("after", [0, 6, 13])
def test_frantic_hands_never_put_her_through_a_wall_and_leave_her_nowhere_hopeless(after):
    table, found = frenzy(after, seconds=10, after=after)
    assert (found, board(table).phase) == ([], "saved")


def test_the_watch_on_frantic_hands_would_notice_a_breach():
    inside, outside = (Figures(Princess(x, 0, 4), ()) for x in (55, 61))
    assert list(breaches(inside, outside)) == [(inside.princess, outside.princess)]


def test_a_frantic_minute_with_four_sliders_takes_under_100_kb(tmp_path):
    assert 20_000 < frantic_minute(0, tmp_path) < 100_000


def test_opening_checking_and_scrubbing_a_replay_never_imports_pymunk(pytestconfig):
    command = [sys.executable, "-c", SCRUB]
    assert subprocess.check_output(command, cwd=pytestconfig.rootpath).split() == [
        b"True",
        b"False",
    ]
