from typing import NamedTuple

import pytest
from msgspec import UNSET, Struct

from tabletop.engine.errors import BadRequest
from tabletop.engine.motion import Motion
from tabletop.review.diff import Change, changes, earlier_path
from tabletop.review.parts import shown
from tabletop.review.paths import find_path, spelled


class Square(NamedTuple):
    x: int
    y: int


class Piece(Struct, frozen=True, tag=True):
    at: str
    health: int = 3


class Wall(Struct, frozen=True, tag=True):
    at: str


class Board(Struct, frozen=True):
    pieces: tuple = ()
    scores: dict | None = None


def lines(before, after, *within):
    return [str(change) for change in changes(before, after, within)]


def test_equal_views_have_no_changes():
    assert changes(Board((Piece("a1"),)), Board((Piece("a1"),))) == []


def test_a_change_is_found_at_its_deepest():
    before, after = Board((Piece("a1"), Piece("b2"))), Board((Piece("a1"), Piece("b3", 2)))
    assert lines(before, after) == ['pieces[1].at: "b2" → "b3"', "pieces[1].health: 3 → 2"]


def test_taking_the_first_of_many_is_one_change():
    assert changes(Board((7, 8, 9)), Board((8, 9))) == [Change(("pieces", "[0]"), 7, UNSET)]


def test_an_item_put_in_the_middle_is_one_change():
    assert lines(Board((7, 9)), Board((7, 8, 9))) == ["pieces[1]: nothing → 8"]


def test_a_repeated_item_is_not_matched_twice():
    assert lines(Board((1, 1)), Board((1, 1, 1))) == ["pieces[2]: nothing → 1"]


def test_a_hidden_item_is_not_the_same_as_no_item():
    assert lines(Board(), Board((None,))) == ["pieces[0]: nothing → null"]


def test_a_value_of_another_kind_is_shown_whole():
    assert lines(Board((Piece("a1"),)), Board((Wall("a1"),))) == [
        'pieces[0]: Piece(at="a1", health=3) → Wall(at="a1")'
    ]


def test_mappings_are_compared_by_key():
    before, after = Board(scores={"Зоя": 1, (0, 1): 2}), Board(scores={"Зоя": 4, "Ben": 0})
    assert lines(before, after) == [
        'scores["Зоя"]: 1 → 4',
        "scores[0, 1]: 2 → nothing",
        'scores["Ben"]: nothing → 0',
    ]


def test_of_a_set_only_the_members_that_came_and_went_are_shown():
    assert lines(Board((frozenset("bz"),)), Board((frozenset("cab"),))) == [
        'pieces[0]: {…, "z"} → {…, "a", "c"}'
    ]


def test_items_taken_from_far_apart_leave_those_between_alone():
    before, after = Board((1, 2, 3, 4, 5)), Board((1, 3, 5))
    assert lines(before, after) == ["pieces[1]: 2 → nothing", "pieces[3]: 4 → nothing"]


def test_a_square_changes_as_a_whole_and_can_be_a_key():
    before = Board((Square(7, 7),), {})
    after = Board((Square(11, 10),), {Square(5, -3): Wall("a1")})
    assert lines(before, after) == [
        "pieces[0]: (7, 7) → (11, 10)",
        'scores[5, -3]: nothing → Wall(at="a1")',
    ]


def test_motion_is_one_change_however_many_samples_differ():
    first, second = Motion(0, 16, 8, 1, ((1, 2, 3),)), Motion(16, 32, 8, 1, ((6, 5, 4),))
    assert lines(Board((first,)), Board((second,))) == [
        "pieces[0]: motion from tick 0 to 16 → motion from tick 16 to 32"
    ]


def test_a_long_list_is_cut_short_and_a_control_code_spelled_out():
    assert shown(tuple(range(30))).endswith("22, 23, … 6 more]")
    assert shown("a\nb\u202e") == r'"a\nb\u202e"'


def test_a_pattern_keeps_only_the_changes_under_it():
    before, after = Board((Piece("a1"), Piece("b2"))), Board((Piece("a2"), Piece("b3", 2)))
    assert lines(before, after, "pieces", "[*]", "health") == ["pieces[1].health: 3 → 2"]
    assert lines(before, after, "scores") == []


def test_a_pattern_looks_inside_what_is_added_or_changes_whole():
    before, after = Board((Square(1, 2),)), Board((Square(1, 3), Square(4, 5)))
    assert lines(before, after, "pieces", "*", "x") == ["pieces[1].x: nothing → 4"]


def test_an_item_that_moves_down_its_list_has_not_changed():
    before, after = Board((Piece("a1"), Piece("b2"))), Board((Piece("b2"),))
    assert earlier_path(before, after, ("pieces", "[0]", "at")) == ("pieces", "[1]", "at")
    assert earlier_path(after, before, ("pieces", "[0]", "health")) is None
    assert earlier_path(before, after, ("pieces",)) is None


VIEWS = [Board((Piece("a1"),), {Square(5, -3): 1, "a.b]": 2}), Board()]


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        (" PIECES[0].Health ", "pieces[0].health"),
        ("scores[5,-3]", "scores[5, -3]"),
        ('scores["a.b]"]', 'scores["a.b]"]'),
        ("*[*].at", "*[*].at"),
    ],
)
def test_a_path_is_found_at_any_step_in_any_letter_case(typed, path):
    assert spelled(find_path(typed, VIEWS)) == path


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("peices[0].helth", 'Did you mean "pieces[0].health"?'),
        ("health", 'Did you mean "pieces[*].health"?'),
        ("pieces[9]", 'Did you mean "pieces[*]"?'),
        ("__class__", "Paths begin with pieces or scores."),
        ("pieces[0", "is not a path"),
        ("", "is not a path"),
        ("print('hello')", "is not a path"),
    ],
)
def test_a_path_that_leads_nowhere_is_refused_with_advice(typed, advice):
    with pytest.raises(BadRequest) as refusal:
        find_path(typed, VIEWS)
    assert advice in str(refusal.value)
