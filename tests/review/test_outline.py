"""Events under their moves, and running through them, on toy games worked out by hand."""

import pytest
from msgspec.structs import replace

from tabletop.bots.computer import autoplay
from tabletop.engine.errors import BadRequest
from tabletop.engine.values import Audience
from tabletop.review.breakpoints import OnChange, OnKind, last_change, read_breakpoint, run
from tabletop.review.outline import Outline, Sieve
from tests.support.tables import new_table
from tests.support.toys import HANDS, TOSS
from tests.support.toys.hands import Draw, Flash, Mark

ADA, BEN = 0, 1


@pytest.fixture
def table():
    """The table sees: 1 turn; 2 drew, 3 turn; 4 flashed; 5 drew, 6 turn; 7 drew, 8 turn.

    Between 6 and 7, Ada marks a card in secret.
    """
    table = new_table(HANDS)
    for seat, move in (ADA, Draw()), (BEN, Flash()), (BEN, Draw()):
        table.play(seat, move)
    table.play(ADA, Mark(table.head.state.hands[ADA][0]))
    table.play(ADA, Draw())
    return table


@pytest.fixture
def outline(table):
    return Outline(table, Audience.PUBLIC)


def finish(table):
    while table.outcome is None:
        table.play(table.to_act[0], Draw())


def secretive(monkeypatch):
    monkeypatch.setattr(HANDS, "traits", replace(HANDS.traits, secrets=True))


def test_a_move_that_was_not_seen_has_no_number(outline):
    assert [outline.move_number(at) for at in range(9)] == [0, 0, 1, 1, 2, 3, 3, 4, 4]


def test_stepping_by_move_stops_at_the_end_of_each(outline):
    assert [outline.move_after(at) for at in range(9)] == [1, 3, 3, 4, 6, 6, 8, 8, 8]
    assert [outline.move_before(at) for at in range(9)] == [0, 0, 1, 1, 3, 4, 4, 6, 6]


def test_a_run_is_one_move():
    table = new_table(TOSS)
    autoplay(table)
    outline = Outline(table, Audience.PUBLIC)
    assert "motion" in outline.kinds_seen()
    assert {outline.move_number(at) for at in range(2, outline.end + 1)} == {1}


def test_it_follows_an_undo_and_another_move(table, outline):
    assert not outline.follow()
    table.undo()
    table.play(ADA, Flash())
    assert outline.follow()
    assert (outline.end, outline.kind(7), outline.move_number(7)) == (7, "flashed", 4)


def test_a_move_shows_only_to_those_who_saw_all_of_it(table):
    assert Outline(table, ADA).move(2) == Draw()
    assert Outline(table, BEN).move(2) is None
    assert Outline(table, Audience.PUBLIC).move(2) is None


def test_anothers_move_is_withheld_while_there_are_secrets_even_if_none_came_of_it(
    table, monkeypatch
):
    secretive(monkeypatch)
    monkeypatch.setattr("tests.support.toys.hands.Flashed.faded", lambda event: event)
    assert Outline(table, BEN).move(4) == Flash()
    assert Outline(table, ADA).move(4) is None
    finish(table)
    assert Outline(table, ADA).move(4) == Flash()


def test_what_was_fleeting_is_hidden_until_there_is_a_result(table, outline):
    card = table.head.state.hands[BEN][0]
    assert (outline.event(4).card, outline.changes(4), outline.move(4)) == (None, [], None)
    assert outline.sifted(Sieve(f"card={card}")) == []
    finish(table)
    assert outline.follow()
    assert [str(change) for change in outline.changes(4)] == [f"flashed: null → {card}"]
    assert outline.move(4) == Flash()
    assert outline.sifted(Sieve(f"card={card}")) == [4]


def test_what_is_fleeting_is_hidden_at_the_head_too():
    table = new_table(HANDS)
    table.play(ADA, Flash())
    assert table.view().flashed is not None
    assert Outline(table, ADA).view(2).flashed is None


def test_words_seat_and_kind_must_all_match(outline):
    assert outline.sifted(Sieve(kind="drew")) == [2, 5, 7]
    assert outline.sifted(Sieve(seat=ADA, kind="drew")) == [2, 7]
    assert outline.sifted(Sieve("DREW seat=1")) == [5]


def test_a_run_stops_at_the_nearest_breakpoint_either_way(outline):
    points = [OnKind("flashed"), OnChange(("hands", "[0]"))]
    stops = [run(outline, at, way, points) for at, way in ((0, 1), (2, 1), (4, 1), (7, -1))]
    assert [stop.position for stop in stops] == [2, 4, 7, 4]
    assert str(stops[2].change) == "hands[0][1]: nothing → null"
    assert run(outline, 7, 1, points) is run(outline, 2, -1, points) is None


def test_no_breakpoint_stops_at_a_secret(table, outline):
    points = [read_breakpoint(outline, "marked"), read_breakpoint(outline, "marks[*]")]
    assert run(outline, 0, 1, points) is None
    assert run(Outline(table, ADA), 0, 1, points[1:]).position == 7


def test_what_last_changed_a_field_is_found_or_else_the_start(outline):
    assert last_change(outline, 8, ("hands", "[1]"))[0] == 5
    assert last_change(outline, 5, ("hands", "[1]"))[0] == 5
    assert last_change(outline, 4, ("hands", "[1]"))[0] == 0


@pytest.mark.parametrize("typed", ["turn-began", "TurnBegan", "turn-began/1", "turn began"])
def test_a_kind_may_be_spelled_as_it_is_seen_anywhere(outline, typed):
    assert read_breakpoint(outline, typed) == OnKind("turn-began")


@pytest.mark.parametrize(("typed", "meant"), [("shufled", "shuffled"), ("turn.sat", "turn.seat")])
def test_a_near_miss_is_offered_a_kind_or_a_path(outline, typed, meant):
    with pytest.raises(BadRequest, match=f'Did you mean "{meant}"'):
        read_breakpoint(outline, typed)
