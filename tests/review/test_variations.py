from pathlib import Path

import pytest

from tabletop.engine.table import Table
from tabletop.engine.values import Audience
from tabletop.games import GAMES
from tabletop.review.variations import Variations
from tabletop.storage.replay import read_replay
from tests.support.tables import new_table, reopened
from tests.support.toys.hands import Draw, Flash, Hands, Mark

REPLAYS = Path(__file__).parents[2] / "replays"


def lines(table, viewer=Audience.PUBLIC):
    return Variations(table.ledger, viewer).lines()


def shape(table, viewer=Audience.PUBLIC):
    return [(line.depth, line.moves, line.has_head) for line in lines(table, viewer)]


def draw(table, times):
    for _ in range(times):
        table.play(table.next_seat, Draw())


def mark(table):
    table.play(0, next(move for move in table.legal_moves(0) if isinstance(move, Mark)))


def sample(game):
    return Table(read_replay(REPLAYS / f"{game}.jsonl"))


@pytest.fixture
def table():
    table = new_table(Hands())
    draw(table, 2)
    return table


def test_while_a_game_is_on_the_line_last_played_is_the_main_one(table):
    table.undo()
    assert shape(table) == [(0, 2, True)]
    table.play(1, Flash())
    draw(table, 1)
    assert shape(table) == [(0, 3, True), (1, 1, False)]
    table.jump(lines(table)[1].tip)
    assert shape(table) == [(0, 3, False), (1, 1, True)]


def test_a_variation_of_a_variation_hangs_beneath_it(table):
    draw(table, 1)
    table.undo()
    draw(table, 1)
    table.jump(table.ledger.tree.line[0])
    table.play(0, Flash())
    assert shape(table) == [(0, 1, True), (1, 3, False), (2, 1, False)]


def test_trying_things_out_changes_neither_the_result_nor_the_main_line(table):
    while table.outcome is None:
        draw(table, 1)
    result, ending = table.ledger.result, table.head
    table.undo()
    table.play(table.next_seat, Flash())
    main, tried = lines(table)
    assert (main.tip, main.is_result, tried.has_head) == (ending, True, True)
    table.choose_main_line(tried.tip)
    again = reopened(table)
    main, old = lines(again)
    assert (main.tip.number, main.is_result, old.is_result) == (tried.tip.number, False, True)
    assert again.ledger.result == result


def test_unseen_moves_leave_no_trace_in_the_tree():
    plain, marked = new_table(Hands()), new_table(Hands())
    for table in (plain, marked):
        draw(table, 2)
        if table is marked:
            mark(table)
            table.undo()
            mark(table)
        draw(table, 1)
        table.undo()
        if table is marked:
            table.undo()
            mark(table)
    assert lines(marked) == lines(plain)
    assert lines(marked, 1) == lines(plain, 1)
    forks = [Variations(table.ledger, 1).forks() for table in (plain, marked)]
    assert forks[0] == forks[1]
    assert len(lines(marked, 0)) == 3


def test_unseen_moves_at_the_end_of_a_line_stand_when_it_is_entered(table):
    mark(table)
    marked = table.head
    table.jump(table.ledger.tree.line[0])
    draw(table, 1)
    variations = Variations(table.ledger, Audience.PUBLIC)
    assert variations.entrance(variations.lines()[1]) is marked


def test_a_variation_is_not_named_by_what_was_fleeting(table):
    table.play(0, Flash())
    flashed = table.head.steps[0].event
    table.undo()
    draw(table, 1)
    named = lines(table)[1].sentence
    assert named == table.game.narrate(flashed.faded(), table.names)
    assert named != table.game.narrate(flashed, table.names)


def test_a_variation_is_named_by_the_first_thing_that_went_otherwise(table):
    first_move = table.ledger.tree.line[1]
    table.jump(first_move.parent)
    draw(table, 1)
    shared = table.timeline().end
    table.play(1, Flash())
    assert lines(table)[1].position == shared + 1


def test_a_run_is_one_move_and_one_that_was_cut_off_is_no_line():
    whole = sample("drachenturm")
    in_run = [node for node in whole.ledger.tree.line if node.in_run]
    before = in_run[0].depth - 1
    assert shape(whole) == [(0, before + 1, True)]
    assert shape(reopened(whole, in_run[5].number)) == [(0, before, True)]


@pytest.mark.parametrize("game", GAMES)
def test_every_sample_has_key_moments_up_to_its_ending(game):
    table = sample(game)
    timeline = table.timeline()
    *earlier, last = timeline.key_moments()
    assert last == (timeline.end, "ending")
    assert 0 < len(earlier) < timeline.end / 10
    assert lines(table)[0].end == timeline.end


def test_a_fleeting_deed_is_no_key_moment_until_the_game_has_a_result():
    whole = sample("fluss-der-drachen")
    unfinished = reopened(whole, whole.ledger.ending.number - 1)
    thefts = [
        [kind for _, kind in table.timeline().key_moments()].count("danger")
        for table in (unfinished, whole)
    ]
    assert thefts == [0, 1]
