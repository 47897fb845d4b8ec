"""What `hard` would do in a person's place, knowing no more than their screen may show."""

from tabletop.bots.computer import Question, whim
from tabletop.engine.table import Table
from tabletop.engine.values import Audience, Seat, Viewer


def ask_for_hint(table: Table, seat: Seat, viewer: Viewer) -> Question:
    """The answer is shown to `viewer`, so it may depend on nothing that they may not know.

    It has the seat's secrets only on the seat's own screen or the all-seeing one, and never
    another's. It has nothing fleeting, or a hint would do a player's remembering for them.
    """
    timeline = table.timeline(seat if viewer in (seat, Audience.ALL) else Audience.PUBLIC)
    view = timeline.view(timeline.end).in_hands_of(seat)
    seen = tuple(map(timeline.sighting, range(1, timeline.end + 1)))
    level = table.game.traits.levels[-1]
    return Question(table.game, view, seen, level, whim(table, seat, len(seen)))
