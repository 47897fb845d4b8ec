"""What is said when a table that was left in a run is opened again."""

from tabletop.engine.players import Player
from tabletop_ui.shell.runs.reopening import STARTS_AGAIN


def reopen(user):
    user.window.resume(user.table.journal.id)
    user.settle()


def test_a_table_left_in_a_run_says_that_it_starts_again_until_it_does(user, controls, throw):
    throw()
    controls.count_down()
    controls.wait(1.2)
    reopen(user)
    assert (user.prompt, user.notice) == ("Ada: throw.", STARTS_AGAIN)
    user.press("Throw")
    assert not user.notice


def test_it_is_still_said_after_a_computer_has_begun_the_run_again(user, controls, qtbot):
    user.sit_down(Player("Hal", "green", "easy"), Player("Ada", "blue"), game="toss")
    qtbot.waitUntil(lambda: user.table.head.in_run)
    reopen(user)
    qtbot.waitUntil(lambda: user.table.head.in_run)
    assert user.notice == STARTS_AGAIN


def test_nothing_is_said_of_a_run_that_was_finished_or_undone(user, controls, throw):
    throw()
    controls.count_down()
    controls.play_out()
    reopen(user)
    assert not user.notice
    user.press("Throw")
    user.table.undo()
    reopen(user)
    assert not user.notice
