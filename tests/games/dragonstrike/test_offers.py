"""What the window is told about the moves on offer."""

import pytest

from tabletop.games.dragonstrike import previews
from tabletop.games.dragonstrike.moves import (
    Attack,
    Cast,
    ChooseHero,
    EndTurn,
    Feat,
    Leave,
    OpenDoor,
    SearchForTraps,
    TakeSuggestion,
    Walk,
)
from tabletop.games.dragonstrike.offers import describe, offers, prompt
from tests.games.dragonstrike.scenes import GAME, HOUSE, WILDS, Scene, at, edge
from tests.support.tables import NAMES


@pytest.mark.parametrize(
    ("move", "label", "aim"),
    [
        (Walk("Elf", at("A1")), "Move to A1", (at("A1"), None, None)),
        (OpenDoor("Elf", edge("B2 C2")), "Open the door", (None, edge("B2 C2"), None)),
        (Attack("Elf", "Orc 1"), "Shoot at Orc 1", (at("B5"), None, "Orc 1")),
        (
            Cast("Elf", "spark-dart", at("B5")),
            "Cast Spark Dart on Orc 1",
            (at("B5"), None, "Orc 1"),
        ),
        (SearchForTraps("Elf", "nearby"), "Search nearby for traps", (None, None, None)),
        (Feat("Elf", "lift", at("A2")), "Raise the portcullis", (None, edge("A2 B2"), None)),
    ],
)
def test_an_offer_has_a_label_a_figure_and_an_aim(move, label, aim):
    game = Scene("elf B2", "[orc at B5]; [portcullis at A2 east]", HOUSE)
    (offer,) = (offer for offer in offers(GAME.view(game.state, 1)) if offer.move == move)
    assert (offer.label, offer.figure) == (label, "Elf")
    assert (offer.square, offer.edge, offer.target) == aim


def test_leaving_before_the_goal_is_met_comes_with_a_warning():
    game = Scene("warrior A5", "[orc at A4]", goal="slay Orc")
    assert "not met" in describe(game.known, Leave("Warrior")).warning
    assert not describe(game.do(Attack("Warrior", "Orc 1"), 5).known, Leave("Warrior")).warning


def test_the_prompt_says_who_is_awaited_and_what_is_left():
    game, said = Scene(1, "[orc at A1]"), []
    for move in (ChooseHero("elf"), TakeSuggestion(), Walk("Elf", at("G5")), EndTurn(), EndTurn()):
        said.append(prompt(game.known, NAMES))
        game.do(move)
    assert said == [
        "Ben: choose your hero.",
        "Ben: pick spells: 2 of level 1 and 1 of level 2.",
        "Ben: move Elf up to 6 squares and take an action, or end your turn.",
        "Ben: move Elf up to 1 square and take an action, or end your turn.",
        "Ada: move your monsters and attack.",
    ]


def test_the_path_shown_is_the_path_walked():
    game = Scene("warrior D2", drawing=WILDS)
    path = previews.reach(game.known, "Warrior")[at("G2")]
    assert path == [(at("E2"), 1), (at("F2"), 3), (at("G2"), 5)]
    assert game.walk("Warrior", "G2").events[0].path == tuple(square for square, _ in path)


def test_a_tap_on_something_illegal_can_be_explained_without_playing_it():
    view = GAME.view(Scene("dwarf A1").state, 1)
    assert previews.refusal(view, Walk("Dwarf", at("L1"))) == "Dwarf cannot get there in 4 steps."
    assert previews.refusal(view, Walk("Dwarf", at("B1"))) is None


def test_the_two_thieves_are_told_apart_when_choosing():
    game = Scene(4).do(TakeSuggestion()).do(TakeSuggestion()).do(TakeSuggestion())
    assert [offer.label for offer in offers(GAME.view(game.state, 4))] == [
        "Suggested: Female Thief",
        "Be the male thief",
        "Be the female thief",
        "Be the dwarf",
    ]
