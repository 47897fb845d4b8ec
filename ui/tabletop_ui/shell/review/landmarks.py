"""What there is to jump to on one viewer's timeline: key moments, notes and forks."""

from bisect import bisect_left, bisect_right
from functools import cached_property

from tabletop.engine.records import NoteWritten
from tabletop.engine.timeline import Timeline
from tabletop.engine.values import Highlight
from tabletop.review.variations import Line, Variations
from tabletop_ui.shell.review.badges import FORK, KEY_MOMENTS, Badge, badge_of


class Landmarks:
    """Good until the table changes. Each part is found once, when it is first wanted."""

    def __init__(self, timeline: Timeline, variations: Variations) -> None:
        self.timeline, self._variations = timeline, variations

    @cached_property
    def key_moments(self) -> list[tuple[int, Highlight]]:
        return self.timeline.key_moments()

    @cached_property
    def key_positions(self) -> set[int]:
        return {position for position, _ in self.key_moments}

    @cached_property
    def notes(self) -> list[tuple[int | None, NoteWritten]]:
        return self.timeline.notes()

    @cached_property
    def lines(self) -> list[Line]:
        return self._variations.lines()

    @cached_property
    def pins(self) -> list[tuple[int, Badge]]:
        """Where there is not room for all, those that come first matter most."""
        moments = sorted(self.key_moments, key=lambda moment: list(KEY_MOMENTS).index(moment[1]))
        return [
            *((at, badge_of(note)) for at, note in self.notes if at is not None),
            *((at, KEY_MOMENTS[kind]) for at, kind in moments),
            *((at, FORK) for at in self._variations.forks()),
        ]

    def notes_at(self, position: int) -> list[NoteWritten]:
        return [note for at, note in self.notes if at == position]

    def before(self, position: int) -> int | None:
        """The nearest earlier key moment or bookmark."""
        passed = bisect_left(self._stops, position)
        return self._stops[passed - 1] if passed else None

    def after(self, position: int) -> int | None:
        passed = bisect_right(self._stops, position)
        return self._stops[passed] if passed < len(self._stops) else None

    def place(self, position: int) -> str:
        this_round = self.timeline.round_at(position)
        return f"{f'Round {this_round}' if this_round else 'Setting up'} · step {position}"

    @cached_property
    def _stops(self) -> list[int]:
        bookmarks = [at for at, note in self.notes if note.bookmark and at is not None]
        return sorted({*bookmarks, *self.key_positions})
