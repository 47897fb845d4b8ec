from math import log
from pathlib import Path

import pytest

from tabletop.engine.sides import Side
from tabletop.engine.table import Table
from tabletop.engine.values import Audience, Outcome
from tabletop.games import GAMES
from tabletop.review.odds import Oddsmaker, final_odds, fitted_weights, odds_from
from tabletop.review.witness import Witness
from tabletop.storage.replay import read_replay
from tests.benchmarks import logit
from tests.games.fluss_der_drachen import positions as fluss
from tests.games.lava_dragon import positions as lava

REPLAYS = Path(__file__).parents[2] / "replays"


def test_odds_of_three_to_one_are_three_quarters():
    odds = odds_from([{"lead": log(3) / 2}, {}], {"lead": 2})
    assert odds == pytest.approx((0.75, 0.25), abs=0.005)


def test_nothing_is_certain_until_the_game_is_over():
    best, worst = odds_from([{"lead": 1e6}, {}], {"lead": 1})
    assert 0 < worst < 0.01
    assert best + worst == pytest.approx(1)


def test_sides_that_tie_share_the_win():
    assert final_odds([Side((0,)), Side((1,)), Side((2,))], Outcome((0, 2))) == (0.5, 0, 0.5)


def test_tarax_wins_when_everyone_loses():
    assert final_odds(GAMES["drachenturm"].sides(3), Outcome(())) == (0, 1)


def test_the_heroes_are_one_side_against_the_dragon_master():
    assert [side.seats for side in GAMES["dragonstrike"].sides(4)] == [(1, 2, 3), (0,)]


def test_the_fit_finds_the_odds_that_the_cases_were_won_at():
    signs = [{"ahead": 1}, {}]
    cases = [(signs, (1, 0))] * 30 + [(signs, (0, 1))] * 10
    assert logit.fit(cases, ridge=0) == pytest.approx({"ahead": log(3)}, abs=0.001)


@pytest.mark.parametrize("game", GAMES)
def test_every_sign_has_a_fitted_weight(game):
    table = Table(read_replay(REPLAYS / f"{game}.jsonl"))
    nodes = [node for node in table.ledger.tree.line[:-1] if not node.in_run][::25]
    names = {
        name
        for witness in (Witness(table, Audience.ALL, fading=each) for each in (False, True))
        for node in nodes
        for side in table.game.prospects(*witness.at(node))
        for name in side
    }
    assert names
    assert names <= fitted_weights()[game].keys()


def chance_of_ada(game, state, viewer=Audience.PUBLIC):
    return Oddsmaker(game, 2).odds(game.view(state, viewer), ())[0]


def test_a_knight_at_the_summit_is_far_ahead_of_one_at_the_foot():
    assert chance_of_ada(lava.GAME, lava.position("d5 h1")) > 0.8


def test_steps_count_as_soon_as_they_are_rolled():
    one, three = (lava.stepping("a8 h1", steps) for steps in (1, 3))
    assert chance_of_ada(lava.GAME, three) > chance_of_ada(lava.GAME, one)


def test_only_the_holder_of_a_cave_card_knows_whether_the_gems_fit_it():
    start = fluss.position(blower=fluss.BEN)
    start = fluss.replace(start, board=fluss.replace(start.board, phase="return"))
    fits, misfits = (fluss.holding(start, fluss.ADA, "RR", cave=cave) for cave in ("RRY", "GGB"))
    assert chance_of_ada(fluss.GAME, fits) == chance_of_ada(fluss.GAME, misfits)
    assert chance_of_ada(fluss.GAME, fits, 0) > chance_of_ada(fluss.GAME, misfits, 0)
