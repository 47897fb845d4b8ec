"""The library of saved tables."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from uuid import UUID, uuid4

from platformdirs import user_data_path

from tabletop.engine.collector import collector_paused
from tabletop.engine.errors import BadRecord, BadRequest, StorageError
from tabletop.engine.ledger import Ledger
from tabletop.engine.records import Created, Deleted, Finished, Record
from tabletop.engine.table import Table
from tabletop.engine.textfile import as_path
from tabletop.engine.words import quote
from tabletop.games import GAMES
from tabletop.storage.application import Streams
from tabletop.storage.catalogue import TOPICS, Catalogue, entries_of


def home() -> Path:
    """The user's data folder, or the one that `DRAGON_TABLE_HOME` names."""
    named = os.environ.get("DRAGON_TABLE_HOME")
    return as_path(named).absolute() if named else user_data_path("dragon-table", appauthor=False)


def library_path() -> Path:
    return home() / "library.sqlite"


@dataclass(frozen=True)
class _Journal:
    streams: Streams
    table: UUID

    @property
    def id(self) -> str:
        return str(self.table)

    def append(self, records: Sequence[Record], lasting: bool = True) -> None:
        self.streams.append(self.table, records, lasting)

    def read(self, first: int) -> Sequence[Record]:
        return self.streams.read_from(self.table, first)


class Store:
    """One SQLite file, or with no path, memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path.absolute() if path else None
        self._streams = Streams(self.path)

    def close(self) -> None:
        self._streams.close()

    def add(self, ledger: Ledger) -> Table:
        """Save a table that is new, or that so far lived only in memory."""
        if ledger.result and not any(isinstance(record, Finished) for record in ledger.records):
            # A replay can be cut off between its last move and the record that the lobby reads.
            ledger.apply(Finished(len(ledger.records), ledger.result.winners))
        journal = _Journal(self._streams, uuid4())
        journal.append(ledger.records)
        return Table(ledger, journal)

    def open(self, table_id: object) -> Table:
        journal = _Journal(self._streams, _parse_id(table_id))
        try:
            with collector_paused():
                records = self._streams.read(journal.table)
                if not records or isinstance(records[-1], Deleted):
                    raise _no_such_table(table_id)
                return Table(_fold(records), journal)
        except BadRecord as error:
            raise StorageError(
                f"This table cannot be opened: it is damaged, or was saved by a newer Dragon Table."
                f" {error} It has been left as it is."
            ) from error

    def delete(self, table_id: str) -> None:
        """Take a table off the list. Its records stay, as all records do."""
        table = _parse_id(table_id)
        number = self._streams.next_number(table)
        if number == 0:
            raise _no_such_table(table_id)
        self._streams.append(table, [Deleted(number)])

    def catalogue(self) -> Catalogue:
        # Asked first, so that a table which another window adds meanwhile does not seem damaged.
        indexed = self._streams.indexed_tables()
        rows, whole = self._streams.scan(TOPICS)
        entries = entries_of(rows, self._streams.decode, indexed or ())
        return Catalogue(entries, whole and indexed is not None)


def _fold(records: Sequence[Record]) -> Ledger:
    created = records[0]
    if not isinstance(created, Created) or len(records) < 2:
        raise BadRecord("Its first records are missing.")
    if created.game not in GAMES:
        raise BadRecord(f"Its game, {quote(created.game)}, is unknown.")
    ledger = Ledger(GAMES[created.game], created, records[1])
    for record in records[2:]:
        ledger.apply(record)
    return ledger


def _parse_id(table_id: object) -> UUID:
    try:
        return UUID(str(table_id))
    except ValueError:
        raise _no_such_table(table_id) from None


def _no_such_table(table_id: object) -> BadRequest:
    return BadRequest(f"The library has no table {quote(table_id)}.")
