"""Notes and bookmarks: what the records about them add up to, and who may read each."""

from msgspec.structs import replace

from tabletop.engine.errors import BadRequest
from tabletop.engine.records import NoteWritten
from tabletop.engine.values import Audience, Viewer
from tabletop.engine.words import is_control, quote

LONGEST_NOTE = 1_000
MOST_LINES = 20
MOST_NOTES = 500
"""For each author, so that a refusal tells nothing of what the others have written."""

_Place = tuple[int, int]


def clean_note(text: object) -> str:
    """A note without the spaces round it. Refuses one that could not be shown."""
    if not isinstance(text, str):
        raise BadRequest(f"A note must be text, not {type(text).__name__}.")
    lines = [line.replace("\t", " ").rstrip() for line in text.strip().splitlines()]
    cleaned = "\n".join(lines)
    if len(cleaned) > LONGEST_NOTE:
        raise BadRequest(
            f"A note can have {LONGEST_NOTE:,} characters at most, not {len(cleaned):,}."
        )
    if len(lines) > MOST_LINES:
        raise BadRequest(f"A note can have {MOST_LINES} lines at most, not {len(lines)}.")
    if code := next(filter(is_control, "".join(lines)), None):
        raise BadRequest(f"A note cannot hold control codes, such as {quote(code)}.")
    return cleaned


class Notebook:
    """Each author has one note to a step at most: the last that they wrote there."""

    def __init__(self) -> None:
        self._by_author: dict[Viewer, dict[_Place, NoteWritten]] = {}

    def checked(self, note: NoteWritten) -> NoteWritten:
        """The note as it would be kept. Raises `BadRequest`."""
        note = replace(note, text=clean_note(note.text))
        own = self._by_author.get(note.author, {})
        if not note.is_blank and _place(note) not in own and len(own) >= MOST_NOTES:
            raise BadRequest(
                f"There are {MOST_NOTES} notes and bookmarks already. Remove one to add another."
            )
        return note

    def write(self, note: NoteWritten) -> None:
        own = self._by_author.setdefault(note.author, {})
        if note.is_blank:
            own.pop(_place(note), None)
        else:
            own[_place(note)] = note

    def read_by(self, viewer: Viewer, has_result: bool) -> list[NoteWritten]:
        """Until the game has a result, only the open table's and the viewer's own."""
        return [
            note
            for author, own in self._by_author.items()
            if has_result or author in (Audience.PUBLIC, viewer)
            for note in own.values()
        ]

    def for_export(self, note: NoteWritten) -> NoteWritten:
        """Blank if it has since been changed or removed, so that old words do not travel."""
        kept = self._by_author.get(note.author, {}).get(_place(note))
        is_current = kept is not None and kept.number == note.number
        return note if is_current else replace(note, text="", bookmark=False)


def _place(note: NoteWritten) -> _Place:
    return note.at, note.step
