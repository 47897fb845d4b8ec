import json
import os
import subprocess
import sys
import zlib
from uuid import uuid4

import pytest

from tabletop.engine.errors import BadRequest, IllegalMove, StorageError, TableChanged
from tabletop.engine.records import Finished, Renamed
from tabletop.engine.table import Table
from tabletop.storage.replay import BadReplay, read_replay, write_replay
from tabletop.storage.store import Store, library_path
from tests.storage.children import posix_only
from tests.storage.tables import finish, fresh_ledger, opened, play, short_game, sql, stock
from tests.support.tables import children, new_table
from tests.support.toys import TOSS
from tests.support.toys.toss import Catch, Throw


def test_a_table_reopens_with_its_variations_and_its_name(path):
    played = short_game()
    with opened(path) as store:
        table_id = store.add(played.ledger).journal.id
    with opened(path) as store:
        again = store.open(table_id)
    assert again.ledger.records == played.ledger.records
    assert (again.head.number, again.ledger.title) == (9, "Sunday")
    assert [node.number for node in children(again.ledger, again.head.parent)] == [7, 9]


@pytest.mark.parametrize("on_disk", [True, False])
def test_the_catalogue_follows_renames_results_and_deletions(path, on_disk):
    with opened(path if on_disk else None) as store:
        named, won, gone = (store.add(fresh_ledger()) for _ in range(3))
        named.rename("Sunday")
        finish(won).undo()
        store.delete(gone.journal.id)
        catalogue = store.catalogue()
    assert catalogue.whole
    assert [(e.id, e.title, e.result, e.damage) for e in catalogue.entries] == [
        (named.journal.id, "Sunday", None, None),
        (won.journal.id, None, won.ledger.result, None),
    ]


def test_a_replay_cut_just_after_the_winning_move_is_listed_as_finished(path):
    won = finish(Table(fresh_ledger())).ledger
    assert isinstance(won.records[-1], Finished)
    replay = path.with_name("game.jsonl")
    write_replay(won, replay)
    replay.write_bytes(replay.read_bytes()[:-5])
    with pytest.raises(BadReplay) as refusal:
        read_replay(replay)
    with opened(path) as store:
        store.add(refusal.value.whole)
        assert store.catalogue().entries[0].result == won.result


def test_the_rows_are_as_documented(path):
    with opened(path) as store:
        store.add(fresh_ledger()).rename("Sunday")
    ((number, topic, state),) = sql(
        path, "SELECT originator_version, topic, state FROM stored_events WHERE rowid = 3"
    )
    record = b'{"type":"table-renamed/1","number":2,"title":"Sunday"}'
    at = json.loads(state)["at"]
    assert (number, topic) == (2, "table-renamed/1")
    assert state == b'{"at":%d,"crc":%d,"record":%s}' % (at, zlib.crc32(record), record)
    assert sql(path, "SELECT * FROM pragma_application_id, pragma_user_version") == [
        (0x44725462, 1)
    ]


def test_an_illegal_move_stores_nothing(path):
    with opened(path) as store:
        table = store.add(fresh_ledger())
        with pytest.raises(IllegalMove):
            table.play(0, {"type": "roll/1"})
    assert sql(path, "SELECT count(*) FROM stored_events") == [(2,)]


@pytest.mark.parametrize("verb", [Store.open, Store.delete])
@pytest.mark.parametrize("table_id", ["nonsense", None, str(uuid4())], ids=["text", "none", "uuid"])
def test_a_table_that_never_was_is_refused(path, verb, table_id):
    with opened(path) as store, pytest.raises(BadRequest, match="has no table"):
        verb(store, table_id)
    assert sql(path, "SELECT count(*) FROM stored_events") == [(0,)]


def test_a_closed_library_refuses_a_move(path):
    with opened(path) as store:
        table = store.add(fresh_ledger())
    with pytest.raises(StorageError, match="has been closed"):
        play(table)
    assert table.head.depth == 0


def test_the_second_of_two_windows_is_refused_and_then_shown_the_first_ones_move(path):
    (table_id,) = stock(path, tables=1, moves=0)
    with opened(path) as one, opened(path) as other:
        first, second = one.open(table_id), other.open(table_id)
        first.play(0, {"type": "add-square/1", "face": 0})
        with pytest.raises(TableChanged, match="another window"):
            second.play(0, {"type": "add-square/1", "face": 5})
        assert second.ledger.records == first.ledger.records
        play(second)
        assert first.catch_up()
    assert first.head.state == second.head.state
    assert first.head.depth == 2


def test_a_deletion_in_one_window_is_noticed_in_the_other(path):
    (table_id,) = stock(path, tables=1)
    with opened(path) as one, opened(path) as other:
        table = other.open(table_id)
        one.delete(table_id)
        assert other.catalogue().entries == ()
        with pytest.raises(StorageError, match="has been deleted"):
            play(table)
        with pytest.raises(BadRequest, match="has no table"):
            other.open(table_id)
        other.delete(table_id)
        assert one.catalogue().entries == ()


@pytest.mark.parametrize(
    "name",
    [
        "two words/my games.sqlite",
        "#1/100%41.sqlite",
        "龍/драконы.sqlite",
        pytest.param("what?mode=memory&x=1", marks=posix_only),
        pytest.param("file::memory:", marks=posix_only),
    ],
)
def test_any_path_names_exactly_that_file(tmp_path, name):
    (table_id,) = stock(tmp_path / name, tables=1)
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [tmp_path / name]
    with opened(tmp_path / name) as store:
        assert store.open(table_id).head.depth == 6


def test_a_folder_is_not_a_library(tmp_path):
    with pytest.raises(StorageError, match="it is a folder"):
        Store(tmp_path)


def test_a_library_cannot_be_inside_a_file(path):
    path.write_text("notes")
    with pytest.raises(StorageError, match="cannot be opened"):
        Store(path / "library.sqlite")
    assert path.read_text() == "notes"


def test_the_environment_names_the_librarys_folder(home):
    assert library_path() == home / "library.sqlite"


def test_settings_meant_for_other_eventsourcing_programs_are_ignored(path):
    topics = ("CIPHER", "COMPRESSOR", "MAPPER", "TRANSCODER", "TZINFO")
    stray = {f"{topic}_TOPIC": "absent:Thing" for topic in topics} | {
        "PERSISTENCE_MODULE": "absent",
        "SQLITE_DBNAME": str(path.with_name("elsewhere.sqlite")),
        "_TABLES_SQLITE_DBNAME": str(path.with_name("elsewhere.sqlite")),
        "SQLITE_LOCK_TIMEOUT": "soon",
    }
    program = (
        "import os, sys, tabletop\n"
        "with tabletop.Library(sys.argv[1]) as library: library.new('lava-dragon', ['A', 'B'])\n"
        "print(os.environ['TZINFO_TOPIC'])"
    )
    ran = subprocess.run(
        [sys.executable, "-c", program, path], env=os.environ | stray, capture_output=True
    )
    assert (ran.stderr, ran.stdout.strip()) == (b"", b"absent:Thing")
    assert list(path.parent.iterdir()) == [path]
    assert sql(path, "SELECT count(*) FROM stored_events") == [(2,)]


def test_a_record_that_skips_a_number_is_refused():
    table = Store().add(fresh_ledger())
    with pytest.raises(StorageError, match="missing"):
        table.journal.append([Renamed(3, "A gap")])
    assert len(table.journal.read(0)) == 2


def test_only_the_moves_inside_a_run_do_not_wait_for_the_disk(path):
    def waits():
        with store._streams._app.recorder.datastore.transaction(commit=False) as cursor:
            cursor.execute("PRAGMA synchronous")
            return cursor.fetchone()[0] == 2

    with opened(path) as store:
        table = store.add(new_table(TOSS).ledger)
        table.play(0, Throw())
        assert not waits()
        table.play(0, Catch())
        assert waits()
