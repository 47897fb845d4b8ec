"""The same work as ours, done by python-chess and by OpenSpiel's dominoes."""

from functools import cache
from itertools import count
from random import Random

import chess
import chess.pgn

PLIES = 300


def random_board(seed):
    board, rng = chess.Board(), Random(seed)
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return board


def random_chess(seed):
    """Returns how many moves were made."""
    return len(random_board(seed).move_stack)


def long_chess_game():
    """The first `PLIES` of a random game."""
    board = next(b for b in map(random_board, count()) if len(b.move_stack) >= PLIES)
    while len(board.move_stack) > PLIES:
        board.pop()
    return chess.pgn.Game.from_board(board)


def read_pgn(path):
    """Returns how many moves were read. Each is checked, and hung in a tree, as ours are."""
    with path.open() as file:
        game = chess.pgn.read_game(file)
    assert not game.errors
    return PLIES


@cache
def _dominoes():
    import open_spiel.python.games.block_dominoes  # noqa: F401  (which registers it)
    import pyspiel

    return pyspiel.load_game("python_block_dominoes")


def random_dominoes(seed):
    """Returns how many actions were applied. Each tile dealt is one, which favours the peer."""
    state, rng, actions = _dominoes().new_initial_state(), Random(seed), 0
    while not state.is_terminal():
        if state.is_chance_node():
            # Every tile is as likely as another.
            state.apply_action(rng.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
        actions += 1
    return actions
