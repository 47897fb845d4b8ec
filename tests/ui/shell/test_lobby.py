import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMenu

from tabletop.engine.errors import StorageError
from tabletop.engine.players import Player
from tabletop.storage.store import library_path
from tabletop_ui.shell.lobby import option_row
from tabletop_ui.shell.lobby.new_game import NewGame
from tests.ui.games.lava_dragon.climber import finished


def shelved(user):
    return [entry.title or entry.names for entry in user.page.tables.entries]


def choose_from_card_menu(user, text):
    shelf = user.page.shelf
    user.click(
        shelf.viewport(), shelf.visualRect(shelf.model().index(0)).bottomRight() - QPoint(34, 34)
    )
    menu = shelf.findChild(QMenu)
    user.click(
        menu, menu.actionGeometry(next(a for a in menu.actions() if a.text() == text)).center()
    )


def test_three_taps_lead_from_launch_to_the_first_move(user):
    user.press("Lava Dragon")
    user.press("Start the game")
    user.tap(user.scene.targets()[0].at)
    assert user.table.ledger.tree.line[1].seat == 0


def test_the_form_seats_players_as_asked_and_remembers_them(launch):
    user = launch()
    user.press("Lava Dragon")
    user.press("Add a player")
    form = user.page
    for row, name in zip(form.seats.rows, ("Ada", "Ben", "Cleo"), strict=True):
        user.type(row.name, name)
    form.seats.rows[1].who.choose("normal")
    form.seats.rows[2].edge.choose("top")
    user.click(form.seats.rows[0].colour)
    form.seats.starter.setCurrentIndex(2)
    user.press("Climbing Rope")
    user.press("Start the game")
    assert user.table.players == (
        Player("Cleo", "pink", None, "top"),
        Player("Ada", "green"),
        Player("Ben", "blue", "normal"),
    )
    assert user.table.ledger.options == {"volcano": "classic", "explosion": False, "rope": True}

    again = launch()
    again.press("Lava Dragon")
    assert [row.name.text() for row in again.page.seats.rows] == ["Ada", "Ben", "Cleo"]


@pytest.mark.parametrize(
    ("name", "why"), [("  ", "cannot be empty"), ("COMPUTER", "Two players"), ("All", "everyone")]
)
def test_a_bad_name_is_refused_with_the_reason(user, name, why):
    user.press("Lava Dragon")
    user.type(user.page.seats.rows[0].name, name)
    user.press("Start the game")
    assert isinstance(user.page, NewGame)
    assert why in user.page.trouble.text()
    assert user.window.store.catalogue().entries == ()


def test_the_form_keeps_the_number_of_players_within_the_rules(user):
    user.press("Lava Dragon")
    assert not user.page.seats.rows[0].remove.isEnabled()
    user.press("Add a player")
    user.press("Add a player")
    assert not user.page.seats.add.isEnabled()
    user.click(user.page.seats.rows[1].remove)
    assert [p.name for p in user.page.seats.as_listed()] == ["Player 1", "Player 3", "Player 4"]


def test_a_volcano_file_is_checked_and_then_played(user, tmp_path, monkeypatch):
    hill = tmp_path / "hill.txt"
    hill.write_text("1S 1 1S\n1* 3 1\n1S 1 1S\n")
    monkeypatch.setattr(option_row, "pick_file", lambda *_: hill)
    user.press("Lava Dragon")
    picker = user.page.options[0].control
    picker.setCurrentIndex(picker.count() - 2)
    QTest.keyClick(picker, Qt.Key.Key_Down)
    user.press("Start the game")
    assert "not from there to the summit" in user.page.trouble.text()
    hill.write_text("1S 1 1S\n1* 2 1\n1S 1 1S\n")
    user.press("Start the game")
    assert user.scene.board.volcano.summit == ("b2",)


def test_finished_games_have_their_own_shelf(user, qtbot):
    user.sit_down("Cy", "Dee")
    table = finished()
    user.resume(table)
    user.press("Games")
    assert shelved(user) == [("Cy", "Dee")]
    user.press("Finished (1)")
    assert shelved(user) == [("Ada", "Ben")]
    qtbot.waitUntil(lambda: user.page.tables.glimpse(0, 1) is not None)
    glimpse = user.page.tables.glimpse(0, 1)
    assert glimpse.status == f"{table.names[table.outcome.winners[0]]} won"
    assert glimpse.picture.width() > 100


def test_a_game_is_renamed_but_not_to_nothing(user):
    user.sit_down()
    user.press("Games")
    choose_from_card_menu(user, "Rename…")
    user.type(user.dialog.field, " ")
    user.press("Rename")
    assert "cannot be empty" in user.dialog.trouble.text()
    user.type(user.dialog.field, "Sunday")
    user.press("Rename")
    assert shelved(user) == ["Sunday"]


def test_deleting_asks_first_and_quotes_the_name_as_typed(user):
    user.sit_down("<b>Ada</b>", "[red]")
    user.press("Games")
    choose_from_card_menu(user, "Delete…")
    assert "<b>Ada</b> and [red]" in user.dialog.text
    assert {label.textFormat() for label in user.window.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }
    user.press("Keep it")
    assert len(shelved(user)) == 1
    choose_from_card_menu(user, "Delete…")
    user.press("Delete")
    assert shelved(user) == []


def test_a_damaged_table_is_named_and_hides_no_other(user):
    user.sit_down("Cy", "Dee")
    user.sit_down("Ada", "Ben")
    with closing(sqlite3.connect(library_path())) as database, database:
        database.execute("UPDATE stored_events SET state = x'00' WHERE rowid = 4")
    user.press("Games")
    assert shelved(user) == [("Ada", "Ben"), ("Cy", "Dee")]
    user.page.shelf.setFocus()
    user.keys("Return")
    assert "damaged" in user.dialog.text
    user.press("OK")
    user.page.shelf.setFocus()
    user.keys("Right", "Return")
    assert user.table.names == ("Cy", "Dee")


def test_a_damaged_settings_file_only_means_the_defaults(launch, home):
    home.mkdir()
    (home / "settings.json").write_bytes(b'{"players": [\xff')
    user = launch()
    user.press("Lava Dragon")
    assert user.page.seats.rows[0].name.text() == "Player 1"


def test_options_that_make_no_sense_together_are_refused_as_they_are_switched(user):
    user.press("Dragon Hunters")
    user.buttons()["The Princess & The Dragon"].click()
    assert "needs a dragon to hunt" in user.page.trouble.text()
    user.buttons()["Dragon Hunters"].click()
    assert user.page.trouble.text() == ""


def test_a_sheet_closes_though_nothing_had_the_focus_before_it(user, qtbot):
    user.window.activateWindow()
    qtbot.waitUntil(user.window.isActiveWindow)
    user.window.focusWidget().clearFocus()
    user.window.menus.about.trigger()
    assert user.dialog.isAncestorOf(user.window.focusWidget())
    user.dialog.reject()
    assert user.dialog is None


def test_a_card_follows_a_game_that_another_window_has_played_on(user, qtbot):
    user.sit_down("Ada", "Ben")
    elsewhere = user.window.store.open(user.table.journal.id)
    user.window.show_lobby()
    tables, ratio = user.page.tables, user.page.devicePixelRatioF()

    def status():
        glimpse = tables.glimpse(0, ratio)
        return glimpse and glimpse.status

    qtbot.waitUntil(lambda: status() == "Ada to move")
    elsewhere.play(0, elsewhere.legal_moves(0)[0])
    user.page.catch_up()
    assert status(), "The card is blank meanwhile."
    qtbot.waitUntil(lambda: status() == "Ben to move")


def test_trouble_with_the_library_is_shown_only_while_it_lasts(user, monkeypatch):
    def busy():
        raise StorageError("The library is busy.")

    with monkeypatch.context() as patch:
        patch.setattr(user.window.store, "catalogue", busy)
        user.page.catch_up()
    assert user.page.trouble.text() == "The library is busy."
    user.page.catch_up()
    assert user.page.trouble.text() == ""
