"""From starting the process to a painted lobby, with 1,000 saved tables."""

import os
import subprocess
import sys
from time import perf_counter

from tabletop.bots.computer import autoplay
from tabletop.games import GAMES
from tabletop.storage.store import Store
from tests.benchmarks.figures import Figure
from tests.support.tables import new_table

TABLES = 1000
LAUNCHES = 20

# The real command, which reports once the shelf's first painting has been flushed.
CHILD = """
import os
from tabletop_ui.cli.main import main
from PySide6.QtCore import QTimer
from tabletop_ui.shell.lobby.shelf import Shelf

def report():
    print("painted", flush=True)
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


def launch(home):
    environment = os.environ | {"DRAGON_TABLE_HOME": str(home)}
    # As on a user's machine, where Python keeps what it has compiled.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    started = perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", CHILD], env=environment, stdout=subprocess.PIPE
    ) as child:
        assert child.stdout.readline().strip() == b"painted"
        return (perf_counter() - started) * 1000


def measure(home):
    store = Store(home / "library.sqlite")
    fill(store)
    store.close()
    times = [launch(home) for _ in range(LAUNCHES)]
    yield Figure(f"Launch to a painted lobby, {TABLES:,} tables", times, 1500)
