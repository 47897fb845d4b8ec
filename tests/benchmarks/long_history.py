"""Opening, and seeking in, a Lava Dragon history of 10,000 events."""

from random import Random

from tabletop.games import GAMES
from tabletop.games.lava_dragon.moves import Climb, Step
from tabletop.storage.store import Store
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.shell.window import Window
from tests.benchmarks.figures import Figure, painted, timed
from tests.support.tables import new_table

EVENTS = 10_000
SEEKS = 500
OPENINGS = 20


def endless_game():
    """Four players move at random, but none steps on to the summit."""
    rng = Random(1)
    table = new_table(GAMES["lava-dragon"], 4, options={"explosion": True, "rope": True})
    summit = table.head.state.volcano.summit
    barred = {kind(space) for kind in (Step, Climb) for space in summit}
    while len(table.ledger.tree.steps) <= EVENTS:
        seat = table.to_act[0]
        table.play(seat, rng.choice([m for m in table.legal_moves(seat) if m not in barred]))
    return table


def measure(home):
    application()
    store = Store(home / "library.sqlite")
    table_id = store.add(endless_game().ledger).journal.id
    window = Window(store)
    window.resize(1440, 900)
    window.show()
    openings = []
    for _ in range(OPENINGS):
        painted(window.show_lobby)
        openings.append(painted(window.resume, table_id))
    yield Figure("Open 10,000 events: state", [timed(store.open, table_id) for _ in openings], 500)
    yield Figure("Open 10,000 events: painted", openings, 500)

    host, rng = window.page.front.viewpoint, Random(2)
    places = [rng.randrange(EVENTS) for _ in range(SEEKS)]
    states = [timed(lambda at: host.timeline.view(at), at) for at in places]
    yield Figure("Seek in 10,000 events: state", states, 1)
    yield Figure("Seek in 10,000 events: painted", [painted(host.seek, at) for at in places], 16)
    window.close()
    store.close()
