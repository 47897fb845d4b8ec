"""Undo, redo and variations, and how a table's result differs from its outcome."""

import pytest

from tabletop.engine.errors import BadRequest
from tabletop.engine.records import Finished, HeadMoved
from tabletop.engine.values import Outcome
from tests.support.tables import children, new_table, reopened, stored
from tests.support.toys import DUNGEON, VOTE
from tests.support.toys.dungeon import MASTER, Place
from tests.support.toys.vote import Answer, Stand


def place(table, *spaces):
    for space in spaces:
        table.play(MASTER, Place(1, space))
    return table.head


def line(table):
    return [node.move.at for node in table.ledger.tree.line[1:]]


def vote_to_the_end():
    """Ada gets no vote and Ben gets one, by the last move."""
    table = new_table(VOTE)
    for seat, move in [(0, Stand()), (1, Answer(yes=False)), (1, Stand()), (0, Answer(yes=True))]:
        table.play(seat, move)
    return table


@pytest.fixture
def table():
    return new_table(DUNGEON)


def test_with_nothing_to_undo_or_redo_nothing_is_stored(table):
    assert [table.undo(), table.redo(), table.jump(table.head)] == [False] * 3
    assert len(stored(table)) == 2


def test_undo_adds_a_record_and_removes_none(table):
    place(table, 1, 2)
    before = stored(table)
    assert table.undo()
    assert stored(table) == [*before, HeadMoved(4, to=2)]


def test_an_undone_line_is_kept_as_a_variation(table):
    undone = place(table, 1, 2, 3)
    table.undo()
    table.undo()
    place(table, 8)
    assert not table.redo()
    assert [child.move.at for child in children(table.ledger, table.head.parent)] == [2, 8]
    assert table.jump(undone)
    assert line(table) == [1, 2, 3]


@pytest.mark.parametrize(("last_left", "redone"), [(0, [1, 2]), (1, [8, 9])])
def test_redo_follows_the_line_last_left_even_after_reopening(table, last_left, redone):
    older = place(table, 1, 2)
    table.jump(table.ledger.tree.line[0])
    newer = place(table, 8, 9)
    table.jump((older, newer)[last_left])
    table.jump(table.ledger.tree.line[0])
    for copy in (reopened(table), table):
        assert [copy.redo() for _ in range(3)] == [True, True, False]
        assert line(copy) == redone


def test_a_position_of_another_table_is_refused_before_anything_is_stored(table):
    elsewhere = place(new_table(DUNGEON), 1, 2)
    with pytest.raises(BadRequest, match="not in this table"):
        table.jump(elsewhere)
    assert len(stored(table)) == 2


def test_a_history_once_taken_does_not_change(table):
    place(table, 1, 2)
    history = table.history
    table.undo()
    place(table, 8)
    assert [step.state.places[1] for step in history] == [0, 0, 1, 2]
    assert [step.state.places[1] for step in table.history] == [0, 0, 1, 8]


def test_a_line_may_be_deeper_than_pythons_stack(table):
    end = place(table, *[1] * 1200)
    table.jump(table.ledger.tree.line[0])
    table.jump(end)
    assert reopened(table).head.depth == 1200


def test_the_outcome_goes_with_the_head_but_the_result_stays():
    table = vote_to_the_end()
    assert table.outcome == table.ledger.result == Outcome((1,))
    table.undo()
    assert (table.outcome, table.ledger.result) == (None, Outcome((1,)))


def test_a_second_ending_does_not_change_the_result():
    table = vote_to_the_end()
    table.undo()
    table.play(0, Answer(yes=False))
    for copy in (table, reopened(table)):
        assert (copy.outcome, copy.ledger.result) == (Outcome((0, 1)), Outcome((1,)))
    assert [r for r in stored(table) if isinstance(r, Finished)] == [Finished(6, (1,))]
