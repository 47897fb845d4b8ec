"""Sampled motion: how it is packed, read back and stored."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Raw
from msgspec.structs import replace

from tabletop.engine.errors import BadRecord, IllegalMove, MalformedMove
from tabletop.engine.motion import Channels, Motion, Recorder
from tests.support.tables import new_table, reopened
from tests.support.toys import TOSS
from tests.support.toys.toss import CHANNELS, Throw

PLACE_AND_FLOOR = Channels(smooth=1, switches=1)
RISE = Motion.of(CHANNELS, 0, 8, [(0, 0), (0, 8)])


def test_a_column_is_a_value_and_its_changes_without_the_last_noughts():
    motion = Motion.of(CHANNELS, 0, 24, [(5, 10), (5, 13), (5, 11), (5, 11)])
    assert motion.columns == ((5,), (10, 3, -2))


@given(st.lists(st.tuples(st.integers(-999, 999), st.integers(0, 2)), min_size=2, max_size=31))
def test_every_sample_comes_back_at_its_own_tick(poses):
    motion = Motion.of(PLACE_AND_FLOOR, 100, 100 + 8 * (len(poses) - 1), poses)
    assert [motion.pose_at(100 + 8 * index) for index in range(len(poses))] == poses
    assert (motion.poses(), motion.last) == (poses, poses[-1])


@pytest.mark.parametrize(
    ("tick", "place"), [(-5, 0), (2, 20), (8, 80), (9, 90), (10, 100), (99, 100)]
)
def test_a_pose_glides_between_samples_even_over_a_short_last_gap(tick, place):
    motion = Motion.of(PLACE_AND_FLOOR, 0, 10, [(0, 1), (80, 1), (100, 1)])
    assert motion.pose_at(tick) == (place, 1)


def test_nothing_glides_while_a_switch_changes():
    motion = Motion.of(PLACE_AND_FLOOR, 0, 8, [(0, 1), (500, 2)])
    assert (motion.pose_at(7), motion.pose_at(8)) == ((0, 1), (500, 2))


def test_a_recorder_gives_a_motion_each_second():
    recorder = Recorder(Channels(1, every=120), (0,))
    motions = [recorder.record(tick, (tick,)) for tick in range(4, 484, 4)]
    assert [motion for motion in motions if motion] == [
        Motion(0, 240, 120, 1, ((0, 120, 120),)),
        Motion(240, 480, 120, 1, ((240, 120, 120),)),
    ]


def test_a_jump_falls_between_two_motions():
    recorder = Recorder(Channels(1), (0,))
    recorder.record(4, (4,))
    before, after = recorder.record(8, (900,), cut=True), recorder.record(12, (901,), cut=True)
    assert (before.last, after.pose_at(8)) == ((4,), (900,))


@pytest.fixture
def table():
    table = new_table(TOSS)
    table.play(0, Throw())
    return table


def test_motion_is_stored_once(table):
    table.play(0, RISE)
    record = table.ledger.records[-1]
    assert json.loads(bytes(record.move)) is None
    assert reopened(table).ledger.node(record.number).move == RISE


@pytest.mark.parametrize("events", [b"[]", b'[{"type":"thrown/1"}]'])
def test_a_record_with_no_move_in_either_place_is_refused(table, events):
    table.play(0, RISE)
    with pytest.raises(BadRecord, match="It has no move"):
        table.ledger.grow(replace(table.ledger.records[-1], events=Raw(events)))


@pytest.mark.parametrize(
    "flaw",
    [
        {"end": 0},
        {"end": 241},
        {"every": 0},
        {"smooth": 3},
        {"columns": [[0], []]},
        {"columns": [[0], [0, 1, 1]]},
        {"columns": [[0], [2**40]]},
    ],
    ids=str,
)
def test_a_motion_that_could_not_be_drawn_is_malformed(table, flaw):
    whole = {"start": 0, "end": 8, "every": 8, "smooth": 2, "columns": [[0], [0]]}
    with pytest.raises(MalformedMove):
        table.play(0, {"type": "motion/1", **whole, **flaw})


@pytest.mark.parametrize("change", [{"start": 1}, {"smooth": 1}, {"columns": ((0,),) * 3}], ids=str)
def test_a_motion_must_follow_on_and_have_the_games_channels(table, change):
    with pytest.raises(IllegalMove, match="That motion"):
        table.play(0, replace(RISE, **change))
