"""The easy computer players."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from tabletop.bots.computer import autoplay
from tabletop.games.dragonstrike.content.cards import TREASURES, every_copy
from tabletop.games.dragonstrike.content.shipped import FIRST_ADVENTURE
from tabletop.games.dragonstrike.events import acts, fates
from tabletop.games.dragonstrike.moves import (
    Attack,
    PlaceFigure,
    SearchForPassages,
)
from tests.games.dragonstrike.scenes import GAME, HOUSE, Scene, at
from tests.support.tables import new_table


@cache
def played(adventure, heroes, seed=1):
    table = new_table(GAME, heroes + 1, options={"adventure": adventure}, seed=seed)
    while table.outcome is None and table.head.depth < 800:
        autoplay(table)
    return table


@pytest.mark.parametrize("adventure", GAME.traits.options[0].choices)
def test_an_easy_game_ends_in_a_few_hundred_moves(adventure):
    assert played(adventure, 3).outcome is not None


def test_easy_heroes_can_win_the_first_adventure_by_exploring_fighting_and_searching():
    table = played(FIRST_ADVENTURE, 3)
    assert table.outcome.winners == (1, 2, 3)
    happened = {type(step.event) for step in table.history}
    assert happened >= {acts.DoorTried, acts.Attacked, acts.Searched, acts.QuestioningBegan}


def test_no_treasure_is_lost_or_doubled_along_the_way():
    table = played(FIRST_ADVENTURE, 3)
    known, secrets = table.head.state.known, table.head.state.secrets
    events = [step.event for step in table.history]
    spent = [e.item for e in events if isinstance(e, acts.ItemUsed) and e.item.uses == 0]
    spent += [e.item for e in events if isinstance(e, fates.ItemLost)]
    items = [*spent, *(item for figure in known.figures for item in figure.items)]
    everywhere = [*secrets.treasure_deck, *secrets.hoarded(), *(item.treasure for item in items)]
    assert Counter(t for t in everywhere if isinstance(t, str)) == Counter(every_copy(TREASURES))


def choice(game):
    return GAME.choose(GAME.view(game.state, game.seat), (), "easy", Random(0))


def test_an_easy_monster_closes_in_and_attacks():
    game = Scene("warrior A1", "[orc at E1]").to_master()
    assert choice(game.do(choice(game))) == Attack("Orc 1", "Warrior")


def test_an_easy_hero_with_nothing_left_to_explore_looks_for_secret_passages():
    sealed = "[wall at B2 east]; [passage at B1 east]"
    game = Scene("warrior A1", sealed, HOUSE).walk("Warrior", "A4").next_round()
    game.do(PlaceFigure("Warrior", at("L4"))).do(PlaceFigure("Warrior", at("K2")))
    assert choice(game) == SearchForPassages("Warrior", "nearby")
