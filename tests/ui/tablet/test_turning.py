"""Every screen suits a finger either way up, and is as it was when the tablet is turned back."""

from collections import Counter

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu

from tabletop.engine.values import MASTER
from tabletop.games import GAMES
from tabletop_ui.shell.runs.conductor import Phase
from tests.ui.games.fluss_der_drachen.crew import Crew, placed
from tests.ui.games.lava_dragon.climber import awaiting, table_where
from tests.ui.glass import middle
from tests.ui.pixels import assert_same, on_screen
from tests.ui.positions import phases, played_to
from tests.ui.tablet.audit import FINGERTIP, controls, crowding, flaws, name, shown
from tests.ui.tablet.toucher import Toucher

FLAT, UPRIGHT, SMALL = (1280, 800), (800, 1280), (1024, 640)


def turn(user, size):
    user.window.resize(*size)
    user.settle()
    user.settle()
    assert user.window.size().toTuple() == size


def on_offer(user):
    """A tray has buttons to scroll with only when it needs them."""
    names = {name(each) for each in controls(user)} - {"Scroll up", "Scroll down"}
    return names | {user.prompt, user.notice} if hasattr(user.page, "pane") else names


def layout(user):
    """All that a picture follows from, at a tenth of its cost."""
    places = Counter((type(each), each.geometry()) for each in shown(user))
    if pane := getattr(user.page, "pane", None):
        places.update(item.placed for item in user.scene.items())
        places[pane.view.in_sight.getRect()] = 1
    return places


def faults_as_it_turns(user, where, optional=()):
    """A small screen may put the optional controls behind a tab."""
    before, offered, faults = layout(user), on_offer(user), []
    for size in (UPRIGHT, SMALL, FLAT):
        turn(user, size)
        faults += [f"{where} at {size}: {flaw}" for flaw in (*flaws(user), *crowding(user))]
        if changed := (offered ^ on_offer(user)).difference(optional):
            faults.append(f"{where} at {size}: {changed} came or went")
    moved = list((before - layout(user)) + (layout(user) - before))
    return faults + [f"{where} is not as it was: {moved[:3]}"] * bool(moved)


def assert_none(faults):
    assert not faults, "\n".join(faults)


@pytest.fixture
def user(toucher):
    return toucher


@pytest.mark.parametrize("game", GAMES)
def test_every_phase_of_a_game(user, game):
    places, faults = phases(game), []
    user.resume(played_to(game, places[-1], edges=("bottom", "top")))
    faults += faults_as_it_turns(user, "The result")
    user.press("Review")
    for tab in user.page.review.furniture.pages:
        user.page.review.turn_to(tab)
        user.settle()
        faults += faults_as_it_turns(user, f"The review's {tab}", optional={"Cancel"})
    user.page.toggle_review()
    for node in places[:-1]:
        user.window.page.host.jump(user.table.ledger.node(node.number))
        user.page.bar.go_to_end()
        user.settle()
        faults += faults_as_it_turns(user, repr(user.prompt))
        if targets := user.scene.targets():
            head = user.table.head
            targets[0].act()
            user.settle()
            if user.table.head is head:
                faults += faults_as_it_turns(user, repr(user.prompt))
    assert_none(faults)


def test_from_above_every_space_of_the_volcano_has_room_for_a_finger(user):
    """From the side, one space may lie right behind another."""
    user.resume(table_where(awaiting("lava")))
    user.press("View from above")
    user.tap(user.scene.targets()[0].at)
    for size in (UPRIGHT, SMALL, FLAT):
        turn(user, size)
        assert (len(user.scene.targets()) > 20, list(crowding(user))) == (True, [])


def test_the_lobby_and_each_set_up(user):
    faults = faults_as_it_turns(user, "The lobby")
    for game in GAMES:
        user.window.set_up(game)
        user.settle()
        while (add := user.buttons().get("Add a player")) and add.isEnabled():
            user.click(add)
        faults += faults_as_it_turns(user, game)
    assert_none(faults)


def test_each_sheet(user):
    faults = []

    def turn_with(open_sheet, *arguments):
        open_sheet(*arguments)
        user.settle()
        faults.extend(faults_as_it_turns(user, user.dialog.windowTitle()))
        user.dialog.reject()
        user.settle()

    user.press("DragonStrike")
    turn_with(user.press, "Change the adventure")
    user.resume(placed(4))
    menus, curtain = user.window.menus, user.window.page.curtain
    turn_with(user.press, "Controls")
    turn_with(curtain.change_pin)
    turn_with(curtain.ask_to_lift, 0)
    for action in (menus.settings, menus.rules, menus.primer, menus.export, menus.note):
        turn_with(action.trigger)
    assert_none(faults)


def test_a_run_pauses_and_keeps_its_controls(user):
    user.resume(placed())
    crew = Crew(user)
    crew.set_out("meadow")
    turn(user, UPRIGHT)
    assert crew.phase is Phase.PAUSED
    turn(user, FLAT)
    assert_none(faults_as_it_turns(user, "A paused run"))


def test_the_rows_of_menus_and_lists_have_room_for_a_finger(user):
    user.press("Lava Dragon")
    picker = user.page.seats.rows[0].who
    user.click(picker)
    heights = [picker.view().visualRect(picker.model().index(0, 0)).height()]
    picker.hidePopup()
    for menu in user.window.findChildren(QMenu):
        rows = (action for action in menu.actions() if not action.isSeparator())
        heights += [menu.actionGeometry(row).height() for row in rows]
    assert min(heights) >= FINGERTIP


def test_the_masters_screen_and_the_inspector(user):
    user.resume(played_to("dragonstrike", phases("dragonstrike")[-2]))
    user.window.page.curtain.lift(MASTER)
    user.settle()
    faults = faults_as_it_turns(user, "Behind the curtain")
    user.press("Inspect")
    behind_tabs = {"Events", "Break on this", "What last changed this?"}
    assert_none(faults + faults_as_it_turns(user, "The inspector", behind_tabs))


def test_a_zoomed_board_keeps_its_middle_and_turning_back_gives_the_same_picture(launch, qtbot):
    toucher = Toucher(qtbot, launch(FLAT).window)
    toucher.sit_down()
    view = toucher.page.pane.view
    toucher.scene.settle()
    view.zoom(1.5)
    toucher.glass.drag(middle(view), middle(view) + QPoint(70, 40))
    toucher.qtbot.waitUntil(lambda: not view._sharpen_soon.isActive())
    toucher.settle()
    scale, centre, before = view.scale_now, view.in_sight.center(), on_screen(toucher.window)
    turn(toucher, UPRIGHT)
    assert view.scale_now == scale
    assert (view.in_sight.center() - centre).manhattanLength() * scale <= 1
    turn(toucher, FLAT)
    assert_same(on_screen(toucher.window), before, "It is not as it was.")
