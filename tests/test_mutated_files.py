"""A replay, an adventure, a board or a volcano that came to harm opens, or is refused with a cause.

`--hypothesis-profile=soak` tries many more.
"""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.engine.errors import BadFile
from tabletop.engine.table import Table
from tabletop.engine.values import Audience
from tabletop.games import GAMES
from tabletop.games.dragonstrike.content.files import check_file
from tabletop.review.verify import audit
from tabletop.storage.replay import BadReplay, read_replay
from tests.support.mutations import mutated
from tests.support.random_play import play_at_random
from tests.support.tables import new_table

ROOT = Path(__file__).parents[1]
CONTENT = ROOT / "resources" / "tabletop_resources"
FIRST_MOVES = 12


def any_of(folder):
    return st.one_of(*(mutated(path.read_bytes()) for path in sorted((CONTENT / folder).iterdir())))


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("mutated") / "file.txt"


def assert_names_its_cause(refusal, file, data):
    assert refusal.file == str(file)
    assert refusal.cause.isprintable()
    assert len(refusal.cause.split()) > 2
    assert refusal.line is None or 1 <= refusal.line <= len(data.splitlines()) + 1
    assert file.read_bytes() == data


def assert_can_be_played(table, moves):
    rng = Random(0)
    for _ in range(moves):
        if table.outcome is None:
            play_at_random(table, rng)
    assert list(table.game.faults(table.head.state)) == []
    assert_can_be_told(table)


def assert_can_be_told(table):
    for viewer in Audience:
        timeline = table.timeline(viewer)
        assert timeline.view(timeline.end) is not None
        assert all(timeline.sentence(position + 1) is not None for position in range(timeline.end))


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
def test_a_replay(game, file, data):
    damaged = data.draw(mutated((ROOT / "replays" / f"{game}.jsonl").read_bytes()))
    file.write_bytes(damaged)
    try:
        ledger = read_replay(file, data.draw(st.sampled_from([None, None, None, audit])))
    except BadReplay as refusal:
        assert_names_its_cause(refusal, file, damaged)
        ledger = refusal.whole
    if ledger is not None:
        table = Table(ledger)
        assert_can_be_told(table)
        assert table.head.in_run or all(map(table.legal_moves, table.to_act))


@given(damaged=any_of("dragonstrike/adventures"))
def test_an_adventure(file, damaged):
    file.write_bytes(damaged)
    try:
        table = new_table(GAMES["dragonstrike"], 3, options={"adventure": file})
    except BadFile as refusal:
        assert_names_its_cause(refusal, file, damaged)
    else:
        assert_can_be_played(table, FIRST_MOVES)


@given(damaged=any_of("dragonstrike/boards"))
def test_a_board(file, damaged):
    file.write_bytes(damaged)
    try:
        board = check_file(file)
    except BadFile as refusal:
        assert_names_its_cause(refusal, file, damaged)
    else:
        assert 0 < board.width <= 100
        assert 0 < board.height <= 100


@given(damaged=any_of("volcanoes"))
def test_a_volcano(file, damaged):
    file.write_bytes(damaged)
    try:
        table = new_table(GAMES["lava-dragon"], 4, options={"volcano": file})
    except BadFile as refusal:
        assert_names_its_cause(refusal, file, damaged)
    else:
        assert_can_be_played(table, FIRST_MOVES)
