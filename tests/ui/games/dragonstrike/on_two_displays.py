"""Two displays. `tests/ui/shell/test_displays.py` runs these in a process that has two."""

import pytest
from PySide6.QtWidgets import QApplication

from tabletop.engine.values import Audience
from tabletop.games.dragonstrike import moves
from tabletop_ui.shell.table.displays import PlayersWindow
from tests.games.dragonstrike.scenes import HOUSE, at
from tests.ui.games.dragonstrike.player import AtThePlayersWindow, win
from tests.ui.games.dragonstrike.tables import LUCKY


def other_display(master):
    (other,) = (s for s in QApplication.screens() if s is not master.window.screen())
    return other


def choose_display(master):
    master.pick("two displays")
    master.press(other_display(master).name())
    return AtThePlayersWindow(master)


def players_windows():
    return [w for w in QApplication.topLevelWidgets() if isinstance(w, PlayersWindow)]


@pytest.fixture
def master(start):
    return start("warrior A1", "[orc at H2]", HOUSE)


@pytest.fixture
def heroes(master):
    heroes = choose_display(master)
    master.press("cannot see")
    return heroes


def test_the_heroes_win_in_their_window_while_the_dragon_master_plays_in_his(player, qtbot):
    player.sit_down("Ada", "Ben", "Cy", **LUCKY)
    heroes = choose_display(player.paint_only_for_pictures()).paint_only_for_pictures()
    player.press("cannot see")
    with qtbot.assertNotEmitted(player.room.curtain.moved):
        win(player, heroes)
    assert player.table.outcome.winners == (1, 2)
    assert (player.viewer, heroes.viewer) == (0, Audience.PUBLIC)
    qtbot.waitUntil(lambda: "Rematch" in heroes.buttons() and "Rematch" in player.buttons())


def test_the_map_shows_only_after_confirming(master):
    heroes = choose_display(master)
    assert heroes.window.isFullScreen()
    assert heroes.window.screen() is other_display(master)
    assert master.secret_screens() == []
    master.press("cannot see")
    assert master.scene.frame.view.secrets is not None
    assert heroes.scene.frame.view.secrets is None
    assert not any(map(heroes.find, ("peek", "Viewing", "Overrule")))


def test_declining_leaves_the_open_table_on_both(master):
    heroes = choose_display(master)
    master.press("Cancel")
    assert master.secret_screens() == heroes.secret_screens() == []


def test_a_pin_guards_the_map(master):
    master.room.curtain.pin.set("1234")
    choose_display(master)
    master.press("cannot see")
    assert master.secret_screens() == []
    master.press(*"1234", "cannot see")
    assert master.viewer == 0


def test_both_take_input_and_the_map_stays_as_the_focus_passes(master, heroes, qtbot):
    heroes.window.activateWindow()
    qtbot.waitUntil(heroes.window.isActiveWindow)
    heroes.make(moves.Walk("Warrior", at("A2")))
    master.make(moves.EndTurn())
    assert heroes.scene.known == master.scene.known == master.known
    assert master.viewer == 0


def test_a_secret_overrule_and_its_undoing_leave_a_heros_half_made_move_alone(master, heroes):
    heroes.touch("A3")
    before = heroes.picture()
    master.press("Overrule")
    master.touch("H2")
    master.press("Remove")
    assert master.secrets.lurkers == ()
    assert heroes.picture() == before
    master.press("Undo")
    assert master.secrets.lurkers != ()
    assert heroes.picture() == before


@pytest.mark.parametrize("way", ["close", "menu", "unplug"])
def test_losing_the_players_window_drops_the_curtain(master, heroes, qapp, way):
    if way == "close":
        heroes.window.close()
    elif way == "menu":
        master.pick("one display")
    else:
        qapp.screenRemoved.emit(other_display(master))
    assert master.viewer is Audience.PUBLIC
    master.settle()
    assert master.secret_screens() == players_windows() == []
    assert (master.dialog is not None) == (way == "unplug")


def test_rearranging_the_displays_drops_the_curtain(master, heroes):
    other_display(master).geometryChanged.emit(master.window.screen().geometry())
    master.settle()
    assert master.secret_screens() == []


def test_the_question_lapses_with_the_window_that_it_was_about(master):
    choose_display(master).window.close()
    master.press("cannot see")
    assert master.secret_screens() == []


@pytest.mark.parametrize("leave", ["close", "show_lobby"])
def test_leaving_the_table_closes_the_players_window(master, heroes, leave):
    getattr(master.window, leave)()
    master.settle()
    assert master.secret_screens() == players_windows() == []
