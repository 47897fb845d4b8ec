"""What is said besides each move's events, which `test_every_move` follows."""

import pytest

from tabletop.engine.players import Player
from tabletop.games import GAMES
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Label
from tests.support.tables import new_table

MARKUP = "<b>A&amp;</b> {0} %s"


@pytest.fixture(autouse=True)
def seeks_settle_at_once(monkeypatch):
    monkeypatch.setattr(theme, "SEEK_SETTLES", 0)


def turn_a_level_too_soon(typist):
    """The first level is not wanted until four companions stand, so its tile goes back."""
    table = new_table(GAMES["drachenturm"])
    number = table.head.state.faces.index("level") + 1
    typist.sit_at(table)
    typist.choose(f"Turn over tile {number}")
    return f"on tile {number}"


def test_sitting_down_says_who_is_to_do_what(typist, heard):
    typist.sit_at(new_table(GAMES["drachenturm"]))
    assert len(heard) == 1
    assert heard[0].startswith("Ada: turn a tile over.")


def test_a_tile_that_is_turned_back_is_said_once_and_can_never_be_heard_again(typist, heard):
    where, user = turn_a_level_too_soon(typist), typist.user
    assert where in heard[-1]
    assert "Ben: turn a tile over." in heard[-1]
    heard.clear()
    user.keys("Ctrl+I")
    heard += typist.read_out
    user.keys("Esc", "Home", ".", ".", ".", ".", ",", "End", "W")
    heard += typist.read_out
    assert any("Ada turned a tile over, and back again." in words for words in heard)
    assert not any(where in words for words in heard)


def test_going_into_the_past_says_replay_once(typist, heard):
    turn_a_level_too_soon(typist)
    heard.clear()
    typist.user.keys("Esc", ",", ",")
    assert [words.startswith("Replay.") for words in heard] == [True, False]


def test_a_computers_move_is_said_too(typist, heard):
    user = typist.user
    user.sit_down("Ada", Player("Ben", "green", computer="easy"), game="drachenturm")
    user.keys("M")
    typist.choose(f"Turn over tile {user.table.head.state.faces.index('level') + 1}")
    user.wait_for_a_person()
    user.settle()
    said = " ".join(heard)
    assert said.count("Ada found") == said.count("Ben found") == 1
    assert said.index("Ada found") < said.index("Ben found") < said.rindex("Ada: turn")


@pytest.mark.parametrize("game", GAMES)
def test_a_name_that_looks_like_markup_is_shown_and_said_as_typed(typist, heard, game):
    user = typist.user
    user.window.setUpdatesEnabled(False)
    user.sit_down(*(["Ada", MARKUP] if game == "dragonstrike" else [MARKUP, "Ben"]), game=game)
    user.keys("M")
    typist.lift_curtain_if_asked()
    (title,) = typist.card.findChildren(Label)
    assert title.text() == f"{MARKUP}’s moves"
    assert title.textFormat().name == "PlainText"
    assert any(f"{MARKUP}: " in words for words in heard)
    user.keys("Ctrl+I")
    assert typist.read_out[0].startswith(f"{MARKUP}: ")
