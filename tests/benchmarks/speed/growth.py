"""What is left behind by opening and closing tables, of each game in turn."""

import gc

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from tabletop.engine.ledger import Ledger
from tabletop.games import GAMES
from tabletop_ui.kit.keyed_scene import KeyedScene
from tests.benchmarks.speed.rows import Row
from tests.benchmarks.speed.stopwatch import allocations, trace_if_profiling
from tests.benchmarks.speed.tables import unfinished_sample
from tests.benchmarks.speed.windows import FIRST_LOOK, megabytes, open_window, painted, wait

TABLES = 50
WARMING_ROUNDS = 3
SLACK = 0.02
"""The share by which resident memory wanders, as the allocator takes pages and gives them back."""


def visit_each(window, tables, seconds=0):
    for table in tables:
        painted(window.resume, table)
        wait(seconds)
        painted(window.show_lobby)


def alive(window):
    """Qt's objects, and the tables and scenes that Python still holds. Nothing is collected."""
    painted(lambda: None)
    ours = sum(isinstance(each, Ledger | KeyedScene) for each in gc.get_objects())
    return ours + len({*window.findChildren(QObject), *QApplication.allWidgets()})


def measure():
    with open_window() as window:
        tables = [window.store.add(unfinished_sample(g).ledger).journal.id for g in GAMES.values()]
        # The caches of pictures fill first. They are bounded, and are counted in the peak.
        visit_each(window, tables, FIRST_LOOK / 2)
        visit_each(window, tables * (WARMING_ROUNDS - 1))
        objects, before = alive(window), megabytes("VmRSS")
        trace_if_profiling()
        visit_each(window, tables * (TABLES // len(tables)))
        more, after = alive(window) - objects, megabytes("VmRSS")
        yield Row(
            f"Growth over {TABLES} tables opened and closed",
            f"{more:+} objects; {after - before:+.1f} MB on {before:.0f}",
            f"none; within {SLACK:.0%}",
            more <= 0 and after <= before * (1 + SLACK),
            allocations(),
        )
