"""The parts of the benchmark. Each is a module here, whose `measure` yields its rows."""

import os
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from tempfile import TemporaryDirectory

from tabletop.games import GAMES
from tests.benchmarks.speed import stopwatch

EVERY_GAME = tuple(GAMES)

PARTS = {
    "seek": (),
    "reading": EVERY_GAME,
    "random_play": ("lava-dragon", "dragon-hunters", "dragonstrike"),
    "taps": EVERY_GAME,
    "scrubbing": EVERY_GAME,
    "frames": ("drachenturm", "fluss-der-drachen"),
    "launch": (),
    "idle": EVERY_GAME,
    "memory": EVERY_GAME,
    "growth": (),
    "scaling": EVERY_GAME,
    "long_history": (),
    "master_turn": (),
    "reviewing": (),
    "inspector_steps": (),
}
"""Each with the games that it measures, one at a time."""

WITH_PEERS = ("seek", "reading", "random_play")


def jobs_named(names):
    """A part and a game, or None, for each measuring that such as `taps:dragonstrike` asks for."""
    jobs = []
    for name in names:
        part, _, game = name.partition(":")
        if part not in PARTS:
            raise LookupError(f"There is no part {part}. Choose from: {', '.join(PARTS)}.")
        if game and game not in PARTS[part]:
            games = ", ".join(PARTS[part]) or "no game"
            raise LookupError(f"{part} takes {games}, not {game}.")
        jobs += [(part, each) for each in ([game] if game else PARTS[part] or [None])]
    return jobs


def run_apart(part, game, in_processor_time, is_profiling):
    """In a process and a library of its own, so that no part warms the caches of another."""
    with TemporaryDirectory() as home, ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_run, part, game, home, in_processor_time, is_profiling).result()


def _run(part, game, home, in_processor_time, is_profiling):
    os.environ["DRAGON_TABLE_HOME"] = home
    stopwatch.in_processor_time, stopwatch.is_profiling = in_processor_time, is_profiling
    measure = import_module(f"{__package__}.{part}").measure
    return list(measure(GAMES[game]) if game else measure())
