import pytest
from msgspec.structs import replace

from tabletop.engine.errors import BadRecord, BadRequest, StorageError
from tabletop.engine.notes import LONGEST_NOTE, MOST_NOTES, Notebook, clean_note
from tabletop.engine.records import MainLineChosen, NoteWritten
from tabletop.engine.values import Audience
from tests.support.tables import new_table, reopened, stored
from tests.support.toys.hands import Draw, Hands, Mark

PUBLIC, ALL = Audience.PUBLIC, Audience.ALL


def write(table, viewer, position, text, bookmark=False):
    blank = table.timeline(viewer).blank_note(position)
    table.write_note(replace(blank, text=text, bookmark=bookmark))


def read(table, viewer=PUBLIC):
    return [(position, note.text) for position, note in table.timeline(viewer).notes()]


def finish(table):
    while table.outcome is None:
        table.play(table.next_seat, Draw())


@pytest.fixture
def table():
    table = new_table(Hands())
    table.play(0, Draw())
    table.play(1, Draw())
    return table


def test_every_step_can_have_a_note_which_is_there_on_reopening(table):
    steps = range(table.timeline().end + 1)
    for position in reversed(steps):
        write(table, PUBLIC, position, f"at {position}")
    assert read(reopened(table)) == [(position, f"at {position}") for position in steps]


def test_writing_again_replaces_a_note_and_a_blank_one_removes_it(table):
    write(table, PUBLIC, 1, "first")
    write(table, PUBLIC, 1, "second")
    assert read(table) == [(1, "second")]
    write(table, PUBLIC, 1, "", bookmark=True)
    assert read(table) == [(1, "")]
    write(table, PUBLIC, 1, " \n")
    assert read(table) == read(reopened(table)) == []


def test_a_note_from_behind_the_curtain_is_its_authors_alone_until_the_result(table):
    write(table, PUBLIC, 0, "open")
    write(table, 0, 0, "Ada's")
    write(table, ALL, 0, "everything")
    assert read(table) == read(table, 1) == [(0, "open")]
    assert read(table, 0) == [(0, "open"), (0, "Ada's")]
    assert read(table, ALL) == [(0, "open"), (0, "everything")]
    finish(table)
    assert read(table) == [(0, "open"), (0, "Ada's"), (0, "everything")]


def test_an_open_note_cannot_be_changed_from_behind_the_curtain_until_the_result(table):
    note = table.timeline().blank_note(0)
    assert table.timeline().may_change(note)
    assert not table.timeline(0).may_change(note)
    finish(table)
    assert table.timeline(0).may_change(note)


def test_a_note_on_an_unseen_step_comes_to_rest_on_the_step_before(table):
    before = table.timeline().end
    table.play(0, next(move for move in table.legal_moves(0) if isinstance(move, Mark)))
    write(table, 0, table.timeline(0).end, "marked")
    finish(table)
    assert read(table) == [(before, "marked")]


def test_a_note_stays_with_its_line(table):
    end = table.timeline().end
    write(table, PUBLIC, end, "here")
    left = table.head
    table.undo()
    table.play(1, Draw())
    assert read(table) == [(None, "here")]
    table.jump(left)
    assert read(table) == [(end, "here")]


def test_line_ends_and_tabs_are_made_plain():
    assert clean_note(" <b>a</b> \r\n\tb\u2028c\n\n") == "<b>a</b>\n b\nc"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("x" * (LONGEST_NOTE + 1), "1,000 characters at most"),
        ("x\n" * 21, "20 lines at most"),
        ("\x1b[2J", "control codes"),
        ("a\u202eb", "control codes"),
        ("\ud800", "control codes"),
        (7, "must be text"),
    ],
    ids=range(6),
)
def test_a_note_that_could_not_be_shown_is_refused_and_not_stored(table, text, reason):
    before = stored(table)
    with pytest.raises(BadRequest, match=reason):
        write(table, PUBLIC, 0, text)
    assert stored(table) == before


def test_a_full_notebook_stops_only_its_authors_new_notes():
    notebook = Notebook()
    for step in range(MOST_NOTES):
        notebook.write(NoteWritten(step, 1, step, 0, "x", False))
    extra = NoteWritten(0, 2, 0, 0, "x", False)
    with pytest.raises(BadRequest, match="500 notes"):
        notebook.checked(extra)
    for allowed in (replace(extra, author=PUBLIC), replace(extra, at=1)):
        assert notebook.checked(allowed) == allowed


def test_a_note_that_cannot_be_stored_does_not_count(table):
    table.journal.full = True
    with pytest.raises(StorageError):
        write(table, PUBLIC, 0, "lost")
    assert read(table) == []


@pytest.mark.parametrize(
    "record",
    [
        NoteWritten(4, 9, 0, PUBLIC, "x", False),
        NoteWritten(4, 2, 9, PUBLIC, "x", False),
        NoteWritten(4, 2, 0, 2, "x", False),
        NoteWritten(4, 2, 0, PUBLIC, "\x07", False),
        MainLineChosen(4, 9),
    ],
)
def test_a_record_that_fits_nothing_is_damage(table, record):
    with pytest.raises(BadRecord, match=r"note|record 9"):
        table.ledger.apply(record)
    assert len(table.ledger.records) == 4
