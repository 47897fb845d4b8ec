"""A table as it stands, in a form that can be sent to another process."""

from typing import NamedTuple

from tabletop.engine.game import AnyGame
from tabletop.engine.ledger import Ledger
from tabletop.engine.records import Created, Record
from tabletop.engine.table import Table


class Snapshot(NamedTuple):
    game: AnyGame
    records: tuple[Record, ...]
    head: int
    """In a replay that is only being looked at, no record says where the head is."""

    @classmethod
    def of(cls, table: Table) -> "Snapshot":
        return cls(table.game, tuple(table.ledger.records), table.head.last_rest().number)

    def table(self) -> Table:
        created, started, *others = self.records
        assert isinstance(created, Created)
        ledger = Ledger(self.game, created, started)
        for record in others:
            ledger.apply(record)
        ledger.tree.move_head(ledger.node(self.head))
        return Table(ledger)
