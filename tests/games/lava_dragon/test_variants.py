"""Volcanic Explosion and Climbing Rope."""

import pytest

from tabletop.games.lava_dragon.moves import Climb, DropLava, KnockOff, LiftLava, Stay, Step
from tabletop.games.lava_dragon.state import Duty
from tests.games.lava_dragon.positions import (
    ADA,
    BEN,
    BROWN,
    CY,
    ORANGE,
    PLAIN,
    after,
    legal,
    position,
    refusal,
    rolled,
    steps,
    unboxed,
)


def with_stick(knights, **details):
    return rolled(position(knights, explosion=True, **details), ORANGE)


def with_rope(knights, **details):
    return rolled(position(knights, rope=True, **details), BROWN)


def test_on_orange_the_roller_chooses_between_lava_and_the_stick():
    assert legal(with_stick("a8 d6")) == {LiftLava("h5"), KnockOff(BEN)}


def test_the_roller_cannot_use_both_lava_and_the_stick():
    lifted = after(with_stick("a8 d6"), LiftLava("h5"))
    assert "First put down" in refusal(lifted, KnockOff(BEN))
    assert "take your steps" in refusal(after(lifted, DropLava("c3")), KnockOff(BEN))
    assert "take your steps" in refusal(after(with_stick("a8 d6"), KnockOff(BEN)), LiftLava("h5"))


def test_there_is_no_stick_without_the_variant():
    state = rolled(position("a8 d6"), ORANGE)
    assert legal(state) == {LiftLava("h5")}
    assert "not in this game" in refusal(state, KnockOff(BEN))


@pytest.mark.parametrize(
    ("before", "victim", "then"),
    [("b8 d6", BEN, "b8 h1"), ("b8 d6 e6", BEN, "b8 h8 e6"), ("b8 d6 e6", CY, "b8 d6 h1")],
)
def test_one_knocked_off_knight_returns_to_its_start_and_no_lava_moves(before, victim, then):
    state = after(with_stick(before, lava="d7"), KnockOff(victim))
    assert (state.knights, state.lava) == (tuple(then.split()), ("d7",))


def test_steps_follow_the_stick_even_for_its_victim():
    state = after(with_stick("a8 d6", squares={ORANGE: [BEN]}), KnockOff(BEN))
    assert state.duties == (steps(ADA, 1), steps(BEN, 1))


@pytest.mark.parametrize(
    ("ada", "lava", "nearest"),
    [
        ("a8", "h1 g1", {"h2"}),
        ("h1", "h2", {"g1"}),
        ("h1", "g1 h2", {"f1", "h3"}),
        # g2, e1 and h4 are nearer, but they are on the second level.
        ("h1", "g1 h2 f1 h3", {"c1", "h6"}),
    ],
)
def test_a_knight_whose_start_is_taken_lands_on_the_nearest_free_lowest_space(ada, lava, nearest):
    assert after(with_stick(f"{ada} d6", lava=lava), KnockOff(BEN)).knights[BEN] in nearest


@pytest.mark.parametrize("space", ["c6", "d5"], ids=["no hole", "summit"])
def test_the_stick_reaches_only_a_hole_and_with_no_target_a_block_must_move(space):
    state = with_stick(f"a8 {space}")
    assert "stands on a hole" in refusal(state, KnockOff(BEN))
    assert legal(state) == {LiftLava("h5")}


@pytest.mark.parametrize("victim", [ADA, CY], ids=["own knight", "nobody's"])
def test_the_stick_is_only_for_an_opponent(victim):
    assert "another player's knight" in refusal(with_stick("d6 h1"), KnockOff(victim))


def test_the_rope_puts_a_brown_tile_on_half_of_one_plain_face():
    tiles = sorted((face.tile, face.room) for face in unboxed(rope=True).die if face.tile)
    assert tiles == [("brown", 2), ("orange", 2), ("orange", 2)]


def test_the_rope_climbs_to_any_higher_neighbour():
    # From level 1 at a6: a5 is one up, b6 is two up, and a7 is level.
    state = with_rope("a6 h1")
    assert legal(state) == {Climb("a5"), Climb("b6"), Stay()}
    assert after(state, Climb("b6")).knights == ("b6", "h1")


@pytest.mark.parametrize(
    ("to", "reason"),
    [
        ("b4", "only goes up"),
        ("a5", "only goes up"),
        ("c6", "never diagonally"),
        ("d5", "one space"),
    ],
)
def test_the_rope_does_not_go_level_down_diagonally_or_far(to, reason):
    assert reason in refusal(with_rope("b5 h1"), Climb(to))


def test_the_rope_needs_a_free_space():
    assert "A knight is standing" in refusal(with_rope("a6 b6"), Climb("b6"))
    assert "lava on that space" in refusal(with_rope("a6 h1", lava="b6"), Climb("b6"))


@pytest.mark.parametrize("choice", [Climb("b6"), Stay()])
def test_the_rope_is_optional_and_costs_no_step(choice):
    state = after(with_rope("a6 h1", squares={BROWN: [BEN]}), choice)
    assert state.duties == (steps(ADA, 1), steps(BEN, 1))


def test_the_rope_comes_before_the_steps_and_only_once():
    state = with_rope("a6 h1")
    assert "First climb" in refusal(state, Step("a7"))
    assert "take your steps" in refusal(after(state, Climb("b6")), Climb("c6"))


def test_with_no_wall_to_climb_the_steps_come_at_once():
    assert with_rope("a8 h1").duties == (steps(ADA, 1),)


@pytest.mark.parametrize(("rope", "face"), [(True, PLAIN), (False, BROWN)])
def test_there_is_no_rope_without_a_brown_roll(rope, face):
    assert "take your steps" in refusal(rolled(position("a6 h1", rope=rope), face), Climb("b6"))


def test_the_two_variants_combine():
    state = after(with_rope("b5 h1", explosion=True), Climb("c5"), Stay())
    state = after(rolled(state, ORANGE), KnockOff(ADA))
    assert (state.knights, state.duties) == (("a8", "h1"), (Duty(BEN, "steps", 1),))
