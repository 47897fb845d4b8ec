"""The system's keyboard is asked for when it is needed, and covers no field."""

import pytest
from PySide6.QtCore import QPoint, QRectF

from tabletop_ui.kit.touch import input_panel
from tests.ui.games.dragonstrike.tables import small_table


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
    for _ in range(4):
        toucher.press("Add a player")
    name = toucher.page.seats.rows[5].name
    was, size = foot(name), toucher.page.size()
    assert (keyboard.is_up, was > 420) == (False, True)
    toucher.click(name)
    assert (keyboard.is_up, name.hasFocus(), toucher.page.size()) == (True, True, size)
    assert name.height() < foot(name) <= 420
    toucher.click(toucher.page.seats.rows[5].who)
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
    toucher.resume(small_table())
    toucher.press("Viewing: Table")
    toucher.pick_from_menu("Set a PIN")
    for label in ("2", "0", "9", "Rub out", "4", "8"):
        toucher.press(label)
    assert not keyboard.is_up
    toucher.press("Set the PIN")
    toucher.window.page.curtain.pin.check("2048")
