"""Lists, menus, fields and sliders, worked by finger."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea, QScrollBar

from tabletop.engine.opening import new_ledger
from tabletop.engine.players import named_players
from tabletop.games import GAMES
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.stylesheet import set_text_size
from tabletop_ui.shell.lobby.lobby import Lobby
from tests.ui.games.fluss_der_drachen.crew import placed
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


def test_with_reduced_motion_a_flick_stops_with_the_finger(toucher, monkeypatch):
    area = adventure_list(toucher)
    monkeypatch.setattr(theme, "is_still", True)
    toucher.glass.drag(middle(area), middle(area) + UP, flick=True)
    toucher.qtbot.wait(3 * theme.FRAME)
    assert area.verticalScrollBar().value() == 120


def test_a_row_of_panels_that_larger_text_has_widened_is_dragged_sideways(toucher, request):
    request.addfinalizer(lambda: set_text_size("usual"))
    toucher.window.settings.text_size = "largest"
    toucher.window.settings.save()
    toucher.window.resize(800, 1280)
    toucher.sit_down()
    bar = toucher.page.spread.findChild(QScrollArea).horizontalScrollBar()
    for travel, end in ((-100, 100), (60, 40)):
        start = middle(toucher.page.panels[1])
        toucher.glass.drag(start, start + QPoint(travel, 0))
        assert bar.value() == end


def test_the_shelf_scrolls_and_its_games_open(toucher):
    for _ in range(30):
        players = named_players(["Ada", "Ben"], [None, None])
        toucher.window.store.add(new_ledger(GAMES["lava-dragon"], players, {}, 1))
    toucher.window.show_lobby()
    toucher.settle()
    shelf = toucher.page.shelf
    start = middle(shelf.viewport(), QPoint(100, 130))
    toucher.glass.drag(start, start + UP)
    assert (shelf.verticalScrollBar().value(), type(toucher.page)) == (120, Lobby)
    toucher.click(shelf.viewport(), QPoint(100, 60))
    assert toucher.table.names == ("Ada", "Ben")


def test_the_rules_the_log_and_the_timeline_follow_a_finger(toucher):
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


def test_a_board_shows_keys_only_to_those_who_use_them(toucher):
    toucher.glass.tap(middle(toucher.page.header))
    toucher.resume(placed())
    assert toucher.scene.frame.keys == {}
    QTest.keyClick(toucher.page.pane.view, Qt.Key.Key_Right)
    assert toucher.scene.frame.keys.keys() == {0, 1}
    toucher.glass.tap(middle(toucher.page.pane, QPoint(20, 20)))
    assert toucher.scene.frame.keys == {}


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
