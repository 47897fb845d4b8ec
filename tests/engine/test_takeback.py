"""Undo and redo as people mean them."""

from tabletop.bots.computer import autoplay
from tabletop.engine.takeback import needs_agreement, redo_target, undo_target
from tabletop.engine.values import Audience
from tests.support.tables import new_table
from tests.support.toys import DUNGEON, HANDS, TOSS
from tests.support.toys.dungeon import MASTER, Place, Wait, Walk
from tests.support.toys.hands import Draw, Flash, Mark
from tests.support.toys.toss import Catch, Throw


def played(game, moves, seats=3, computers=()):
    """A table after so many moves or runs, and each place that its head rested."""
    table = new_table(game, seats, computers=dict.fromkeys(computers, "easy"))
    rests = [table.head]
    for _ in range(moves):
        autoplay(table)
        rests.append(table.head)
    return table, rests


def test_undo_takes_back_a_persons_move_with_the_computer_moves_after_it():
    table, rests = played(DUNGEON, 6, computers=(1, 2))
    assert undo_target(table) is rests[3]


def test_redo_brings_the_computer_moves_back_and_stops_at_the_next_person():
    table, rests = played(DUNGEON, 5, computers=(1, 2))
    for start, end in [(0, 3), (3, 5)]:
        table.jump(rests[start])
        assert redo_target(table) is rests[end]


def test_there_is_nothing_to_undo_until_a_person_has_moved():
    table, _ = played(DUNGEON, 2, computers=(0, 1))
    assert (undo_target(table), redo_target(table)) == (None, None)


def test_a_table_of_computers_goes_a_move_at_a_time():
    table, rests = played(DUNGEON, 4, computers=(0, 1, 2))
    table.jump(rests[2])
    assert (undo_target(table), redo_target(table)) == (rests[1], rests[3])


def test_a_computers_run_goes_back_with_the_persons_run_before_it():
    table, rests = played(TOSS, 4, seats=2, computers=(1,))
    assert undo_target(table) is rests[2]
    table.jump(rests[0])
    assert redo_target(table) is rests[2]


def test_a_run_is_a_persons_even_if_a_computer_made_its_last_move():
    table, rests = played(TOSS, 2, seats=2, computers=(1,))
    table.play(0, Throw())
    table.play(1, Catch())
    assert undo_target(table) is rests[2]
    table.jump(rests[0])
    assert redo_target(table) is rests[2]


def test_undo_is_free_until_a_roll():
    table = new_table(DUNGEON)
    start = table.head
    table.play(MASTER, Wait())
    assert not needs_agreement(table, start)
    table.play(1, Walk())
    rolled = table.head
    table.play(MASTER, Place(1, 0))
    assert [needs_agreement(table, to) for to in (start, rolled)] == [True, False]


def test_going_back_past_a_draw_or_a_reveal_needs_agreement():
    for move in (Draw(), Flash()):
        table = new_table(HANDS)
        table.play(0, move)
        assert needs_agreement(table, undo_target(table))


def test_going_back_past_a_run_needs_agreement():
    table, rests = played(TOSS, 1)
    assert needs_agreement(table, rests[0])


def test_crossing_to_a_variation_needs_agreement_if_it_leaves_a_roll_behind():
    table = new_table(DUNGEON)
    for at in (1, 2, 3):
        table.play(MASTER, Place(1, at))
    variation = table.head
    table.jump(table.ledger.tree.line[0])
    table.play(MASTER, Wait())
    assert not needs_agreement(table, variation)
    table.play(1, Walk())
    assert needs_agreement(table, variation)


def marked_in_secret():
    """Ada and Ben have drawn, and Ada has marked her card. With each place the head rested."""
    table = new_table(HANDS)
    rests = [table.head]
    for seat in (0, 1):
        table.play(seat, Draw())
        rests.append(table.head)
    table.play(0, Mark(table.head.state.hands[0][0]))
    return table, [*rests, table.head]


def test_undo_passes_over_a_move_that_the_viewer_did_not_see():
    table, rests = marked_in_secret()
    targets = [undo_target(table, viewer) for viewer in (0, 1, Audience.PUBLIC)]
    assert targets == [rests[2], rests[1], rests[1]]


def test_redo_brings_back_unseen_moves_with_the_seen_one_before_them():
    table, rests = marked_in_secret()
    table.jump(rests[1])
    assert [redo_target(table, viewer) for viewer in (0, 1)] == [rests[2], rests[3]]


def test_there_is_nothing_to_redo_if_only_unseen_moves_were_undone():
    table, rests = marked_in_secret()
    table.undo()
    assert [redo_target(table, viewer) for viewer in (0, 1)] == [rests[3], None]


def test_a_viewer_is_asked_to_agree_only_about_what_they_saw():
    table, rests = marked_in_secret()
    assert [needs_agreement(table, to, 1) for to in rests[1:3]] == [True, False]
