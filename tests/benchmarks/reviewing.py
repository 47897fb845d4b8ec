"""Scrubbing with the review open: through each sample, and through 10,000 events."""

from pathlib import Path
from random import Random

from msgspec.structs import replace
from PySide6.QtCore import QDeadlineTimer
from PySide6.QtTest import QTest

from tabletop.engine.table import Table
from tabletop.games import GAMES
from tabletop.storage.replay import read_replay
from tabletop.storage.store import Store
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.shell.window import Window
from tests.benchmarks.figures import Figure, painted
from tests.benchmarks.long_history import endless_game

REPLAYS = Path(__file__).parents[2] / "replays"
STEPS = 300
NOTES = 50
PATIENCE = 15_000
"""Milliseconds. The longest history is scrubbed while its graph is still being worked out."""


def annotated(table):
    timeline = table.timeline()
    for position in Random(3).sample(range(timeline.end), NOTES):
        table.write_note(replace(timeline.blank_note(position), text="Worth another look."))
    return table


def measure(home):
    application()
    window = Window(Store())
    window.resize(1440, 900)
    window.show()
    tables = {
        game.traits.title: Table(read_replay(REPLAYS / f"{name}.jsonl"))
        for name, game in GAMES.items()
    }
    for name, table in {**tables, "10,000 events": endless_game()}.items():
        painted(window.start_table, annotated(table).ledger)
        screen = window.page.front
        painted(screen.toggle_review)
        analyst, patience = screen.review.furniture.chances.analyst, QDeadlineTimer(PATIENCE)
        while analyst.stage == "working" and not patience.hasExpired():
            QTest.qWait(50)
        end = screen.viewpoint.timeline.end
        places = range(end - 1, max(0, end - 1 - STEPS), -1)
        steps = [painted(screen.bar.go_to, at) for at in places]
        yield Figure(f"Review of {name}: a scrub step, painted", steps, 16)
    window.close()
    window.store.close()
