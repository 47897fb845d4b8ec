"""Drawing and laying a tile, and placing a follower on it."""

import pytest

from tabletop.engine.values import TurnBegan
from tabletop.games.dragon_hunters.base.events import Passed, TileDiscarded
from tabletop.games.dragon_hunters.base.moves import LayTile, Pass, PlaceFollower
from tabletop.games.dragon_hunters.grid import Spot
from tests.games.dragon_hunters.positions import ADA, BEN, CY, Position, country, square

BASE = {"dragon": False, "hunters": False}


def layings(**turns_by_side):
    at = {"north": "0,-1", "east": "1,0", "south": "0,1", "west": "-1,0"}
    return {LayTile(square(at[side]), n) for side, turns in turns_by_side.items() for n in turns}


@pytest.mark.parametrize(
    ("tile", "expected"),
    [
        ("straight", layings(east=(0, 2), south=(0, 2), west=(0, 2))),
        ("cap", layings(north=(2,), south=(1, 2, 3))),
        ("bend", layings(east=(0, 1), south=(0, 3), west=(2, 3))),
        ("four-sided-pennant", layings(north=(0, 1, 2, 3))),
    ],
)
def test_a_tile_goes_beside_another_turned_any_way_that_matches(tile, expected):
    assert set(Position().hold(tile).moves()) == expected


def test_every_shared_edge_must_match():
    # 1,0 has a road to its west and a city to its south.
    position = Position("cloister 0,1", "cap 1,1").hold("cap-bend-east")
    assert [move.turns for move in position.moves() if move.square == square("1,0")] == [2]


@pytest.mark.parametrize(
    ("at", "turns", "reason"),
    [
        ("0,0", 0, "There is a tile there already."),
        ("1,1", 0, "A tile must lie edge to edge with another."),
        ("0,-1", 0, "This tile does not fit there, however it is turned."),
        ("1,0", 1, "Turned that way, its edges do not match its neighbours."),
    ],
)
def test_a_tile_is_refused_where_it_does_not_fit(at, turns, reason):
    assert Position().hold("straight").refusal(LayTile(square(at), turns)) == reason


def test_a_tile_that_fits_must_be_laid():
    assert Position().refusal(Pass()) == "Lay your tile first."


def test_only_one_tile_is_laid_in_a_turn():
    position = Position().lay("straight 1,0")
    assert position.refusal(LayTile(square("2,0"), 0)) == "Place a piece, or pass."


def test_nobody_else_can_lay_it():
    assert Position().refusal(LayTile(square("0,1"), 0), seat=BEN) == "It is not your move."


def test_a_tile_that_fits_nowhere_leaves_the_game_and_the_same_player_draws_again():
    position = Position(supply=("four-sided-pennant", "straight", "straight")).turn("cap 0,-1 2")
    assert position.happened(TileDiscarded) == [TileDiscarded(BEN, "four-sided-pennant")]
    assert (position.seat, position.state.turn.tile) == (BEN, "straight")
    assert position.state.supply == ("straight",)


def test_turns_go_clockwise():
    position = Position(seats=3).turn("straight 1,0").turn("straight 2,0").turn("straight 3,0")
    assert position.happened(TurnBegan) == [TurnBegan(BEN, 1), TurnBegan(CY, 1), TurnBegan(ADA, 2)]


def test_a_follower_may_go_on_any_segment_of_the_new_tile_or_stay_at_home():
    position = Position(**BASE).lay("cap-straight 1,0")
    on = position.spots("city", "road", "field 3", "field 7")
    assert set(position.moves()) == {Pass(), *map(PlaceFollower, on)}


def test_a_follower_comes_from_the_supply_and_only_one_is_placed():
    position = Position().turn("cloister 0,1", "cloister")
    assert (position.state.spare_followers(ADA), position.seat) == (6, BEN)


def test_a_follower_cannot_go_on_an_older_tile():
    position = Position().lay("straight 1,0")
    reason = position.refusal(PlaceFollower(position.spot("0,0 city")))
    assert reason == "A follower goes on the tile that you have just laid."


def test_a_follower_cannot_go_on_a_segment_that_the_tile_lacks():
    reason = Position().lay("straight 1,0").refusal(PlaceFollower(Spot(square("1,0"), 3)))
    assert reason == "There is nothing there to stand on."


@pytest.mark.parametrize("owner", [ADA, BEN])
def test_a_feature_with_a_follower_of_any_colour_anywhere_in_it_is_taken(owner):
    position = Position("straight 1,0").put(owner, "0,0 road").lay("straight 2,0")
    assert position.offered(PlaceFollower) == position.spots("field 1", "field 7")
    reason = position.refusal(PlaceFollower(position.spot("road")))
    assert reason == "That road has a follower already."


def test_occupancy_is_tested_after_everything_is_joined():
    # The new tile's south field touches only an empty one, which runs round the cloister and back
    # to the new tile's north field, and that touches Ben's.
    position = Position("cloister-road 1,0 1", "cap 0,-1 2", "cloister -1,-1")
    position.put(BEN, "0,-1 field").lay("straight -1,0")
    assert position.offered(PlaceFollower) == position.spots("road")


def test_a_road_ends_at_a_junction():
    position = Position().put(BEN, "0,0 road").lay("junction 1,0")
    assert position.offered(PlaceFollower) >= position.spots("road 4", "road 7")
    assert position.spot("road 10") not in position.offered(PlaceFollower)


def test_a_road_divides_fields():
    position = Position().put(BEN, "0,0 field 7").lay("straight 1,0")
    assert position.offered(PlaceFollower) == position.spots("road", "field 1")


def test_a_city_divides_fields():
    position = Position().put(BEN, "0,0 field 7").lay("band 0,1")
    assert position.offered(PlaceFollower) == position.spots("city", "field 7")


def test_nothing_connects_across_a_corner():
    # The new field and Ben's meet only at the start tile's north-east corner.
    position = Position("cap 0,-1 2").put(BEN, "0,-1 field").lay("straight 1,0")
    assert position.spot("field 1") in position.offered(PlaceFollower)


def test_with_seven_followers_out_there_is_none_to_place():
    position = country("a a a a a a a").lay("straight 0,1")
    assert position.moves(PlaceFollower) == []
    reason = position.refusal(PlaceFollower(position.spot("road")))
    assert reason == "All your followers are on the board."


def test_a_follower_freed_by_scoring_cannot_be_placed_that_turn():
    position = country("a a a a a a", **BASE).put(ADA, "0,0 city").lay("caps-opposite 0,-1")
    assert (position.points, position.state.spare_followers(ADA)) == ((4, 0), 1)
    assert position.seat == BEN


def test_with_nothing_to_choose_the_pass_plays_itself():
    position = Position(**BASE).put(BEN, "0,0 city").lay("four-sided-pennant 0,-1")
    assert (position.happened(Passed), position.seat) == ([Passed(ADA)], BEN)
