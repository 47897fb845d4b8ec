"""Questioning a monster, and a Feat of the hero's own devising."""

import pytest

from tabletop.games.dragonstrike import moves
from tabletop_ui.games.dragonstrike.talking import seconds_left
from tabletop_ui.shell.table import host
from tests.ui.games.dragonstrike.tables import seat_at, small_table

GRUB = "[orc at B1]; name: Grub; notes: Fears geese.; ask The key: Under the mat."


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(host, "monotonic", lambda: now[0])
    return now


@pytest.fixture
def asking(clock, start):
    hero = start("warrior A1", GRUB)
    clock[0] = 500
    hero.make(moves.Question("Warrior", "Grub"))
    return hero


def test_a_monsters_notes_are_only_on_the_secret_screen(asking):
    asking.make(moves.Ask())
    assert "Grub" in asking.reading
    assert "geese" not in asking.reading
    assert "mat" not in asking.reading
    button = asking.hold_peek()
    assert "geese" in asking.reading
    assert "Under the mat." in asking.reading
    asking.let_go(button)
    assert "geese" not in asking.reading


def test_answers_are_kept_as_clues(asking):
    asking.make(moves.Ask("The key"))
    asking.make(moves.Ask())
    asking.press("Write down")
    asking.type(asking.dialog.field, "Go north.")
    asking.press("Done")
    asking.make(moves.StopAsking())
    asking.press("The story")
    assert "Under the mat." in asking.reading
    assert "Go north." in asking.reading


@pytest.mark.parametrize("is_behind_the_curtain", [False, True])
def test_the_minute_runs_out_once(asking, clock, qtbot, is_behind_the_curtain):
    if is_behind_the_curtain:
        asking.take_the_device()
    began = asking.table.head
    clock[0] += 59
    qtbot.waitUntil(lambda: "0:01" in asking.reading)
    clock[0] += 1
    qtbot.waitUntil(lambda: asking.known.pending is None)
    assert (asking.last_move, asking.table.head.parent) == (moves.StopAsking(), began)
    assert is_behind_the_curtain or "minute" in asking.notice


def test_an_other_feat_is_described_and_judged(start):
    hero = start()
    hero.press("Actions", "Feat")
    if hero.find("something else"):
        hero.press("something else")
    hero.confirm()
    hero.type(hero.dialog.field, "Juggle the cheese")
    hero.press("Done")
    assert hero.known.pending.words == "Juggle the cheese"
    assert "Juggle" in hero.reading
    hero.make(moves.JudgeFeat("strength"))
    if hero.known.pending:
        hero.make(moves.CarryOn())
    assert hero.known.pending is None
    assert hero.known.turn.deeds


@pytest.mark.parametrize(
    ("topics", "words"), [("", "nothing to"), ("; ask A: B.", "nothing more to")]
)
def test_a_monster_with_nothing_to_tell_leaves_one_button_and_no_clock(player, topics, words):
    table = small_table("warrior A1", f"[orc at B1]; name: Grub{topics}", master="normal")
    hero = seat_at(player, table)
    hero.make(moves.Question("Warrior", "Grub"))
    if topics:
        assert "up to 4 questions" in hero.prompt
        hero.make(moves.Ask("A"))
        assert "B." in hero.reading
    assert f"Grub has {words} tell." in hero.prompt
    assert seconds_left(hero.scene) is None
    assert not (hero.scene.tray() and hero.scene.tray().choices)
    hero.confirm()
    assert hero.last_move == moves.StopAsking()


def test_a_person_may_always_be_asked_aloud(start):
    hero = start("warrior A1", "[orc at B1]")
    hero.make(moves.Question("Warrior", "Orc 1"))
    assert "up to 4 questions" in hero.prompt
