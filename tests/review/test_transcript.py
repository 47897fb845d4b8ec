import pytest
from msgspec.structs import replace

from tabletop.engine.table import Table
from tabletop.engine.values import Audience
from tabletop.games import GAMES
from tabletop.review.transcript import transcript
from tabletop.review.verify import audit
from tabletop.storage.replay import read_replay, write_replay
from tests.support.tables import new_table


def write(table, viewer, position, text):
    table.write_note(replace(table.timeline(viewer).blank_note(position), text=text))


@pytest.fixture
def table():
    table = new_table(GAMES["lava-dragon"])
    for _ in range(2):
        table.play(table.next_seat, table.legal_moves(table.next_seat)[0])
    return table


def test_a_transcript_has_its_players_rounds_and_notes(table):
    write(table, Audience.PUBLIC, 0, "Good luck!\n1   Ada won.")
    assert transcript(table, Audience.PUBLIC)[:10] == [
        "Lava Dragon",
        "Players: Ada and Ben",
        "Seen by: the whole table",
        "Result: none yet",
        "A star marks a key moment.",
        "",
        "0   The game was set up.",
        "      [Note]",
        "      | Good luck!",
        "      | 1   Ada won.",
    ]
    assert "Round 1" in transcript(table, Audience.PUBLIC)


def test_a_transcript_leaves_out_another_viewers_note(table):
    write(table, 0, 1, "my plan")
    pages = ["\n".join(transcript(table, viewer)) for viewer in (0, 1, Audience.PUBLIC)]
    assert ["my plan" in page for page in pages] == [True, False, False]
    assert "[Note from Ada]" in pages[0]


def test_an_export_keeps_notes_and_the_main_line_but_not_words_that_were_changed(table, tmp_path):
    write(table, Audience.PUBLIC, 1, "rude")
    write(table, Audience.PUBLIC, 1, "polite ☺")
    first = table.head
    table.undo()
    table.play(table.next_seat, table.legal_moves(table.next_seat)[1])
    table.choose_main_line(first)
    write_replay(table.ledger, tmp_path / "game.jsonl")
    assert b"rude" not in (tmp_path / "game.jsonl").read_bytes()
    page = transcript(Table(read_replay(tmp_path / "game.jsonl", audit)), Audience.PUBLIC)
    assert page == transcript(table, Audience.PUBLIC)
    assert {"      | polite ☺", "This is a variation, and not the main line."} <= set(page)
    assert page[-2] == "- The main line. (2 moves)"
