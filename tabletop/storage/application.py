"""The `eventsourcing` application: one stream of records for each table."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.persistence import IntegrityError, Notification, PersistenceError
from eventsourcing.sqlite import SQLiteRecorder
from eventsourcing.utils import Environment, EnvType

from tabletop.engine.errors import DamagedLibrary, StorageError, TableChanged
from tabletop.engine.records import Record
from tabletop.storage import database, index
from tabletop.storage.failures import damaged, explain
from tabletop.storage.mapper import ClosedMapper, Recorded

# After this many unreadable rows in a row, the rest of a damaged file is taken to be lost.
_LONGEST_DAMAGE = 5_000
_SECTION = 2_000


class _Tables(Application[UUID]):
    log_section_size = _SECTION

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # The stock one reads os.environ, where a stray setting would redirect or break the library.
        return Environment(name, env or {})

    def construct_mapper(self) -> ClosedMapper:
        return ClosedMapper(self.construct_transcoder())


def _gather(_: object, events: Iterable[Any]) -> Any:
    """The repository's projector. The engine does the folding, as it does for a replay file."""
    return [event.record for event in events]


class Streams:
    """Appends and reads records. With no path, they stay in memory."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._closed = False
        self._write_error: StorageError | None = None
        self._app = self._connect()

    def close(self) -> None:
        self._closed = True
        self._app.close()

    def append(self, table: UUID, records: Sequence[Record], lasting: bool = True) -> None:
        """Store all of the records or none. Their numbers are the version check."""
        now = int(time.time())
        # The library's own check is for a number that is taken. It would accept one that skips.
        if records[0].number > self.next_number(table):
            raise StorageError(
                "Part of this table is missing from the library, so it was not saved."
            )
        with self._explained("written"):
            if self._write_error:
                raise self._write_error
            self._wait_for_disk(lasting)
            try:
                self._app.save(*(Recorded(table, r.number, now, r) for r in records))
            except IntegrityError as error:
                raise TableChanged(
                    "This table has just changed in another window. Here is how it stands now."
                ) from error

    def read(self, table: UUID) -> list[Record]:
        """All of a table's records, which is none if there is no such table."""
        self._reconnect_if_unwritable()
        try:
            with self._reading():
                return cast("list[Record]", self._app.repository.get(table, projector_func=_gather))
        except DamagedLibrary:
            # If only the index is ruined, the notification log still leads to every row.
            return [self.decode(row).record for row in self._log() if row.originator_id == table]

    def read_from(self, table: UUID, first: int) -> list[Record]:
        self._reconnect_if_unwritable()
        with self._reading():
            return [cast("Recorded", e).record for e in self._app.events.get(table, gt=first - 1)]

    def next_number(self, table: UUID) -> int:
        """Found without reading a row, so that a damaged table can still be deleted."""
        self._reconnect_if_unwritable()
        with self._reading():
            if isinstance(recorder := self._app.recorder, SQLiteRecorder):
                return index.next_number(recorder, table)
            last = recorder.select_events(table, desc=True, limit=1)
            return last[0].originator_version + 1 if last else 0

    def indexed_tables(self) -> list[UUID] | None:
        """The tables in the file's index, or None if that is ruined. Memory has no index."""
        self._reconnect_if_unwritable()
        recorder = self._app.recorder
        try:
            with self._reading():
                return index.table_ids(recorder) if isinstance(recorder, SQLiteRecorder) else []
        except DamagedLibrary:
            return None

    def decode(self, notification: Notification) -> Recorded:
        return cast("Recorded", self._app.mapper.to_domain_event(notification))

    def scan(self, topics: Sequence[str]) -> tuple[list[Notification], bool]:
        """Every table's rows on these topics, oldest first, and whether none was unreadable."""
        self._reconnect_if_unwritable()
        try:
            return list(self._log(topics)), True
        except DamagedLibrary:
            return list(self._salvage(topics)), False

    def _wait_for_disk(self, waits: bool) -> None:
        """Either way the file stays whole, and a commit that waits takes the earlier ones along."""
        if isinstance(recorder := self._app.recorder, SQLiteRecorder):
            # With one thread the pool has one connection, which the next commit will use.
            with recorder.datastore.get_connection(commit=False) as connection:
                connection.cursor().execute(f"PRAGMA synchronous = {'FULL' if waits else 'NORMAL'}")

    def _log(self, topics: Sequence[str] = ()) -> Iterator[Notification]:
        position = 1
        while page := self._select(position, topics):
            yield from page
            position = max(position, page[-1].id) + 1

    def _salvage(self, topics: Sequence[str]) -> Iterator[Notification]:
        """In spans that narrow to one row near damage, so that only the ruined rows are lost."""
        position, span, failures = 1, 1, 0
        while failures < _LONGEST_DAMAGE:
            try:
                if not (ahead := self._select(position, limit=1)):
                    return
                position = max(position, ahead[0].id)
                yield from self._select(position, topics, span, stop=position + span - 1)
            except DamagedLibrary:
                if span == 1:
                    position, failures = position + 1, failures + 1
                span = max(1, span // 2)
            else:
                position, span, failures = position + span, min(span * 2, _SECTION), 0

    def _select(
        self, start: int, topics: Sequence[str] = (), limit: int = _SECTION, stop: int | None = None
    ) -> Sequence[Notification]:
        with self._reading():
            return self._app.notification_log.select(start, limit, stop, topics)

    def _reconnect_if_unwritable(self) -> None:
        """The disk may have room by now, and another window may have written to it."""
        if self._write_error and not self._closed:
            # Closed first, since a process's connections share the first one's way into the log.
            self._app.close()
            self._app = self._connect()

    def _connect(self) -> _Tables:
        if self.path is None:
            return _Tables({"PERSISTENCE_MODULE": "eventsourcing.popo"})
        access = database.prepare(self.path)
        with self._explained("opened"):
            app = _Tables(
                {
                    "PERSISTENCE_MODULE": "eventsourcing.sqlite",
                    "SQLITE_DBNAME": access.uri,
                    "CREATE_TABLE": "n" if access.write_error else "y",
                }
            )
        self._write_error = access.write_error
        return app

    @contextmanager
    def _reading(self) -> Iterator[None]:
        with self._explained("read"):
            try:
                yield
            except (ValueError, TypeError, AttributeError, OverflowError) as error:
                # The recorder trips over a garbled id before our mapper sees the row.
                raise damaged(self.path, "a row belongs to no table") from error

    @contextmanager
    def _explained(self, verb: str) -> Iterator[None]:
        if self._closed:
            raise StorageError("The library has been closed.")
        try:
            yield
        except (PersistenceError, sqlite3.Error) as error:
            raise explain(error, self.path, verb) from error
