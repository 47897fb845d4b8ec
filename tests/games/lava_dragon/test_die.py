"""Setting up, taking turns, and building the die."""

import pytest

from tabletop.games.lava_dragon.events import DieRolled
from tabletop.games.lava_dragon.moves import AddSquare, DropLava, LiftLava, Roll, Stay, Step
from tabletop.games.lava_dragon.state import Duty
from tests.games.lava_dragon.positions import (
    ADA,
    BEN,
    BROWN,
    CY,
    DEE,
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
    steps,
    unboxed,
)
from tests.support.tables import new_table

RED, BLUE, YELLOW = ADA, BEN, CY


@pytest.mark.parametrize(("seats", "starts"), [(2, "a8 h1"), (3, "a8 h8 h1"), (4, "a8 h8 h1 a1")])
def test_each_player_has_a_knight_at_their_start_and_nine_squares(seats, starts):
    state = unboxed(seats)
    assert (state.knights, state.squares_left) == (tuple(starts.split()), (9,) * seats)


def test_the_die_begins_with_two_orange_tiles_and_nothing_else():
    die = unboxed().die
    assert [face.tile for face in die] == ["orange", None, None, None, None, "orange"]
    assert [face.room for face in die] == [2, 4, 4, 4, 4, 2]


def test_at_set_up_each_player_in_order_puts_a_square_beside_a_lava_tile():
    state = unboxed(4)
    for seat, face in enumerate([ORANGE, OTHER_ORANGE, OTHER_ORANGE, ORANGE]):
        assert GAME.to_act(state) == (seat,)
        state = after(state, AddSquare(face))
    assert (state.die[ORANGE].squares, state.die[OTHER_ORANGE].squares) == ((ADA, DEE), (BEN, CY))
    assert (state.squares_left, state.knights) == ((8, 8, 8, 8), unboxed(4).knights)


@pytest.mark.parametrize("face", [PLAIN, BROWN])
def test_a_first_square_cannot_go_anywhere_else(face):
    assert "beside an orange lava tile" in refusal(unboxed(rope=True), AddSquare(face))


def test_only_two_squares_fit_beside_a_lava_tile():
    state = after(unboxed(3), AddSquare(ORANGE), AddSquare(ORANGE))
    assert legal(state) == {AddSquare(OTHER_ORANGE)}
    assert "full" in refusal(state, AddSquare(ORANGE))


def test_the_first_seat_rolls_first_and_play_goes_clockwise():
    state = after(unboxed(3), AddSquare(ORANGE), AddSquare(ORANGE), AddSquare(OTHER_ORANGE))
    turns = []
    for face in (1, 2, 3, 4):
        assert legal(state) == {Roll()}
        turns.append((*GAME.to_act(state), state.round))
        state = after(rolled(state, face), Stay())
    assert turns == [(ADA, 1), (BEN, 1), (CY, 1), (ADA, 2)]


def test_a_turn_is_one_roll():
    assert "take your steps" in refusal(rolled(position(), PLAIN), Roll())


def test_nobody_rolls_out_of_turn():
    assert refusal(position(), Roll(), seat=BEN) == "It is not your move."


def test_the_tables_seed_rolls_the_die():
    table = new_table(GAME, seed=7)
    for seat, move in [(ADA, AddSquare(ORANGE)), (BEN, AddSquare(ORANGE)), (ADA, Roll())]:
        table.play(seat, move)
    # The SHA-256 of "7:die:0" leaves 5 when divided by 6.
    assert table.head.steps[0].event == DieRolled(ADA, 5, "orange")


@pytest.mark.parametrize("face", [PLAIN, ORANGE, BROWN])
def test_the_roller_must_add_a_square_to_any_face_with_room(face):
    state = rolled(position(squares={face: [BEN]}, left=(5, 5), rope=True), face)
    assert (state.die[face].squares, state.squares_left) == ((BEN, ADA), (4, 5))


@pytest.mark.parametrize(("face", "holds"), [(PLAIN, 4), (ORANGE, 2), (BROWN, 2)])
def test_no_square_is_added_to_a_full_face(face, holds):
    state = rolled(position(squares={face: [BEN] * holds}, left=(5, 5), rope=True), face)
    assert (state.die[face].squares, state.squares_left) == ((BEN,) * holds, (5, 5))
    assert [duty for duty in state.duties if duty.kind == "steps"] == [steps(BEN, holds)]


def test_a_roller_with_no_squares_left_adds_none_and_earns_no_step_from_anothers():
    state = rolled(position(squares={PLAIN: [BEN]}, left=(0, 5)), PLAIN)
    assert (state.die[PLAIN].squares, state.duties) == ((BEN,), (steps(BEN, 1),))


def test_a_roller_with_no_squares_left_still_gets_a_step_from_a_wholly_bare_face():
    state = rolled(position(left=(0, 5)), PLAIN)
    assert (state.die[PLAIN].squares, state.duties) == ((), (steps(ADA, 1),))


@pytest.mark.parametrize(("face", "duty"), [(ORANGE, "lava"), (BROWN, "rope")])
def test_a_face_with_a_tile_is_not_bare(face, duty):
    state = rolled(position("a6 h1", left=(0, 5), rope=True), face)
    assert state.duties == (Duty(ADA, duty),)


def test_a_roll_that_comes_to_nothing_passes_the_die_on():
    assert rolled(position(left=(0, 5), rope=True), BROWN).duties == (Duty(BEN, "roll"),)


def test_knights_step_roller_first_and_then_clockwise():
    state = position("a8 h8 h1 a1", squares={PLAIN: [BEN, ADA, DEE]}, roller=CY)
    assert rolled(state, PLAIN).duties == tuple(steps(seat, 1) for seat in (CY, DEE, ADA, BEN))


def test_the_die_passes_from_the_roller_and_not_from_the_last_to_step():
    state = rolled(position("a8 h8 h1", squares={PLAIN: [BEN]}), PLAIN)
    assert after(state, Stay(), Stay()).duties == (Duty(BEN, "roll"),)


def test_a_turn_goes_roll_square_lava_steps():
    state = position()
    assert [type(event).__name__ for event in caused(state, Roll(), ORANGE)][:2] == [
        "DieRolled",
        "SquareAdded",
    ]
    assert rolled(state, ORANGE).duties == (Duty(ADA, "lava"), steps(ADA, 1))


def test_example_red_rolls_an_empty_face_and_takes_one_step():
    state = rolled(position(), PLAIN)
    assert state.duties == (steps(RED, 1),)
    assert after(state, Step("b8")).duties == (Duty(BLUE, "roll"),)


def test_example_red_rolls_orange_beside_blues_square_so_lava_moves_then_red_then_blue():
    state = rolled(position(squares={ORANGE: [BLUE]}), ORANGE)
    state = after(state, LiftLava("h5"), DropLava("g1"), Step("b8"), Step("h2"))
    assert (state.lava, state.knights) == (("g1",), ("b8", "h2"))
    assert state.duties == (Duty(BLUE, "roll"),)


def test_example_red_rolls_a_face_with_a_red_square_and_takes_two_steps():
    assert rolled(position(squares={PLAIN: [RED]}), PLAIN).duties == (steps(RED, 2),)


def test_example_red_takes_two_steps_and_blue_and_yellow_one_each():
    state = rolled(position("a8 h8 h1", squares={PLAIN: [YELLOW, RED, BLUE]}), PLAIN)
    assert state.duties == (steps(RED, 2), steps(BLUE, 1), steps(YELLOW, 1))
