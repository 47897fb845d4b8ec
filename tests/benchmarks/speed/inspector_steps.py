"""The inspector, stepping through a Lava Dragon history of 10,000 events with the board."""

from random import Random

from tabletop.review.breakpoints import OnChange
from tests.benchmarks.speed.rows import latency
from tests.benchmarks.speed.tables import EVENTS, endless_game
from tests.benchmarks.speed.windows import open_window, painted

PLACES = 6
STEPS = 12
"""Each way, from each place."""


def measure():
    with open_window() as window:
        painted(window.start_table, endless_game().ledger)
        yield latency("Inspect 10,000 events: open", [painted(window.menus.inspect.trigger)], 500)

        inspector, rng = window.page.front.dock.inspector, Random(2)
        probe = inspector.probe
        for tab, unit, step in (
            ("Changes", "event", probe.step_event),
            ("State", "event", probe.step_event),
            ("Changes", "move", probe.step_move),
        ):
            inspector.details.choose(tab)
            laps = []
            for _ in range(PLACES):
                painted(probe.go_to, rng.randrange(EVENTS - 100))
                laps += [painted(step, way) for way in (1, -1) for _ in range(STEPS)]
            yield latency(f"Inspect 10,000 events: step by {unit}, {tab} tab", laps, 16)

        painted(probe.go_to, 0)
        probe.set_breakpoint(OnChange(("board", "winner")), True)
        yield latency("Inspect 10,000 events: run past all", [painted(probe.run, 1)], 500)
        search = inspector.events.search.setText
        yield latency("Inspect 10,000 events: search", [painted(search, "lava e8")], 500)
