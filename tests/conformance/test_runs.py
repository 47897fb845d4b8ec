"""What holds for every real-time game."""

import subprocess
import sys

import pytest

from tabletop.engine.codec import encode
from tabletop.engine.motion import SECOND
from tabletop.engine.values import Audience
from tabletop.games import GAMES
from tests.conformance.cases import ONE_SETUP_EACH
from tests.support.random_play import playout

REAL_TIME = [s for s in ONE_SETUP_EACH if s.game.stations(s.new_table().view())]
SAMPLED = [setup.game.traits.id for setup in REAL_TIME if setup.game.traits.id in GAMES]

each_real_time_game = pytest.mark.parametrize("setup", REAL_TIME, ids=str)

WITHOUT_PYMUNK = """
import sys
from pathlib import Path

sys.modules["pymunk"] = None

import tabletop
from tabletop.engine.table import Table
from tabletop.review.verify import audit
from tabletop.storage.replay import read_replay
from tabletop_ui.shell.export.easel import render_png

for game in sys.argv[1:]:
    table = Table(read_replay(Path("replays", f"{game}.jsonl"), audit))
    timeline = table.timeline()
    render_png(table, timeline.viewer, timeline.reels[-1].last - 1)
    fresh = tabletop.Library().new(game, ["Ada", "Ben"], seed=1)
    try:
        while True:
            fresh.autoplay()
    except tabletop.TabletopError as error:
        print(error)
"""


@each_real_time_game
def test_the_stations_never_change_and_every_seat_has_one(setup):
    views = (setup.game.view(n.state, Audience.PUBLIC) for n in playout(setup).ledger.tree.line)
    (stations,) = {tuple(setup.game.stations(view)) for view in views}
    assert {station.seat for station in stations} >= set(range(setup.seats))


@each_real_time_game
def test_every_run_is_seen_by_all_and_has_motion_from_its_first_tick_on(setup):
    table = playout(setup)
    runs = sum(node.in_run and not node.parent.in_run for node in table.ledger.tree.line)
    assert len(table.timeline().reels) == runs > 0
    for reel in table.timeline().reels:
        motions = [motion for _, motion in reel.motions]
        assert [motion.start for motion in motions] == [0, *(m.end for m in motions[:-1])]


@each_real_time_game
def test_a_minute_of_a_run_takes_under_100_kb(setup):
    table = playout(setup)
    in_runs = [node.number for node in table.ledger.tree.line[1:] if node.parent.in_run]
    size = sum(len(encode(table.ledger.records[number])) + 1 for number in in_runs)
    minutes = sum(reel.length for reel in table.timeline().reels) / SECOND / 60
    assert size / minutes < 100_000


def test_without_pymunk_replays_are_verified_and_drawn_and_play_says_what_it_lacks(pytestconfig):
    command = [sys.executable, "-c", WITHOUT_PYMUNK, *SAMPLED]
    said = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True)
    assert [line.partition(" needs the pymunk")[0] for line in said.splitlines()] == [
        GAMES[game].traits.title for game in SAMPLED
    ]
