"""The curtain on one device: peeking, taking the device, the PIN, and all that drops it."""

import pytest
from PySide6.QtCore import QEvent, QObject, Qt, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tabletop.engine.values import Audience
from tabletop.games.dragonstrike import moves
from tabletop.storage.replay import write_replay
from tabletop_ui.kit import theme
from tabletop_ui.shell.export import exporting
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.table.peek_button import HOLD
from tests.games.dragonstrike.scenes import HOUSE, at
from tests.ui.games.dragonstrike.player import Player
from tests.ui.games.dragonstrike.tables import seat_at, small_table


class Paints(QObject):
    """Counts the times that a board is painted after its window has turned from it."""

    def __init__(self, screen):
        super().__init__()
        self.count, self._screen, self._window = 0, screen, screen.window()
        screen.pane.view.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            window = self._window
            is_away = window.isMinimized() or not window.isActiveWindow()
            self.count += is_away or window.page.front is not self._screen
        return False


def house(*overrules):
    return small_table("warrior A1", "[orc at H2]; [trap at A4]", HOUSE, *overrules)


@pytest.fixture
def sit(launch, qtbot):
    return lambda: Player(qtbot, launch((1100, 720)).window)


@pytest.fixture
def master(sit, qtbot):
    master = seat_at(sit(), house())
    master.window.activateWindow()
    qtbot.waitUntil(master.window.isActiveWindow)
    return master


@pytest.fixture
def replay(tmp_path):
    def replay(table):
        write_replay(table.ledger, tmp_path / "game.jsonl")
        return tmp_path / "game.jsonl"

    return replay


@pytest.fixture
def lose_focus(qtbot):
    def lose_focus():
        other = QWidget()
        qtbot.addWidget(other)
        other.show()
        other.activateWindow()
        qtbot.waitUntil(other.isActiveWindow)

    return lose_focus


def set_pin(master, digits="1234"):
    master.pick("Set a PIN")
    master.press(*digits, "Set the PIN")


def is_open(master):
    master.settle()
    return master.viewer is Audience.PUBLIC and master.secret_screens() == []


def test_a_peek_lasts_as_long_as_the_button_is_held(master):
    before = master.board_picture()
    button = master.hold_peek()
    assert master.viewer == 0
    assert master.board_picture() != before
    master.let_go(button)
    assert is_open(master)
    assert master.board_picture() == before


def test_a_slow_tap_on_peek_shows_nothing(master, qtbot):
    button = master.find("peek")
    with qtbot.assertNotEmitted(master.room.curtain.moved, wait=HOLD):
        QTest.mousePress(button, Qt.MouseButton.LeftButton)
        button.findChild(QVariantAnimation).setCurrentTime(300)
        QTest.mouseRelease(button, Qt.MouseButton.LeftButton)


def test_a_hold_that_loses_the_focus_shows_nothing(master, lose_focus, qtbot):
    with qtbot.assertNotEmitted(master.room.curtain.moved, wait=HOLD + 100):
        QTest.mousePress(master.find("peek"), Qt.MouseButton.LeftButton)
        lose_focus()


def test_peek_and_hide_keep_their_words_in_portrait(master):
    master.window.resize(800, 1280)
    master.settle()
    assert master.find("peek").width() > 2 * theme.TOUCH
    assert master.find("Viewing").width() == theme.TOUCH
    master.take_the_device()
    assert master.find("Hide").width() > 2 * theme.TOUCH


def test_the_curtain_falls_as_the_dragon_master_passes_the_turn_to_a_person(master):
    master.take_the_device()
    master.end_turn()
    assert master.viewer == 0
    master.end_turn()
    assert is_open(master)
    assert master.notice == "The secrets are hidden. Pass to Ben."
    master.take_the_device()
    master.make(moves.Walk("Warrior", at("A2")))
    assert master.viewer == 0


def test_taking_the_device_asks_first_and_hide_or_escape_gives_it_back(master):
    master.pick("Dragon Master")
    assert is_open(master)
    master.press("Cancel")
    assert is_open(master)
    for give_back in (lambda: master.press("Hide"), lambda: master.keys("Esc")):
        master.take_the_device()
        assert master.scene.frame.view.secrets == master.secrets
        give_back()
        assert is_open(master)


def test_a_hasty_enter_does_not_lift_the_curtain(master):
    master.pick("Dragon Master")
    master.keys("Return")
    assert is_open(master)
    assert master.dialog is None


@pytest.mark.parametrize("doing", ["looking", "peeking", "menu", "sheet", "rules"])
@pytest.mark.parametrize("away", ["focus", "minimise"])
def test_looking_away_drops_the_curtain_for_good(master, lose_focus, doing, away):
    master.hold_peek() if doing == "peeking" else master.take_the_device()
    if doing == "menu":
        master.open_viewers()
    elif doing == "sheet":
        master.keys("F2")
    elif doing == "rules":
        master.press("Rules")
    paints = Paints(master.page)
    lose_focus() if away == "focus" else master.window.showMinimized()
    assert is_open(master)
    master.window.showNormal()
    assert is_open(master)
    assert paints.count == 0


@pytest.mark.parametrize("way", ["start", "resume", "replay"])
def test_every_way_to_a_table_gives_the_open_one(master, replay, way):
    master.take_the_device()
    paints, window = Paints(master.page), master.window
    if way == "start":
        window.start_table(house().ledger)
    elif way == "resume":
        window.resume(master.table.journal.id)
    else:
        window.open_replay(replay(house()))
    assert is_open(master)
    assert paints.count == 0


def test_only_the_right_pin_lifts_the_curtain(master):
    set_pin(master)
    master.pick("Dragon Master")
    master.press(*"1235", "Nobody else")
    assert is_open(master)
    assert "not the PIN" in master.dialog.trouble.text()
    master.press(*"1234", "Nobody else")
    assert master.viewer == 0


def test_a_short_pin_is_refused(master):
    set_pin(master, "123")
    assert "4 to 8 digits" in master.dialog.trouble.text()
    assert not master.room.curtain.pin.is_set


def test_a_pin_guards_the_peek(master):
    set_pin(master)
    button = master.hold_peek()
    assert is_open(master)
    master.let_go(button)
    assert is_open(master)
    assert master.dialog.field.isVisible()


def test_a_pin_guards_the_export(master, monkeypatch, tmp_path):
    path = tmp_path / "out.jsonl"
    monkeypatch.setattr(exporting, "pick_destination", lambda *_: path)
    set_pin(master)
    master.window.menus.export.trigger()
    master.settle()
    master.press("Replay", "Choose where")
    assert not path.exists()
    master.press(*"1234", "Choose where")
    assert path.exists()


def test_removing_the_pin_takes_the_pin(master):
    set_pin(master)
    master.pick("Remove the PIN")
    master.press(*"9999", "Remove it")
    assert master.room.curtain.pin.is_set
    master.press(*"1234", "Remove it")
    master.take_the_device()
    assert master.viewer == 0
    assert Settings.load().pins == {}


@pytest.mark.parametrize("was_open", [False, True])
def test_a_pin_holds_in_any_window_that_resumes_the_game(master, sit, was_open):
    other = sit() if was_open else None
    set_pin(master)
    other = other or sit()
    other.window.resume(master.table.journal.id)
    other.settle()
    other.take_the_device()
    assert is_open(other)
    assert "not the PIN" in other.dialog.trouble.text()


def test_two_windows_keep_each_others_pins(master, sit):
    other = seat_at(sit(), house())
    set_pin(master)
    set_pin(other, "5678")
    master.window.settings.save()
    assert set(Settings.load().pins) == {master.table.journal.id, other.table.journal.id}


def test_a_pin_that_cannot_be_saved_says_so(master, home):
    (home / "settings.json").mkdir()
    set_pin(master)
    assert master.dialog.trouble.isVisible()
    assert not master.room.curtain.pin.is_set


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_replay_is_behind_the_curtain_only_while_unfinished(master, replay, is_finished):
    ending = [moves.SetHitPoints("Warrior", 0)] * is_finished
    master.window.open_replay(replay(house(*ending)))
    master.settle()
    for name, viewer in [("Ben", 1), ("Everything", Audience.ALL), ("Dragon Master", 0)]:
        master.pick(name)
        if not is_finished:
            assert master.viewer != viewer
            master.press("Nobody else")
        assert (master.viewer, master.dialog) == (viewer, None)
        assert (master.scene.frame.view.secrets is None) == (viewer == 1)
    master.pick("^Table")
    assert is_open(master)


def test_the_timelines_position_carries_across_the_curtain(master):
    seat_at(master, house(moves.RemoveLurker(at("H2")), moves.SetHourglass(9)))
    master.press("Step back")
    position, known = master.page.viewpoint.position, master.scene.known
    master.take_the_device()
    assert master.page.viewpoint.position > position
    assert master.scene.known == known
    master.press("Hide")
    assert master.page.viewpoint.position == position
    master.take_the_device()
    master.press("Go to the end", "Hide")
    assert master.page.viewpoint.is_live
    assert not master.room.host.in_the_past


def test_a_secret_overrule_changes_nothing_on_the_open_table(master):
    master.take_the_device()
    master.press("Fit the board", "Hide")
    before = master.picture()
    master.take_the_device()
    master.press("Overrule")
    master.touch("H2")
    master.press("Remove", "Hide")
    assert master.secrets.lurkers == ()
    assert master.picture() == before
