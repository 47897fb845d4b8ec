"""Dragon Hunters: random play beside python-chess, a whole game's memory, and a full board."""

import gc
import tracemalloc
from functools import reduce
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from PySide6.QtTest import QTest

from tabletop.engine.chance import SeededChance
from tabletop.engine.table import Table
from tabletop.games import GAMES
from tabletop.storage.replay import read_replay
from tabletop.storage.store import Store
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.shell.window import Window
from tests.benchmarks.figures import Amount, Figure, painted

SAMPLE = Path(__file__).parents[2] / "replays" / "dragon-hunters.jsonl"
ROUNDS = 31
GAMES_A_ROUND = 5
STEPS = 250


def our_random_game(seed):
    """With the base game and the dragon. Returns how many moves were chosen."""
    game, rng, chance = GAMES["dragon-hunters"], Random(seed), SeededChance(seed, {})
    options = game.traits.settle({"hunters": False})
    state = game.initial(2, options, game.load(options))
    state, moves = reduce(game.evolve, game.start(state, chance), state), 0
    while awaited := game.to_act(state):
        move = rng.choice(game.legal_moves(game.view(state, awaited[0])))
        state, moves = game.advance(state, awaited[0], move, chance), moves + 1
    return moves


def random_chess_game(seed):
    import chess

    board, rng = chess.Board(), Random(seed)
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return len(board.move_stack)


def moves_a_second(play, first_seed):
    started = process_time()
    moves = sum(map(play, range(first_seed, first_seed + GAMES_A_ROUND)))
    return moves / (process_time() - started)


def random_play():
    """The two take turns, so that a busy moment falls on both."""
    seeds = range(0, ROUNDS * GAMES_A_ROUND, GAMES_A_ROUND)
    rates = [
        [moves_a_second(play, s) for play in (our_random_game, random_chess_game)] for s in seeds
    ]
    ours, theirs = map(median, zip(*rates, strict=True))
    return Amount(
        "Dragon Hunters: random play; target python-chess", ours, theirs, "moves/s", at_least=True
    )


def memory():
    read_replay(SAMPLE)
    gc.collect()
    tracemalloc.start()
    ledger = read_replay(SAMPLE)
    gc.collect()
    used = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return Amount(
        f"Dragon Hunters: all {len(ledger.tree.steps)} states of a game", used / 1e6, 5, "MB"
    )


def measure(home):
    yield random_play()
    yield memory()
    application()
    store = Store(home / "library.sqlite")
    window = Window(store)
    window.resize(1440, 900)
    window.show()
    painted(window.start_table, Table(read_replay(SAMPLE)).ledger)
    # As anyone would, look at the finished board for a moment first.
    QTest.qWait(3000)
    viewpoint = window.page.front.viewpoint
    end = viewpoint.timeline.end
    painted(viewpoint.seek, end - 1)
    steps = [painted(viewpoint.seek, at) for at in range(end - 2, end - 2 - STEPS, -1)]
    yield Figure("Dragon Hunters: a scrub step on a full board, painted", steps, 16)
    window.close()
    store.close()
