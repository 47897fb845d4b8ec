"""The rows of the review's three lists: key moments, lines and notes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tabletop.engine.ledger import Ledger
from tabletop.engine.records import NoteWritten
from tabletop.engine.values import Audience
from tabletop.engine.words import counted
from tabletop.review.transcript import who_won, whose_eyes
from tabletop.review.variations import Line
from tabletop_ui.kit import theme
from tabletop_ui.kit.presentation import Choice
from tabletop_ui.kit.text import Run
from tabletop_ui.shell.review.badges import DEEPEST, KEY_MOMENTS, Branch, badge_of
from tabletop_ui.shell.review.landmarks import Landmarks
from tabletop_ui.shell.review.row import Entry
from tabletop_ui.shell.table.log_panel import sentence_runs


def moment_entries(
    ledger: Ledger, landmarks: Landmarks, seek: Callable[[int], object]
) -> Iterator[Entry]:
    for position, kind in landmarks.key_moments:
        runs = sentence_runs(landmarks.timeline.sentence(position), ledger.created.players)
        place = landmarks.place(position)
        yield Entry(KEY_MOMENTS[kind], tuple(runs), place, partial(seek, position))


def line_entries(
    ledger: Ledger,
    lines: Sequence[Line],
    enter: Callable[[Line], object],
    promote: Callable[[Line], object],
) -> Iterator[Entry]:
    for line, branch in zip(lines, branches(lines), strict=True):
        runs, aside = [Run("Main line", bold=True)], None
        facts = [counted(line.moves, "move")]
        if line.depth:
            runs = sentence_runs(line.sentence, ledger.created.players)
            aside = Choice("Make this the main line", partial(promote, line), icon="arrow-up-left")
            facts.insert(0, f"Round {line.round}" if line.round else "Setting up")
        if line.outcome is not None:
            facts.append(who_won(ledger, line.outcome))
        if line.is_result and len(lines) > 1:
            runs.append(Run("  The result", theme.LEGAL, bold=True))
        yield Entry(branch, tuple(runs), " · ".join(facts), partial(enter, line), aside)


def branches(lines: Sequence[Line]) -> list[Branch]:
    """From the last row up, since a rail goes down only as far as its last variation."""
    found: list[Branch] = []
    rails: set[int] = set()
    for line in reversed(lines):
        depth = min(line.depth, DEEPEST)
        found.append(Branch(depth, frozenset(rails), line.has_head))
        rails = {rail for rail in (*rails, depth - 1) if 0 <= rail < depth}
    return found[::-1]


def note_entries(
    ledger: Ledger,
    landmarks: Landmarks,
    visit: Callable[[NoteWritten], object],
    edit: Callable[[NoteWritten], object],
) -> Iterator[Entry]:
    timeline = landmarks.timeline
    for position, note in landmarks.notes:
        runs = [Run(note.text or "Bookmark")]
        if not note.text and position is not None:
            runs = sentence_runs(timeline.sentence(position), ledger.created.players, theme.QUIET)
        place = "On another line" if position is None else landmarks.place(position)
        if note.author is not Audience.PUBLIC:
            place += f" · {whose_eyes(ledger, note.author)}" if ledger.result else " · private"
        change = Choice("Change this note", partial(edit, note), icon="pencil-outline")
        aside = change if timeline.may_change(note) else None
        yield Entry(badge_of(note), tuple(runs), place, partial(visit, note), aside)
