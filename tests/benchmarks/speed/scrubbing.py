"""Stepping back along the timeline: the board, panels and log, painted."""

from tabletop.engine.values import MASTER
from tests.benchmarks.speed.rows import latency
from tests.benchmarks.speed.tables import fullest_board, sample
from tests.benchmarks.speed.windows import FIRST_LOOK, open_window, painted, wait

MOST_STEPS = 500
LIMIT = 16


def steps_back(screen, most=MOST_STEPS):
    """From the end. The first step also turns the screen into a replay, and is left out."""
    end = screen.viewpoint.timeline.end
    return [painted(screen.bar.go_to, at) for at in range(end - 1, -1, -1)[: 1 + most]][1:]


def measure(game):
    with open_window() as window:
        painted(window.start_table, sample(game).ledger)
        wait(FIRST_LOOK)
        name = f"Scrub step, painted: {game.traits.title}"
        yield latency(name, steps_back(window.page.front), LIMIT)
        if game.traits.id == "dragonstrike":
            painted(window.start_table, fullest_board().ledger)
            painted(window.page.curtain.lift, MASTER)
            name = "Scrub step, painted: its fullest board"
            yield latency(name, steps_back(window.page.front), LIMIT)
