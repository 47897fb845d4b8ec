"""What follows a mooring: the dragon's action, its rest, the ship card and the cave."""

import pytest

from tabletop.engine.values import Outcome, TurnBegan
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.pieces import spelled
from tests.games.fluss_der_drachen.positions import (
    ADA,
    BEN,
    CY,
    GAME,
    USUAL,
    acting,
    after,
    caused,
    holding,
    legal,
    passed_on,
    position,
    refusal,
)

ONE, TWO, GIVE, STEAL = "meadow", "autumn", "mountains", "forest"


def take(initials):
    return m.Take(spelled(initials))


def gems(state):
    return ["".join(gem[0].upper() for gem in clan.gems) for clan in state.board.clans]


def hoarded(card, chest=""):
    """Ben holds every gem that is not on the ship card or in the chest."""
    hoard = "".join(colour * (12 - (card + chest).count(colour)) for colour in "RYGB")
    return holding(position(card=card), BEN, hoard)


@pytest.mark.parametrize(("landscape", "picture"), USUAL.items())
def test_the_blowers_dragon_at_the_mooring_is_shown_to_all(landscape, picture):
    assert GAME.view(acting(position(), landscape), BEN).board.shown == picture


def test_a_mooring_is_followed_by_action_rest_refill_and_cave_in_that_order():
    state = acting(holding(position(), ADA, "RR"), ONE)
    assert caused(state, take("Y"), 0, 3) == (
        e.GemsTaken(ADA, ("yellow",)),
        e.DragonRested(ADA, "meadow"),
        e.GemsDrawn(("red",)),
        e.CaveFilled(ADA, "left", spelled("RRY")),
        e.CaveDrawn(ADA, "right", spelled("YGB")),
        TurnBegan(BEN, 1),
    )


def test_the_single_gem_takes_any_one_from_the_ship_card():
    state = acting(position(), ONE)
    assert legal(state) == [take("R"), take("Y"), take("G"), take("B")]
    assert refusal(state, take("RR")) == "Take one gem from the ship card."
    assert gems(after(state, take("G"), 0)) == ["G", ""]


def test_the_two_gems_take_any_two():
    state = acting(position(), TWO)
    assert set(legal(state)) == set(map(take, ["RR", "RY", "RG", "RB", "YY", "YG", "YB", "GB"]))
    assert refusal(state, take("R")) == "Take two gems from the ship card."
    assert gems(after(state, take("BR"), 0, 0)) == ["RB", ""]


def test_only_what_lies_on_the_ship_card_can_be_taken_or_given():
    assert "not enough green" in refusal(acting(position(), TWO), take("GG"))
    state = acting(position(card="RRRYYY"), GIVE)
    assert "not enough blue" in refusal(state, m.Give("blue", BEN))


def test_the_gift_goes_from_the_ship_card_to_any_other_player():
    state = acting(position(3, card="RRRRRB"), GIVE)
    assert set(legal(state)) == {m.Give(gem, to) for gem in ("red", "blue") for to in (BEN, CY)}
    state = after(state, m.Give("blue", CY), 0)
    assert (gems(state), state.board.ship_card) == (["", "", "B"], spelled("RRRRRR"))


@pytest.mark.parametrize("seat", [ADA, CY])
def test_gifts_and_thefts_need_another_player(seat):
    state = holding(holding(position(), BEN, "R"), ADA, "R")
    assert "another player" in refusal(acting(state, GIVE), m.Give("red", seat))
    assert "another player" in refusal(acting(state, STEAL), m.Steal("red", seat))


def test_the_thief_takes_one_gem_from_any_other_player_and_the_chest_stays_shut():
    state = acting(holding(holding(position(3), BEN, "RR"), CY, "GB"), STEAL)
    assert legal(state) == [m.Steal("red", BEN), m.Steal("green", CY), m.Steal("blue", CY)]
    assert gems(after(state, m.Steal("red", BEN))) == ["R", "R", "GB"]


def test_gems_on_a_filled_card_are_safe_but_spare_ones_are_not():
    state = acting(holding(position(), BEN, "B", filled="YYG", cave="RYG"), STEAL)
    assert legal(state) == [m.Steal("blue", BEN)]
    assert "are safe" in refusal(state, m.Steal("yellow", BEN))


def test_with_nothing_to_steal_the_dragon_still_rests():
    state = acting(position(), STEAL)
    assert legal(state) == [m.Shrug()]
    assert caused(state, m.Shrug())[:2] == (e.NothingDone(ADA), e.DragonRested(ADA, "forest"))


@pytest.mark.parametrize("landscape", [ONE, TWO, GIVE, STEAL])
def test_an_action_is_compulsory_even_for_useless_colours(landscape):
    state = acting(holding(position(card="BBBBBB"), BEN, "G"), landscape)
    assert "must do what its picture says" in refusal(state, m.Shrug())


def test_a_dragon_does_only_what_its_own_picture_says():
    assert "must do what" in refusal(acting(position(), GIVE), take("R"))


def test_dragons_rest_in_the_order_that_they_were_used():
    state = after(acting(position(), GIVE), m.Give("red", BEN), 0)
    state = after(acting(passed_on(state), ONE), take("B"), 0)
    assert state.dragons[ADA].resting == ("give", "one")
    assert state.board.clans[ADA].standing == ("autumn", "forest", "steppe")
    assert state.board.clans[BEN].resting == 0


def test_the_ship_card_is_refilled_blind_to_six():
    # 42 gems are in the chest, and the last of them is blue.
    state = after(acting(position(), TWO), take("YY"), 41, 0)
    assert state.board.ship_card == spelled("RRGBBR")


def test_a_chest_that_runs_out_refills_as_far_as_it_can():
    state = after(acting(hoarded("RRYYGB", chest="G"), TWO), take("GB"), 0)
    assert (state.board.ship_card, state.board.chest) == (spelled("RRYYG"), ())


def test_two_gems_take_the_last_one_alone():
    assert legal(acting(hoarded("G"), TWO)) == [take("G")]


@pytest.mark.parametrize("landscape", [ONE, TWO, GIVE])
def test_an_empty_ship_card_gives_nothing(landscape):
    state = acting(hoarded(""), landscape)
    assert legal(state) == [m.Shrug()]
    assert refusal(state, m.Give("red", BEN) if landscape == GIVE else take("")).endswith("empty.")


def test_a_card_is_not_filled_until_every_gem_on_it_is_there():
    state = after(acting(holding(position(), ADA, "YG"), ONE), take("R"), 0)
    assert (state.board.clans[ADA].filled, gems(state)[ADA]) == ((), "RYG")


def test_spare_gems_are_kept_for_the_next_card():
    state = after(acting(holding(position(), ADA, "RYGB"), ONE), take("R"), 0, 0)
    assert (gems(state)[ADA], state.caves[ADA]) == ("GB", spelled("RYG"))


def test_a_right_card_that_someone_holds_cannot_be_drawn_again():
    state = holding(holding(position(), ADA, "RR"), BEN, filled="YYG", cave="RYG")
    assert after(acting(state, ONE), take("Y"), 0, 0).caves[ADA] == spelled("RYB")


def test_a_gift_fills_no_card_until_its_owner_has_moored():
    state = after(acting(holding(position(), BEN, "YY"), GIVE), m.Give("green", BEN), 0)
    assert state.board.clans[BEN].filled == ()
    assert passed_on(state).board.clans[BEN].filled == ()
    state = after(acting(state, STEAL), m.Shrug(), 0)
    assert state.board.clans[BEN].filled == (spelled("YYG"),)


def test_filling_the_right_card_wins_at_once():
    state = acting(holding(position(), ADA, "RY", filled="RRY", cave="RYG"), ONE)
    assert caused(state, take("G"), 0)[-2:] == (
        e.CaveFilled(ADA, "right", spelled("RYG")),
        e.Crowned(ADA),
    )
    state = after(state, take("G"), 0)
    assert (GAME.outcome(state), GAME.to_act(state)) == (Outcome((ADA,)), ())
    assert refusal(state, m.NameMooring("autumn"), BEN) == "The game is over."


def test_a_right_card_that_spare_gems_cover_is_filled_as_it_is_drawn():
    state = acting(holding(position(), ADA, "RRYYGB"), ONE)
    assert GAME.outcome(after(state, take("B"), 0, 3)) == Outcome((ADA,))
