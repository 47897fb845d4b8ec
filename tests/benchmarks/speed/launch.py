"""From starting the process to a painted lobby, with 1,000 saved tables."""

import os
import subprocess
import sys
from time import perf_counter

from tabletop.bots.computer import autoplay
from tabletop.games import GAMES
from tabletop.storage.store import Store, home, library_path
from tests.benchmarks.speed import stopwatch
from tests.benchmarks.speed.rows import latency
from tests.support.tables import new_table

TABLES = 1000
LAUNCHES = 20

# The real command, which reports once the shelf's first painting has been flushed.
CHILD = """
import os, time
if profile_file := os.environ.get("PROFILE_FILE"):
    import cProfile
    profile = cProfile.Profile(time.process_time)
    profile.enable()

from tabletop_ui.cli.main import main
from PySide6.QtCore import QTimer
from tabletop_ui.shell.lobby.shelf import Shelf

def report():
    print(time.process_time(), flush=True)
    if profile_file:
        profile.dump_stats(profile_file)
    os._exit(0)

paint = Shelf.paintEvent
Shelf.paintEvent = lambda shelf, event: (paint(shelf, event), QTimer.singleShot(0, report))[0]
main()
"""


def fill(store):
    """Copies of twenty games, half of them finished and half stopped after sixty moves."""
    games = [new_table(GAMES["lava-dragon"], 2 + seed % 3, seed=seed) for seed in range(20)]
    for index, table in enumerate(games):
        while not table.outcome and (index % 2 or table.head.depth < 60):
            autoplay(table)
    for index in range(TABLES):
        store.add(games[index % len(games)].ledger)


def launch():
    profile = str(home() / "launch.profile") if stopwatch.is_profiling else ""
    environment = os.environ | {"PROFILE_FILE": profile}
    # As on a user's machine, where Python keeps what it has compiled.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    started = perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", CHILD], env=environment, stdout=subprocess.PIPE
    ) as child:
        worked, elapsed = float(child.stdout.readline()), perf_counter() - started
    return stopwatch.Lap(1000 * (worked if stopwatch.in_processor_time else elapsed), None, profile)


def measure():
    store = Store(library_path())
    fill(store)
    store.close()
    launch()
    laps = [launch() for _ in range(1 if stopwatch.is_profiling else LAUNCHES)]
    yield latency(f"Launch to a painted lobby of {TABLES:,} tables", laps, 1000)
