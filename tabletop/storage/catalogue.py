"""What the lobby knows of each table, from the few records that it reads."""

from collections.abc import Callable, Iterable, Sequence
from uuid import UUID

from eventsourcing.persistence import Notification
from msgspec import Struct
from msgspec.structs import replace

from tabletop.engine.errors import BadRecord
from tabletop.engine.players import Player
from tabletop.engine.records import Created, Deleted, Finished, Renamed, tag_of
from tabletop.engine.traits import OptionValue
from tabletop.engine.values import Outcome
from tabletop.engine.words import quote
from tabletop.games import GAMES
from tabletop.storage.mapper import Recorded

TOPICS = (tag_of(Created), tag_of(Renamed), tag_of(Finished), tag_of(Deleted))


class Entry(Struct, frozen=True):
    """A table, as far as it can be known without opening it."""

    id: str
    game: str = ""
    players: tuple[Player, ...] = ()
    created_at: int = 0
    title: str | None = None
    result: Outcome | None = None
    damage: str | None = None
    """Why this entry is incomplete, if it is."""
    options: tuple[tuple[str, OptionValue], ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def winners(self) -> tuple[str, ...] | None:
        """The winners' names, once the table has a result."""
        if self.result is None:
            return None
        return tuple(name for seat, name in enumerate(self.names) if seat in self.result.winners)


class Catalogue(Struct, frozen=True):
    entries: tuple[Entry, ...]
    """Oldest first."""
    whole: bool
    """False if part of the file could not be read, so that tables may be missing."""


def entries_of(
    rows: Sequence[Notification],
    decode: Callable[[Notification], Recorded],
    indexed: Iterable[UUID],
) -> tuple[Entry, ...]:
    """One damaged row marks its own table, and leaves the others alone.

    A table that is `indexed` but has none of these rows is listed first, so as not to vanish.
    """
    with_rows = {row.originator_id for row in rows}
    entries = {str(table): _headless(str(table)) for table in indexed if table not in with_rows}
    for row in rows:
        table = str(row.originator_id)
        entry = entries.get(table) or _headless(table)
        try:
            recorded = decode(row)
        except BadRecord as error:
            entries[table] = replace(entry, damage=str(error))
            continue
        match recorded.record:
            case Created(game=game, players=players, options=options):
                damage = None if game in GAMES else f"Its game, {quote(game)}, is unknown."
                entries[table] = Entry(
                    table, game, players, recorded.timestamp, damage=damage, options=options
                )
            case Renamed(title=title):
                entries[table] = replace(entry, title=title)
            case Finished(winners=winners):
                entries[table] = replace(entry, result=Outcome(winners))
            case Deleted():
                entries.pop(table, None)
            case _:
                entries[table] = replace(entry, damage="A record is filed under the wrong topic.")
    return tuple(entries.values())


def _headless(table: str) -> Entry:
    return Entry(table, damage="Its first record is missing.")
