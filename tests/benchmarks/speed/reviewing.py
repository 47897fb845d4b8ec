"""Scrubbing with the review open: through each sample, and through 10,000 events."""

from random import Random
from time import monotonic

from msgspec.structs import replace

from tabletop.games import GAMES
from tests.benchmarks.speed.rows import latency
from tests.benchmarks.speed.scrubbing import LIMIT, steps_back
from tests.benchmarks.speed.tables import endless_game, sample
from tests.benchmarks.speed.windows import open_window, painted, wait

STEPS = 200
NOTES = 50
PATIENCE = 6
"""Seconds. A history that takes longer is scrubbed while its graph is still being worked out."""


def annotated(table):
    timeline = table.timeline()
    for position in Random(3).sample(range(timeline.end), NOTES):
        table.write_note(replace(timeline.blank_note(position), text="Worth another look."))
    return table


def measure():
    tables = {game.traits.title: sample(game) for game in GAMES.values()}
    with open_window() as window:
        for name, table in {**tables, "10,000 events": endless_game()}.items():
            painted(window.start_table, annotated(table).ledger)
            screen = window.page.front
            painted(screen.toggle_review)
            analyst, deadline = screen.review.analyst, monotonic() + PATIENCE
            while analyst.stage == "working" and monotonic() < deadline:
                wait(0.05)
            yield latency(f"Scrub step in the review: {name}", steps_back(screen, STEPS), LIMIT)
