"""The inspector, stepping through a Lava Dragon history of 10,000 events with the board."""

from random import Random

from tabletop.review.breakpoints import OnChange
from tabletop.storage.store import Store
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.shell.window import Window
from tests.benchmarks.figures import Figure, painted
from tests.benchmarks.long_history import EVENTS, endless_game

PLACES = 10
STEPS = 12
"""Each way, from each place."""


def measure(home):
    application()
    store = Store(home / "library.sqlite")
    window = Window(store)
    window.resize(1440, 900)
    window.show()
    painted(window.resume, store.add(endless_game().ledger).journal.id)
    yield Figure("Inspect 10,000 events: open", [painted(window.menus.inspect.trigger)], 500)

    inspector, rng = window.page.front.dock.inspector, Random(2)
    probe = inspector.probe
    for tab, unit, step in (
        ("Changes", "event", probe.step_event),
        ("State", "event", probe.step_event),
        ("Changes", "move", probe.step_move),
    ):
        inspector.details.choose(tab)
        times = []
        for _ in range(PLACES):
            painted(probe.go_to, rng.randrange(EVENTS - 100))
            times += [painted(step, way) for way in (1, -1) for _ in range(STEPS)]
        yield Figure(f"Inspect 10,000 events: step by {unit}, {tab} tab", times, 16)

    painted(probe.go_to, 0)
    probe.set_breakpoint(OnChange(("board", "winner")), True)
    yield Figure("Inspect 10,000 events: run past all", [painted(probe.run, 1)], 500)
    search = inspector.events.search.setText
    yield Figure("Inspect 10,000 events: search", [painted(search, "lava e8")], 500)
    window.close()
    store.close()
