"""The inspector, through the window."""

from itertools import cycle

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication

from tabletop.games import GAMES
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tests.storage.tables import short_game
from tests.ui.inspector.debugger import (
    SAMPLES,
    add_breakpoint,
    inspector,
    marked,
    pick,
    position,
    tap_row,
    texts,
)


@pytest.fixture
def user(launch):
    """At the end of ten events: 4 is the roll, 7 and 8 move the lava, and 10 is Ben's turn."""
    user = launch((800, 760))
    user.window.settings.reduced_motion = True
    user.resume(short_game())
    user.keys("F12")
    return user


def test_it_opens_and_closes_by_key_and_by_button(user):
    assert inspector(user).isVisible()
    assert user.page.bar.inspect.isChecked()
    user.press("Close the inspector")
    assert not inspector(user).isVisible()
    assert user.page.log.isVisible()
    user.press("Step back")
    user.press("Inspect")
    assert marked(inspector(user).events.list) == "Ada stayed put."


def test_steps_go_by_event_or_by_move_and_the_board_follows(user):
    stops = []
    for label in ("Previous move", "Previous event", "Previous move", "Previous move", "Next move"):
        user.press(label)
        stops.append(position(user))
    assert stops == [8, 7, 6, 3, 6]
    user.keys("Down")
    assert user.scene.board.lifted == "e8"
    assert texts(inspector(user).details.changes) == ['board.lifted: null → "e8"']
    user.press("Fields")
    assert texts(inspector(user).details.fields) == [
        "event: LavaLifted",
        "seat: 0",
        'space: "e8"',
        "move: LiftLava",
        'space: "e8"',
    ]


def test_the_search_and_filters_narrow_the_list_and_the_steps(user):
    events = inspector(user).events
    pick(events.kinds, "square-added")
    pick(events.seats, 0)
    assert texts(events.list)[2:] == ["Ada  Roll()", "Ada added a square to the die."]
    user.press("Previous event")
    assert position(user) == 5
    user.press("Previous event")
    assert position(user) == 1
    pick(events.kinds, None)
    user.keys("Ctrl+F")
    user.type(events.search, "B8")
    user.keys("Return")
    assert position(user) == 8
    user.type(events.search, "unicorn")
    assert events.list.count() == 0


def test_a_change_of_shape_keeps_the_tab_and_the_keyboard(user):
    def resize(height):
        user.window.resize(800, height)
        user.settle()

    resize(640)
    user.keys("Up")
    assert (inspector(user).details.tab, position(user)) == ("Events", 9)
    user.press("State")
    resize(760)
    resize(640)
    assert inspector(user).details.state.isVisible()


def test_it_keeps_up_with_play_and_with_undo(user):
    events = inspector(user).events.list
    user.press("Roll")
    assert "Ben  Roll()" in texts(events)
    user.page.viewpoint.host.jump(user.table.head.parent)
    assert texts(events)[-1] == marked(events) == "Ben has the die."


def test_the_tree_holds_only_what_is_open_and_stays_open_from_step_to_step(user):
    user.press("State")
    tree = inspector(user).details.state
    closed = tree.count()
    tap_row(user, tree, "lava:")
    assert tree.count() == closed + 12
    user.keys("Down")
    assert marked(tree) == '[0]: "b8"'
    user.press("Previous move")
    assert marked(tree) == '[0]: "e8" → "b8"'
    user.keys("Left", "Left")
    assert tree.count() == closed


def test_a_breakpoint_can_be_switched_off_and_removed(user):
    add_breakpoint(user, "die-rolled")
    points = inspector(user).details.breakpoints.list
    tap_row(user, points, "Event")
    user.keys("Shift+F8")
    assert (position(user), user.notice.split(",")[0]) == (10, "Set a breakpoint first")
    tap_row(user, points, "Event")
    user.keys("Shift+F8")
    assert (position(user), user.notice) == (4, "Stopped at die-rolled")
    user.keys("F8")
    assert (position(user), user.notice) == (4, "No later event meets a breakpoint.")
    tap_row(user, points, "Event", x=points.width() - 30)
    assert points.count() == 0


def test_a_breakpoint_is_set_on_the_marked_change_or_the_chosen_kind(user):
    tap_row(user, inspector(user).details.changes, "board.roller")
    user.press("Break on this")
    user.press("Fields")
    user.press("Break on this kind")
    points = inspector(user).details.breakpoints.list
    assert texts(points) == ["Change to  board.roller", "Event  turn-began"]
    user.press("Stop breaking")
    assert texts(points) == ["Change to  board.roller"]


def test_what_is_typed_is_never_run(user, tmp_path):
    add_breakpoint(user, f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert "is not a path" in inspector(user).details.breakpoints.trouble.text()
    assert not (tmp_path / "ran").exists()


def test_the_first_change_is_marked_at_once_and_can_be_copied(user):
    user.page.bar.go_to(8)
    user.press("Changes")
    changes = inspector(user).details.changes
    changes.setFocus()
    user.keys("Ctrl+C")
    assert QGuiApplication.clipboard().text() == texts(changes)[0]
    assert changes.accessibleDescription() == texts(changes)[0]
    assert user.buttons()["What last changed this?"].isEnabled()


def test_the_games_panels_stay_if_there_is_room_and_can_be_asked_for_if_not(user):
    assert not user.page.log.isVisible()
    user.window.resize(1280, 800)
    user.settle()
    assert user.page.log.isVisible()
    user.window.resize(800, 1280)
    user.settle()
    user.press("The game’s panels")
    assert user.page.log.isVisible()


def test_where_there_is_a_touch_screen_every_row_is_high_enough_for_a_finger(user):
    user.glass.tap(user.page.pane.mapToGlobal(user.page.pane.rect().center()))
    user.window.resize(1280, 800)
    user.settle()
    assert min(box.height() for *_, box in inspector(user).events.list.in_sight()) == theme.TOUCH


def test_a_score_is_found_by_breakpoint_and_by_what_last_changed_it(launch):
    user = launch((800, 760))
    user.window.settings.reduced_motion = True
    user.window.open_replay(SAMPLES / "dragon-hunters.jsonl")
    user.settle()
    points = [step.state.points[1] for step in user.table.history]
    first, second, third = [n for n in range(1, len(points)) if points[n] != points[n - 1]][:3]
    user.press("Inspect")
    details = inspector(user).details
    add_breakpoint(user, "board.points[1]")
    for due in (first, second, third):
        user.press("Run forwards")
        assert position(user) == due
    user.press("Run backwards")
    user.press("Changes")
    assert marked(details.changes) == f"board.points[1]: {points[first]} → {points[second]}"
    assert user.scene.frame.view.board.points[1] == points[second]
    user.press("What last changed this?")
    assert position(user) == first

    user.page.bar.go_to(third - 1)
    user.press("State")
    assert details.state.path == ("board", "points", "[1]")
    for due in (second, first, first):
        user.press("What last changed this?")
        assert position(user) == due
    assert user.notice == "No earlier event changed board.points[1]."


@pytest.mark.parametrize(
    ("game", "size"),
    list(zip(GAMES, cycle([(1024, 640), (800, 1280), (1440, 900), (1850, 700), (780, 620)]))),
)
def test_every_tab_works_and_fits_in_every_game(launch, game, size):
    user = launch(size)
    user.window.open_replay(SAMPLES / f"{game}.jsonl")
    user.window.menus.inspect.trigger()
    user.page.bar.go_to(60)
    user.settle()
    panel = inspector(user)
    assert marked(panel.events.list) == panel.probe.outline.sentence(60).text
    for tab, rows in (("State", panel.details.state), ("Fields", panel.details.fields)):
        user.press(tab)
        assert rows.count() > 1
        assert rows.height() > 150
        for button in filter(Button.isVisible, panel.findChildren(Button)):
            assert button.width() >= max(theme.TOUCH, button.sizeHint().width())
            assert panel.rect().contains(
                QRect(button.mapTo(panel, button.rect().topLeft()), button.size())
            )
    assert user.window.size().toTuple() == size
