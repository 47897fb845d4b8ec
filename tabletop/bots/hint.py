"""What `hard` would do in a person's place, knowing no more than they may be shown."""

from tabletop.bots.computer import Question, whim
from tabletop.engine.table import Table
from tabletop.engine.values import Audience, Seat, Viewer


def may_use_secrets(table: Table, seat: Seat, viewer: Viewer) -> bool:
    """On a screen that shows them anyway, or with no other person to keep them from."""
    others = (player for each, player in enumerate(table.players) if each != seat)
    return viewer in (seat, Audience.ALL) or all(player.computer for player in others)


def ask_for_hint(table: Table, seat: Seat, viewer: Viewer) -> Question:
    """The answer is shown to `viewer`, so it may give away nothing that they may not know.

    It may have the seat's secrets, but never another's. It has nothing fleeting, or a hint would
    do a player's remembering for them.
    """
    timeline = table.timeline(seat if may_use_secrets(table, seat, viewer) else Audience.PUBLIC)
    view = timeline.view(timeline.end).in_hands_of(seat)
    seen = tuple(map(timeline.sighting, range(1, timeline.end + 1)))
    level = table.game.traits.levels[-1]
    return Question(table.game, view, seen, level, whim(table, seat, len(seen)))
