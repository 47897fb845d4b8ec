"""The records of a table's log, which only grows.

They are numbered from 0, which is `Created`. A game's own values stay as raw JSON here, and the
history tree decodes them with that game's codecs.
"""

from typing import Annotated, get_args

from msgspec import Meta, Raw

from tabletop.engine.chance import Draws
from tabletop.engine.codec import Codec
from tabletop.engine.players import Player
from tabletop.engine.traits import OptionValue
from tabletop.engine.values import Seat, Value, Viewer

LARGEST_SEED = 2**63 - 1
AS_FIRST_EVENT = Raw(b"null")
"""Stands for a move that is its own first event, as motion is, so that it is stored once."""

Seed = Annotated[int, Meta(ge=-LARGEST_SEED, le=LARGEST_SEED)]
Revision = Annotated[int, Meta(ge=1)]


class Numbered(Value, frozen=True):
    """A record knows its place, so a lost or repeated one is noticed."""

    number: int


class Created(Numbered, frozen=True, tag="table-created/1"):
    """Who plays what. It is small, because the lobby reads one for every table."""

    game: str
    rules: Revision
    players: tuple[Player, ...]
    options: tuple[tuple[str, OptionValue], ...]
    seed: Seed


class Started(Numbered, frozen=True, tag="game-started/1"):
    """The root of the history: the game's content, and the events before the first move."""

    content: Raw
    events: Raw
    draws: Draws


class Played(Numbered, frozen=True, tag="move-played/1"):
    """A move made at the position that record `parent` reached. It becomes the head."""

    parent: int
    seat: Seat
    move: Raw
    events: Raw
    draws: Draws


class HeadMoved(Numbered, frozen=True, tag="head-moved/1"):
    """An undo, a redo or a jump, to the position that record `to` reached."""

    to: int


class Finished(Numbered, frozen=True, tag="game-finished/1"):
    """The table's result, stored with the move that first ended the game."""

    winners: tuple[Seat, ...]


class Renamed(Numbered, frozen=True, tag="table-renamed/1"):
    title: str


class NoteWritten(Numbered, frozen=True, tag="note-written/1"):
    """It replaces whatever its author had at that step, and a blank one removes that."""

    at: int
    """The record of the move, or of the start."""
    step: Annotated[int, Meta(ge=0)]
    """Which of that record's steps, from 0."""
    author: Viewer
    """Whose view was on screen, and so whose secrets it may hold."""
    text: str
    bookmark: bool

    @property
    def is_blank(self) -> bool:
        return not (self.text or self.bookmark)


class MainLineChosen(Numbered, frozen=True, tag="main-line-chosen/1"):
    """The main line now runs through the position that record `through` reached."""

    through: int


class Deleted(Numbered, frozen=True, tag="table-deleted/1"):
    pass


Record = (
    Created
    | Started
    | Played
    | HeadMoved
    | Finished
    | Renamed
    | NoteWritten
    | MainLineChosen
    | Deleted
)

RECORDS: Codec[Record] = Codec(Record)


def tag_of(kind: type[Value]) -> str:
    """The versioned name under which values of this kind are stored."""
    return str(kind.__struct_config__.tag)


RECORD_TAGS = frozenset(map(tag_of, get_args(Record)))
