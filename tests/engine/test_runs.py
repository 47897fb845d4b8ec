"""A real-time run is many moves, but the head never rests inside one."""

import pytest

from tabletop.bots.computer import autoplay, play_out, start_run
from tabletop.engine.errors import IllegalMove, StorageError
from tabletop.engine.motion import Moment, Motion
from tabletop.engine.reel import Reel
from tabletop.engine.run import Hand
from tests.support.tables import new_table, reopened
from tests.support.toys import TOSS
from tests.support.toys.toss import CHANNELS, FLIGHT, Catch, Throw


def rise(by):
    return Motion.of(CHANNELS, 0, by, [(0, 0), (0, by)])


@pytest.fixture
def table():
    """Ada's ball is in the air."""
    table = new_table(TOSS)
    table.play(0, Throw())
    table.play(0, rise(5))
    return table


def test_undo_and_redo_pass_over_a_whole_run(table):
    table.play(0, Catch())
    start, end = table.ledger.tree.line[0], table.head
    assert table.undo()
    assert table.head is start
    assert table.redo()
    assert table.head is end


def test_undo_inside_a_run_abandons_it(table):
    assert table.undo()
    assert table.head.depth == 0
    assert not table.redo()


def test_a_jump_into_a_run_lands_at_its_start(table):
    inside = table.head
    table.play(0, Catch())
    assert table.jump(inside)
    assert table.head.depth == 0


def test_playing_on_from_a_sighting_inside_a_run_means_its_start(table):
    table.play(0, Catch())
    timeline = table.timeline()
    assert [timeline.node(at).depth for at in range(timeline.end + 1)] == [0, 0, 0, 0, 3, 3]


def test_an_unfinished_run_reopens_at_its_start_and_can_be_made_again(table):
    again = reopened(table)
    assert again.head.state == new_table(TOSS).head.state
    assert not again.redo()
    for move in (Throw(), rise(2), Catch()):
        again.play(0, move)
    assert reopened(again).head.state.heights == (2, 0)


def test_autoplay_plays_one_whole_run():
    table = new_table(TOSS)
    autoplay(table)
    moves = [type(node.move) for node in table.ledger.tree.line[1:]]
    assert moves == [Throw, Motion, Motion, Catch]


def test_autoplay_finishes_a_run_in_which_nobody_is_awaited(table):
    assert table.to_act == ()
    autoplay(table)
    assert (table.head.in_run, table.to_act) == (False, (1,))


def test_a_run_is_driven_from_its_beginning_and_what_was_begun_is_left_behind(table):
    play_out(start_run(table, [None, None]))
    assert table.head.state.heights == (FLIGHT, 0)
    assert [node.move.start for node in table.ledger.tree.line[2:-1]] == [0, 240]


def test_there_is_nothing_to_drive_between_runs():
    with pytest.raises(IllegalMove, match="No run is under way"):
        start_run(new_table(TOSS), [None, None])


def test_motion_is_stored_up_to_an_outcome_and_what_follows_the_end_is_dropped(table):
    runner, call = start_run(table, [None, None]), Hand(pressed=frozenset(["call"]))
    runner.step()
    runner.step({0: call, 1: call})
    motion, catch = table.ledger.tree.line[2:]
    assert (motion.move.end, catch.seat, runner.is_over) == (8, 0, True)


def test_a_step_that_could_not_be_saved_is_saved_by_the_next(table):
    runner = start_run(table, [None, None])
    table.journal.full = True
    with pytest.raises(StorageError):
        runner.step({1: Hand(pressed=frozenset(["call"]))})
    table.journal.full = False
    runner.step()
    assert (table.head.seat, table.head.state.heights) == (1, (4, 0))


def test_a_timeline_forgets_the_part_of_a_run_that_is_left_behind(table):
    assert table.timeline().moment(3) == Moment(5, (0, 5))
    table.restart_run()
    assert (table.timeline().reels, table.timeline().told) == ([Reel(2, 2)], [0, 1, 2])
    table.abandon_run()
    assert table.timeline().reels == []
