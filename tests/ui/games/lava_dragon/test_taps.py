import pytest

from tabletop.games import GAMES
from tabletop.games.lava_dragon.choices import stick_targets
from tabletop.games.lava_dragon.moves import Roll, Step
from tabletop_ui.games.lava_dragon.camera import still_camera
from tests.support.tables import new_table
from tests.ui.games.lava_dragon.climber import (
    about_to_roll_a_step,
    awaiting,
    table_where,
    tap_space,
)


def one_step_from_a8():
    table = about_to_roll_a_step()
    table.play(0, Roll())
    assert table.head.state.duty.steps == 1
    return table


def test_the_spaces_within_reach_glow(user):
    user.resume(one_step_from_a8())
    assert {target.label for target in user.scene.targets()} == {"1 step to b8", "1 step to a7"}
    assert user.prompt == "Ada: take a step.  Tap a glowing space."


@pytest.mark.parametrize(
    ("space", "why"),
    [
        ("b7", "Knights move one space at a time, never diagonally."),
        ("h8", "Knights move one space at a time, never diagonally."),
        ("a8", "That is your knight. Tap a glowing space, or Stay."),
    ],
)
def test_an_illegal_tap_says_why_and_stores_nothing(user, space, why):
    user.resume(one_step_from_a8())
    records = len(user.table.ledger.records)
    tap_space(user, space)
    assert user.notice == why
    assert len(user.window.store.open(user.table.journal.id).ledger.records) == records


def test_one_tap_takes_two_steps(user):
    user.resume(table_where(awaiting("steps", 2)))
    seat, depth = user.table.to_act[0], user.table.head.depth
    far = next(t for t in user.scene.targets() if t.label.startswith("2 steps"))
    space = far.label.split()[-1]
    tap_space(user, space)
    assert user.table.head.state.knights[seat] == space
    assert [type(node.move) for node in user.table.ledger.tree.line[depth + 1 :]] == [Step, Step]


def test_a_lifted_block_can_be_put_back_without_anyone_agreeing(user):
    user.resume(table_where(awaiting("lava")))
    before = user.table.head.state
    tap_space(user, "g7")
    assert user.table.head.state.lifted == "g7"
    user.press("Put it back")
    assert user.dialog is None
    assert user.table.head.state == before


def test_a_tap_on_a_knight_over_a_hole_knocks_him_off(user):
    def can_knock(state):
        return awaiting("lava")(state) and not state.lifted and stick_targets(state, state.roller)

    user.resume(table_where(can_knock, explosion=True))
    state = user.table.head.state
    victim = 1 - state.roller
    tap_space(user, state.knights[victim])
    assert user.table.head.state.level_of(victim) == 1


def test_the_unfolded_die_takes_the_first_square_too(user):
    user.sit_down()
    panel = user.page.panels[1]
    user.click(panel, panel.rect().center())
    assert user.notice == "Your first square goes beside an orange lava tile."


def test_the_volcano_turns_to_show_a_person_their_knight(user):
    user.resume(table_where(lambda state: state.roller == 3 and awaiting("roll")(state), seats=4))
    knight = user.table.head.state.knights[3]
    assert knight in still_camera(user.scene.board.volcano, 0, False).hidden
    assert knight not in user.scene.camera.hidden


@pytest.mark.parametrize("volcano", ["classic", "twin-peaks", "spiral"])
def test_every_space_can_be_tapped_from_above_and_the_summit_from_any_side(volcano):
    board = new_table(GAMES["lava-dragon"], options={"volcano": volcano}).head.state.volcano
    for quarters in range(4):
        assert not still_camera(board, quarters, True).hidden
        assert not still_camera(board, quarters, False).hidden & set(board.summit)


def test_four_quarter_turns_bring_back_the_same_picture(user):
    user.resume(table_where(awaiting("lava")))
    first = user.board_picture()
    user.press("Turn the volcano left")
    assert user.board_picture() != first
    for _ in range(3):
        user.press("Turn the volcano left")
    assert user.board_picture() == first
