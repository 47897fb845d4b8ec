"""If the rules raise, the game stays saved and open, and a report can be made."""

import pytest
from PySide6.QtWidgets import QApplication

from tabletop.engine.players import Player
from tabletop.games import GAMES
from tabletop.storage.replay import read_replay
from tabletop_ui.shell import app, fault
from tabletop_ui.shell.fault import FaultSheet
from tests.games.dragonstrike.scenes import HOUSE
from tests.storage.tables import short_game
from tests.support.toys import TOSS
from tests.support.toys.toss import Flight
from tests.ui import toy_scenes
from tests.ui.games.dragonstrike.tables import small_table
from tests.ui.real_time import Controls

LAVA = GAMES["lava-dragon"]


@pytest.fixture
def user(launch, faults):
    user = launch((780, 620))
    user.window.settings.reduced_motion = True
    yield user
    faults.clear()


def raising(error):
    def broken(*_):
        raise error

    return broken


def assert_reported_and_safe(user, when):
    user.qtbot.waitUntil(lambda: isinstance(user.dialog, FaultSheet))
    assert when in user.dialog.text
    assert user.window.store.open(user.table.journal.id).head.state == user.table.head.state


@pytest.mark.parametrize(
    ("verb", "error"), [("decide", ZeroDivisionError("oops")), ("evolve", KeyError("oops"))]
)
def test_after_a_fault_in_a_move_both_files_are_offered_and_play_goes_on(
    user, monkeypatch, tmp_path, verb, error
):
    monkeypatch.setattr(fault, "pick_destination", lambda _, __, name, ___: tmp_path / name)
    user.resume(short_game())
    head = user.table.head
    with monkeypatch.context() as patch:
        patch.setattr(LAVA, verb, raising(error))
        user.press("Roll")
    assert_reported_and_safe(user, "while a move was being made")
    for label in ("Save the replay…", "Save the error…", "Copy the error", "Carry on"):
        user.press(label)
    assert read_replay(tmp_path / "lava-dragon.jsonl").tree.head.state == head.state
    report = (tmp_path / "error.txt").read_text("utf-8")
    assert report == QApplication.clipboard().text()
    for fact in ("lava-dragon", "Traceback", "oops", "The move was Roll(), by seat 1."):
        assert fact in report
    user.press("Roll")
    assert user.table.head.parent is head


@pytest.mark.parametrize("verb", ["choose", "decide"])
def test_a_computer_that_meets_a_fault_waits_to_be_resumed(user, monkeypatch, verb):
    with monkeypatch.context() as patch:
        patch.setattr(LAVA, verb, raising(IndexError()))
        user.sit_down(Player("Hal", "pink", "easy"), "Ada")
        assert_reported_and_safe(user, "IndexError")
        user.press("Carry on")
    assert user.table.head.depth == 0
    user.press("Resume")
    user.qtbot.waitUntil(lambda: user.table.head.depth == 1)


def test_a_table_whose_moves_cannot_be_listed_opens_and_can_be_inspected(user, monkeypatch):
    table = short_game()
    with monkeypatch.context() as patch:
        patch.setattr(LAVA, "legal_moves", raising(TypeError()))
        user.resume(table)
        assert_reported_and_safe(user, "while the moves were being listed")
        for label in ("Carry on", "Inspect", "Previous event", "Next event"):
            user.press(label)
        assert user.dialog is None
    user.press("Resume")
    assert "Roll" in user.buttons()


def test_a_table_that_cannot_even_be_shown_still_offers_its_replay(user, monkeypatch):
    table = short_game()
    monkeypatch.setattr(LAVA, "view", raising(TypeError()))
    with pytest.raises(TypeError) as caught:
        user.resume(table)
    user.window.report_fault(caught.value)
    assert "Save the replay…" in user.buttons()


def test_a_fault_in_a_hint_puts_it_away(user, monkeypatch):
    user.resume(short_game())
    monkeypatch.setattr("tabletop_ui.shell.table.mind.Mind.ask", lambda *_: None)
    monkeypatch.setattr("tabletop_ui.shell.table.mind.Mind.answer", raising(ValueError()))
    user.press("Hint")
    assert_reported_and_safe(user, "a hint")
    assert "Thinking" not in user.prompt


@pytest.mark.parametrize(("owner", "verb"), [(Flight, "step"), (type(TOSS), "run")])
def test_a_run_that_meets_a_fault_is_abandoned(user, monkeypatch, owner, verb):
    toy_scenes.register(monkeypatch)
    monkeypatch.setattr(owner, verb, raising(OverflowError()))
    user.sit_down(game="toss")
    user.press("Throw")
    Controls(user).wait(3.2, frame=0.1)
    assert_reported_and_safe(user, "a run")
    user.press("Carry on")
    assert not user.table.head.in_run
    assert "Throw" in user.buttons()


def test_an_error_that_may_tell_a_secret_is_neither_shown_nor_copied_unasked(user):
    user.resume(small_table("warrior A1", "[troll at H2]", HOUSE))
    QApplication.clipboard().clear()
    user.window.report_fault(KeyError("troll"))
    assert "troll" not in user.dialog.text
    user.press("Copy the error")
    assert QApplication.clipboard().text() == ""
    user.window.findChildren(fault.Question)[-1].accept()
    assert "troll" in QApplication.clipboard().text()


def test_an_error_that_nothing_catches_is_reported_once(user, capsys):
    user.sit_down()
    seen = set()
    for is_first in (True, False):
        try:
            int("dragon")
        except ValueError as error:
            app.catch_fault(user.window, seen, ValueError, error, error.__traceback__)
        user.settle()
        assert ("dragon" in capsys.readouterr().err) == (user.dialog is not None) == is_first
        if is_first:
            user.press("Carry on")
