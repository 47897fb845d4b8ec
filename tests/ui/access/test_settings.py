import json

import pytest
from PySide6.QtCore import QPoint, QRect

from tabletop.engine.players import Player
from tabletop.storage.store import Store
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.window import Window

ADA, BEN = (Player("Ada", "blue"),), (Player("Ben", "green"),)


def write(home, text):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    "bad",
    [
        {"text_size": "enormous"},
        {"window": "not base 64!"},
        {"keys": [7]},
        {"sound": []},
        {"sound": {"muted": "yes"}},
        {"players": {"drachenturm": [{"name": 3}]}},
        {"from_a_later_release": {"a": 1}},
    ],
)
def test_one_bad_value_loses_nothing_else(home, bad):
    write(home, json.dumps({"reduced_motion": True, "pins": {"a": "digest", "b": 7}} | bad))
    assert Settings.load() == Settings(reduced_motion=True, pins={"a": "digest"})
    Settings.load().remember("lava-dragon", ADA)
    again = Settings.load()
    assert (again.pins, again.players) == ({"a": "digest"}, {"lava-dragon": ADA})


def test_a_byte_order_mark_changes_nothing(home):
    write(home, '\ufeff{"text_size": "large"}')
    assert Settings.load().text_size == "large"


def test_a_file_that_is_not_json_is_kept_aside_before_it_is_replaced(home):
    write(home, '{"pins": {"a": "digest"},}')
    Settings.load().remember("lava-dragon", ADA)
    assert (home / "settings.damaged.json").read_text() == '{"pins": {"a": "digest"},}'
    assert Settings.load().players == {"lava-dragon": ADA}


def test_two_windows_keep_each_others_changes(home):
    write(home, '{"aids_off": {"dragon-hunters": ["hints"]}, "from_a_later_release": 1}')
    one, other = Settings.load(), Settings.load()
    one.text_size, one.aids_off["dragon-hunters"] = "large", ("hints", "score")
    one.remember("drachenturm", ADA)
    other.sound.muted, other.aids_off["dragon-hunters"] = True, ("tiles",)
    other.remember("lava-dragon", BEN)
    one.save()
    both = Settings.load()
    assert (both.text_size, both.sound.muted) == ("large", True)
    assert set(both.aids_off["dragon-hunters"]) == {"score", "tiles"}
    assert list(both.players.items()) == [("drachenturm", ADA), ("lava-dragon", BEN)]
    assert json.loads((home / "settings.json").read_text())["from_a_later_release"] == 1


def test_the_game_played_last_is_remembered_even_with_the_same_players(home):
    write(home, "{}")
    settings = Settings.load()
    for game, players in (("drachenturm", ADA), ("lava-dragon", BEN), ("drachenturm", ADA)):
        settings.remember(game, players)
    assert Settings.load().last_players("dragon-hunters") == ADA


def test_the_sheet_and_the_menu_stay_in_step(user):
    menus = user.window.menus
    user.press("Settings")
    user.press("Reduced motion")
    assert menus.reduced_motion.isChecked()
    assert Settings.load().reduced_motion
    user.window.settings.sound.muted = True
    user.window.settings.save()
    assert menus.mute.isChecked()
    user.press("Done")
    user.keys("Ctrl+Shift+M", "F11", "Ctrl+,")
    assert not Settings.load().sound.muted
    assert user.buttons()["Full screen"].isChecked()
    user.press("Full screen")
    assert not user.window.isFullScreen()


def reopened(user, qtbot):
    user.window.close()
    window = Window(Store())
    qtbot.addWidget(window)
    window.show()
    return window


def test_the_window_comes_back_where_it_was(user, qtbot):
    user.window.setGeometry(8, 60, 784, 650)
    user.settle()
    assert reopened(user, qtbot).geometry() == QRect(8, 60, 784, 650)


def test_it_comes_back_in_full_screen(user, qtbot):
    user.keys("F11")
    window = reopened(user, qtbot)
    assert window.isFullScreen()
    assert window.menus.full_screen.isChecked()


def test_it_comes_back_in_full_screen_though_qt_refuses_its_old_size(user, qtbot, monkeypatch):
    user.keys("F11")
    monkeypatch.setattr(type(user.window), "restoreGeometry", lambda *_: False)
    assert reopened(user, qtbot).isFullScreen()


def test_a_window_whose_screen_has_gone_comes_back_in_sight(user, qtbot):
    user.window.move(QPoint(5000, 300))
    user.settle()
    window = reopened(user, qtbot)
    assert window.screen().geometry().contains(window.geometry())
