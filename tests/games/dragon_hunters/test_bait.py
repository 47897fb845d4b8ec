"""Placing hunters and bait, and how bait lures the dragon."""

import pytest

from tabletop.games.dragon_hunters.base.moves import PlaceFollower
from tabletop.games.dragon_hunters.hunters.events import BaitEaten, ShotFired
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait
from tabletop.games.dragon_hunters.princess.events import DragonStepped
from tabletop.games.dragon_hunters.princess.moves import MoveFairy, UsePortal
from tabletop.games.dragon_hunters.state import Bait, Follower
from tests.games.dragon_hunters.positions import (
    ADA,
    BEN,
    HITS,
    Position,
    country,
    square,
    squares,
    step,
)


def bait(position, animal, place):
    return PlaceBait(animal, position.spot(place))


def first_step(position):
    return position.happened(DragonStepped)[0].to


@pytest.mark.parametrize("tile", ["ballista-straight", "catapult-straight", "trebuchet-bend"])
def test_a_follower_may_go_on_any_kind_of_machine_as_the_turns_action(tile):
    position = Position().turn(f"{tile} 1,0", "machine")
    assert position.state.followers == (Follower(ADA, position.spot("1,0 machine")),)
    assert (position.state.spare_followers(ADA), position.seat) == (6, BEN)


def test_a_machine_is_free_whoever_holds_the_field_round_it_and_leaves_the_field_free():
    position = Position().put(BEN, "0,0 field 7").lay("ballista-cap 0,1 2")
    assert position.offered(PlaceFollower) == position.spots("city", "machine")
    position = Position().turn("ballista-cap 0,1 2", "machine").lay("cloister 1,1")
    assert position.spot("field") in position.offered(PlaceFollower)


def test_a_hunter_needs_a_spare_follower():
    position = country("a a a a a a a").lay("ballista-straight 0,1")
    assert position.moves(PlaceFollower) == []


def test_a_portal_reaches_an_empty_machine_but_not_a_manned_one():
    position = Position("ballista-straight 1,0", "catapult-straight 2,0").put(BEN, "1,0 machine")
    reached = position.lay("portal-junction 3,0").offered(UsePortal)
    assert reached & position.spots("1,0 machine", "2,0 machine") == position.spots("2,0 machine")


def test_the_fairy_may_attach_to_a_hunter_and_pays_him_each_turn():
    position = country(". A").lay("straight 2,0").act(MoveFairy, "1,0 machine")
    assert position.turn("straight 3,0").points == (1, 0)


def test_a_machine_is_never_scored_so_not_even_the_fairy_pays_for_it():
    position = country(". . .\n. A .\n. . .", supply=()).put_fairy("1,1 machine")
    position.turn("straight 3,0")
    assert (position.points, position.state.spare_followers(ADA)) == ((0, 0), 6)


def test_a_sheep_goes_on_a_road_a_cow_on_a_field_and_a_boar_in_a_forest_of_the_new_tile():
    position = Position(forests=True).lay("forest-cap-straight 1,0")
    assert set(position.moves(PlaceBait)) == {
        bait(position, "sheep", "road"),
        bait(position, "cow", "field 3"),
        bait(position, "cow", "field 7"),
        bait(position, "boar", "forest"),
    }


def test_bait_is_placed_instead_of_a_follower_and_each_animal_only_once():
    position = Position().lay("straight 1,0")
    position.play(bait(position, "sheep", "road"))
    assert position.state.bait == (Bait(ADA, "sheep", position.spot("1,0 road")),)
    assert (position.state.spare_followers(ADA), position.seat) == (7, BEN)
    position.turn("straight 2,0").lay("straight 3,0")
    assert position.refusal(bait(position, "sheep", "road")) == "You have no sheep to place."


@pytest.mark.parametrize(
    ("animal", "place", "reason"),
    [
        ("sheep", "field 7", "A sheep needs a road."),
        ("cow", "city", "A cow needs a field."),
        ("boar", "field 7", "You have no boar to place."),
        ("sheep", "0,0 road", "Bait goes on the tile that you have just laid."),
    ],
)
def test_where_bait_cannot_go(animal, place, reason):
    position = Position().lay("cap-straight 1,0")
    assert position.refusal(bait(position, animal, place)) == reason


def test_bait_needs_no_spare_follower():
    assert len(country("a a a a a a a").lay("straight 7,0").moves(PlaceBait)) == 3


def test_a_sheep_may_go_on_a_road_where_a_rival_has_a_thief_and_a_sheep():
    position = Position(turn=BEN).put(ADA, "0,0 road").put_bait("sheep", "0,0 road")
    position.lay("straight 1,0").play(bait(position, "sheep", "road"))
    assert [each.seat for each in position.state.bait] == [ADA, BEN]


def test_a_forest_with_a_boar_is_open_to_a_woodsman_or_another_boar():
    position = Position(forests=True).lay("forest-cap 0,1 2")
    position.play(bait(position, "boar", "forest")).lay("forest-band 0,2 1")
    assert PlaceFollower(position.spot("forest")) in position.moves()
    assert bait(position, "boar", "forest") in position.moves()


def test_bait_has_no_vote_and_stays_when_its_feature_is_scored():
    position = Position("junction 1,0").put_bait("sheep", "0,0 road").put(BEN, "1,0 road 10")
    position.turn("junction -1,0")
    assert position.points == (0, 3)
    assert position.state.bait == (Bait(ADA, "sheep", position.spot("0,0 road")),)


def test_bait_cannot_use_a_portal():
    position = Position().lay("portal-junction 1,0")
    assert {spot.square for spot in position.offered(PlaceBait)} == {square("1,0")}
    reason = position.refusal(bait(position, "cow", "0,0 field 7"))
    assert reason == "Bait goes on the tile that you have just laid."


def test_bait_cannot_go_on_a_volcano_just_laid():
    position = country("a").lay("volcano-straight 1,0")
    reason = position.refusal(bait(position, "sheep", "road"))
    assert reason == "Nothing can be placed on the dragon’s tile."


def test_the_mover_picks_among_the_steps_towards_the_nearest_bait():
    position = country(
        """
        cow  .  .  .    .
        .    .  .  red  .
        .    .  .  .    sheep
        """
    ).take_off()
    assert position.steps() == squares("4,1 3,2")
    reason = position.refusal(step("2,1"))
    assert reason == "The dragon smells bait, and must fly towards the nearest."


def test_with_two_baits_equally_near_a_step_towards_either_will_do():
    position = country(
        """
        .    .  .    .  .
        cow  .  red  .  sheep
        .    .  .    .  .
        """
    )
    assert position.take_off().steps() == squares("1,1 3,1")


def test_distance_is_squares_across_plus_squares_down():
    # The cow is four squares away, though only two diagonal moves. The sheep is three.
    position = country(
        """
        cow  .  .    .  .  .
        .    .  .    .  .  .
        .    .  red  .  .  sheep
        """
    )
    assert first_step(position.take_off()) == square("3,2")


def test_distance_is_counted_across_gaps_and_with_no_step_towards_the_bait_any_will_do():
    # The sheep is the nearer, so the cow does not lure even though the way to it is open.
    position = country(
        """
        .    .  .  .    .  .
        cow  .  .  red  -  sheep
        .    .  .  .    .  .
        """
    )
    assert position.take_off().steps() == squares("3,0 2,1 3,2")


def test_the_lure_does_not_get_the_dragon_past_the_fairy():
    position = country(
        """
        .  .    .
        .  red  sheep+fairy
        """
    )
    assert position.take_off().steps() == squares("1,0 0,1")


def test_the_lure_does_not_turn_the_dragon_back_along_its_trail():
    position = country(
        """
        .      .  .    .    .
        sheep  .  red  cow  .
        .      .  .    .    .
        """
    ).take_off()
    assert (position.state.dragons["red"], position.seat) == (square("3,1"), BEN)
    assert position.steps() == squares("3,0 4,1 3,2")


def test_bait_that_is_eaten_leaves_the_game_for_good_and_the_next_nearest_lures():
    position = country(
        """
        .  .    .      .    .
        .  red  sheep  .    .
        .  .    .      cow  .
        """
    ).take_off()
    assert position.happened(BaitEaten) == [BaitEaten(ADA, "sheep", position.spot("2,1 road"))]
    assert position.state.spare_bait[ADA] == ()
    assert position.steps() == squares("3,1 2,2")


def test_a_hunter_on_a_tile_entered_goes_home_without_a_shot():
    position = country("cow . fairy . A red", supply=HITS).take_off()
    assert (position.state.spare_followers(ADA), position.happened(ShotFired)) == (7, [])
