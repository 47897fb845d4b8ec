"""Questioning a monster, and a Feat of the hero's own devising."""

import pytest

from tabletop.games.dragonstrike import moves
from tabletop_ui.shell.table import host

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
