"""What roads, cities, cloisters, fields and forests score, in play and at the end."""

import pytest

from tabletop.engine.values import Outcome
from tabletop.games.dragon_hunters.base.moves import LayTile, Pass, PlaceFollower
from tabletop.games.dragon_hunters.princess.moves import SendKnightHome
from tests.games.dragon_hunters.positions import ADA, BEN, CY, GAME, Position, square

ALL_BUT_A_CORNER = (
    *("straight -1,0", "straight 1,0", "cloister 0,1", "cloister -1,1"),
    *("cloister 1,1", "cloister -1,2", "cloister 0,2"),
)
"""The cloister at 0,1 lacks only 1,2."""
ROAD_WITH_A_GAP = (
    *("cloister-road -1,0 3", "cloister 0,1", "cloister 1,1", "cloister 2,1"),
    "cloister-road 2,0 1",
)
"""Four tiles long, once 1,0 is filled."""


def test_a_completed_road_scores_one_a_tile_and_its_thief_goes_home():
    position = Position("junction 1,0").put(BEN, "0,0 road").turn("cloister-road -1,0 3")
    assert (position.points, position.state.followers) == ((0, 3), ())


def test_a_road_ends_at_a_city():
    position = Position("gate 1,0 1").put(ADA, "0,0 road").turn("gate -1,0 3")
    assert position.points == (3, 0)


def test_a_road_with_an_open_end_is_not_complete():
    position = Position().put(ADA, "0,0 road").turn("junction 1,0")
    assert (position.points, position.state.spare_followers(ADA)) == ((0, 0), 6)


def test_a_loop_is_a_completed_road():
    position = Position("bend 0,1 3", "bend 1,1", "bend 0,2 2").turn("bend 1,2 1", "road")
    assert position.points == (4, 0)


def test_a_tile_counts_once_in_a_road_that_begins_and_ends_on_it():
    position = Position("junction 0,1", "bend 1,1", "bend 0,2 2").turn("bend 1,2 1", "road")
    assert position.points == (4, 0)


def test_a_follower_may_claim_the_two_tile_city_that_its_tile_completes_for_four():
    position = Position().turn("cap 0,-1 2", "city")
    assert (position.points, position.state.spare_followers(ADA)) == ((4, 0), 7)


def test_a_completed_city_scores_two_a_tile_and_two_a_pennant():
    position = Position("band-pennant 0,-1 1").put(BEN, "0,0 city").turn("cap 0,-2 2")
    assert position.points == (0, 8)


def test_a_tile_counts_once_in_a_city_that_holds_two_of_its_segments():
    position = Position("corner 0,1 2", "corner 1,1 3", "corner 0,2 1")
    assert position.turn("caps-adjacent 1,2", "city 1").points == (8, 0)


def test_a_pennant_belongs_only_to_its_own_segment():
    position = Position().put(BEN, "0,0 city").turn("princess-two-cities 0,-1 2", "city 1")
    assert (position.points, position.final_points) == ((0, 4), (2, 4))


def test_a_cloister_with_eight_tiles_round_it_scores_nine():
    position = Position(*ALL_BUT_A_CORNER).put(BEN, "0,1 cloister").turn("cloister 1,2")
    assert (position.points, position.state.followers) == ((0, 9), ())


def test_one_tile_can_complete_a_road_a_city_and_a_cloister_diagonal_to_it():
    position = Position(
        *("straight -1,0", "straight 1,0", "cloister 0,1", "cloister -1,1", "cloister-road 1,1"),
        *("cloister -1,2", "cloister-road 0,2 3", "cloister 0,3", "cap 1,3"),
        seats=3,
    )
    position.put(ADA, "1,1 road").put(BEN, "0,1 cloister").put(CY, "1,3 city")
    assert position.turn("cap-bend-east 1,2 2").points == (3, 9, 4)


def test_occupied_features_may_be_joined_and_tied_players_each_take_all():
    position = Position(*ROAD_WITH_A_GAP).put(ADA, "0,0 road").put(BEN, "2,0 road")
    assert position.turn("straight 1,0").points == (4, 4)


def test_the_most_followers_take_it_once_and_everyone_goes_home():
    position = Position(*ROAD_WITH_A_GAP).put(ADA, "0,0 road").put(BEN, "-1,0 road", "2,0 road")
    position.turn("straight 1,0")
    assert (position.points, position.state.followers) == ((0, 4), ())


def test_an_empty_feature_scores_for_nobody():
    assert Position().turn("cap 0,-1 2").final_points == (0, 0)


def test_a_farmer_stays_even_in_a_closed_field():
    position = Position("bend 0,1 3", "bend 1,1", "bend 0,2 2").put(ADA, "1,1 field 8")
    assert position.turn("bend 1,2 1").state.spare_followers(ADA) == 6


@pytest.mark.parametrize(
    ("tiles", "place", "points"),
    [
        (("straight 1,0", "junction 2,0"), "0,0 road", 3),
        (("band-pennant 0,-1 1", "corner 0,-2 2"), "0,0 city", 4),
        (("cloister 0,1", "straight 1,0", "straight 2,0"), "0,1 cloister", 3),
        (ALL_BUT_A_CORNER, "0,1 cloister", 8),
        (("cap 0,-1 2",), "0,0 field 3", 3),
        (("cap 0,-1 2",), "0,0 field 7", 0),
        (("band 0,-1 1",), "0,0 field 3", 0),
    ],
    ids=[
        "a road one a tile",
        "a city one a tile and one a pennant",
        "a cloister one and one a neighbour",
        "a cloister that lacks one neighbour eight",
        "a field three a completed city",
        "a field nothing for a city across the road",
        "a field nothing for an unfinished city",
    ],
)
def test_at_the_end(tiles, place, points):
    position = Position(*tiles).put(BEN, place)
    assert (position.points, position.final_points) == ((0, 0), (0, points))


def test_a_field_counts_each_city_once():
    # The field touches both tiles of the start city, and one of another.
    position = Position("cap 0,-1 2", "straight 1,0", "cap 1,-1", "cap 1,-2 2")
    assert position.put(ADA, "0,0 field 3").final_points == (6, 0)


def test_one_city_can_pay_several_fields_of_the_same_player():
    position = Position("cap 0,-1 2").put(ADA, "0,0 field 3", "0,-1 field")
    assert position.final_points == (6, 0)


def test_a_field_goes_to_the_most_farmers():
    position = Position("cap 0,-1 2", "straight 1,0", "straight 2,0").put(ADA, "0,0 field 3")
    assert position.put(BEN, "1,0 field 1").final_points == (3, 3)
    assert position.put(BEN, "2,0 field 1").final_points == (0, 3)


def test_with_no_tile_left_the_turn_is_finished_and_then_everything_is_scored():
    position = Position(supply=(), points=(1, 2)).put(BEN, "0,0 road", "0,0 field 3")
    position.lay("cap 0,-1 2")
    assert GAME.outcome(position.state) is None
    position.act(PlaceFollower, "city")
    assert position.points == position.final_points == (1 + 4, 2 + 1 + 3)
    assert (GAME.outcome(position.state), GAME.to_act(position.state)) == (Outcome((BEN,)), ())


def test_a_tie_is_shared():
    position = Position(seats=3, supply=(), points=(1, 4, 5)).turn("cap 0,-1 2", "city")
    assert GAME.outcome(position.state) == Outcome((ADA, CY))


def test_after_the_end_no_move_is_taken():
    position = Position(supply=()).turn("cloister 0,1")
    assert position.refusal(Pass(), seat=ADA) == "It is not your move."


def test_the_score_if_the_game_ended_now_adds_everything_that_is_held():
    position = Position("cap 0,-1 2", "straight 1,0", "cloister 0,1", points=(10, 20))
    position.put(ADA, "0,0 road", "0,-1 field").put(BEN, "0,1 cloister").put_fairy("0,1 cloister")
    assert position.final_points == (10 + 2 + 3, 20 + 3 + 3)


def test_the_score_if_the_game_ended_now_counts_a_city_just_completed_in_full():
    assert Position().put(BEN, "0,0 city").lay("cap 0,-1 2").final_points == (0, 4)


def test_a_cloister_in_a_city_is_a_feature_of_its_own():
    position = Position().put(BEN, "0,0 city").lay("dragon-cloister-in-city 0,-1 2")
    assert position.offered(PlaceFollower) == position.spots("cloister", "field")


def test_a_cloister_in_a_city_completes_without_the_city():
    ring = ("straight -1,0", "straight 1,0", "cap -1,1 1", "cap 1,1 3", "cloister -1,2")
    position = Position(*ring, "cloister 1,2", "dragon-cloister-in-city 0,1 2")
    position.put(ADA, "0,1 cloister").put(BEN, "0,1 city").turn("band 0,2 1")
    assert (position.points, position.state.spare_followers(BEN)) == ((9, 0), 6)


def test_a_tunnel_splits_neither_its_road_nor_its_city_nor_a_field():
    # Turned, the road runs east and west under a city that runs north and south.
    tiles = ("dragon-tunnel 1,0 1", "cap 1,-1 2", "cap 1,1", "cloister-road 2,0 1")
    position = Position(*tiles, seats=3).put(ADA, "2,0 road").put(BEN, "1,-1 city")
    # The road is open to the west. The farmer south of it reaches the city, and only that one.
    assert position.put(CY, "0,0 field 7").final_points == (3, 6, 3)
    assert position.spot("1,0 field 9") == position.spot("1,0 field 11")
    assert position.spot("1,0 field 9") != position.spot("1,0 field 3")


def test_the_field_between_two_cities_borders_both():
    position = Position("princess-two-cities 0,-1 2", "cap -1,-1 1", "cap 0,-2 2")
    position.put(ADA, "0,-1 field inside").put(BEN, "0,-1 field 4")
    assert position.final_points == (6, 3)


def in_the_woods(*tiles):
    """A forest begins at 0,1, and is open to the south."""
    return Position("forest-cap 0,1 2", *tiles, forests=True)


def test_a_forest_edge_matches_only_a_forest_edge():
    def fits(tile):
        return [move for move in in_the_woods().hold(tile).moves() if move.square == square("0,2")]

    assert fits("forest-facing-city") == [LayTile(square("0,2"), 2)]
    assert fits("cap-straight") == []


def test_a_forest_divides_fields():
    position = Position(forests=True).put(BEN, "0,0 field 7").lay("forest-band 0,1")
    assert position.offered(PlaceFollower) == position.spots("forest", "field 7")


def test_a_forest_with_a_woodsman_is_taken():
    position = in_the_woods().put(BEN, "0,1 forest").lay("forest-corner 0,2")
    reason = position.refusal(PlaceFollower(position.spot("forest")))
    assert reason == "That forest has a follower already."


def test_a_completed_forest_scores_three_a_tile_for_the_most_woodsmen():
    position = in_the_woods("forest-band 0,2 1", "forest-band 0,3 1").put(ADA, "0,1 forest")
    position.put(BEN, "0,2 forest", "0,3 forest").turn("forest-cap 0,4")
    assert (position.points, position.state.followers) == ((0, 12), ())


def test_an_unfinished_forest_scores_one_a_tile():
    assert in_the_woods("forest-band 0,2 1").put(ADA, "0,1 forest").final_points == (2, 0)


def test_a_field_scores_nothing_for_a_forest():
    assert in_the_woods("forest-cap 0,2").put(ADA, "0,1 field").final_points == (0, 0)


def test_the_princess_ignores_woodsmen():
    position = Position("forest-facing-city 0,1 1", forests=True)
    position.put(BEN, "0,1 forest", "0,1 city").lay("princess-corner 1,1 3")
    assert position.offered(SendKnightHome) == position.spots("0,1 city")
