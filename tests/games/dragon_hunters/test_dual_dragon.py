"""A white dragon beside the red one."""

from tabletop.games.dragon_hunters.base.moves import Pass
from tabletop.games.dragon_hunters.hunters.events import DragonKilled, ShotFired
from tabletop.games.dragon_hunters.hunters.moves import TakeAim
from tabletop.games.dragon_hunters.princess.events import FlightBegan
from tabletop.games.dragon_hunters.princess.moves import PickDragon
from tabletop.games.dragon_hunters.state import Turn
from tests.games.dragon_hunters.positions import (
    ADA,
    BEN,
    HITS,
    country,
    square,
    squares,
    step,
)

RED, WHITE = PickDragon("red"), PickDragon("white")
BOTH_IN_RANGE = """
    red  .  A  B      white
    -    .  .  sheep  .
"""
"""After red's first step, Ada is 1 from red and 2 from white, and Ben is 2 and 1."""


def dual(picture, **details):
    return country(picture, dual_dragon=True, **details)


def volley(ben, ada, **details):
    aims = TakeAim(square("3,0"), ben), TakeAim(square("2,0"), ada)
    return dual(BOTH_IN_RANGE, **details).take_off().play(RED, *aims)


def test_the_first_volcano_brings_the_red_dragon_and_the_second_the_white():
    position = dual(".").turn("volcano-straight 1,0")
    assert position.state.dragons == {"red": square("1,0")}
    position.turn("volcano-meadow 0,1")
    assert position.state.dragons == {"red": square("1,0"), "white": square("0,1")}


def test_a_dragon_that_is_off_the_board_comes_back_before_the_other_jumps():
    position = dual("white").turn("volcano-straight 1,0")
    assert position.state.dragons == {"red": square("1,0"), "white": square("0,0")}


def test_with_both_on_the_board_the_active_player_picks_which_jumps():
    position = dual("red white").lay("volcano-straight 2,0")
    assert (position.seat, position.moves()) == (ADA, [RED, WHITE])
    assert position.refusal(Pass()) == "Pick the dragon that jumps to the volcano."
    assert position.play(WHITE).state.dragons == {"red": square("0,0"), "white": square("2,0")}


def test_the_active_player_picks_which_flies():
    position = dual(". red . . white .").take_off()
    assert (position.seat, position.moves()) == (ADA, [RED, WHITE])
    assert position.refusal(Pass()) == "Pick the dragon that flies."
    assert position.play(WHITE).steps() == squares("3,0 5,0")


def test_a_dragon_alone_on_the_board_flies_unasked():
    assert dual(". . white .").take_off().happened(FlightBegan) == [FlightBegan("white")]


def test_only_a_dragon_that_can_fly_or_jump_may_be_picked():
    def awaiting_a_pick(tile):
        position = dual("red", hunters=False)
        return position.set(turn=Turn(ADA, 1, tile, square("1,0"), acted=True))

    assert awaiting_a_pick("dragon-straight").refusal(WHITE) == "That dragon is not on the board."
    assert awaiting_a_pick("volcano-straight").refusal(RED) == "That dragon cannot jump now."


def test_the_two_never_share_a_tile_and_the_fairy_bars_both():
    picture = """
        .  .    .      .
        .  red  white  .
        .  .    fairy  .
        .  .    .      .
    """
    position = dual(picture).take_off().play(WHITE)
    assert position.steps() == squares("2,0 3,1")
    assert position.refusal(step("1,1")) == "Two dragons cannot share a tile."
    position = dual(picture).take_off().play(RED)
    assert position.steps() == squares("1,0 0,1 1,2")
    assert position.fly("1,2").steps() == squares("0,2 1,3")


def test_a_hunter_names_one_of_the_dragons_in_his_range():
    position = dual(BOTH_IN_RANGE).take_off().play(RED)
    assert position.seat == BEN
    assert position.moves() == [TakeAim(square("3,0"), "red"), TakeAim(square("3,0"), "white")]


def test_the_distance_to_the_dragon_named_sets_the_order_and_the_draw():
    def shots(position):
        return [(shot.seat, len(shot.drawn)) for shot in position.happened(ShotFired)]

    assert shots(volley(ben="red", ada="red")) == [(ADA, 10), (BEN, 5)]
    assert shots(volley(ben="white", ada="white")) == [(BEN, 10), (ADA, 5)]


def test_a_hunter_in_range_of_the_resting_dragon_alone_shoots_after_each_step():
    position = dual("red . . . B white\n- . sheep . . .").take_off().play(RED)
    assert [(shot.seat, len(shot.drawn)) for shot in position.happened(ShotFired)] == [(BEN, 10)]


def test_killing_the_dragon_that_is_not_flying_does_not_end_the_flight():
    position = volley(ben="white", ada="white", supply=HITS)
    assert (position.points, position.state.dragons) == ((0, 25), {"red": square("1,0")})
    assert position.steps() == squares("2,0 1,1")


def test_killing_the_flying_dragon_leaves_a_shot_at_the_other_standing():
    position = volley(ben="white", ada="red", supply=HITS, points=(0, 1))
    kills = [(kill.seat, kill.dragon) for kill in position.happened(DragonKilled)]
    assert kills == [(ADA, "red"), (BEN, "white")]
    assert (position.points, position.state.turn.seat) == ((25, 26), BEN)
