"""A move is judged, then stored, and only then does it count."""

import pytest

from tabletop.engine.errors import (
    BadRequest,
    IllegalMove,
    MalformedMove,
    StorageError,
    TableChanged,
    TabletopError,
)
from tabletop.engine.records import Deleted
from tabletop.engine.table import Table
from tabletop.engine.values import Audience, Outcome
from tests.support.tables import new_table, reopened, stored
from tests.support.toys import DUNGEON, TOSS, VOTE
from tests.support.toys.dungeon import MASTER, Place, Wait, Walk
from tests.support.toys.toss import Catch, Throw
from tests.support.toys.vote import Answer, Stand


def second_window(table):
    return Table(reopened(table).ledger, table.journal)


def test_several_seats_are_awaited_in_anothers_turn_and_answer_in_any_order():
    table = new_table(VOTE, 3)
    table.play(0, Stand())
    assert table.to_act == (1, 2)
    table.play(2, Answer(yes=True))
    assert table.to_act == (1,)
    with pytest.raises(IllegalMove):
        table.play(2, Answer(yes=True))


def test_the_master_intervenes_in_anyones_turn_by_a_move_that_is_not_listed():
    table = new_table(DUNGEON)
    table.play(MASTER, Wait())
    assert table.legal_moves(MASTER) == []
    table.play(MASTER, Place(1, 4))
    assert (table.head.state.places, table.to_act) == ((0, 4), (1,))
    assert reopened(table).head.state == table.head.state


def test_a_hero_cannot_intervene():
    with pytest.raises(IllegalMove):
        new_table(DUNGEON).play(1, Place(1, 4))


def test_not_even_the_master_moves_once_the_game_is_over():
    table = new_table(DUNGEON)
    for seat, move in [(MASTER, Place(1, 14)), (MASTER, Wait()), (1, Walk())]:
        table.play(seat, move)
    assert table.outcome == Outcome((1,))
    with pytest.raises(IllegalMove, match="The game is over"):
        table.play(MASTER, Place(1, 0))


@pytest.mark.parametrize("move", [Place(0, 3), Place(9, 3)])
def test_a_move_that_would_not_load_again_is_not_stored(move):
    table = new_table(DUNGEON)
    with pytest.raises(TabletopError):
        table.play(MASTER, move)
    assert len(stored(table)) == 2


@pytest.mark.parametrize("seat", [-1, 2, True, "0", None, 1.0])
def test_a_move_from_a_seat_that_is_not_there_is_not_stored(seat):
    table = new_table(TOSS)
    table.play(0, Throw())
    with pytest.raises(BadRequest, match="Nobody sits"):
        table.play(seat, Catch())
    assert len(stored(table)) == 3


@pytest.mark.parametrize("move", [Stand(), Place("one", 3), Place(-1, 3), {"type": "wait/2"}])
def test_what_is_not_a_move_of_the_game_is_malformed_and_not_illegal(move):
    with pytest.raises(MalformedMove, match="not a Dungeon move"):
        new_table(DUNGEON).play(MASTER, move)


@pytest.mark.parametrize(
    "action",
    [lambda table: table.play(1, Walk()), Table.undo, lambda table: table.rename("Ours")],
    ids=["play", "undo", "rename"],
)
def test_what_cannot_be_stored_does_not_happen(action):
    table = new_table(DUNGEON)
    table.play(MASTER, Wait())
    head, table.journal.full = table.head, True
    with pytest.raises(StorageError):
        action(table)
    assert (table.head, table.ledger.title) == (head, None)
    table.journal.full = False
    action(table)
    assert table.ledger.records == stored(table)


def test_the_slower_of_two_windows_is_refused_and_catches_up():
    table = new_table(DUNGEON)
    other = second_window(table)
    table.play(MASTER, Wait())
    with pytest.raises(TableChanged):
        other.play(MASTER, Place(1, 4))
    assert other.history == table.history
    other.play(1, Walk())
    assert [table.catch_up(), table.catch_up()] == [True, False]
    assert table.history == other.history


def test_a_deleted_table_takes_no_more_moves():
    table = new_table(DUNGEON)
    table.journal.append([Deleted(2)])
    for _ in range(2):
        with pytest.raises(StorageError, match="deleted"):
            table.play(MASTER, Wait())
    assert stored(table)[-1] == Deleted(2)


@pytest.mark.parametrize(
    ("name", "viewer"), [(None, Audience.PUBLIC), ("ALL", Audience.ALL), (" ben ", 1)]
)
def test_a_viewer_is_named_in_any_letter_case(name, viewer):
    assert new_table(VOTE).viewer(name) == viewer
