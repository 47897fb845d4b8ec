"""Opening, and jumping about in, a Lava Dragon history of 10,000 events."""

from random import Random

from tests.benchmarks.speed.rows import latency
from tests.benchmarks.speed.tables import EVENTS, endless_game
from tests.benchmarks.speed.windows import open_window, painted

SEEKS = 300
OPENINGS = 20


def measure():
    with open_window() as window:
        table_id = window.store.add(endless_game().ledger).journal.id
        openings = []
        for _ in range(OPENINGS):
            painted(window.show_lobby)
            openings.append(painted(window.resume, table_id))
        yield latency("10,000 events: open, painted", openings, 500)
        bar, places = window.page.front.bar, Random(2).sample(range(EVENTS), SEEKS)
        yield latency("10,000 events: seek, painted", [painted(bar.go_to, at) for at in places], 16)
