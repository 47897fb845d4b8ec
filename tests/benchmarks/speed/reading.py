"""Reading a game's sample replay from its file, beside python-chess reading PGN from one."""

from tabletop.storage.replay import read_replay
from tabletop.storage.store import home
from tests.benchmarks.speed.peers import long_chess_game, read_pgn
from tests.benchmarks.speed.rows import race
from tests.benchmarks.speed.stopwatch import timed
from tests.benchmarks.speed.tables import sample_file

ROUNDS = 60


def read_ours(path):
    return len(read_replay(path).tree.steps) - 1


def measure(game):
    ours, theirs = sample_file(game), home() / "game.pgn"
    theirs.write_text(str(long_chess_game()))
    rounds = [(timed(read_ours, ours), timed(read_pgn, theirs)) for _ in range(1 + ROUNDS)]
    name = f"Reading a replay, events a second: {game.traits.title}"
    yield race(name, rounds[1:], "python-chess, PGN", 1)
