"""One line of a replay file, as the header or as a record, or the reason that it is neither."""

from collections import Counter
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from tabletop.engine.codec import Codec
from tabletop.engine.errors import BadRecord
from tabletop.engine.players import Player, check_players, clean_name
from tabletop.engine.records import RECORD_TAGS, RECORDS, Created, Deleted, Record, Revision, Seed
from tabletop.engine.traits import OptionValue
from tabletop.engine.values import Value
from tabletop.engine.words import quote
from tabletop.games import GAMES

FORMAT = "dragon-table-replay"
FORMAT_VERSION = 1

_FOREIGN = "This is not a Dragon Table replay."


class _Stamp(Struct):
    """What every version's header will have, read first so that a newer file is told as such."""

    format: str
    version: Annotated[int, Meta(ge=1)]


class Header(Value, frozen=True):
    format: str
    version: int
    rules: Revision
    game: str
    players: tuple[Player, ...]
    options: tuple[tuple[str, OptionValue], ...]
    seed: Seed
    records: Annotated[int, Meta(ge=1)]


class _Tagged(Struct):
    type: str


_TAGS: Codec[_Tagged] = Codec(_Tagged)
_STAMPS: Codec[_Stamp] = Codec(_Stamp)
_HEADERS: Codec[Header] = Codec(Header)


def header_of(created: Created, records: int) -> Header:
    return Header(
        FORMAT,
        FORMAT_VERSION,
        created.rules,
        created.game,
        created.players,
        created.options,
        created.seed,
        records,
    )


def read_header(line: bytes) -> tuple[Created, int]:
    """The table's first record, and how many more the header promises."""
    try:
        stamp = _STAMPS.decode(line)
    except BadRecord as error:
        raise BadRecord(_why_no_header(line, error)) from error
    if stamp.format != FORMAT:
        raise BadRecord(_FOREIGN)
    if stamp.version > FORMAT_VERSION:
        raise BadRecord(
            f"It was saved by a newer Dragon Table, in format {stamp.version}. This one reads up to"
            f" format {FORMAT_VERSION}: update to open it."
        )
    _check_utf8(line)
    try:
        header = _HEADERS.decode(line)
    except BadRecord as error:
        raise BadRecord(f"The header is damaged: {error}.") from error
    if header.game not in GAMES:
        raise BadRecord(f"Its game, {quote(header.game)}, is not one that this Dragon Table has.")
    traits = GAMES[header.game].traits
    players = tuple(replace(player, name=clean_name(player.name)) for player in header.players)
    check_players(traits, players)
    traits.settle(dict(header.options))
    for name, times in Counter(name for name, _ in header.options).items():
        if times > 1:
            raise BadRecord(f"The option {name} is given twice.")
    created = Created(0, header.game, header.rules, players, header.options, header.seed)
    return created, header.records


def _why_no_header(line: bytes, error: BadRecord) -> str:
    if FORMAT.encode() not in line or not line.startswith(b"{"):
        start = quote(line[:200].decode(errors="replace"))
        return f"{_FOREIGN} A replay begins with its header, all on one line, not with {start}."
    if b"}\r" in line:
        return "Its lines end in carriage returns alone. Save it with a line feed after each."
    return f"The header is {_fault(error)}."


def read_record(line: bytes) -> Record:
    if not line.isascii():
        _check_utf8(line)
    try:
        record = RECORDS.decode(line)
    except BadRecord as error:
        raise BadRecord(_why_no_record(line, error)) from error
    if isinstance(record, Deleted):
        raise BadRecord("A replay cannot hold a deletion.")
    return record


def _why_no_record(line: bytes, error: BadRecord) -> str:
    with suppress(BadRecord):
        if (tag := _TAGS.decode(line).type) not in RECORD_TAGS:
            return f"It is of an unknown kind, {quote(tag)}. A newer Dragon Table may open it."
    return f"It is {_fault(error)}."


def _fault(error: BadRecord) -> str:
    is_json = isinstance(error.__cause__, msgspec.ValidationError)
    return f"{'damaged' if is_json else 'cut off or damaged'}: {error}"


def _check_utf8(line: bytes) -> None:
    try:
        line.decode()
    except UnicodeDecodeError as error:
        raise BadRecord("It is cut off, or is not UTF-8 text.") from error
