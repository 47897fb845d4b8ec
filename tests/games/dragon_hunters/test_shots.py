"""Who shoots at the dragon, in what order, and with what result.

In most of these pictures the bait draws the dragon one step east, where it then has a choice.
So each shows the shots after a single step, which Ada takes.
"""

import pytest

from tabletop.games.dragon_hunters.base.events import TilePutAside
from tabletop.games.dragon_hunters.base.moves import Pass
from tabletop.games.dragon_hunters.hunters.events import DragonKilled, HunterAimed, ShotFired
from tabletop.games.dragon_hunters.hunters.moves import Shoot, TakeAim
from tabletop.games.dragon_hunters.hunters.odds import chance_to_kill
from tabletop.games.dragon_hunters.princess.events import DragonStepped, FlightBegan
from tests.games.dragon_hunters.positions import (
    ADA,
    BEN,
    CY,
    DEE,
    GAME,
    HITS,
    MISSES,
    country,
    square,
    squares,
)
from tests.support.tables import new_table

TWO_AWAY = """
    red  .  .  B
    -    .  .  sheep
"""
ONE_AWAY = """
    red  .  B  .
    -    .  .  sheep
"""
TWO_HUNTERS_EACH = """
    red  .  A  B
    -    B  A  sheep
"""
BAIT_TIE = """
    red  .  .    B
    -    .  .    .
    -    .  cow  .
    -    -  -    sheep
"""


def shooters(position):
    return [shot.seat for shot in position.happened(ShotFired)]


def aim(at):
    return TakeAim(square(at), "red")


def roads(count, among):
    return ("bend",) * count + ("cloister",) * (among - count)


def test_at_two_squares_five_tiles_are_drawn_and_five_roads_kill():
    position = country(TWO_AWAY, supply=roads(5, among=20)).take_off()
    assert position.happened(ShotFired) == [ShotFired(BEN, "sheep", ("bend",) * 5, 5, True)]
    assert position.state.dragons == {}


def test_at_two_squares_four_of_the_five_is_a_miss():
    position = country(TWO_AWAY, supply=roads(4, among=20)).take_off()
    assert position.happened(ShotFired) == [ShotFired(BEN, "sheep", roads(4, among=5), 4, False)]


@pytest.mark.parametrize(("hits", "kills"), [(4, False), (5, True), (10, True)])
def test_at_one_square_ten_tiles_are_drawn_and_five_roads_are_enough(hits, kills):
    position = country(ONE_AWAY, supply=roads(hits, among=20)).take_off()
    drawn = roads(hits, among=10)
    assert position.happened(ShotFired) == [ShotFired(BEN, "sheep", drawn, hits, kills)]


def test_a_diagonal_is_two_squares_and_three_is_out_of_range():
    position = country(
        """
        red  .  .  .      A
        -    .  B  sheep  .
        -    .  A  .      .
        """
    ).take_off()
    assert position.happened(HunterAimed) == [HunterAimed(BEN, square("2,1"), "red", 2)]


def test_a_shot_carries_across_a_gap():
    position = country(
        """
        .  .    .  .      .
        .  red  .  -      B
        .  .    .  .      .
        """
    )
    position.put_bait("sheep", "4,1 road").take_off()
    assert position.happened(HunterAimed) == [HunterAimed(BEN, square("4,1"), "red", 2)]


@pytest.mark.parametrize(
    ("tiles", "hits", "kills"), [(7, 5, True), (7, 4, False), (4, 4, False), (0, 0, False)]
)
def test_with_too_few_tiles_all_are_drawn_and_five_must_still_show(tiles, hits, kills):
    supply = roads(hits, among=tiles)
    position = country(ONE_AWAY, supply=supply).take_off()
    assert position.happened(ShotFired) == [ShotFired(BEN, "sheep", supply, hits, kills)]


def test_after_a_miss_the_tiles_go_back_and_the_flight_goes_on():
    position = country(TWO_AWAY).take_off()
    assert (shooters(position), position.state.supply) == ([BEN], MISSES)
    assert (position.seat, position.steps()) == (BEN, squares("2,0 1,1"))


def test_a_hunter_shoots_again_after_every_step_that_ends_in_range():
    position = country(TWO_AWAY).take_off().fly("2,0")
    assert [len(shot.drawn) for shot in position.happened(ShotFired)] == [5, 10]


def test_nobody_shoots_before_the_first_step():
    position = country(
        """
        .  B    .
        .  red  .
        .  .    sheep
        """,
        supply=HITS,
    )
    assert (shooters(position.take_off()), position.steps()) == ([], squares("2,1 1,2"))


def test_a_jump_to_a_volcano_draws_no_shot():
    position = country("sheep B", supply=HITS).turn("volcano-straight 2,0")
    assert (shooters(position), position.state.dragons) == ([], {"red": square("2,0")})


def test_with_no_bait_on_the_board_the_dragon_cannot_be_killed():
    position = country(ONE_AWAY.replace("sheep", "."), supply=HITS).take_off().fly("1,0")
    assert (shooters(position), position.steps()) == ([], squares("2,0 1,1"))


def test_the_dragon_eats_first_so_the_last_bait_sets_up_no_shot():
    position = country("red sheep B\n- . .", supply=HITS).take_off()
    assert (shooters(position), position.steps()) == ([], squares("2,0 1,1"))


def test_a_player_with_two_hunters_in_range_names_one_and_shoots_once():
    position = country("red . B B\n- . . sheep").take_off()
    assert (position.seat, set(position.moves())) == (BEN, {aim("2,0"), aim("3,0")})
    position.play(aim("3,0"))
    assert [len(shot.drawn) for shot in position.happened(ShotFired)] == [5]
    assert position.steps() == squares("2,0 1,1")


def test_hunters_are_named_from_the_movers_left_before_anyone_shoots():
    position = country(TWO_HUNTERS_EACH).take_off()
    assert position.seat == BEN
    assert (position.play(aim("1,1")).seat, shooters(position)) == (ADA, [])
    assert shooters(position.play(aim("2,0"))) == [BEN, ADA]


def test_a_player_with_no_choice_is_not_asked_but_waits_for_those_who_have_one():
    position = country("red . A B\n- . A sheep").take_off()
    assert [each.seat for each in position.happened(HunterAimed)] == [BEN]
    assert (position.seat, shooters(position)) == (ADA, [])


def test_only_your_own_hunter_in_range_can_be_named():
    position = country(TWO_HUNTERS_EACH).take_off()
    for move in (aim("2,0"), aim("3,1"), TakeAim(square("1,1"), "white")):
        reason = position.refusal(move)
        assert reason == "Choose one of your own hunters, 1 or 2 squares from the dragon."
    assert position.refusal(Pass()) == "Choose the hunter who shoots."


def test_the_nearer_hunter_shoots_first_whatever_the_points():
    position = country("red . A B\n- . . sheep", points=(30, 0)).take_off()
    assert shooters(position) == [ADA, BEN]


def test_the_order_goes_by_the_hunter_who_was_named():
    position = country(TWO_HUNTERS_EACH, points=(30, 0)).take_off().play(aim("3,0"), aim("2,0"))
    assert shooters(position) == [ADA, BEN]


def test_at_equal_distance_the_player_with_fewer_points_shoots_first():
    position = country("red . A .\n- B . sheep", points=(4, 5)).take_off()
    assert shooters(position) == [ADA, BEN]


@pytest.mark.parametrize(
    ("mover", "order"), [(ADA, [BEN, DEE, ADA]), (BEN, [DEE, ADA, BEN]), (CY, [DEE, ADA, BEN])]
)
def test_with_equal_points_too_the_order_is_from_the_movers_left(mover, order):
    position = country(
        """
        red  .  .  A
        -    .  B  sheep
        -    D  .  .
        """,
        seats=4,
        turn=mover,
    )
    assert shooters(position.take_off()) == order


def test_the_mover_is_whoever_took_that_step_and_not_the_active_player():
    position = country(
        """
        red  .  .  .  A
        -    -  .  C  sheep
        """,
        seats=3,
        turn=CY,
    )
    # Cy takes the first step, out of range, and Ada the second.
    assert shooters(position.take_off()) == [CY, ADA]


@pytest.mark.parametrize(
    ("animal", "showing", "lacking"),
    [("sheep", "bend", "cap"), ("cow", "cap", "bend"), ("boar", "forest-cap", "cap-straight")],
)
def test_the_bait_nearest_the_hunter_sets_the_feature_whoever_owns_it(animal, showing, lacking):
    # Both are Ada's. The other bait is nearer the dragon, and further from Ben's hunter.
    other = "cow" if animal == "sheep" else "sheep"
    picture = f"red . . B {animal}\n- . {other} . ."
    for tile, hits in ((showing, 5), (lacking, 0)):
        position = country(picture, supply=(tile,) * 9, forests=True).take_off()
        assert [(s.animal, s.hits) for s in position.happened(ShotFired)] == [(animal, hits)]


def test_the_hunters_owner_breaks_a_tie_between_baits():
    position = country(BAIT_TIE, supply=("cap",) * 9).take_off()
    assert (position.seat, set(position.moves())) == (BEN, {Shoot("cow"), Shoot("sheep")})
    assert position.refusal(Shoot("boar")) == "Only the bait nearest to your hunter counts."
    assert position.refusal(Pass()) == "Choose the bait to shoot by."
    assert position.play(Shoot("cow")).points == (0, 25)


def test_two_of_the_same_animal_are_no_choice():
    assert shooters(country(BAIT_TIE.replace("cow", "sheep")).take_off()) == [BEN]


def test_a_kill_scores_25_and_the_hunter_and_the_bait_stay():
    position = country(TWO_AWAY, supply=HITS).take_off()
    assert position.happened(DragonKilled) == [DragonKilled(BEN, "red", 25)]
    assert (position.points, position.state.dragons) == ((0, 25), {})
    assert (position.state.spare_followers(BEN), len(position.state.bait)) == (6, 1)


def test_a_kill_ends_the_flight_and_the_other_shots_and_the_turn_goes_on_to_scoring():
    position = country("red . B A\n- . . sheep", supply=HITS).put(ADA, "0,0 city").take_off()
    assert (shooters(position), len(position.happened(DragonStepped))) == ([BEN], 1)
    assert (position.points, position.state.turn.seat) == ((4, 25), BEN)
    assert len(position.state.supply) == len(HITS) - 1


def test_after_a_miss_the_next_hunter_may_kill():
    position = country("red . B A cow\n- . sheep . .", supply=("cap",) * 20).take_off()
    assert (shooters(position), position.points) == ([BEN, ADA], (25, 0))


def test_while_the_dragon_is_dead_dragon_tiles_are_ordinary_tiles():
    position = country(TWO_AWAY, supply=("dragon-straight",) * 9).take_off()
    assert (position.state.turn.tile, position.happened(TilePutAside)) == ("dragon-straight", [])
    position.turn("dragon-straight 4,0", "road")
    assert (len(position.happened(FlightBegan)), position.seat) == (1, ADA)


def test_the_next_volcano_brings_the_dragon_back():
    position = country(TWO_AWAY, supply=HITS).take_off().turn("volcano-meadow 2,2")
    assert position.state.dragons == {"red": square("2,2")}
    assert len(position.turn("dragon-straight -1,0").happened(FlightBegan)) == 2


@pytest.mark.parametrize(
    ("forests", "animal", "at_two", "at_one"),
    [
        (False, "sheep", "8.62%", "87.53%"),
        (False, "cow", "8.01%", "86.19%"),
        (True, "sheep", "5.29%", "77.17%"),
        (True, "cow", "3.49%", "67.31%"),
        (True, "boar", "0.01%", "1.51%"),
    ],
)
def test_the_chance_of_a_kill_from_a_full_supply(forests, animal, at_two, at_one):
    filled = new_table(GAME, options={"forests": forests}).history[1].state.supply
    odds = [f"{float(chance_to_kill(filled, animal, away)):.2%}" for away in (2, 1)]
    assert odds == [at_two, at_one]


def test_the_chance_of_a_kill_from_a_small_supply():
    # Only one of the six ways to leave a tile out leaves out the cloister.
    assert chance_to_kill(roads(5, among=6), "sheep", 2) * 6 == 1
    assert chance_to_kill(roads(5, among=6), "sheep", 1) == 1
    assert chance_to_kill(roads(4, among=4), "sheep", 1) == chance_to_kill((), "cow", 2) == 0
