"""The Hint button, and `hard` thinking in its own process."""

from functools import partial
from multiprocessing import active_children
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPointF

from tabletop.bots import processes
from tabletop.bots.computer import ask, autoplay
from tabletop.bots.hint import ask_for_hint
from tabletop.engine.players import Player
from tabletop.engine.values import Audience
from tabletop.games import GAMES
from tabletop.games.drachenturm.events import TileTurned
from tabletop.games.fluss_der_drachen.moves import NameMooring, PlaceDragons
from tabletop.games.lava_dragon.moves import Step
from tabletop_ui.shell.table import computers
from tests.support.tables import new_table

HARD = Player("Hal", "green", "hard")
LONG_ENOUGH = 60_000


@pytest.fixture
def no_processes(monkeypatch):
    """As on a machine that allows none. It also saves each test the time to start one."""

    def refuse():
        raise processes.WorkerLost

    monkeypatch.setattr(processes, "_start", refuse)


def awaiting(game, kind, **seating):
    """A table where the next move is of this kind."""
    table = new_table(GAMES[game], **seating)
    while not isinstance(table.legal_moves(table.next_seat)[0], kind):
        autoplay(table)
    return table


def take_a_hint(user):
    user.press("Hint")
    user.qtbot.waitUntil(lambda: "Do it" in user.buttons(), timeout=LONG_ENOUGH)


def test_a_hint_tells_points_at_and_makes_the_move_of_hard(user, no_processes):
    table = awaiting("lava-dragon", Step)
    move = ask(table, table.next_seat, "hard").answer()
    user.resume(table)
    take_a_hint(user)
    assert user.prompt == f"Hint: step to {move.to}."
    assert user.page.pane.view.pointer.at == user.scene.camera.top(move.to)
    user.press("Do it")
    assert (user.table.head.move, user.page.pane.view.pointer) == (move, None)


def test_closing_a_hint_leaves_the_screen_and_the_record_as_they_were(user, no_processes):
    user.sit_down()
    before = user.prompt, user.board_picture(), len(user.table.ledger.records)
    take_a_hint(user)
    assert user.board_picture() != before[1]
    user.press("Close")
    assert (user.prompt, user.board_picture(), len(user.table.ledger.records)) == before


def test_a_hint_goes_when_the_person_begins_a_move_of_their_own(user, no_processes):
    user.sit_down(game="dragon-hunters", tiles=10)
    take_a_hint(user)
    user.tap(user.scene.targets()[0].at)
    assert "Lay it" in user.buttons()
    assert user.page.pane.view.pointer is None


def test_a_hint_brings_its_place_into_sight(user, no_processes):
    user.resume(awaiting("lava-dragon", Step))
    view = user.page.pane.view
    view.zoom(4, QPointF(0, 0))
    take_a_hint(user)
    assert view.viewport().rect().contains(view.mapFromScene(*view.pointer.at))


def test_there_is_no_hint_in_the_past(user, no_processes):
    user.resume(awaiting("lava-dragon", Step))
    take_a_hint(user)
    user.keys("Home")
    assert not user.buttons()["Hint"].isEnabled()
    assert user.page.pane.view.pointer is None


def test_a_private_choice_has_a_hint_only_behind_the_curtain(user):
    user.resume(awaiting("fluss-der-drachen", PlaceDragons))
    assert not user.buttons()["Hint"].isEnabled()
    user.press("Only I am looking")
    take_a_hint(user)
    assert user.prompt.startswith("Hint: put ")


def test_a_hint_on_the_open_table_says_that_it_lacks_the_seats_secrets(user):
    user.resume(awaiting("fluss-der-drachen", NameMooring))
    take_a_hint(user)
    assert user.prompt.endswith("It cannot see your cave card.")


def test_a_hint_for_the_only_person_uses_their_card_and_no_computers(user):
    table = awaiting("fluss-der-drachen", NameMooring, computers={1: "easy"})
    caves = ask_for_hint(table, 0, Audience.PUBLIC).view.caves
    assert [card is not None for card in caves] == [True, False]
    user.resume(table)
    take_a_hint(user)
    assert "cannot see" not in user.prompt


def test_a_hint_for_the_only_hero_has_none_of_a_computer_dragon_masters_secrets():
    table = new_table(GAMES["dragonstrike"], 2, computers={0: "easy"})
    while table.next_seat != 1:
        autoplay(table)
    assert ask_for_hint(table, 1, Audience.PUBLIC).view == table.view(1) != table.view(0)


@pytest.mark.parametrize(("viewer", "is_known"), [(Audience.PUBLIC, False), (1, False), (0, True)])
def test_a_hint_has_a_seats_card_only_on_that_seats_screen_and_never_anothers(viewer, is_known):
    caves = ask_for_hint(awaiting("fluss-der-drachen", NameMooring), 0, viewer).view.caves
    assert [card is not None for card in caves] == [is_known, False]


def test_a_hint_does_not_know_a_tile_that_was_turned_back():
    def turned_back(question):
        return [s for s in question.seen if isinstance(s, TileTurned) and s.goes_back]

    table = new_table(GAMES["drachenturm"])
    while not turned_back(ask(table, table.next_seat, "hard")):
        autoplay(table)
    question = ask_for_hint(table, table.next_seat, Audience.ALL)
    assert (turned_back(question), question.view.board.turned) == ([], None)


def test_hard_answers_from_a_process_without_qt_which_goes_with_the_window(user, qtbot):
    user.sit_down(HARD, Player("Ada", "blue"))
    expected = ask(user.table, 0, "hard").answer()
    qtbot.waitUntil(lambda: user.table.head.move is not None, timeout=LONG_ENOUGH)
    assert (user.table.head.move, len(active_children())) == (expected, 1)
    workers = user.window.page._computers._mind._process
    modules = workers.submit(partial(eval, "list(__import__('sys').modules)")).result(60)
    assert "tabletop.bots.search" in modules
    assert "PySide6" not in modules
    user.window.close()
    assert active_children() == []


def test_undo_stops_hard_in_the_middle_of_a_thought(user, qtbot, monkeypatch):
    endless = SimpleNamespace(is_searched=True, answer=partial(exec, "while True: pass"))
    monkeypatch.setattr(computers, "ask", lambda *asked: endless)
    user.sit_down("Ada", HARD)
    user.scene.play(user.table.legal_moves(0)[0])
    qtbot.waitUntil(lambda: len(active_children()) == 1, timeout=LONG_ENOUGH)
    user.keys("Ctrl+Z")
    qtbot.waitUntil(lambda: not active_children(), timeout=LONG_ENOUGH)
    assert user.table.head.move is None
