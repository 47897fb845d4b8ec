"""Who may sit at a table."""

import re

import pytest

from tabletop.engine.codec import encode
from tabletop.engine.errors import BadRequest
from tabletop.engine.opening import new_ledger
from tabletop.engine.players import Player, named_players
from tabletop.engine.records import RECORDS
from tabletop.engine.table import Table
from tests.support.toys import VOTE

BEN = Player("Ben", "red")


def seated(*names):
    return Table(new_ledger(VOTE, named_players(names, [None] * len(names)), {}))


@pytest.mark.parametrize(
    "name",
    ["Zoë", "李明", "مريم", "अनु", "👩\u200d🚀", "<b>Ada</b>", "[red]", "{0}%s", "Allan", "x" * 40],
)
def test_a_name_in_any_script_is_kept_as_typed(name):
    table = seated("Ben", name)
    assert RECORDS.decode(encode(table.ledger.created)).players[1].name == name
    assert table.seat(name.upper()) == 1


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *((blank, "cannot be empty") for blank in ("", "  ", "\t\n", "\u00a0", "\u200b")),
        *((word, "means everyone") for word in ("all", " ALL ", "\uff41ll", "a\u200bll")),
        *((f"A{code}da", "control codes") for code in "\n\0\x1b\x9b\u202e\u2028\ud800"),
        ("x" * 41, "40 characters at most"),
        (7, "must be text, not int"),
    ],
    ids=ascii,
)
def test_a_name_that_could_not_be_shown_is_refused_in_words_that_can(name, reason):
    with pytest.raises(BadRequest, match=reason) as refused:
        seated("Ben", name)
    assert not re.search("[\0-\x1f\x7f-\x9f\u202e\u2028\ud800]", str(refused.value))


@pytest.mark.parametrize(
    "names",
    [
        ("Ada", "ADA"),
        ("Ada", " Ada "),
        ("Zoë", "Zoe\u0308"),
        ("Strauß", "STRAUSS"),
        ("Ada", "Ada\u200b"),
        ("Ada B", "Ada  B"),
    ],
)
def test_two_names_that_cannot_be_told_apart_are_refused(names):
    with pytest.raises(BadRequest, match="Two players are called"):
        seated(*names)


@pytest.mark.parametrize("count", [0, 1, 4, 7])
def test_the_wrong_number_of_players_is_refused(count):
    with pytest.raises(BadRequest, match=f"Vote is for 2 to 3 players, not {count}"):
        seated(*"ABCDEFG"[:count])


def test_a_player_is_stored_without_the_spaces_round_their_name():
    ledger = new_ledger(VOTE, [Player(" Ada\n", "blue"), BEN], {})
    assert ledger.created.players == (Player("Ada", "blue"), BEN)


@pytest.mark.parametrize(
    ("player", "reason"),
    [
        (Player("Ada", "red"), "Two players are red"),
        (Player("Ada", "blue", "hard"), "no Vote computer level"),
        (Player("Ada", "blue", "EASY"), "EASY"),
        (Player("Ada", "mauve"), "mauve"),
        (Player("Ada", "blue", edge="north"), "north"),
    ],
)
def test_a_player_who_could_not_be_seated_or_loaded_again_is_refused(player, reason):
    with pytest.raises(BadRequest, match=reason):
        new_ledger(VOTE, [player, BEN], {})
