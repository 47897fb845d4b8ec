"""Tables in memory, and ways to read them."""

from collections.abc import Mapping, Sequence

from tabletop.engine.errors import StorageError, TableChanged
from tabletop.engine.game import AnyGame
from tabletop.engine.ledger import Ledger
from tabletop.engine.opening import new_ledger
from tabletop.engine.players import named_players
from tabletop.engine.records import Record
from tabletop.engine.table import Table
from tabletop.engine.tree import Node
from tabletop.engine.values import Audience, Level, Viewer

NAMES = ("Ada", "Ben", "Cy", "Dee", "Eve", "Flo")


class ListJournal:
    """A journal that a test can look into, share between tables, or make fail."""

    id = "list"

    def __init__(self, records: Sequence[Record]) -> None:
        self.records = list(records)
        self.full = False

    def append(self, records: Sequence[Record], lasting: bool = True) -> None:
        if self.full:
            raise StorageError("The disk is full.")
        if records[0].number != len(self.records):
            raise TableChanged("Someone else wrote first.")
        self.records += records

    def read(self, first: int) -> Sequence[Record]:
        return self.records[first:]


def new_table(
    game: AnyGame,
    seats: int = 2,
    *,
    options: Mapping[str, object] | None = None,
    seed: int = 7,
    computers: Mapping[int, Level] | None = None,
) -> Table:
    """A table whose players are the first of `NAMES`, with a `ListJournal`."""
    levels = [(computers or {}).get(seat) for seat in range(seats)]
    ledger = new_ledger(game, named_players(NAMES[:seats], levels), options or {}, seed)
    return Table(ledger, ListJournal(ledger.records))


def reopened(table: Table, last: int | None = None) -> Table:
    """A separate table, folded afresh from the records up to number `last`, or from them all."""
    records = table.ledger.records[: None if last is None else last + 1]
    ledger = Ledger(table.game, table.ledger.created, records[1])
    for record in records[2:]:
        ledger.apply(record)
    return Table(ledger, ListJournal(ledger.records))


def stored(table: Table) -> list[Record]:
    """What the table's journal holds now."""
    assert table.journal is not None
    return list(table.journal.read(0))


def children(ledger: Ledger, node: Node) -> list[Node]:
    """The moves made at `node`, oldest first."""
    return [other for other in ledger.tree.nodes.values() if other.parent is node]


def viewers(table: Table) -> list[Viewer]:
    """The public, each seat, and all."""
    return [Audience.PUBLIC, *range(len(table.players)), Audience.ALL]
