"""Questions that SQLite's index answers alone, so that a table's ruined rows cannot get in the way.

`eventsourcing` has no way to ask them: whatever it selects, it reads the rows too.
"""

from typing import Any
from uuid import UUID

from eventsourcing.sqlite import SQLiteRecorder


def table_ids(recorder: SQLiteRecorder) -> list[UUID]:
    """Every table that has a row, deleted or not."""
    found = _ask(
        recorder,
        # The limit keeps SQLite from trying the pattern on every row, instead of every table.
        "SELECT id FROM (SELECT DISTINCT originator_id AS id FROM stored_events LIMIT -1)"
        " WHERE typeof(id) = 'text' AND id GLOB ?",
        "[0-9a-f]" * 32,
    )
    return [UUID(table) for table in found]


def next_number(recorder: SQLiteRecorder, table: UUID) -> int:
    (last,) = _ask(
        recorder,
        "SELECT max(originator_version) FROM stored_events"
        " WHERE originator_id = ? AND typeof(originator_version) = 'integer'",
        table.hex,
    )
    return 0 if last is None else int(last) + 1


def _ask(recorder: SQLiteRecorder, question: str, value: str) -> list[Any]:
    with recorder.datastore.transaction(commit=False) as cursor:
        cursor.execute(question, [value])
        return [row[0] for row in cursor.fetchall()]
