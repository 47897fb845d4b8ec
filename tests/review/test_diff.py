from msgspec import UNSET, Struct

from tabletop.review.diff import Change, changes


class Piece(Struct, frozen=True, tag=True):
    at: str
    health: int = 3


class Wall(Struct, frozen=True, tag=True):
    at: str


class Board(Struct, frozen=True):
    pieces: tuple = ()
    scores: dict | None = None


def lines(before, after):
    return [str(change) for change in changes(before, after)]


def test_equal_views_have_no_changes():
    assert changes(Board((Piece("a1"),)), Board((Piece("a1"),))) == []


def test_a_change_is_found_at_its_deepest():
    before, after = Board((Piece("a1"), Piece("b2"))), Board((Piece("a1"), Piece("b3", 2)))
    assert lines(before, after) == ['pieces[1].at: "b2" → "b3"', "pieces[1].health: 3 → 2"]


def test_taking_the_first_of_many_is_one_change():
    assert changes(Board((7, 8, 9)), Board((8, 9))) == [Change("pieces[0]", 7, UNSET)]


def test_an_item_put_in_the_middle_is_one_change():
    assert lines(Board((7, 9)), Board((7, 8, 9))) == ["pieces[1]: nothing → 8"]


def test_a_repeated_item_is_not_matched_twice():
    assert lines(Board((1, 1)), Board((1, 1, 1))) == ["pieces[2]: nothing → 1"]


def test_a_hidden_item_is_not_the_same_as_no_item():
    assert lines(Board(), Board((None,))) == ["pieces[0]: nothing → null"]


def test_a_value_of_another_kind_is_shown_whole():
    assert lines(Board((Piece("a1"),)), Board((Wall("a1"),))) == [
        'pieces[0]: {"type":"Piece","at":"a1","health":3} → {"type":"Wall","at":"a1"}'
    ]


def test_mappings_are_compared_by_key():
    before, after = Board(scores={"Зоя": 1, (0, 1): 2}), Board(scores={"Зоя": 4, "Ben": 0})
    assert lines(before, after) == [
        'scores["Зоя"]: 1 → 4',
        "scores[[0,1]]: 2 → nothing",
        'scores["Ben"]: nothing → 0',
    ]


def test_a_set_is_shown_in_order():
    assert lines(Board((frozenset("b"),)), Board((frozenset("cab"),))) == [
        'pieces[0]: ["b"] → ["a","b","c"]'
    ]
