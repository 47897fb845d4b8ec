"""The share of a core that a table takes while a person thinks about their move."""

from time import perf_counter, process_time

from tests.benchmarks.speed.rows import under
from tests.benchmarks.speed.stopwatch import profile_of, timed
from tests.benchmarks.speed.tables import unfinished_sample
from tests.benchmarks.speed.windows import FIRST_LOOK, open_window, painted, wait

SECONDS = 3


def measure(game):
    table = unfinished_sample(game)
    places = [node for node in table.ledger.tree.line if not node.in_run]
    table.jump(places[len(places) * 3 // 4])
    with open_window() as window:
        painted(window.start_table, table.ledger)
        assert window.page.front.viewpoint.actor is not None
        wait(FIRST_LOOK)
        started = perf_counter()
        lap = timed(wait, SECONDS, clock=process_time)
        share = lap.milliseconds / 1000 / (perf_counter() - started)
    name = f"An idle table's share of a core: {game.traits.title}"
    yield under(name, 100 * share, 1, "%", profile_of([lap]))
