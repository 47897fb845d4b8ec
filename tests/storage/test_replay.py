"""Replay files that are sound, however they were saved; and writing them."""

import codecs
import json
import os

import pytest

from tabletop.engine.errors import StorageError
from tabletop.engine.table import Table
from tabletop.storage.replay import read_replay, write_replay
from tests.storage.children import full_disk, give_up_root, in_child, posix_only, read_only
from tests.storage.tables import contents, finish, fresh_ledger, opened, play, short_game


@pytest.fixture
def file(path):
    return path.with_name("game.jsonl")


def test_a_replay_keeps_variations_and_the_tables_name(file):
    write_replay(short_game().ledger, file)
    table = Table(read_replay(file))
    assert table.ledger.records == short_game().ledger.records
    assert (table.head.number, table.ledger.title) == (9, "Sunday")
    assert table.jump(table.ledger.node(7))
    assert table.head.state.knights[0] == "a7"


def test_play_goes_on_from_a_replay_with_the_same_luck(file):
    write_replay(short_game().ledger, file)
    assert finish(Table(read_replay(file))).ledger.records == finish(short_game()).ledger.records


def test_the_lines_are_as_documented(file):
    write_replay(play(Table(fresh_ledger())).ledger, file)
    header, started, played, end = file.read_bytes().decode().split("\n")
    assert header == (
        '{"format":"dragon-table-replay","version":1,"rules":1,"game":"lava-dragon","players":['
        '{"name":"Ada","colour":"blue","computer":null,"edge":"bottom"},'
        '{"name":"Ben","colour":"green","computer":null,"edge":"bottom"}],'
        '"options":[["volcano","classic"],["explosion",false],["rope",false]],"seed":7,"records":2}'
    )
    assert started.startswith('{"type":"game-started/1","number":1,"content":{')
    assert played == (
        '{"type":"move-played/1","number":2,"parent":1,"seat":0,'
        '"move":{"type":"add-square/1","face":0},'
        '"events":[{"type":"square-added/1","seat":0,"face":0}],"draws":[]}'
    )
    assert end == ""


def rewritten(text, **style):
    return "".join(json.dumps(json.loads(line), **style) + "\n" for line in text.splitlines())


SAVED_AS = {
    "it was": str.encode,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "marked again and again": lambda text: codecs.BOM_UTF8 * 300_000 + text.encode(),
    "UTF-16 with a mark": lambda text: text.encode("utf-16"),
    "big-endian UTF-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16 and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\t\n\n")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "sorted keys and escapes": lambda text: rewritten(text, sort_keys=True).encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_how_a_replay_was_saved_changes_nothing(file, way):
    # In UTF-16, 上 and Ċ each hold the byte of a line feed.
    played = short_game(["上 Ċ 🐉 Зоя", 'שרה "<b>[{\\'])
    write_replay(played.ledger, file)
    file.write_bytes(SAVED_AS[way](file.read_text("utf-8")))
    table = Table(read_replay(file))
    assert table.names == ("上 Ċ 🐉 Зоя", 'שרה "<b>[{\\')
    assert table.history == played.history


def test_a_deleted_table_exports_as_it_stood(path, file):
    with opened(path) as store:
        table = store.add(short_game().ledger)
        store.delete(table.journal.id)
        table.catch_up()
    write_replay(table.ledger, file)
    assert read_replay(file).records == short_game().ledger.records


def export_to_a_full_disk(file):
    ledger = short_game().ledger
    with full_disk(500):
        write_replay(ledger, file)


def export_past(file, protected):
    ledger = short_game().ledger
    give_up_root(file.parent)
    with read_only(protected):
        write_replay(ledger, file)


@posix_only
def test_an_export_that_runs_out_of_room_leaves_the_older_file(file):
    file.write_text("older")
    with pytest.raises(StorageError, match=r"game\.jsonl cannot be written: file too large"):
        in_child(export_to_a_full_disk, file)
    assert contents(file.parent) == {"game.jsonl": b"older"}


@posix_only
@pytest.mark.parametrize("protected", ["file", "folder"])
def test_an_export_does_not_replace_what_is_read_only(file, protected):
    file.write_text("older")
    with pytest.raises(StorageError, match="cannot be written: permission denied"):
        in_child(export_past, file, file if protected == "file" else file.parent)
    assert contents(file.parent) == {"game.jsonl": b"older"}


@pytest.mark.parametrize(
    ("name", "cause"), [("absent/game.jsonl", "no such file"), (".", "it is a folder")]
)
def test_an_export_to_no_place_is_refused(tmp_path, name, cause):
    with pytest.raises(StorageError, match=f"cannot be written: {cause}"):
        write_replay(short_game().ledger, tmp_path / name)
    assert contents(tmp_path) == {}


@posix_only
def test_an_export_does_not_replace_a_pipe_or_a_device(file):
    os.mkfifo(file)
    with pytest.raises(StorageError, match="not an ordinary file"):
        write_replay(short_game().ledger, file)
    assert file.is_fifo()


@posix_only
def test_an_export_follows_a_link_and_keeps_a_private_file_private(file):
    file.touch(0o600)
    link = file.with_name("latest.jsonl")
    link.symlink_to(file)
    write_replay(short_game().ledger, link)
    assert link.is_symlink()
    assert read_replay(file).title == "Sunday"
    assert file.stat().st_mode & 0o777 == 0o600
