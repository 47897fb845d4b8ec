"""Volcanoes and the dragon's flight."""

import pytest

from tabletop.games.dragon_hunters.base.events import TileDiscarded, TilePutAside
from tabletop.games.dragon_hunters.base.moves import Pass, PlaceFollower
from tabletop.games.dragon_hunters.princess.events import (
    DragonStepped,
    FlightBegan,
    FlightEnded,
    FollowerEaten,
)
from tabletop.games.dragon_hunters.princess.moves import MoveFairy
from tests.games.dragon_hunters.positions import (
    ADA,
    BEN,
    CY,
    Position,
    country,
    square,
    squares,
    step,
)

OPEN_COUNTRY = """
    .  .    .  .  .
    .  red  .  .  .
    .  .    .  .  .
    .  .    .  .  .
"""
SIX_FREE_STEPS = "2,1 3,1 3,2 2,2 1,2 0,2"


def trail(position):
    return " ".join(f"{each.to.x},{each.to.y}" for each in position.happened(DragonStepped))


def test_before_the_first_volcano_a_dragon_tile_is_put_aside_and_replaced():
    position = Position(supply=("dragon-bend", "dragon-cap", "straight")).turn("cloister 0,1")
    assert [event.seat for event in position.happened(TilePutAside)] == [BEN, BEN]
    assert position.state.aside == ("dragon-bend", "dragon-cap")
    assert (position.seat, position.state.turn.tile) == (BEN, "straight")


def test_the_first_volcano_shuffles_them_back_even_if_it_was_the_last_tile():
    position = Position(supply=("dragon-bend", "dragon-cap", "volcano-meadow")).turn("cloister 0,1")
    state = position.turn("volcano-meadow 0,2").state
    assert (state.aside, state.turn.tile, state.supply) == ((), "dragon-bend", ("dragon-cap",))


def test_with_no_volcano_the_tiles_put_aside_go_unused():
    position = Position(supply=("dragon-bend",)).turn("cloister 0,1", "cloister")
    assert (position.state.aside, position.state.winners) == (("dragon-bend",), (ADA,))


def test_a_volcano_brings_the_dragon_which_eats_nothing_on_the_way():
    position = country("red b b").turn("volcano-straight 3,0")
    assert (position.state.dragons, len(position.state.followers)) == ({"red": square("3,0")}, 2)
    assert position.happened(FlightBegan) == []


def test_no_follower_may_go_on_a_volcano_but_the_fairy_may_move():
    position = country("a").lay("volcano-cap 0,1 2")
    assert position.moves() == [MoveFairy(position.spot("0,0 road")), Pass()]
    reason = position.refusal(PlaceFollower(position.spot("city")))
    assert reason == "Nothing can be placed on the dragon’s tile."


def test_what_a_volcano_completes_is_scored():
    assert Position().put(BEN, "0,0 city").turn("volcano-cap 0,-1 2").points == (0, 4)


@pytest.mark.parametrize("tile", ["volcano-meadow", "dragon-straight"])
def test_a_discarded_volcano_or_dragon_tile_has_no_effect(tile):
    # Once the tile to the south is laid, every open edge is a city's.
    walled = ("gate 1,0 1", "gate -1,0 3")
    position = Position(*walled, supply=(tile,))
    position.put_dragon("0,0").turn("three-sided 0,1 2")
    assert position.happened(TileDiscarded) == [TileDiscarded(BEN, tile)]
    assert (position.state.dragons, position.happened(FlightBegan)) == ({"red": square("0,0")}, [])


def test_the_flight_begins_where_the_dragon_stands_and_goes_to_any_tile_beside_it():
    assert country(OPEN_COUNTRY).take_off().steps() == squares("1,0 2,1 1,2 0,1")


def test_terrain_does_not_matter_to_the_dragon():
    position = Position("straight 1,0", "cloister 0,1").put_dragon("0,0").take_off()
    assert position.steps() == squares("0,-1 1,0 0,1")


@pytest.mark.parametrize(
    ("seats", "movers"), [(2, [1, 0, 1, 0, 1, 0]), (4, [1, 2, 3, 0, 1, 2]), (6, [1, 2, 3, 4, 5, 0])]
)
def test_there_are_six_steps_taken_clockwise_from_the_active_player(seats, movers):
    position = country(OPEN_COUNTRY, seats=seats, turn=BEN).take_off().fly(SIX_FREE_STEPS)
    assert [each.seat for each in position.happened(DragonStepped)] == movers
    assert position.happened(FlightEnded) == [FlightEnded("red", stuck=False)]


def test_the_steps_do_not_change_whose_turn_is_next():
    position = country(OPEN_COUNTRY, seats=4, turn=BEN).take_off().fly(SIX_FREE_STEPS)
    assert (position.state.turn.seat, position.seat) == (CY, CY)


def test_nobody_may_pass_or_take_anothers_step():
    position = country(OPEN_COUNTRY).take_off().fly("2,1")
    assert position.refusal(Pass()) == "The dragon is flying. Take its next step."
    assert position.refusal(step("3,1"), seat=ADA) == "It is not your move."


@pytest.mark.parametrize(
    ("to", "reason"),
    [
        ("2,1", "The dragon moves one tile at a time, never diagonally."),
        ("3,0", "The dragon moves one tile at a time, never diagonally."),
        ("1,-1", "The dragon flies only over tiles."),
        ("1,1", "The dragon has been there already in this flight."),
    ],
)
def test_where_the_dragon_cannot_step(to, reason):
    assert country(OPEN_COUNTRY).take_off().fly("1,0").refusal(step(to)) == reason


def test_no_tile_is_entered_twice_in_a_flight():
    position = country(OPEN_COUNTRY).take_off().fly("2,1 2,2 3,2 3,1")
    assert position.steps() == squares("3,0 4,1")


def test_each_flight_forgets_the_tiles_of_earlier_ones():
    position = country(OPEN_COUNTRY).take_off().fly(SIX_FREE_STEPS).turn("dragon-straight 5,0")
    assert position.fly("1,2").steps() == squares("1,1 2,2 1,3")


def test_steering_into_a_dead_end_ends_the_flight():
    position = country(". . red .").take_off().fly("3,0")
    assert (trail(position), position.seat) == ("3,0", BEN)
    assert position.happened(FlightEnded) == [FlightEnded("red", stuck=True)]


def test_a_dragon_with_no_step_at_all_stays_where_it_is():
    position = country(". fairy red").take_off()
    assert (trail(position), position.state.dragons) == ("", {"red": square("2,0")})
    assert position.seat == BEN


def test_a_step_with_only_one_way_to_go_plays_itself_and_uses_up_that_players_step():
    position = country(
        """
        .  .  .  red
        -  .  -  -
        """,
        seats=3,
    ).take_off()
    assert [(each.seat, each.forced) for each in position.happened(DragonStepped)] == [
        (ADA, True),
        (BEN, True),
    ]
    assert (position.seat, position.steps()) == (CY, squares("0,0 1,1"))


def test_every_follower_on_a_tile_entered_goes_home_unscored_whoever_owns_it():
    position = country(". a red").put(BEN, "1,0 field 7").take_off()
    assert [each.seat for each in position.happened(FollowerEaten)] == [ADA, BEN]
    assert (position.state.followers, position.points) == ((), (0, 0))


def test_a_follower_elsewhere_in_the_feature_is_left_alone():
    position = country(". b red b").take_off().fly("3,0")
    assert [follower.spot for follower in position.state.followers] == [position.spot("1,0 road")]


def test_the_dragon_can_eat_the_follower_just_placed():
    position = country(". red").turn("dragon-cap 0,-1 2", "field")
    assert (trail(position), position.state.followers) == ("0,0 0,-1", ())


def test_the_dragon_can_empty_a_feature_just_completed_before_it_scores():
    assert country(". red").put(BEN, "0,0 city").take_off().points == (0, 0)


def test_a_completed_feature_is_scored_with_the_followers_that_the_flight_leaves():
    position = country(". . red .").put(BEN, "0,0 city").take_off()
    assert position.points == (0, 0)
    assert position.fly("3,0").points == (0, 4)


def test_the_last_tile_of_the_game_still_sets_off_a_flight():
    position = country(". b red", supply=()).take_off()
    assert (position.points, position.state.winners) == ((0, 0), (ADA, BEN))
