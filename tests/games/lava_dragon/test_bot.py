"""The computer players."""

from itertools import product
from random import Random

import pytest

from tabletop.bots.computer import autoplay
from tabletop.games.lava_dragon.moves import Climb, KnockOff, LiftLava, Stay, Step
from tabletop.games.lava_dragon.volcano_file import SHIPPED
from tests.games.lava_dragon.positions import (
    BEN,
    BROWN,
    CY,
    GAME,
    ORANGE,
    after,
    position,
    rolled,
    stepping,
    unboxed,
)
from tests.support.tables import new_table

LONGEST_GAME = 3_000


def choices(state, level="normal"):
    """What the awaited seat chooses, over several whims."""
    view = GAME.view(state, GAME.to_act(state)[0])
    return {GAME.choose(view, (), level, Random(whim)) for whim in range(6)}


def winner(levels, seed, **options):
    table = new_table(
        GAME, len(levels), options=options, seed=seed, computers=dict(enumerate(levels))
    )
    while table.outcome is None:
        autoplay(table)
        assert table.head.depth < LONGEST_GAME
    return table.outcome.winners[0]


def test_easy_steps_at_random_but_never_stays():
    assert choices(stepping("a8 h1"), "easy") == {Step("a7"), Step("b8")}


def test_normal_takes_the_shortest_way_up():
    # By c6 the summit is three steps away; by b5 it is five.
    assert choices(stepping("b6 h1")) == {Step("c6")}


def test_normal_goes_round_lava():
    assert choices(stepping("c6 h1", lava="d6")) == {Step("c5")}


def test_normal_reaches_the_summit_in_eight_steps_through_the_lava_as_set_up():
    here, lava = "a8", " ".join(unboxed().lava)
    for _ in range(8):
        here = min(step.to for step in choices(stepping(f"{here} h1", lava=lava)))
    assert here in ("d4", "d5", "e4", "e5")


def test_normal_stays_on_the_summit():
    assert choices(stepping("d5 h1")) == {Stay()}


@pytest.mark.parametrize("knights", ["a1 d6 h1", "a1 h1 d6"])
def test_normal_blocks_the_leader(knights):
    state = after(rolled(position(knights, lava="h8"), ORANGE), LiftLava("h8"))
    assert {drop.to for drop in choices(state)} == {"d5"}


def test_normal_lifts_the_block_that_is_in_its_own_way():
    # From b7 the only ways on are b6 and c7.
    state = rolled(position("b7 h1", lava="a1 b6 c7 h8"), ORANGE)
    assert choices(state) <= {LiftLava("b6"), LiftLava("c7")}


@pytest.mark.parametrize(("knights", "leader"), [("a8 d6 b4", BEN), ("a8 b4 d6", CY)])
def test_normal_knocks_off_the_leader(knights, leader):
    assert choices(rolled(position(knights, explosion=True), ORANGE)) == {KnockOff(leader)}


def test_normal_frees_itself_when_the_stick_would_gain_little():
    # Ben is five steps from the summit, and would be six from his start.
    state = rolled(position("b7 g4", lava="b6 c7", explosion=True), ORANGE)
    assert choices(state) <= {LiftLava("b6"), LiftLava("c7")}


def test_normal_climbs_the_wall_that_saves_most():
    assert choices(rolled(position("a6 h1", rope=True), BROWN)) == {Climb("b6")}


def test_normal_leaves_the_rope_when_it_leads_into_a_trap():
    state = position("a6 h1", lava="b6 b5 a4", rope=True)
    assert choices(rolled(state, BROWN)) == {Stay()}


def test_normal_beats_easy_from_either_seat():
    first = sum(winner(["normal", "easy"], seed) == 0 for seed in range(15))
    second = sum(winner(["easy", "normal"], seed) == 1 for seed in range(15))
    assert min(first, second) >= 11


@pytest.mark.parametrize(("volcano", "level"), list(product(SHIPPED, ["easy", "normal"])))
@pytest.mark.parametrize(("seats", "variants"), [(2, False), (4, True)])
def test_games_between_computers_end(volcano, level, seats, variants):
    options = {"volcano": volcano, "rope": variants, "explosion": variants}
    assert winner([level] * seats, seed=1, **options) in range(seats)
