"""Replay files: a header line, and then a record a line."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tabletop.engine.codec import Codec, encode
from tabletop.engine.errors import BadFile, BadRecord, BadRequest
from tabletop.engine.ledger import Ledger
from tabletop.engine.players import Player, check_players
from tabletop.engine.records import RECORDS, Created, Deleted, Record, Revision, Seed
from tabletop.engine.traits import OptionValue
from tabletop.engine.values import Value
from tabletop.engine.words import counted, quote
from tabletop.games import GAMES
from tabletop.storage.atomic import write_whole
from tabletop.storage.replay_lines import check_line, read_lines

FORMAT = "dragon-table-replay"
FORMAT_VERSION = 1
SUFFIX = ".jsonl"

Audit = Callable[[Created, Ledger | None, Record], None]
"""Sees each record before it is folded in, and may refuse it with `BadRecord`."""


class BadReplay(BadFile):
    """A replay file that cannot be read to its end."""

    whole: Ledger | None = None
    """The part before the fault, if the game had begun by then."""


class _Stamp(Struct):
    """What every version's header will have, read first so that a newer file is told as such."""

    format: str
    version: Annotated[int, Meta(ge=1)]


class _Header(Value, frozen=True):
    format: str
    version: int
    rules: Revision
    game: str
    players: tuple[Player, ...]
    options: tuple[tuple[str, OptionValue], ...]
    seed: Seed
    records: Annotated[int, Meta(ge=1)]


_STAMPS: Codec[_Stamp] = Codec(_Stamp)
_HEADERS: Codec[_Header] = Codec(_Header)


def write_replay(ledger: Ledger, path: Path) -> None:
    """The whole table, with its variations and every secret."""
    made = ledger.created
    records = [record for record in ledger.records[1:] if not isinstance(record, Deleted)]
    header = _Header(
        FORMAT,
        FORMAT_VERSION,
        made.rules,
        made.game,
        made.players,
        made.options,
        made.seed,
        len(records),
    )
    write_whole(path, b"".join(encode(line) + b"\n" for line in (header, *records)))


def read_replay(path: Path, audit: Audit | None = None) -> Ledger:
    """Fold the file's records. Raises `BadFile`, with the line and the cause."""
    reader = _Reader(audit)
    number = None
    try:
        for number, line in read_lines(path):  # noqa: B007  (the handler names the line)
            reader.take(line)
        return reader.finish()
    except (BadRecord, BadRequest) as error:
        fault = BadReplay(str(path), str(error), number)
        fault.whole = reader.ledger
        raise fault from error


class _Reader:
    def __init__(self, audit: Audit | None) -> None:
        self.ledger: Ledger | None = None
        self._audit = audit
        self._created: Created | None = None
        self._promised = 0
        self._taken = 0

    def take(self, line: bytes) -> None:
        check_line(line)
        if self._created is None:
            self._created, self._promised = _read_header(line)
            return
        if self._taken == self._promised:
            promised = counted(self._promised, "record")
            raise BadRecord(f"The header promises {promised}, but there are more.")
        record = _read_record(line)
        if self._audit:
            self._audit(self._created, self.ledger, record)
        if self.ledger is None:
            self.ledger = Ledger(GAMES[self._created.game], self._created, record)
        else:
            self.ledger.apply(record)
        self._taken += 1

    def finish(self) -> Ledger:
        if self._created is None:
            raise BadRecord("It is empty, so it is not a Dragon Table replay.")
        if self.ledger is None or self._taken < self._promised:
            promised = counted(self._promised, "record")
            raise BadRecord(f"The file is cut off here, after {self._taken:,} of {promised}.")
        return self.ledger


def _read_header(line: bytes) -> tuple[Created, int]:
    try:
        stamp = _STAMPS.decode(line)
    except BadRecord as error:
        if FORMAT.encode() in line:
            raise BadRecord(f"The header is damaged or cut off: {error}.") from error
        stamp = None
    if stamp is None or stamp.format != FORMAT:
        raise BadRecord("This is not a Dragon Table replay.")
    if stamp.version > FORMAT_VERSION:
        raise BadRecord(
            f"It was saved by a newer Dragon Table, in format {stamp.version}. This one reads up to"
            f" format {FORMAT_VERSION}: update to open it."
        )
    try:
        header = _HEADERS.decode(line)
    except BadRecord as error:
        raise BadRecord(f"The header is damaged: {error}.") from error
    if header.game not in GAMES:
        raise BadRecord(f"Its game, {quote(header.game)}, is not one that this Dragon Table has.")
    traits = GAMES[header.game].traits
    check_players(traits, header.players)
    traits.settle(dict(header.options))
    created = Created(0, header.game, header.rules, header.players, header.options, header.seed)
    return created, header.records


def _read_record(line: bytes) -> Record:
    try:
        line.decode()
        record = RECORDS.decode(line)
    except UnicodeDecodeError as error:
        raise BadRecord("It is cut off, or is not UTF-8 text.") from error
    except BadRecord as error:
        is_json = isinstance(error.__cause__, msgspec.ValidationError)
        raise BadRecord(
            f"It is {'damaged' if is_json else 'cut off or damaged'}: {error}."
        ) from error
    if isinstance(record, Deleted):
        raise BadRecord("A replay cannot hold a deletion.")
    return record
