"""Records to rows and back. The stock mapper imports whatever a row names; this one is closed."""

import zlib
from dataclasses import dataclass
from typing import Annotated, cast
from uuid import UUID

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import Mapper, StoredEvent
from msgspec import Meta, Raw

from tabletop.engine.codec import Codec, encode
from tabletop.engine.errors import BadRecord
from tabletop.engine.records import RECORD_TAGS, RECORDS, Record, tag_of
from tabletop.engine.values import Value
from tabletop.engine.words import quote

_YEAR_3000 = 32_503_680_000


@dataclass(frozen=True, slots=True)
class Recorded:
    """The one domain event: a record, in its table's stream, and when it was stored."""

    originator_id: UUID
    originator_version: int
    timestamp: int
    record: Record


class _Row(Value, frozen=True):
    """The time stays out of the record, so that the same seed and moves give the same log."""

    at: Annotated[int, Meta(ge=0, le=_YEAR_3000)]
    """Outside the checksum, so it is held to what every system can show as a date."""
    crc: int
    """SQLite has no checksums, and a changed digit would otherwise load as a different game."""
    record: Raw


_ROWS: Codec[_Row] = Codec(_Row)


class ClosedMapper(Mapper[UUID]):
    """Topics are our own versioned tags, and only the listed ones decode."""

    def to_stored_event(self, domain_event: DomainEventProtocol[UUID]) -> StoredEvent:
        recorded = cast("Recorded", domain_event)
        data = encode(recorded.record)
        row = _Row(recorded.timestamp, zlib.crc32(data), Raw(data))
        topic = tag_of(type(recorded.record))
        return StoredEvent(recorded.originator_id, recorded.originator_version, topic, encode(row))

    def to_domain_event(self, stored_event: StoredEvent) -> Recorded:
        number = stored_event.originator_version
        if stored_event.topic not in RECORD_TAGS:
            raise BadRecord(f"Record {number} is of an unknown kind, {quote(stored_event.topic)}.")
        try:
            row = _ROWS.decode(stored_event.state)
            if zlib.crc32(memoryview(row.record)) != row.crc:
                raise BadRecord("its checksum is wrong")
            record = RECORDS.decode(row.record)
        except (BadRecord, TypeError) as error:
            raise BadRecord(f"Record {number} is damaged: {error}.") from error
        return Recorded(cast("UUID", stored_event.originator_id), number, row.at, record)
