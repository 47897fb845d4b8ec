"""What a computer remembers and chooses, and how it rolls."""

from random import Random

import pytest

from tabletop.engine.run import IDLE, Glimpse, Limits
from tabletop.engine.values import Audience, TurnBegan
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.memory import Memory, recall
from tabletop.games.fluss_der_drachen.pilots import Roller
from tests.games.fluss_der_drachen.positions import (
    ADA,
    BEN,
    CY,
    GAME,
    USUAL,
    acting,
    holding,
    now,
    passed_on,
    position,
    racing,
    rolled,
    unboxed,
)
from tests.games.fluss_der_drachen.sailing import CALL, ROLL

PLACED = e.DragonsPlaced(ADA, tuple(USUAL.values()))
USED = ("forest", "meadow", "mountains", "steppe", "autumn")


def chosen(state, seen=(), level="normal", seed=0):
    return GAME.choose(GAME.view(state, GAME.to_act(state)[0]), seen, level, Random(seed))


def using(seat, landscapes):
    for landscape in landscapes:
        yield e.DragonShown(seat, landscape, USUAL[landscape])
        yield e.DragonRested(seat, landscape)


def test_a_computer_follows_its_own_dragons_on_to_the_card_and_out_again():
    seen = [PLACED, *using(BEN, ["meadow"]), *using(ADA, USED)]
    assert recall(seen, ADA, "easy", Random(0)).resting == ["steal", "one", "give", "one", "two"]
    seen.append(e.DragonsReturned(ADA, (4, 0, 1, 3, 2)))
    standing = recall(seen, ADA, "easy", Random(0)).standing
    assert list(standing.values()) == ["two", "steal", "one", "one", "give"]


@pytest.mark.parametrize(("level", "share"), [("easy", 0.6**4), ("normal", 0.95**4)])
def test_memory_fades_with_each_turn_by_level(level, share):
    seen, rng = [PLACED, *(TurnBegan(ADA, turn) for turn in (1, 2, 3, 4))], Random(0)
    pictures = [p for _ in range(200) for p in recall(seen, ADA, level, rng).standing.values()]
    assert sum(map(bool, pictures)) / 1000 == pytest.approx(share, abs=0.04)


def test_seeing_a_picture_again_refreshes_it():
    seen = [PLACED, *(TurnBegan(ADA, turn) for turn in range(1, 40)), *using(ADA, ["autumn"])]
    memory = recall(seen, ADA, "easy", Random(0))
    assert (memory.resting, set(memory.standing.values())) == (["two"], {None})


def test_a_forgotten_picture_is_one_of_those_not_accounted_for():
    memory = Memory({"meadow": "one", "autumn": None, "forest": None}, ["give", "steal"])
    assert (memory.may_be(None), memory.may_be("give")) == (["one", "two"], ["give"])


def test_it_sails_for_the_dragon_that_it_remembers_not_for_the_one_that_is_there():
    state = position(ship="mountains")
    believed = e.DragonsPlaced(ADA, ("one", "give", "one", "two", "steal"))
    assert chosen(state, [PLACED]) == m.NameMooring("autumn")
    assert chosen(state, [believed]) == m.NameMooring("forest")


def test_it_hides_its_best_dragon_nearest_the_harbour():
    assert chosen(unboxed()) == m.PlaceDragons(("two", "one", "one", "steal", "give"))


def test_it_sends_its_best_dragon_out_near_the_ship_and_its_gift_far_away():
    state = passed_on(holding(position(blower=BEN), ADA, rested=USED))
    places = chosen(state, [PLACED, *using(ADA, USED)]).places
    assert 4 in places[:2]
    assert places[-1] == 2


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_takes_and_steals_what_its_cave_lacks(level):
    state = holding(holding(position(), ADA, "R"), BEN, "YGB")
    assert chosen(acting(state, "autumn"), level=level) == m.Take(("red", "yellow"))
    assert chosen(acting(state, "forest"), level=level) == m.Steal("yellow", BEN)


def test_it_steals_from_the_leader_and_gives_to_the_straggler():
    state = holding(holding(position(3), BEN, "R", filled="YYG", cave="RYG"), CY, "R")
    assert chosen(acting(state, "forest")) == m.Steal("red", BEN)
    assert chosen(acting(state, "mountains")).to == CY


def test_an_easy_computer_plays_as_a_child_and_a_normal_one_as_an_adult():
    state = unboxed(super_dragons="adults")
    assert [chosen(state, level=level).adult for level in ("easy", "normal")] == [False, True]


def rollers_hand(face, seat, waited, oversight=0):
    """Ada blows for the autumn forest, and Ben rolled `face` so many ticks ago."""
    state = rolled(racing(position(3), "autumn"), face)
    seen = Glimpse(now(state) + waited, GAME.view(state, Audience.PUBLIC), ())
    return Roller(seat, Limits(), oversight, Random(0)).hand(seen)


def test_a_roller_calls_its_own_stopping_face_and_no_other():
    assert (rollers_hand("autumn", BEN, 0), rollers_hand("water", BEN, 0)) == (CALL, IDLE)


def test_a_roller_throws_when_the_die_is_ready():
    assert (rollers_hand("water", CY, 95), rollers_hand("water", CY, 96)) == (IDLE, ROLL)


def test_a_roller_gives_a_neighbour_time_to_call_stop_before_rolling_on():
    assert (rollers_hand("autumn", CY, 359), rollers_hand("autumn", CY, 360)) == (IDLE, ROLL)


def test_a_roller_that_overlooks_a_stopping_face_rolls_on():
    assert rollers_hand("autumn", BEN, 96, oversight=1) == IDLE
    assert rollers_hand("autumn", CY, 96, oversight=1) == ROLL
