"""The inspector shows what its viewer may know, and keeps nothing when the curtain falls."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from tabletop.engine.values import MASTER, Audience
from tabletop.review.outline import Outline
from tabletop_ui.shell.inspector import inspection
from tabletop_ui.shell.inspector.panel import Inspector
from tests.games.dragonstrike.scenes import HOUSE
from tests.ui.games.dragonstrike.tables import small_table
from tests.ui.games.dragonstrike.twins import next_move, twins
from tests.ui.inspector.debugger import add_breakpoint, everything_listed, inspector, texts


@pytest.fixture
def user(launch):
    user = launch((1000, 760))
    user.resume(small_table("warrior A1", "[troll at H2]; [trap at A4]", HOUSE))
    user.keys("F12")
    QApplication.clipboard().setText("shopping")
    return user


def lift(user, viewer):
    user.window.page.curtain.lift(viewer)
    user.settle()


def test_tables_that_differ_only_in_secrets_have_the_same_outline():
    tables, rng = twins("the-stolen-seal"), Random(3)
    for _ in range(25):
        seat, move = tables[0].next_seat, next_move(tables, rng)
        for table in tables:
            table.play(seat, move)
    one, other = (
        [
            (o.event(at), o.move(at), o.mover(at), o.move_number(at), o.changes(at), o.view(at))
            for at in range(o.end + 1)
        ]
        for o in (Outline(table, Audience.PUBLIC) for table in tables)
    )
    assert len(one) > 25
    assert one == other


def test_nothing_from_behind_the_curtain_is_left_when_it_falls(user):
    add_breakpoint(user, "turn-began")
    lift(user, MASTER)
    add_breakpoint(user, "secrets.lurkers")
    assert len(texts(inspector(user).details.breakpoints.list)) == 2
    user.press("State")
    assert "troll" in str(everything_listed(user.window))
    search = inspector(user).events.search
    user.type(search, "troll")
    search.selectAll()
    search.copy()
    user.press("Hide")
    assert user.window.findChildren(Inspector) == [inspector(user)]
    assert inspector(user).isVisible()
    user.press("State")
    assert "troll" not in str(everything_listed(user.window))
    assert texts(inspector(user).details.breakpoints.list) == ["Event  turn-began"]
    assert inspector(user).events.search.text() == QApplication.clipboard().text() == ""


def test_a_secret_path_is_neither_found_nor_suggested_on_the_open_table(user):
    add_breakpoint(user, "secrets.lurkers[0]")
    assert "lurkers" not in inspector(user).details.breakpoints.trouble.text().split('".')[1]


@pytest.mark.parametrize("viewer", [Audience.PUBLIC, MASTER])
def test_a_test_needs_the_all_seeing_view(user, viewer):
    lift(user, viewer)
    user.press("Copy as test")
    assert "Choose Everything" in user.notice
    user.keys("Esc")
    assert QApplication.clipboard().text() == "shopping"


def test_a_copied_test_goes_with_the_curtain_and_a_saved_one_stays(user, tmp_path, monkeypatch):
    def choose(*_):
        user.window.page.curtain.fall()
        user.settle()
        return tmp_path / "test_it.py"

    monkeypatch.setattr(inspection, "pick_destination", choose)
    lift(user, Audience.ALL)
    user.press("Copy as test")
    user.press("Copy")
    copied = QApplication.clipboard().text()
    assert "def test_dragonstrike_at_step_" in copied
    user.press("Copy as test")
    user.press("Save as a file…")
    user.qtbot.waitUntil((tmp_path / "test_it.py").exists)
    assert (tmp_path / "test_it.py").read_text("utf-8") == copied
    assert QApplication.clipboard().text() == ""


def test_a_game_without_secrets_is_copied_at_once(launch):
    user = launch((800, 640))
    user.sit_down()
    user.keys("Ctrl+Shift+C")
    assert "def test_lava_dragon_at_step_0():" in QApplication.clipboard().text()
