"""Part of what `tests.benchmarks.fluss_der_drachen_balance` measures."""

import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import pytest

from tabletop.bots.computer import play_out
from tabletop.engine.runner import Runner
from tests.games.fluss_der_drachen.sailing import (
    Chaser,
    Idler,
    KeyTapper,
    attempt,
    by_finger,
    bytes_a_minute,
    frantic_race,
    is_moored,
    started,
)

SAMPLE = Path(__file__).parents[3] / "replays" / "fluss-der-drachen.jsonl"
SCRUBBING = """
import sys
from pathlib import Path

import tabletop
from tabletop.engine.table import Table
from tabletop.storage.replay import read_replay

timeline = Table(read_replay(Path(sys.argv[1]))).timeline()
for position in range(timeline.end + 1):
    race = timeline.view(position).board.race
    if race and race.motion:
        race.motion.pose_at(race.motion.start + 1)
print(tabletop.read_replay(sys.argv[1]).outcome is not None, "pymunk" in sys.modules)
"""


@cache
def attempts():
    return [attempt(number, by_finger) for number in range(200)]


def test_a_scripted_player_with_a_persons_limits_moors_in_half_to_three_quarters_of_attempts():
    assert 100 <= sum(map(is_moored, attempts())) <= 150


@pytest.mark.parametrize("blower", [Chaser, KeyTapper])
def test_a_beginner_can_moor_by_finger_or_by_two_keys(blower):
    table = started("autumn")
    play_out(Runner(table, {0: blower()}, Random(0)))
    assert is_moored(table)


def test_doing_nothing_never_moors_even_with_automatic_calls():
    tables = [attempt(number, Idler, {"automatic-calls": True}) for number in range(5)]
    assert not any(map(is_moored, tables))


def test_a_minute_of_play_takes_under_100_kb():
    assert bytes_a_minute(attempts()) < 100_000
    assert bytes_a_minute([frantic_race(1), frantic_race(3)]) < 100_000


def test_opening_and_scrubbing_a_replay_never_imports_pymunk():
    printed = subprocess.check_output([sys.executable, "-c", SCRUBBING, SAMPLE], text=True)
    assert printed.split() == ["True", "False"]
