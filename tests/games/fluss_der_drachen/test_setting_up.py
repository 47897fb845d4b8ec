"""The box, the deal, and hiding the dragons."""

from collections import Counter
from functools import reduce

import pytest

from tabletop.engine.values import TurnBegan
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.pieces import CAVE_CARDS, FACES, LANDSCAPES, spelled
from tests.games.fluss_der_drachen.positions import (
    ADA,
    BEN,
    CY,
    GAME,
    after,
    caused,
    legal,
    refusal,
    unboxed,
)
from tests.support.chance import ScriptedChance

HIDDEN = m.PlaceDragons(("steal", "one", "two", "one", "give"))


def dealt(seats=2, **options):
    state = unboxed(seats, **options)
    return reduce(GAME.evolve, GAME.start(state, ScriptedChance(*[0] * (seats + 6))), state)


def test_there_are_27_different_cave_cards_and_every_stack_is_even_in_colour():
    counts = {key: Counter(g for card in stack for g in card) for key, stack in CAVE_CARDS.items()}
    assert {key: list(count.values()) for key, count in counts.items()} == {
        (3, "left"): [6] * 4,
        (3, "right"): [3] * 4,
        (4, "left"): [8] * 4,
        (4, "right"): [7] * 4,
    }
    assert len({tuple(sorted(card)) for stack in CAVE_CARDS.values() for card in stack}) == 27


@pytest.mark.parametrize("size", [3, 4])
def test_filled_cards_can_never_lock_away_the_gems_that_another_card_needs(size):
    lefts, rights = CAVE_CARDS[size, "left"], CAVE_CARDS[size, "right"]
    for colour in spelled("RYGB"):
        locked = sum(sorted(card.count(colour) for card in lefts)[-4:])
        assert locked <= 8
        assert max(card.count(colour) for card in lefts + rights) <= 2


def test_the_die_shows_the_five_landscapes_and_water():
    assert FACES == ("meadow", "autumn", "mountains", "forest", "steppe", "water")


@pytest.mark.parametrize(("size", "first", "second"), [(3, "YYG", "GGB"), (4, "YYGB", "GGBR")])
def test_each_player_draws_a_different_left_card_of_the_chosen_size(size, first, second):
    events = GAME.start(unboxed(gems=size), ScriptedChance(1, 1, *[0] * 6))
    assert events[:2] == [
        e.CaveDrawn(ADA, "left", spelled(first)),
        e.CaveDrawn(BEN, "left", spelled(second)),
    ]


def test_six_of_the_48_gems_are_drawn_blind_for_the_ship_card():
    # The chest lies 12 red, 12 yellow, 12 green, 12 blue, and closes up after each draw.
    state = unboxed()
    events = GAME.start(state, ScriptedChance(0, 0, 47, 35, 23, 11, 11, 0))
    assert events[-1] == e.GemsDrawn(spelled("BGYRYR"))
    chest = reduce(GAME.evolve, events, state).board.chest
    assert Counter(chest) == {"red": 10, "yellow": 10, "green": 11, "blue": 11}


def test_the_ship_starts_in_the_harbour_which_is_no_mooring():
    ship = dealt().board.ship
    assert (ship.mast, ship.mooring) == ((65, 203), None)


def test_a_player_puts_one_dragon_on_each_landscape():
    state = after(dealt(), HIDDEN)
    assert state.board.clans[ADA].standing == LANDSCAPES
    assert state.dragons[ADA].standing == ("steal", "one", "two", "one", "give")


def test_five_dragons_with_two_alike_can_be_placed_in_sixty_ways():
    assert len(set(legal(dealt()))) == 60


@pytest.mark.parametrize("pictures", [("two",) * 5, ("one", "two", "give", "steal"), ()])
def test_everyone_has_the_same_five_pictures(pictures):
    assert "one of your five dragons" in refusal(dealt(), m.PlaceDragons(pictures))


def test_the_first_seat_blows_once_everyone_has_placed():
    state = dealt(3)
    assert refusal(state, HIDDEN, seat=BEN) == "It is not your move."
    state = after(after(state, HIDDEN), HIDDEN)
    assert caused(state, HIDDEN) == (e.DragonsPlaced(CY, HIDDEN.pictures), TurnBegan(ADA, 1))


def test_ages_are_asked_first_when_only_adults_are_super_dragons():
    state = dealt(super_dragons="adults")
    assert "child or an adult" in refusal(state, HIDDEN)
    state = after(after(state, m.SayAge(adult=False)), m.SayAge(adult=True))
    assert [clan.is_super for clan in state.board.clans] == [False, True]
    assert (state.board.phase, GAME.to_act(state)) == ("place", (ADA,))


@pytest.mark.parametrize("choice", ["off", "everyone"])
def test_ages_are_not_asked_otherwise(choice):
    assert "First put" in refusal(dealt(super_dragons=choice), m.SayAge(adult=True))
