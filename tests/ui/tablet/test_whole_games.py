"""Each game, from its box in the lobby to its result, by nothing but touches on the window."""

from random import Random

import pytest
from PySide6.QtCore import QPoint

from tabletop.bots.computer import ask
from tabletop.engine.values import MASTER, Audience
from tabletop.games.dragon_hunters.bots.computer import choose
from tabletop_ui.games.drachenturm import building, side
from tabletop_ui.games.drachenturm.steady_hands import HELD_AT
from tabletop_ui.games.fluss_der_drachen import scene as fluss_scene
from tabletop_ui.shell.table.result_card import ResultCard
from tests.games.drachenturm.tables import board, square_of
from tests.ui.games.drachenturm.rescuers import WithFingers
from tests.ui.games.dragon_hunters import clicker
from tests.ui.games.dragonstrike.player import win
from tests.ui.games.fluss_der_drachen.crew import Crew
from tests.ui.games.lava_dragon.climber import tap_next_move
from tests.ui.glass import PALM, middle
from tests.ui.tablet.toucher import Toucher, TouchingPlayer


@pytest.fixture
def sit_down(toucher, monkeypatch):
    """At a game's set-up."""

    def sit_down(title, seed, size):
        monkeypatch.setattr("secrets.randbits", lambda bits: seed)
        user = toucher
        user.window.resize(*size)
        user.settle()
        user.press(title)
        return user

    return sit_down


def start_with_a_palm_down(user):
    """It lies on the board's corner for the whole game."""
    user.press("Start the game")
    user.glass.press(50, middle(user.page.pane, QPoint(40, 140)), PALM)


def result(user):
    user.qtbot.waitUntil(lambda: user.page.findChild(ResultCard) is not None)
    words = user.page.findChild(ResultCard).accessibleName()
    user.press("Rematch")
    user.press("The next player starts")
    assert user.table.outcome is None
    user.glass.set({})
    return words


def test_lava_dragon_in_full_screen(sit_down):
    user = sit_down("Lava Dragon", 11, (1024, 640))
    user.press("Menu")
    user.pick_from_menu("Full screen")
    for row, name in zip(user.page.seats.rows, ("Åsa", "Björn"), strict=True):
        user.choose(row.who, "Person")
        user.type(row.name, name)
    user.choose(user.page.seats.rows[1].edge, "Top")
    start_with_a_palm_down(user)
    while user.table.outcome is None:
        tap_next_move(user)
    winner = ("Åsa", "Björn")[user.table.outcome.winners[0]]
    assert (result(user), user.window.isFullScreen()) == (f"{winner} wins!", True)
    user.press("Menu")
    user.pick_from_menu("Full screen")
    assert not user.window.isFullScreen()


def test_dragon_hunters(sit_down, monkeypatch):
    monkeypatch.setattr(clicker, "tap", Toucher.tap)
    user = sit_down("Dragon Hunters", 3, (1280, 800))
    user.choose(user.page.options[0].control, "24")
    user.choose(user.page.seats.rows[1].who, "Person")
    start_with_a_palm_down(user)
    rng = Random(1)
    while user.table.outcome is None:
        head = user.table.head
        clicker.make(user, choose(user.scene.frame.view, (), "easy", rng))
        assert user.table.head.parent is head
    end = user.scene.board
    assert len(end.land.tiles) + len(end.discarded) + len(end.aside) == 24
    assert "win" in result(user)


def test_dragonstrike(sit_down):
    user = sit_down("DragonStrike", 6, (1280, 800))
    for label in ("Change the adventure", "Three Big Bangs", "The Stolen Seal", "Choose"):
        user.press(label)
    user.press("Add a player")
    user.choose(user.page.seats.rows[0].who, "Person")
    start_with_a_palm_down(user)
    player = TouchingPlayer(user.qtbot, user.window)
    look_behind_the_curtain(player)
    win(player, player)
    assert user.table.outcome.winners == (1, 2)
    assert result(user)


def look_behind_the_curtain(player):
    for choice, answer in (("Set a PIN", "Set the PIN"), ("Dragon Master", "Nobody else")):
        player.press("Viewing")
        player.pick_from_menu(choice)
        player.press(*"2048", answer)
    assert player.viewer == MASTER
    player.press("Hide")
    assert player.viewer is Audience.PUBLIC


def test_drachenturm_with_steady_hands(sit_down):
    user = sit_down("Drachenturm", 7, (1280, 800))
    user.press("Add a player")
    user.choose(user.page.seats.rows[1].who, "Person")
    user.switch("beginners", False)
    user.switch("steady-hands", True)
    start_with_a_palm_down(user)
    while not board(user.table).is_built:
        piece = (*board(user.table).free_markings, "level")[0]
        user.tap(building.square_at(square_of(user.table, piece)))
        carry(user, piece)
    user.tap(building.slider_spots()[0].at)
    assert WithFingers(user).play_out().phase == "saved"
    assert result(user) == "Zaffira is free!"


def carry(user, piece):
    now, view = board(user.table), user.page.pane.view
    x, y = side.place_for(now, piece)
    way = building.piece_spots(now)[0].at, (x, y - HELD_AT * (piece != "level"))
    start, end = (middle(view.viewport(), view.mapFromScene(*point)) for point in way)
    user.glass.press(1, start)
    user.glass.move(1, end)
    user.window.clock.advance(0.3)
    user.glass.lift(1)
    user.settle()


def test_fluss_der_drachen(sit_down, monkeypatch):
    monkeypatch.setattr(fluss_scene, "SECOND_TAP", 0)
    user = sit_down("Fluss der Drachen", 3, (800, 1280))
    user.choose(user.page.seats.rows[1].who, "Person")
    start_with_a_palm_down(user)
    races = 0
    for _ in range(200):
        if user.table.outcome is not None:
            break
        if user.table.head.in_run:
            crew, races = Crew(user), races + 1
            crew.count_down()
            crew.race(crew.blow_by_touch)
        elif "Go!" in user.buttons():
            user.press("Go!")
        else:
            make_the_computers_choice(user)
    assert races >= 3
    assert result(user).endswith("rules the dragons!")


def make_the_computers_choice(user):
    """Where that takes several taps, such as hiding the dragons, any way of doing it."""
    pointer = user.scene.pointer(ask(user.table, user.table.next_seat, "hard").answer())
    onward = [each for each in user.scene.targets() if not each.label.startswith(("Pick", "Fetch"))]
    user.tap((pointer or onward[0]).at)
