"""The portal, which reaches older tiles, and the princess, who sends a knight home."""

import pytest

from tabletop.games.dragon_hunters.base.moves import Pass, PlaceFollower
from tabletop.games.dragon_hunters.princess.moves import SendKnightHome, UsePortal
from tabletop.games.dragon_hunters.state import Follower
from tests.games.dragon_hunters.positions import ADA, BEN, Position, country, square

PORTAL = "portal-junction 1,0"
PRINCESS = "princess-corner 0,-2 2"


def test_a_portal_reaches_any_segment_of_a_feature_that_is_unoccupied_and_incomplete():
    position = Position("cap 0,-1 2", "cloister 0,1").put(BEN, "0,0 road").lay(PORTAL)
    fields = ("0,0 field 3", "0,0 field 7", "0,-1 field", "0,1 field")
    assert position.offered(UsePortal) == position.spots("0,1 cloister", *fields)


def test_going_through_the_portal_is_the_turns_action():
    position = Position().lay(PORTAL).act(UsePortal, "0,0 city")
    assert position.state.followers == (Follower(ADA, position.spot("0,0 city")),)
    assert position.seat == BEN


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        ("0,0 city", "The portal cannot reach a city that is already complete."),
        ("0,0 road", "That road has a follower already."),
        ("0,1 cloister", "Nothing can be placed on the dragon’s tile."),
        ("1,0 road 4", "You need no portal to reach the tile that you have just laid."),
    ],
)
def test_where_a_portal_does_not_lead(place, reason):
    position = Position("cap 0,-1 2", "cloister 0,1").put(BEN, "0,0 road").put_dragon("0,1")
    assert position.lay(PORTAL).refusal(UsePortal(position.spot(place))) == reason


def test_only_a_portal_tile_has_a_portal():
    position = Position().lay("junction 1,0")
    reason = position.refusal(UsePortal(position.spot("0,0 city")))
    assert reason == "There is no portal on your tile."


def test_a_portal_needs_a_follower_to_send():
    position = country("a a a a a a a").lay("portal-junction 7,0")
    reason = position.refusal(UsePortal(position.spot("0,0 city")))
    assert reason == "All your followers are on the board."


def test_a_closed_field_counts_as_incomplete():
    position = Position("bend 0,1 3", "bend 1,1", "bend 0,2 2", "bend 1,2 1")
    assert position.spot("1,1 field 8") in position.lay("portal-junction 1,0 2").offered(UsePortal)


def test_a_feature_that_the_portal_tile_completes_can_be_claimed_there_and_only_there():
    position = Position().lay("portal-cap-bend-east 0,-1 2")
    assert position.spot("0,0 city") not in position.offered(UsePortal)
    assert position.act(PlaceFollower, "city").points == (4, 0)


def test_a_portal_reaches_a_feature_that_the_dragon_emptied():
    position = country(". b red").take_off().lay("portal-junction 3,0")
    assert position.spot("1,0 road") in position.offered(UsePortal)


def test_a_portal_reaches_a_city_that_the_princess_emptied():
    position = Position("band 0,-1 1").put(BEN, "0,0 city")
    position.lay(PRINCESS).act(SendKnightHome, "0,0 city").lay(PORTAL)
    assert position.spot("0,-1 city") in position.offered(UsePortal)


def test_a_portal_reaches_an_old_volcano_that_the_dragon_has_left():
    position = Position().turn("volcano-meadow 0,1").turn("volcano-cap 0,2 2").lay(PORTAL)
    reached = {spot.square for spot in position.offered(UsePortal)}
    assert reached == {square("0,0"), square("0,1")}


def test_the_princess_may_send_home_any_one_knight_in_her_city_even_your_own():
    position = Position("band 0,-1 1", "cap 0,1 2").put(BEN, "0,0 city", "0,1 city", "0,0 road")
    position.put(ADA, "0,-1 city").lay(PRINCESS)
    assert position.offered(SendKnightHome) == position.spots("0,0 city", "0,-1 city")


def test_the_princess_need_not_be_used():
    position = Position("band 0,-1 1").put(BEN, "0,0 city").lay(PRINCESS).play(Pass())
    assert position.state.spare_followers(BEN) == 6


def test_sending_a_knight_home_is_the_whole_action_and_scores_nothing():
    position = Position("band 0,-1 1").put(BEN, "0,0 city", "0,-1 city")
    position.lay(PRINCESS).act(SendKnightHome, "0,0 city")
    assert position.state.followers == (Follower(BEN, position.spot("0,-1 city")),)
    assert (position.seat, position.points) == (BEN, (0, 0))


def test_in_an_empty_city_a_knight_may_join_the_princess():
    position = Position("band 0,-1 1").lay(PRINCESS)
    assert position.moves(SendKnightHome) == []
    assert position.spot("city") in position.offered(PlaceFollower)


def test_the_princess_acts_before_scoring():
    position = Position("band 0,-1 1").put(BEN, "0,0 city").put(ADA, "0,-1 city")
    position.lay("princess-cap-junction 0,-2 2").act(SendKnightHome, "0,0 city")
    assert position.points == (6, 0)


def test_a_monk_in_a_city_is_no_knight():
    position = Position("dragon-cloister-in-city 0,-1 1").put(BEN, "0,-1 cloister").lay(PRINCESS)
    reason = position.refusal(SendKnightHome(position.spot("0,-1 cloister")))
    assert reason == "The princess can only send away a knight in her own city."


def test_of_two_cities_on_her_tile_the_princess_acts_on_her_own():
    position = Position("straight -1,0", "cap -1,-1 1").put(BEN, "0,0 city", "-1,-1 city")
    position.lay("princess-two-cities 0,-1 2")
    assert position.offered(SendKnightHome) == position.spots("0,0 city")


def test_she_acts_on_both_when_they_are_joined_elsewhere():
    # Her city leads north and the other east, and three corners join them. The knight is south.
    tiles = ("corner 0,1 2", "corner 1,1 3", "corner 1,2", "cloister 1,3", "cap 0,3")
    position = Position(*tiles).put(BEN, "0,3 city").lay("princess-two-cities 0,2")
    assert position.offered(SendKnightHome) == position.spots("0,3 city")


def test_only_a_princess_tile_has_a_princess():
    position = Position().put(BEN, "0,0 city").lay("corner 0,-1 2")
    reason = position.refusal(SendKnightHome(position.spot("0,0 city")))
    assert reason == "There is no princess on your tile."
