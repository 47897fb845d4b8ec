"""The fairy: moving her, what she pays, and what becomes of her when her follower leaves."""

from tabletop.games.dragon_hunters.base.moves import Pass
from tabletop.games.dragon_hunters.princess.moves import MoveFairy, SendKnightHome, UsePortal
from tabletop.games.dragon_hunters.state import Fairy
from tests.games.dragon_hunters.positions import ADA, BEN, Position, country, squares, step


def with_bens_thief(**details):
    return Position(**details).put(BEN, "0,0 road").put_fairy("0,0 road")


def test_she_goes_to_one_of_your_own_followers_anywhere_as_the_turns_action():
    position = country("a b a").lay("cloister 0,1")
    assert position.offered(MoveFairy) == position.spots("0,0 road", "2,0 road")
    position.act(MoveFairy, "2,0 road")
    assert position.state.fairy == Fairy(position.spot("2,0 road"), attached=True)
    assert position.seat == BEN


def test_she_does_not_go_to_a_rivals_follower_or_an_empty_place():
    position = country("a b .").lay("cloister 0,1")
    for spot in position.spots("1,0 road", "2,0 road"):
        assert position.refusal(MoveFairy(spot)) == "The fairy goes to one of your own followers."


def test_leaving_her_where_she_is_is_not_a_move():
    position = country("a+fairy .").lay("cloister 0,1")
    reason = position.refusal(MoveFairy(position.spot("0,0 road")))
    assert reason == "The fairy is with that follower already."


def test_she_can_move_when_your_supply_is_empty():
    assert len(country("a a a a a a a").lay("cloister 0,1").moves(MoveFairy)) == 7


def test_she_cannot_move_when_you_have_no_follower_on_the_board():
    assert with_bens_thief().lay("cloister 0,1").moves(MoveFairy) == []


def test_she_pays_one_at_the_start_of_each_of_her_owners_turns_and_no_other():
    position = with_bens_thief()
    assert [position.turn(f"straight {x},0").points for x in (1, 2, 3)] == [(0, 1), (0, 1), (0, 2)]


def test_her_point_is_not_paid_again_for_a_redraw():
    position = with_bens_thief(supply=("dragon-cap", "four-sided-pennant", "straight"))
    position.turn("cap 0,-1 2")
    assert (position.state.turn.tile, position.points) == ("straight", (0, 1))


def test_her_point_is_not_paid_after_the_last_turn():
    # One for the road and three from the fairy.
    assert with_bens_thief(supply=()).turn("cap 0,-1 2").points == (0, 1 + 3)


def test_a_last_turn_whose_only_tile_fits_nowhere_still_pays_her_point():
    position = with_bens_thief(supply=("four-sided-pennant",)).turn("cap 0,-1 2")
    assert (position.points, position.state.winners) == ((0, 1 + 1 + 3), (BEN,))


def test_she_pays_three_when_her_followers_feature_is_scored():
    position = Position().put(ADA, "0,0 city").put_fairy("0,0 city")
    assert position.turn("cap 0,-1 2").points == (4 + 3, 0)


def test_she_pays_nothing_for_another_feature_on_her_tile():
    position = Position().put(ADA, "0,0 city", "0,0 road").put_fairy("0,0 road")
    assert position.turn("cap 0,-1 2").points == (4, 0)


def test_she_pays_three_to_a_follower_who_is_outvoted():
    position = country("a+fairy b b")
    assert position.final_points == (3, 3)
    position.turn("junction 3,0").turn("junction -1,0")
    assert position.points == (3, 5)


def test_she_pays_three_on_a_field_that_is_worth_nothing():
    assert Position().put(ADA, "0,0 field 7").put_fairy("0,0 field 7").final_points == (3, 0)


def test_moving_her_to_a_feature_completed_this_turn_earns_the_three():
    position = Position().put(ADA, "0,0 city").lay("cap 0,-1 2").act(MoveFairy, "0,0 city")
    assert position.points == (4 + 3, 0)


def test_when_her_follower_goes_home_she_stays_and_earns_nothing():
    position = Position().put(ADA, "0,0 city").put_fairy("0,0 city").turn("cap 0,-1 2")
    assert position.state.fairy == Fairy(position.spot("0,0 city"), attached=False)
    assert position.turn("straight 1,0").final_points == (7, 0)


def test_she_shelters_everyone_on_her_tile():
    position = country(
        """
        .  .    .
        .  red  b+fairy
        """
    )
    position.put(ADA, "2,1 field 7").take_off()
    assert position.steps() == squares("1,0 0,1")
    assert position.refusal(step("2,1")) == "The fairy keeps the dragon off her tile."


def test_she_bars_the_dragon_when_she_is_attached_to_nobody():
    position = country(
        """
        .  .    .
        .  red  fairy
        """
    )
    assert position.take_off().steps() == squares("1,0 0,1")


def test_she_does_not_stop_the_princess():
    position = Position().put(BEN, "0,0 city").put_fairy("0,0 city")
    position.lay("princess-corner 0,-1 2").act(SendKnightHome, "0,0 city")
    assert (position.state.followers, position.points) == ((), (0, 0))


def test_she_does_not_reattach_to_a_follower_who_comes_to_her_place():
    position = Position().put(BEN, "0,0 city").put_fairy("0,0 city")
    position.lay("princess-corner 0,-1 2").act(SendKnightHome, "0,0 city")
    position.lay("portal-junction 1,0").act(UsePortal, "0,0 city")
    position.lay("straight -1,0").play(Pass())
    assert (position.points, position.final_points) == ((0, 0), (0, 2))
    assert position.lay("straight -2,0").offered(MoveFairy) == position.spots("0,0 city")
