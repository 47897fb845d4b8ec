"""Options as people and programs give them."""

from pathlib import Path

import pytest

from tabletop.engine.errors import BadRequest
from tabletop.engine.traits import Option
from tests.support.toys.base import toy_traits

TRAITS = toy_traits(
    "Toy",
    Option("rope", "Rope", "A switch.", default=False),
    Option("cards", "Cards", "A number.", default=6, choices=(6, 9)),
    Option("board", "Board", "A name.", default="hill", choices=("hill", "vale"), takes_file=True),
)


LENGTH = Option("length", "Length", "Any number.", "all", choices=("all", 24), span=(10, 30))


@pytest.mark.parametrize(("given", "value"), [(10, 10), (" 30 ", 30), ("24", 24), ("ALL", "all")])
def test_any_number_in_its_span_may_stand_for_a_choice(given, value):
    assert LENGTH.parse(given) == value


@pytest.mark.parametrize("given", [9, 31, 12.5, "many", True, "9" * 5000])
def test_a_number_outside_the_span_is_refused_with_its_limits(given):
    with pytest.raises(BadRequest, match='is "all" or a whole number from 10 to 30, not'):
        LENGTH.parse(given)


def test_what_is_not_given_has_its_default():
    assert TRAITS.settle({"cards": 9}) == {"rope": False, "cards": 9, "board": "hill"}


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        *(("rope", given, True) for given in (True, 1, "TRUE", " yes ", "On")),
        *(("rope", given, False) for given in (False, 0, "False", "no", "off")),
        ("cards", "9", 9),
        ("board", "VALE", "vale"),
        ("board", "Mine.txt", "Mine.txt"),
        ("board", Path("Mine.txt"), "Mine.txt"),
    ],
)
def test_names_and_values_match_in_any_letter_case(name, given, value):
    settled = TRAITS.settle({name.upper(): given})[name]
    assert (settled, type(settled)) == (value, type(value))


@pytest.mark.parametrize("name", ["vale", "mine"])
def test_a_path_is_always_a_file_even_if_it_is_named_like_a_choice(name):
    assert TRAITS.settle({"board": Path(name)})["board"] == f"./{name}"


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"rop": True}, 'There is no Toy option "rop". Did you mean "rope"?'),
        ({"zzz": True}, 'There is no Toy option "zzz". Choose rope, cards or board.'),
        ({"rope": True, "Rope": False}, "The option rope is given twice."),
        ({"rope": "maybe"}, 'The option rope is true or false, not "maybe".'),
        ({"rope": None}, 'The option rope is true or false, not "None".'),
        ({"cards": 7}, 'The option cards cannot be "7". Choose 6 or 9.'),
        ({"cards": "a.txt"}, 'The option cards cannot be "a.txt". Choose 6 or 9.'),
        (
            {"board": "val"},
            'The option board cannot be "val". Did you mean "vale"? Or give the path of a file.',
        ),
    ],
)
def test_a_bad_option_is_refused_with_the_reason(given, message):
    with pytest.raises(BadRequest) as refused:
        TRAITS.settle(given)
    assert str(refused.value) == message
