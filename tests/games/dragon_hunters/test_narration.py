"""What the log says."""

import pytest

from tabletop.games.dragon_hunters.base.events import FeatureScored
from tabletop.games.dragon_hunters.base.narration import described, worked
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait
from tabletop.games.dragon_hunters.princess.moves import MoveFairy, SendKnightHome, UsePortal
from tests.games.dragon_hunters.positions import ADA, BEN, GAME, HITS, Position, country
from tests.support.tables import new_table


def test_the_game_begins_with_the_shuffle():
    timeline = new_table(GAME).timeline()
    said = [timeline.sentence(position).text for position in (1, 2)]
    assert said == ["113 tiles were shuffled into the supply.", "Ada’s turn began."]


def test_a_turn_and_the_draws_after_it():
    position = Position(supply=("dragon-cap", "four-sided-pennant", "gate"))
    assert position.turn("cap 0,-1 2", "city").sentences() == [
        "Ada laid a city tile 1 north of the start.",
        "Ada placed a knight.",
        "Ada scored 4 for a city.",
        "Ben’s turn began.",
        "Ben put a dragon tile aside until a volcano is laid.",
        "Ben drew a tile that fits nowhere. It left the game.",
        "Ben drew a city and road tile.",
    ]


@pytest.mark.parametrize(
    ("tile", "words"),
    [
        ("junction", "road tile"),
        ("cloister-road", "road and cloister tile"),
        ("forest-cap", "forest tile"),
        ("volcano-cap", "volcano tile"),
        ("trebuchet-gate", "trebuchet tile"),
    ],
)
def test_a_tile_is_called_after_its_mark_or_else_what_it_shows(tile, words):
    assert described(tile) == words


@pytest.mark.parametrize(
    ("tile", "place", "role"),
    [
        ("straight 0,1", "road", "thief"),
        ("cloister 0,1", "cloister", "monk"),
        ("cloister 0,1", "field", "farmer"),
        ("forest-cap 0,1 2", "forest", "woodsman"),
        ("ballista-straight 0,1", "machine", "hunter"),
    ],
)
def test_a_follower_is_called_after_where_he_stands(tile, place, role):
    assert Position(forests=True).turn(tile, place).sentences()[1] == f"Ada placed a {role}."


def test_the_final_scoring_and_a_shared_win():
    position = country("a b", supply=()).put(ADA, "0,0 field 3").put(BEN, "1,0 field 1")
    assert position.turn("cap 0,-1 2").sentences()[1:] == [
        "Ada placed nothing.",
        "The tiles ran out, and the final scoring began.",
        "Ada and Ben each scored 2 for an unfinished road.",
        "Ada and Ben each scored 3 for a field.",
        "Ada and Ben won with 5 points!",
    ]


def test_each_score_can_be_shown_as_a_sum():
    position = Position("band-pennant 0,-1 1", supply=()).put(ADA, "0,0 city", "0,0 field 3")
    position.put(BEN, "0,0 road", "0,0 field 7").turn("cap 0,-2 2")
    assert [worked(scored.worth) for scored in position.happened(FeatureScored)] == [
        "(3 tiles + 1 pennant) × 2 = 8",
        "1 tile × 1 = 1",
        "1 completed city × 3 = 3",
        "0 completed cities × 3 = 0",
    ]
    assert "Ben scored nothing for a field with no completed city." in position.sentences()


def test_the_portal_the_fairy_and_the_princess():
    position = Position().lay("portal-junction 1,0").act(UsePortal, "0,0 city").turn("cloister 0,1")
    position.lay("straight -1,0").act(MoveFairy, "0,0 city").turn("cloister 0,2")
    position.lay("princess-corner 0,-1 2").act(SendKnightHome, "0,0 city")
    assert {
        "Ada sent a knight through the portal.",
        "Ada moved the fairy to a knight.",
        "Ada scored 1 from the fairy.",
        "Ada had the princess send their own knight home.",
    } <= set(position.sentences())
    position = Position().put(BEN, "0,0 city").lay("princess-corner 0,-1 2")
    said = position.act(SendKnightHome, "0,0 city").sentences()
    assert said[1] == "Ada had the princess send Ben’s knight home."


def test_volcanoes():
    position = Position(supply=("dragon-cap", "straight", "straight")).turn("straight 1,0")
    assert {
        "The red dragon rose from the volcano!",
        "1 dragon tile went back into the supply.",
        "The red dragon jumped to the new volcano.",
    } <= set(position.turn("volcano-meadow 0,1").turn("volcano-bend 1,1 3").sentences())


def test_a_flight():
    assert country(". . red b .").take_off().fly("3,0").sentences()[2:7] == [
        "The red dragon took off!",
        "Ada flew the dragon east.",
        "Ben’s thief was eaten by the dragon!",
        "The dragon had to fly east.",
        "The dragon had nowhere to go, and landed.",
    ]
    assert "The dragon landed." in country(". . . . . . . red").take_off().sentences()


def test_a_hunt():
    position = country("cow . B . sheep red", supply=HITS).take_off()
    assert position.sentences()[4:9] == [
        "Ada’s sheep was eaten by the dragon.",
        "Ben had a dragon in range.",
        "Ben aimed at the red dragon from 2 squares.",
        "Ben hit: 5 of 5 tiles showed a city.",
        "Ben brought down the red dragon and scored 25!",
    ]
    missed = country("red . B .\n- . . sheep").take_off()
    assert missed.sentences()[-1] == "Ben missed: 0 of 10 tiles showed a road."


@pytest.mark.parametrize(("left", "said"), [(0, "none"), (4, "4")])
def test_a_shot_with_fewer_than_five_tiles_left_says_why_it_missed(left, said):
    sentences = country("cow . B . sheep red", supply=HITS[:left]).take_off().sentences()
    assert f"Ben missed: too few tiles were left to hit ({said}, and a hit needs 5)." in sentences


def test_five_tiles_are_enough_to_hit():
    sentences = country("cow . B . sheep red", supply=HITS[:5]).take_off().sentences()
    assert "Ben hit: 5 of 5 tiles showed a city." in sentences


def test_putting_out_bait():
    position = Position().lay("cloister 0,1")
    position.play(PlaceBait("cow", position.spot("field")))
    assert position.sentences()[1] == "Ada put out a cow as bait."
