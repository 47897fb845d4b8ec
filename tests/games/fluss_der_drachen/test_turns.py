"""Naming a mooring, passing the straw on, and sending rested dragons out again."""

import pytest

from tabletop.engine.values import TurnBegan
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.pose import IN_HARBOUR, Berth
from tests.games.fluss_der_drachen.positions import (
    ADA,
    BEN,
    CY,
    GAME,
    OPEN_WATER,
    acting,
    after,
    caused,
    holding,
    legal,
    now,
    passed_on,
    position,
    refusal,
    stopped,
)
from tests.games.fluss_der_drachen.sailing import berth_at

ALL_USED = ("forest", "meadow", "mountains", "steppe", "autumn")
"""So the dragon card holds: steal, one, give, one, two."""
ALL_BUT_THE_FOREST = ("meadow", "autumn", "mountains", "steppe")


def nameable(state):
    return [move.landscape for move in legal(state)]


def test_any_mooring_can_be_named_from_the_harbour():
    assert nameable(position()) == ["meadow", "autumn", "mountains", "forest", "steppe"]


def test_the_mooring_where_the_ship_lies_cannot_be_named():
    state = position(ship="autumn")
    assert nameable(state) == ["meadow", "mountains", "forest", "steppe"]
    assert "there already" in refusal(state, m.NameMooring("autumn"))


@pytest.mark.parametrize(("x", "can_be_named"), [(2350, False), (2351, True)])
def test_the_ship_lies_at_a_mooring_while_its_mast_is_over_the_pebbles(x, can_be_named):
    # The meadow's pebbles reach 30 mm from (205, 117).
    assert ("meadow" in nameable(position(ship=Berth(x, 1170, 0)))) == can_be_named


def test_only_a_mooring_with_ones_own_dragon_can_be_named():
    state = holding(position(), ADA, rested=("meadow", "forest"))
    assert nameable(state) == ["autumn", "mountains", "steppe"]
    assert "no dragon there" in refusal(state, m.NameMooring("forest"))


def test_any_player_but_the_blower_gives_the_command():
    state = after(position(3, blower=BEN), m.NameMooring("meadow"))
    assert GAME.to_act(state) == (CY, ADA)
    assert refusal(state, m.Go(), seat=BEN) == "Another player says go."
    assert not GAME.in_run(state)
    assert GAME.in_run(after(state, m.Go(), seat=ADA))


def test_nobody_rolls_before_the_command():
    assert "command" in refusal(after(position(), m.NameMooring("meadow")), m.Throw(0))


def test_play_goes_clockwise_and_a_round_ends_with_the_last_seat():
    state, turns = position(3), []
    for _ in range(4):
        state = passed_on(state)
        turns.append((state.board.seat, state.board.round))
    assert turns == [(BEN, 1), (CY, 1), (ADA, 2), (BEN, 2)]


def test_a_stopped_blower_gets_nothing_and_the_ship_stays_where_it_drifted():
    state = stopped(position(), "autumn", OPEN_WATER)
    assert caused(state, m.Settle(now(state))) == (
        e.ShipRested(now(state), OPEN_WATER, None),
        TurnBegan(BEN, 1),
    )
    assert passed_on(position()).board.ship == OPEN_WATER


def test_a_ship_that_drifts_on_to_the_pebbles_after_stop_wins_nothing_but_lies_there():
    state = stopped(position(), "autumn", berth_at("autumn"))
    state = after(state, m.Settle(now(state)))
    assert (state.board.seat, state.board.clans[ADA].resting) == (BEN, 0)
    assert "autumn" not in nameable(state)


def test_five_resting_dragons_must_go_out_before_a_mooring_is_named():
    state = passed_on(holding(position(), BEN, rested=ALL_USED))
    assert "send them out again" in refusal(state, m.NameMooring("meadow"))
    assert len(set(legal(state))) == 120


def test_the_fifth_dragon_rests_until_its_owners_next_turn():
    state = acting(holding(position(), ADA, rested=ALL_USED[:4]), "autumn")
    state = after(state, m.Take(("green", "blue")), 0, 0)
    assert (state.board.clans[ADA].resting, state.board.phase) == (5, "name")
    assert passed_on(state).board.phase == "return"


def test_resting_dragons_are_sent_out_by_their_places_on_the_card():
    state = passed_on(holding(position(), BEN, rested=ALL_USED))
    state = after(state, m.ReturnDragons((4, 0, 1, 3, 2)))
    assert state.dragons[BEN].standing == ("two", "steal", "one", "one", "give")
    assert (state.board.clans[BEN].resting, len(nameable(state))) == (0, 5)


@pytest.mark.parametrize("places", [(0, 0, 1, 2, 3), (0, 1, 2, 3), (1, 2, 3, 4, 5)])
def test_each_resting_dragon_goes_to_a_landscape_of_its_own(places):
    state = passed_on(holding(position(), BEN, rested=ALL_USED))
    assert "one of your five" in refusal(state, m.ReturnDragons(places))


def test_dragons_cannot_go_out_while_one_still_stands():
    state = holding(position(), ADA, rested=ALL_BUT_THE_FOREST)
    assert "First name" in refusal(state, m.ReturnDragons((0, 1, 2, 3, 4)))


def test_a_ship_at_the_mooring_of_the_last_dragon_is_put_in_the_harbour():
    state = passed_on(holding(position(), BEN, rested=ALL_BUT_THE_FOREST), berth_at("forest"))
    assert (state.board.ship, nameable(state)) == (IN_HARBOUR, ["forest"])


@pytest.mark.parametrize(
    ("rested", "ship"), [(ALL_BUT_THE_FOREST, "steppe"), (ALL_BUT_THE_FOREST[:3], "forest")]
)
def test_the_ship_is_not_moved_while_there_is_another_mooring_to_name(rested, ship):
    state = passed_on(holding(position(), BEN, rested=rested), berth_at(ship))
    assert state.board.ship == berth_at(ship)
