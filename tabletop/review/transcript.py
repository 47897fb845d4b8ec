"""A game as a page of text: one viewer's timeline, with its key moments, notes and variations."""

from collections import defaultdict
from collections.abc import Iterator

from tabletop.engine.ledger import Ledger
from tabletop.engine.records import NoteWritten
from tabletop.engine.table import Table
from tabletop.engine.values import Audience, Outcome, Viewer
from tabletop.engine.words import counted, listed, printable
from tabletop.review.variations import Line, Variations


def transcript(table: Table, viewer: Viewer) -> list[str]:
    """The line that the head is on. Its steps are numbered as `log` and `render --at` have them."""
    main, *variations = Variations(table.ledger, viewer).lines()
    page = [*_heading(table, viewer, main), *_steps(table, viewer)]
    if variations:
        page += ["", "Lines", *(_describe(line, table.ledger) for line in (main, *variations))]
    return [printable(line) for line in page]


def whose_eyes(ledger: Ledger, viewer: Viewer) -> str:
    if isinstance(viewer, Audience):
        return "the whole table" if viewer is Audience.PUBLIC else "the all-seeing view"
    return ledger.created.players[viewer].name


def who_won(ledger: Ledger, outcome: Outcome) -> str:
    names = [ledger.created.players[seat].name for seat in outcome.winners]
    return f"{listed(names) or 'Nobody'} won"


def _heading(table: Table, viewer: Viewer, main: Line) -> Iterator[str]:
    ledger = table.ledger
    yield ": ".join(filter(None, (table.game.traits.title, ledger.title)))
    seated = [p.name + (f" ({p.computer} computer)" if p.computer else "") for p in table.players]
    yield f"Players: {listed(seated)}"
    yield f"Seen by: {whose_eyes(ledger, viewer)}"
    yield f"Result: {who_won(ledger, ledger.result) if ledger.result else 'none yet'}"
    if not main.has_head:
        yield "This is a variation, and not the main line."
    yield "A star marks a key moment."


def _steps(table: Table, viewer: Viewer) -> Iterator[str]:
    timeline = table.timeline(viewer)
    key_moments = dict(timeline.key_moments())
    notes: dict[int, list[NoteWritten]] = defaultdict(list)
    for position, note in timeline.notes():
        if position is not None:
            notes[timeline.told[timeline.told_by(position) - 1]].append(note)
    width, this_round = len(str(timeline.end)), None
    yield ""
    for position in timeline.told:
        if timeline.round_at(position) != this_round:
            this_round = timeline.round_at(position)
            yield from ("", f"Round {this_round}")
        star = "*" if position in key_moments else " "
        yield f"{position:>{width}} {star} {timeline.sentence(position).text}"
        for note in notes[position]:
            yield from (f"{'':{width}}     {line}" for line in _quoted(note, table.ledger))


def _quoted(note: NoteWritten, ledger: Ledger) -> Iterator[str]:
    """Every line has its bar, so that no note can pass for a step."""
    by = "" if note.author is Audience.PUBLIC else f" from {whose_eyes(ledger, note.author)}"
    yield f"[{'Bookmark' if note.bookmark else 'Note'}{by}]"
    yield from (f"| {line}".rstrip() for line in note.text.splitlines())


def _describe(line: Line, ledger: Ledger) -> str:
    name = f"From step {line.position}: {line.sentence.text}" if line.depth else "The main line."
    facts = [counted(line.moves, "move")]
    facts += [who_won(ledger, line.outcome)] if line.outcome else []
    facts += ["told above"] * line.has_head
    return f"{'  ' * line.depth}- {name} ({', '.join(facts)})"
