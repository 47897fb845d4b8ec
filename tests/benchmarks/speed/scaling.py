"""Opening a log ten times as long as usual: reading it, folding it and listing what was seen."""

from tabletop.storage.store import Store, library_path
from tests.benchmarks.speed.rows import Row, median_time
from tests.benchmarks.speed.stopwatch import profile_of, timed, weighed
from tests.benchmarks.speed.tables import EVENTS, endless_game, sample

LONGER = 10
LIMIT = 12
ROUNDS = 9


def played_over(table):
    """Most games cannot last ten times as long, so it is taken back and played again."""
    root, *line = table.ledger.tree.line
    for _ in range(LONGER - 1):
        table.jump(root)
        for node in line:
            table.play(node.seat, node.move)
    return table


def compared(title, store, *tables):
    def opened(table_id):
        table = store.open(table_id)
        table.timeline()
        return table

    def opening(table_id):
        return timed(opened, table_id)._replace(result=None)

    usual, long = (store.add(table.ledger).journal.id for table in tables)
    usual_laps, long_laps = zip(
        *((opening(usual), opening(long)) for _ in range(ROUNDS)), strict=True
    )
    time = median_time(long_laps) / median_time(usual_laps)
    (usual_bytes, _), (long_bytes, lines) = (weighed(lambda t=t: opened(t)) for t in (usual, long))
    memory = long_bytes / usual_bytes
    return Row(
        f"Ten times the usual log: {title}",
        f"{time:.1f}× the time; {memory:.1f}× the memory",
        f"at most {LIMIT}×",
        max(time, memory) <= LIMIT,
        profile_of(long_laps) + lines,
    )


def measure(game):
    store = Store(library_path())
    yield compared(game.traits.title, store, sample(game), played_over(sample(game)))
    if game.traits.id == "lava-dragon":
        tables = endless_game(EVENTS // LONGER), endless_game()
        yield compared("one line of 1,000 events, and of 10,000", store, *tables)
    store.close()
