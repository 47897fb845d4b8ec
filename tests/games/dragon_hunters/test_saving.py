"""Saving, reopening and undoing in the middle of a flight or a shot."""

import pytest

from tabletop.engine.table import Table
from tabletop.games.dragon_hunters.hunters.events import ShotFired
from tabletop.games.dragon_hunters.hunters.moves import Shoot, TakeAim
from tabletop.games.dragon_hunters.princess.moves import StepDragon
from tabletop.review.verify import audit
from tabletop.storage.replay import read_replay, write_replay
from tests.games.dragon_hunters.positions import ADA, BEN, square
from tests.games.dragon_hunters.staging import MOVES, hunting_table, play
from tests.storage.tables import opened

every_pause = pytest.mark.parametrize(
    ("made", "seat", "choice"),
    [(2, BEN, TakeAim), (3, ADA, TakeAim), (4, BEN, Shoot), (5, BEN, StepDragon)],
    ids=["before the aims", "between aims", "at a bait tie", "in mid-flight"],
)


@pytest.fixture
def table(monkeypatch):
    return hunting_table(monkeypatch)


def awaited(table):
    return table.to_act, {type(move) for move in table.legal_moves(table.next_seat)}


def last_shot(table):
    return [step.event for step in table.history if isinstance(step.event, ShotFired)][-1]


@every_pause
def test_a_table_reopens_from_the_library_and_goes_on_the_same(table, tmp_path, made, seat, choice):
    with opened(tmp_path / "library.sqlite") as store:
        saved = play(store.add(table.ledger), MOVES[:made]).journal.id
    with opened(tmp_path / "library.sqlite") as store:
        again = store.open(saved)
        assert (again.head.state, awaited(again)) == (table.head.state, ((seat,), {choice}))
        play(again, MOVES[made:])
    assert again.head.state == play(Table(table.ledger), MOVES[made:]).head.state


@every_pause
def test_a_replay_passes_its_check_and_goes_on_the_same(table, tmp_path, made, seat, choice):
    write_replay(play(table, MOVES[:made]).ledger, tmp_path / "hunt.jsonl")
    again = Table(read_replay(tmp_path / "hunt.jsonl", audit))
    assert (again.head.state, awaited(again)) == (table.head.state, ((seat,), {choice}))
    assert play(again, MOVES[made:]).head.state == play(table, MOVES[made:]).head.state


@every_pause
def test_undo_returns_to_the_choice_and_redo_leaves_it_again(table, made, seat, choice):
    before = play(table, MOVES[:made]).head.state
    after = play(table, [MOVES[made]]).head.state
    assert table.undo()
    assert (table.head.state, awaited(table)) == (before, ((seat,), {choice}))
    assert table.redo()
    assert table.head.state == after


def test_undoing_a_step_brings_back_the_hunter_who_was_eaten(table):
    assert play(table, MOVES).head.state.spare_followers(BEN) == 6
    table.undo()
    assert table.head.state.spare_followers(BEN) == 5
    assert table.head.state.dragons == {"red": square("1,0")}


def test_a_shot_that_is_taken_back_draws_the_same_tiles_by_either_bait(table):
    first = last_shot(play(table, MOVES[:5]))
    table.undo()
    second = last_shot(play(table, [Shoot("cow")]))
    assert (first.animal, second.animal) == ("sheep", "cow")
    assert first.drawn == second.drawn


def test_only_a_move_that_fires_a_shot_needs_agreement_to_take_back(table):
    reveals = [play(table, [move]).head.reveals for move in MOVES[:5]]
    assert reveals == [False, False, False, True, True]
