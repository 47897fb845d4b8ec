"""Nothing that a monkey does raises, warns or leaves a mark on the screen.

`DRAGON_TABLE_SOAK=20` adds twenty whole games of each kind, and `20-40` the next twenty.
"""

import os
from random import Random

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QFileDialog

from tabletop.engine.errors import BadRequest
from tabletop.engine.opening import new_ledger
from tabletop.engine.players import COLOURS, EDGES, Player
from tabletop.engine.table import Table
from tabletop.games import GAMES
from tabletop_ui.shell.teaching.coach import Coach
from tests.support.tables import NAMES
from tests.ui.monkey.keeper import Keeper
from tests.ui.monkey.stopped_time import StoppedTime
from tests.ui.positions import played_to, rests

SOAK = range(*map(int, os.environ.get("DRAGON_TABLE_SOAK", "0").split("-")))


@pytest.fixture
def keep(launch, monkeypatch):
    """File dialogs are cancelled, and no other program is started."""
    monkeypatch.setattr(Coach, "is_on_duty", True)
    monkeypatch.setattr(QFileDialog, "exec", lambda *_: 0)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: ("", ""))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda *_: False)
    rng, blink = Random(), QApplication.cursorFlashTime()
    time = StoppedTime(monkeypatch, rng)
    QApplication.setCursorFlashTime(0)

    def keep(table, seed):
        rng.seed(seed)
        return Keeper(launch, rng, time, table)

    yield keep
    time.release()
    QApplication.setCursorFlashTime(blink)


def half_played(game):
    return played_to(game, rests(game)[len(rests(game)) // 2])


def any_table(game, rng):
    """With any seats and options. The last player is a person."""
    levels = [rng.choice((None, None, "easy")) for _ in range(rng.choice(game.traits.seats) - 1)]
    players = [
        Player(NAMES[seat], COLOURS[seat], level, rng.choice(EDGES))
        for seat, level in enumerate((*levels, None))
    ]
    options = {option.name: rng.choice(option.choices) for option in game.traits.options}
    try:
        return Table(new_ledger(game, players, options, rng.getrandbits(32)))
    except BadRequest:
        # Some options rule each other out.
        return any_table(game, rng)


@pytest.mark.parametrize("game", GAMES)
def test_a_monkey_breaks_nothing_and_leaves_no_mark(keep, game):
    keeper = keep(half_played(game), game)
    keeper.let_loose(20)
    keeper.close_in_mid_animation()
    assert "close, moving" in keeper.diary
    keeper.let_loose(20)
    while keeper.moves.total() < 3 and len(keeper.diary) < 200:
        keeper.let_loose(5)
    assert keeper.moves.total() >= 3
    keeper.compare_with_a_fresh_load()


if SOAK:

    @pytest.mark.parametrize("game", GAMES)
    @pytest.mark.parametrize("seed", SOAK)
    def test_a_monkey_sits_through_a_whole_game(keep, game, seed):
        keeper = keep(any_table(GAMES[game], Random(seed)), f"{game} {seed}")
        stride, stage = len(rests(game)) // 10, 0
        while keeper.table.ledger.result is None:
            stage += 1
            keeper.let_loose(40)
            if stage % 2 == 0:
                keeper.compare_with_a_fresh_load()
            elif stage % 4 == 3:
                keeper.close_in_mid_animation()
            keeper.leap(stride * stage)
        keeper.let_loose(60)
        keeper.compare_with_a_fresh_load()
        print(f"{game} {seed}: {len(keeper.diary)} whims, and the moves {dict(keeper.moves)}")
