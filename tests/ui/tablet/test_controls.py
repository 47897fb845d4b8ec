"""Lists, menus, fields and sliders, worked by finger."""

import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtWidgets import QApplication, QScrollArea, QScrollBar

from tabletop.engine.opening import new_ledger
from tabletop.engine.players import named_players
from tabletop.games import GAMES
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.touch import input_panel
from tabletop_ui.shell.lobby.lobby import Lobby
from tests.ui.games.dragonstrike.tables import small_table
from tests.ui.games.lava_dragon.climber import finished
from tests.ui.glass import middle

UP = QPoint(0, -120)


def adventure_list(user):
    user.press("DragonStrike")
    user.press("Change the adventure")
    return user.dialog.findChildren(QScrollArea)[0]


def test_a_drag_that_begins_on_a_button_scrolls_and_does_not_press_it(toucher):
    area = adventure_list(toucher)
    title, start = toucher.dialog.title.text(), middle(area.viewport())
    was = area.verticalScrollBar().value()
    toucher.glass.drag(start, start + UP)
    assert area.verticalScrollBar().value() == was + 120
    assert toucher.dialog.title.text() == title
    assert not any(button.isDown() for button in toucher.buttons().values())


def test_a_flick_coasts_on_and_the_tap_that_stops_it_picks_nothing(toucher, qtbot):
    area = adventure_list(toucher)
    bar, title, start = area.verticalScrollBar(), toucher.dialog.title.text(), middle(area)
    toucher.glass.drag(start, start + UP, flick=True)
    toucher.glass.tap(start)
    assert toucher.dialog.title.text() == title
    bar.setValue(0)
    toucher.glass.drag(start, start + UP, flick=True)
    qtbot.waitUntil(lambda: bar.value() > 150)


def test_the_shelf_scrolls_and_its_games_open(toucher):
    for _ in range(30):
        players = named_players(["Ada", "Ben"], [None, None])
        toucher.window.store.add(new_ledger(GAMES["lava-dragon"], players, {}, 1))
    toucher.window.setUpdatesEnabled(False)
    toucher.window.show_lobby()
    toucher.settle()
    shelf = toucher.page.shelf
    start = middle(shelf.viewport(), QPoint(100, 130))
    toucher.glass.drag(start, start + UP)
    assert (shelf.verticalScrollBar().value(), type(toucher.page)) == (120, Lobby)
    toucher.click(shelf.viewport(), QPoint(100, 60))
    assert toucher.table.names == ("Ada", "Ben")


def test_the_rules_the_log_and_the_timeline_follow_a_finger(toucher):
    toucher.window.setUpdatesEnabled(False)
    toucher.resume(finished())
    log, track, glass = toucher.page.log, toucher.page.bar.track, toucher.glass
    glass.drag(middle(log), middle(log) + UP)
    assert log.findChild(QScrollBar).value() > 0
    glass.drag(middle(track), middle(track, QPoint(0, 30)))
    assert (toucher.page.viewpoint.position, track.isSliderDown()) == (0, False)
    toucher.press("Rules")
    page = toucher.dialog.page
    glass.drag(middle(page), middle(page) + UP)
    assert page.verticalScrollBar().value() == 120


def test_full_screen_is_entered_and_left_by_touch(toucher):
    for is_full in (True, False):
        toucher.press("Menu")
        toucher.pick_from_menu("View", "Full screen")
        assert toucher.window.isFullScreen() == is_full


def test_a_tap_beside_a_menu_only_closes_it(toucher):
    toucher.press("Menu")
    toucher.glass.tap(middle(toucher.buttons()["Lava Dragon"]))
    assert (QApplication.activePopupWidget(), type(toucher.page)) == (None, Lobby)


def test_the_second_half_of_a_double_tap_presses_no_button_that_has_just_appeared(toucher):
    at, presses = middle(toucher.buttons()["Lava Dragon"]), []
    toucher.glass.tap(at)
    newcomer = Button("New", lambda: presses.append(1))
    newcomer.setParent(toucher.window)
    newcomer.move(toucher.window.mapFromGlobal(at) - QPoint(20, 20))
    newcomer.show()
    toucher.glass.tap(at, after=100)
    assert presses == []
    toucher.glass.tap(at)
    toucher.glass.tap(at, after=100)
    assert presses == [1, 1]


class SystemKeyboard:
    """Stands in for the platform's, which covers the window from 420 pixels down."""

    is_up = False

    def setVisible(self, is_up):  # noqa: N802
        self.is_up = is_up

    def isVisible(self):  # noqa: N802
        return self.is_up

    def keyboardRectangle(self):  # noqa: N802
        return QRectF(0, 420, 1280, 380)


@pytest.fixture
def keyboard(toucher, monkeypatch, qtbot):
    keyboard = SystemKeyboard()
    monkeypatch.setattr(input_panel, "_system_keyboard", lambda: keyboard)
    toucher.window.activateWindow()
    qtbot.waitUntil(toucher.window.isActiveWindow)
    return keyboard


def foot(widget):
    return widget.mapTo(widget.window(), QPoint(0, widget.height())).y()


def test_a_name_asks_for_the_systems_keyboard_and_stays_clear_of_it(toucher, keyboard):
    toucher.press("Dragon Hunters")
    for _ in range(3):
        toucher.press("Add a player")
    name = toucher.page.seats.rows[4].name
    was, size = foot(name), toucher.page.size()
    assert (keyboard.is_up, was > 420) == (False, True)
    toucher.click(name)
    assert (keyboard.is_up, name.hasFocus(), toucher.page.size()) == (True, True, size)
    assert name.height() < foot(name) <= 420
    toucher.click(toucher.page.seats.rows[4].who)
    assert (keyboard.is_up, foot(name)) == (False, was)


def test_a_sheet_with_a_field_keeps_its_buttons_above_the_keyboard(toucher, keyboard):
    toucher.sit_down()
    toucher.press("Menu")
    toucher.pick_from_menu("File", "Rename")
    toucher.qtbot.waitUntil(lambda: keyboard.is_up)
    toucher.settle()
    assert foot(toucher.buttons()["Rename"]) <= 420
    toucher.press("Cancel")
    assert (keyboard.is_up, foot(toucher.page)) == (False, 800)


def test_a_pin_is_set_on_its_own_keypad(toucher, keyboard):
    toucher.window.setUpdatesEnabled(False)
    toucher.resume(small_table())
    toucher.press("Viewing: Table")
    toucher.pick_from_menu("Set a PIN")
    for label in ("2", "0", "9", "Rub out", "4", "8"):
        toucher.press(label)
    assert not keyboard.is_up
    toucher.press("Set the PIN")
    toucher.window.page.curtain.pin.check("2048")
