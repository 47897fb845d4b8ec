"""When the window makes a sound, and when it must not."""

from pathlib import Path

import pytest

from tabletop.engine.players import Player
from tabletop.engine.values import MASTER, Outcome
from tabletop.games.dragonstrike import moves
from tabletop.games.lava_dragon.moves import Roll, Step
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.sound.effects import fanfare
from tabletop_ui.shell.sound.messages import Hush, Status
from tabletop_ui.shell.sound.section import SoundSection
from tests.games.dragonstrike.scenes import HOUSE, at
from tests.ui.games.dragonstrike.player import Player as Master
from tests.ui.games.dragonstrike.tables import seat_at, small_table
from tests.ui.games.lava_dragon.climber import about_to_roll_a_step
from tests.ui.sound.fakes import BOTH

SAMPLE = Path(__file__).parents[3] / "replays" / "lava-dragon.jsonl"


def show_settings(user):
    user.window.menus.settings.trigger()
    user.settle()
    return user.window.findChild(SoundSection)


def test_play_is_heard_but_not_opening_undoing_or_seeking(user, sound):
    assert sound.starts == 0
    user.resume(about_to_roll_a_step())
    assert (sound.starts, sound.heard()) == (1, [])
    user.scene.play(Roll())
    assert sound.heard() == ["dice", "piece"]
    user.scene.play(Roll())
    assert sound.heard() == ["refusal"]
    user.scene.play(next(move for move in user.scene.frame.moves if isinstance(move, Step)))
    assert sound.heard() == ["step"]
    user.press("Undo")
    assert sound.orders[-1] == Hush()
    for label in ("Redo", "Go to the start", "Step forward", "Step forward", "Go to the end"):
        user.press(label)
    assert sound.heard() == []


def test_playback_is_heard_to_its_fanfare_but_a_finished_game_opens_in_silence(user, sound, qtbot):
    user.window.settings.reduced_motion = True
    user.window.open_replay(SAMPLE)
    user.press("Go to the end")
    user.page.bar.go_to(user.page.viewpoint.position - 2)
    assert sound.heard() == []
    user.press("Play")
    qtbot.waitUntil(lambda: user.page.viewpoint.is_live)
    assert sound.heard() == ["dice", "roar", "wings", "wings", "wings", "win"]


def test_nothing_behind_the_curtain_is_heard_but_what_everyone_may_see(user, sound, qtbot):
    table = small_table("warrior A1", "[orc at H2]; [trap at A4]", HOUSE)
    master = seat_at(Master(qtbot, user.window), table)
    master.take_the_device()
    sound.heard()
    master.scene.overruled.emit(moves.RemoveLurker(at("H2")))
    assert master.secrets.lurkers == ()
    master.scene.overruled.emit(moves.RemoveLurker(at("H2")))
    assert master.notice
    master.room.host.jump(master.table.head.parent)
    assert len(master.secrets.lurkers) == 1
    assert sound.orders == [sound.orders[0]], "Not even a hush, which would cut a sound short."
    master.room.host.play(MASTER + 1, [moves.Walk("Warrior", at("A2"))])
    assert sound.heard() == ["step"]


@pytest.mark.parametrize(
    ("computers", "winners", "has_master", "heard"),
    [
        ("-c", (0,), False, "win"),
        ("-c", (1,), False, "loss"),
        ("cc", (1,), False, "win"),
        ("--", (), False, "loss"),
        ("--", (0,), True, "loss"),
        ("-c", (0,), True, "win"),
    ],
)
def test_the_fanfare_takes_the_peoples_part(computers, winners, has_master, heard):
    players = [Player("Ada", "blue", "easy" if each == "c" else None) for each in computers]
    assert fanfare(Outcome(winners), players, has_master) == heard


def test_mute_and_volume_are_obeyed_and_kept(user, sound):
    user.window.menus.mute.trigger()
    user.sit_down()
    user.scene.play(Roll())
    assert (sound.starts, sound.heard()) == (0, [])
    assert Settings.load().sound.muted
    section = show_settings(user)
    for _ in range(3):
        user.press("Quieter")
    assert (sound.orders[-1].gain, section.meter.lit) == (0.25, 5)
    assert not user.window.menus.mute.isChecked()
    user.press("Sound")
    assert sound.orders[-1] == Hush()
    assert (Settings.load().sound.volume, Settings.load().sound.muted) == (5, True)


def test_the_settings_say_why_it_is_silent_and_what_to_do(user, sound, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    section = show_settings(user)
    for status, words in (
        (Status(lack="extra"), "pip install PySide6-Addons=="),
        (Status(lack="libraries", cause="libpulse.so.0: cannot open"), "(libpulse.so.0)"),
        (Status(), "No speaker was found. Plug one in"),
        (Status("Earphones", is_refused=True), "Earphones cannot be opened"),
    ):
        sound.become(status)
        assert words in section.trouble.text()
        assert section.trouble.isVisible()
        assert "Microphone" not in user.buttons()
    sound.status = BOTH
    user.press("Try again")
    assert not section.trouble.isVisible()


def test_a_process_that_died_is_replaced_at_the_next_table(user, sound):
    user.sit_down()
    sound.ended.emit("It ended with status 9.")
    user.scene.play(Roll())
    assert "has stopped. It ended with status 9." in show_settings(user).trouble.text()
    assert sound.starts == 1
    user.press("Done")
    user.sit_down()
    assert sound.starts == 2
