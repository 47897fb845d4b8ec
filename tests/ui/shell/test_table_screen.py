import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tabletop.engine.players import Player
from tabletop.games.lava_dragon.moves import AddSquare
from tabletop_ui.shell.rules_page import RulesPage
from tests.ui.games.lava_dragon.climber import awaiting, finished, table_where, tap_next_move

COMPUTER = Player("Hal", "green", "normal")


def test_undo_takes_back_a_persons_move_with_the_computers_reply(user):
    user.sit_down("Ada", COMPUTER)
    tap_next_move(user)
    user.wait_for_a_person()
    assert user.table.head.depth == 2
    user.keys("Ctrl+Z")
    assert user.dialog is None
    assert user.table.head.depth == 0
    assert not user.buttons()["Undo"].isEnabled()
    user.keys("Ctrl+Y")
    assert user.table.head.depth == 2


def test_undoing_a_roll_needs_agreement(user):
    user.resume(table_where(awaiting("roll")))
    user.press("Roll")
    head = user.table.head
    user.press("Undo")
    user.press("Cancel")
    assert user.table.head is head
    user.press("Undo")
    user.press("We all agree")
    assert user.table.head is head.parent


def test_computers_wait_after_an_undo_until_play_resumes(user, qtbot):
    user.sit_down(Player("Ava", "blue", "easy"), COMPUTER)
    qtbot.waitUntil(lambda: user.table.head.depth >= 1)
    user.keys("Ctrl+Z")
    if user.dialog:
        user.press("Go back")
    head = user.table.head
    assert user.prompt.endswith("is waiting for play to resume.")
    user.press("Resume")
    qtbot.waitUntil(lambda: user.table.head is not head)


def test_the_past_is_marked_and_takes_no_moves(user):
    user.resume(table_where(awaiting("steps")))
    head = user.table.head
    user.press("Go to the start")
    assert user.page.pane.is_replay
    user.tap(user.scene.camera.top("h8"))
    assert user.notice.startswith("This is a replay.")
    user.press("Step forward")
    assert user.prompt == "Ada added a square to the die."
    user.press("Back to the game")
    assert not user.page.pane.is_replay
    assert user.table.head is head


def test_playing_from_the_past_keeps_the_old_line_and_the_result(user):
    user.resume(finished())
    end = user.table.head
    user.press("Review")
    user.keys(".")
    user.press("Play from here")
    user.press("We all agree")
    assert user.table.head.depth == 1
    assert user.prompt.startswith("Ben: add your first square")
    tap_next_move(user)
    assert end.number in user.table.ledger.tree.nodes
    assert user.window.store.catalogue().entries[0].result is not None
    user.window.menus.result.trigger()
    assert user.table.head is end


def test_the_second_half_of_a_double_tap_on_roll_does_not_press_stay(user):
    user.sit_down(seed=1)
    tap_next_move(user)
    tap_next_move(user)
    user.press("Roll")
    stay = user.buttons()["Stay"]
    QTest.mouseDClick(stay, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(stay, Qt.MouseButton.LeftButton)
    assert user.table.head.state.duty.kind == "steps"
    user.keys("Tab", "Return")
    assert user.table.head.state.duty.kind == "roll"


def test_playback_runs_to_the_end_and_stops(user, qtbot):
    user.resume(table_where(awaiting("steps")))
    seen = []
    user.page.viewpoint.changed.connect(lambda: seen.append(user.page.viewpoint.position))
    user.press("1×")
    assert "2×" in user.buttons()
    user.page.bar.toggle_playback()
    qtbot.waitUntil(lambda: not user.page.bar.is_playing)
    assert seen == list(range(user.page.viewpoint.timeline.end + 1))


def test_the_log_narrates_the_step_shown(user):
    user.sit_down("<b>Ada</b>", "مريم")
    user.page.viewpoint.play(0, [AddSquare(0)])
    assert user.page.log.accessibleDescription() == "<b>Ada</b> added a square to the die."
    assert user.prompt.startswith("مريم: add your first square")


@pytest.mark.parametrize(
    ("answer", "order"),
    [("The next player starts", ("Ben", "Ada")), ("Same order", ("Ada", "Ben"))],
)
def test_a_rematch_offers_to_pass_on_the_first_seat(user, answer, order):
    user.resume(finished())
    user.press("Rematch")
    user.press(answer)
    assert user.table.names == order
    assert user.table.head.depth == 0
    assert len(user.window.store.catalogue().entries) == 2


def test_the_prompt_moves_to_the_edge_of_whoever_is_to_act(user):
    user.sit_down("Ada", Player("Ben", "green", None, "left"))
    pane = user.page.pane
    assert pane.prompt.y() > pane.height() * 0.8
    tap_next_move(user)
    assert pane.prompt.x() < 20
    assert pane.prompt.height() > pane.prompt.width()


def test_a_turn_can_be_played_with_keys_alone(user):
    user.sit_down(seed=1)
    user.keys("Return", "Right", "Return", "Left", "Return")
    assert [face.squares for face in user.table.head.state.die][::5] == [(1,), (0,)]
    user.keys("Space", "Left", "Return")
    assert user.table.head.state.knights[0] in ("a7", "b8")


def test_reduced_motion_animates_nothing_and_is_remembered(launch):
    user = launch()
    user.resume(table_where(awaiting("roll")))
    user.window.menus.reduced_motion.trigger()
    user.press("Roll")
    user.press("Turn the volcano left")
    assert not user.scene.is_moving
    assert launch().window.menus.reduced_motion.isChecked()


def test_the_rules_page_says_what_is_our_own(user):
    user.sit_down()
    user.press("Rules")
    assert isinstance(user.dialog, RulesPage)
    assert "What is our own" in user.dialog.page.toPlainText()


def test_no_two_menu_items_share_a_shortcut(user):
    keys = [key.toString() for action in user.window.actions() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
