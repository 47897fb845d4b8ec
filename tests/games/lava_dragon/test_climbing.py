"""Steps, lava and the win."""

import pytest

from tabletop.engine.values import Outcome, TurnBegan
from tabletop.games.lava_dragon.choices import walks
from tabletop.games.lava_dragon.events import (
    DieRolled,
    DragonSummoned,
    KnightBlocked,
    KnightStepped,
)
from tabletop.games.lava_dragon.moves import DropLava, LiftLava, Roll, Stay, Step
from tabletop.games.lava_dragon.state import Duty
from tests.games.lava_dragon.positions import (
    ADA,
    BEN,
    BROWN,
    GAME,
    ORANGE,
    OTHER_ORANGE,
    PLAIN,
    after,
    caused,
    legal,
    position,
    refusal,
    rolled,
    stepping,
    steps,
)


def holding_lava(knights="a8 h1", lava="h5 e8"):
    return after(rolled(position(knights, lava=lava), ORANGE), LiftLava("h5"))


def test_a_knight_steps_along_a_level_or_up_one():
    # From level 3 at b6: b5 is level, c6 is one up, and a6 and b7 are lower.
    state = stepping("b6 h1")
    assert legal(state) == {Step("b5"), Step("c6"), Stay()}
    assert after(state, Step("c6")).knights == ("c6", "h1")


def test_a_knight_cannot_climb_two_levels():
    assert "too high" in refusal(stepping("a6 h1", steps=2), Step("b6"))


def test_a_knight_cannot_step_down():
    assert "never step down" in refusal(stepping("b6 h1"), Step("b7"))


@pytest.mark.parametrize("to", ["b7", "c8", "a8"], ids=["diagonal", "two away", "same space"])
def test_a_step_goes_only_to_a_space_that_shares_a_side(to):
    assert "one space at a time" in refusal(stepping("a8 h1", steps=2), Step(to))


def test_a_knight_cannot_step_off_the_volcano():
    assert "not a space on the volcano" in refusal(stepping("a8 h1"), Step("a9"))


def test_a_knight_cannot_enter_or_cross_another_knights_space():
    state = stepping("a8 b8", steps=2)
    assert "A knight is standing there" in refusal(state, Step("b8"))
    assert walks(state, ADA, 2).keys() - {"a8"} == {"a7", "a6", "b7"}


def test_a_knight_cannot_enter_or_cross_lava():
    state = stepping("a8 h1", steps=2, lava="a7")
    assert "lava on that space" in refusal(state, Step("a7"))
    assert walks(state, ADA, 2) == {"b8": ("b8",), "c8": ("b8", "c8"), "b7": ("b8", "b7")}


def test_each_square_is_one_step_and_each_step_may_climb():
    state = after(stepping("a7 h1", steps=3), Step("b7"), Step("b6"))
    assert state.duties == (steps(ADA, 1),)
    assert after(state, Step("c6")).duties == (Duty(BEN, "roll"),)


def test_steps_are_optional_and_do_not_carry_over():
    state = after(stepping("a8 h1", steps=3), Step("b8"), Stay())
    state = after(rolled(state, 2), Stay())
    assert state.knights == ("b8", "h1")
    assert rolled(state, 3).duties == (steps(ADA, 1),)


def test_a_knight_with_nowhere_to_step_is_passed_over():
    events = caused(position(lava="a7 b8"), Roll(), PLAIN)
    assert events[-2:] == (KnightBlocked(ADA), TurnBegan(BEN, 1))


def test_a_knight_who_steps_into_a_dead_end_loses_the_other_steps():
    events = caused(stepping("a7 h1", steps=3, lava="b6 c7"), Step("b7"))
    assert events == (KnightStepped(ADA, "b7"), KnightBlocked(ADA), TurnBegan(BEN, 1))


def test_a_knight_freed_by_an_earlier_step_of_the_same_roll_gets_to_move():
    state = rolled(position("b8 a8", lava="a7", squares={PLAIN: [BEN]}), PLAIN)
    assert legal(after(state, Step("c8"))) == {Step("b8"), Stay()}


@pytest.mark.parametrize("move", [Step("b8"), Stay()])
def test_on_orange_a_block_must_move_before_any_knight(move):
    state = rolled(position(lava="h5 e8"), ORANGE)
    assert legal(state) == {LiftLava("h5"), LiftLava("e8")}
    assert "first move a lava block" in refusal(state, move)


def test_only_one_block_moves():
    assert "First put down" in refusal(holding_lava(), LiftLava("e8"))
    state = after(holding_lava(), DropLava("c3"))
    assert (state.lava, state.duties) == (("c3", "e8"), (steps(ADA, 1),))


def test_lava_moves_only_on_orange():
    assert "take your steps" in refusal(stepping("a8 h1"), LiftLava("h5"))


def test_a_block_is_lifted_from_where_there_is_one_before_it_is_dropped():
    state = rolled(position(), ORANGE)
    assert "no lava block there" in refusal(state, LiftLava("c3"))
    assert "First pick up" in refusal(state, DropLava("c3"))


def test_a_block_may_go_to_any_other_empty_space_even_the_summit_or_a_start():
    everywhere = {column + row for column in "abcdefgh" for row in "12345678"}
    empty = everywhere - {"b8", "g1", "h5", "e8"}
    assert legal(holding_lava("b8 g1")) == set(map(DropLava, empty))


@pytest.mark.parametrize(
    ("to", "reason"),
    [("h5", "a different space"), ("e8", "lava on"), ("h1", "A knight"), ("i5", "not a space")],
)
def test_a_block_cannot_stay_or_go_onto_a_piece_or_off_the_volcano(to, reason):
    assert reason in refusal(holding_lava(), DropLava(to))


def test_a_knight_may_be_walled_in_and_gets_out_on_orange():
    state = after(holding_lava(lava="h5 g1"), DropLava("h2"), Stay())
    assert KnightBlocked(BEN) in caused(state, Roll(), PLAIN)
    state = after(rolled(state, OTHER_ORANGE), LiftLava("g1"), DropLava("c3"), Step("g1"))
    assert state.knights[BEN] == "g1"


def test_the_summit_may_be_filled_with_lava():
    state = after(holding_lava(lava="h5 d4 d5 e4"), DropLava("e5"))
    assert set(state.lava) == {"d4", "d5", "e4", "e5"}


@pytest.mark.parametrize("face", [ORANGE, OTHER_ORANGE])
@pytest.mark.parametrize("space", ["d4", "d5", "e4", "e5"])
def test_rolling_orange_on_the_summit_wins_at_once_with_no_square_needed(space, face):
    state = position(f"h1 {space}", squares={face: [ADA]}, roller=BEN)
    assert caused(state, Roll(), face) == (DieRolled(BEN, face, "orange"), DragonSummoned(BEN))
    assert GAME.outcome(rolled(state, face)) == Outcome((BEN,))


@pytest.mark.parametrize("face", [PLAIN, BROWN])
def test_any_other_roll_on_the_summit_is_an_ordinary_turn(face):
    state = rolled(position("d5 h1", squares={face: [BEN]}, rope=True), face)
    assert (GAME.outcome(state), state.duties) == (None, (steps(ADA, 1), steps(BEN, 1)))


def test_reaching_the_summit_during_an_orange_roll_does_not_win():
    state = after(holding_lava("d6 h1"), DropLava("c3"), Step("d5"))
    assert (GAME.outcome(state), state.duties) == (None, (Duty(BEN, "roll"),))


def test_someone_elses_orange_does_not_win():
    state = rolled(position("a8 d5", squares={ORANGE: [BEN]}), ORANGE)
    state = after(state, LiftLava("h5"), DropLava("c3"), Stay(), Stay())
    assert (GAME.outcome(state), state.duties) == (None, (Duty(BEN, "roll"),))
