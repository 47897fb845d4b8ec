"""Libraries that are damaged or not ours, and damaged tables in a sound library."""

import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from random import Random

import pytest

from tabletop.engine.errors import DamagedLibrary, StorageError, TabletopError
from tabletop.games import GAMES
from tabletop.storage.database import set_aside
from tabletop.storage.store import Store
from tests.storage.tables import (
    PAGE,
    contents,
    edit_row,
    fresh_ledger,
    opened,
    page_holding,
    play,
    sql,
    stock,
    zero_page,
)


def cut_to(size):
    return lambda path: path.write_bytes(path.read_bytes()[:size])


RUINS = {
    "garbage": lambda path: path.write_bytes(Random(1).randbytes(3 * PAGE)),
    "a line of text": lambda path: path.write_text("Milk, eggs, dragon food\n"),
    "one byte": lambda path: path.write_bytes(b"?"),
    "cut in the header": cut_to(50),
    "cut in the first page": cut_to(2000),
    "cut after two pages": cut_to(2 * PAGE),
    "first page zeroed": lambda path: zero_page(path, 1),
    "root of the rows zeroed": lambda path: zero_page(path, 2),
    "a garbled schema": lambda path: path.write_bytes(
        path.read_bytes().replace(b"TABLE", b"T\xffBLE")
    ),
    "a column renamed": lambda path: sql(path, "ALTER TABLE stored_events RENAME topic TO t"),
}


@pytest.mark.parametrize("ruin", RUINS)
def test_a_ruined_library_is_named_and_left_as_it_was(path, ruin):
    stock(path)
    RUINS[ruin](path)
    before = contents(path.parent)
    with pytest.raises(DamagedLibrary, match="left as it is") as refusal:
        Store(path)
    assert str(path) in str(refusal.value)
    assert contents(path.parent) == before


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_another_programs_database_is_named_and_left_as_it_was(path, journal):
    sql(path, f"PRAGMA journal_mode = {journal}")
    sql(path, "CREATE TABLE recipes (name)")
    before = contents(path.parent)
    with pytest.raises(DamagedLibrary, match=r"library\.sqlite is another program's database"):
        Store(path)
    assert contents(path.parent) == before


def test_another_programs_unfinished_work_is_not_tidied_up(path, tmp_path):
    with closing(sqlite3.connect(tmp_path / path.name)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name);")
        for name in (path.name, f"{path.name}-wal"):
            shutil.copy(tmp_path / name, path.parent)
    before = contents(path.parent)
    with pytest.raises(DamagedLibrary, match="another program's database"):
        Store(path)
    assert contents(path.parent).items() >= before.items()


def test_an_emptied_library_keeps_the_moves_in_its_log(path):
    path.touch()
    path.with_name("library.sqlite-wal").write_bytes(b"the latest moves")
    with pytest.raises(DamagedLibrary, match="left as it is"):
        Store(path)
    assert contents(path.parent) == {path.name: b"", "library.sqlite-wal": b"the latest moves"}


def test_a_newer_library_is_left_as_it_was_and_not_called_damaged(path):
    stock(path)
    sql(path, "PRAGMA user_version = 2")
    before = contents(path.parent)
    with pytest.raises(StorageError, match="saved by a newer Dragon Table") as refusal:
        Store(path)
    assert not isinstance(refusal.value, DamagedLibrary)
    assert contents(path.parent) == before


def test_setting_aside_keeps_every_part_and_every_earlier_one(path):
    for number in (1, 2):
        path.write_text(f"ruin {number}")
        path.with_name("library.sqlite-wal").write_text(f"log {number}")
        assert set_aside(path) == path.with_name(f"library-damaged-{number}.sqlite")
    assert contents(path.parent) == {
        "library-damaged-1.sqlite": b"ruin 1",
        "library-damaged-1.sqlite-wal": b"log 1",
        "library-damaged-2.sqlite": b"ruin 2",
        "library-damaged-2.sqlite-wal": b"log 2",
    }
    assert len(stock(path)) == 3


SET = "UPDATE stored_events SET"
EDITS = {
    "a changed space": (6, f"{SET} state = CAST(replace(state, 'b8', 'c8') AS BLOB)", "checksum"),
    "a changed name": (0, f"{SET} state = replace(state, 'Ada', 'Eve')", "checksum"),
    "an impossible date": (0, f"{SET} state = replace(state, 'at\":', 'at\":99999')", "damaged"),
    "no payload": (0, f"{SET} state = NULL", "Record 0 is damaged"),
    "a number for a payload": (4, f"{SET} state = 5", "Record 4 is damaged"),
    "text that is not UTF-8": (0, f"{SET} state = CAST(x'ff' AS TEXT)", "damaged"),
    "the last row unreadable": (7, f"{SET} topic = CAST(x'ff' AS TEXT)", "damaged"),
    "a word for a number": (3, f"{SET} originator_version = 'three'", "should come next"),
    "a newer first record": (0, f"{SET} topic = 'table-created/2'", "unknown kind"),
    "a missing move": (4, "DELETE FROM stored_events", "Record 4 should come next, not 5"),
    "a missing first record": (0, "DELETE FROM stored_events", "first records are missing"),
    "a row of no table": (0, f"{SET} originator_id = 'nonsense'", "first records are missing"),
}


def assert_only_this_is_lost(path, damaged, others, cause):
    """It is listed, refused and left alone, and can be deleted. The others play on."""
    before = path.read_bytes()
    with opened(path) as store:
        assert {entry.id for entry in store.catalogue().entries} == {damaged, *others}
        with pytest.raises(StorageError, match=cause):
            store.open(damaged)
    assert path.read_bytes() == before
    with opened(path) as store:
        store.delete(damaged)
        assert [entry.id for entry in store.catalogue().entries] == others
        assert [play(store.open(other)).head.depth for other in others] == [7] * len(others)


@pytest.mark.parametrize("edit", EDITS)
def test_one_damaged_table_does_not_hide_the_others(path, edit):
    first, damaged, last = stock(path)
    number, change, cause = EDITS[edit]
    edit_row(path, damaged, number, change)
    assert_only_this_is_lost(path, damaged, [first, last], cause)


@pytest.mark.parametrize("edit", [edit for edit, (number, _, _) in EDITS.items() if number == 0])
def test_a_table_whose_first_record_is_damaged_is_marked_in_the_catalogue(path, edit):
    _, damaged, _ = stock(path)
    edit_row(path, damaged, 0, EDITS[edit][1])
    with opened(path) as store:
        assert [entry.id for entry in store.catalogue().entries if entry.damage] == [damaged]


def test_a_table_of_a_game_we_lack_is_marked_in_the_catalogue(path, monkeypatch):
    (table_id,) = stock(path, tables=1)
    # They are put back in reverse, so this leaves the registry in its order.
    for name in reversed(list(GAMES)):
        monkeypatch.delitem(GAMES, name)
    with opened(path) as store:
        assert store.catalogue().entries[0].damage == 'Its game, "lava-dragon", is unknown.'
        with pytest.raises(StorageError, match="newer Dragon Table"):
            store.open(table_id)


def test_a_topic_that_names_a_module_never_imports_it(path, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("class Event: pass")
    monkeypatch.syspath_prepend(tmp_path)
    first, damaged, last = stock(path)
    edit_row(path, damaged, 3, f"{SET} topic = 'planted:Event'")
    assert_only_this_is_lost(path, damaged, [first, last], 'unknown kind, "planted:Event"')
    assert "planted" not in sys.modules


def test_a_ruined_page_costs_only_the_table_that_was_on_it(path):
    (first,) = stock(path, tables=1)
    with opened(path) as store:
        table = store.add(fresh_ledger())
        for number in range(80):
            table.rename(f"Name {number}")
    (last,) = stock(path, tables=1)
    zero_page(path, page_holding(path, b"Name 40"))
    with opened(path) as store:
        assert not store.catalogue().whole
    assert_only_this_is_lost(path, table.journal.id, [first, last], "damaged")


def test_a_table_whose_last_row_is_on_a_ruined_page_can_be_deleted(path):
    with opened(path) as store:
        table = store.add(fresh_ledger(["Zed", "Ben"]))
    stock(path)
    zero_page(path, page_holding(path, b"Zed"))
    with opened(path) as store:
        assert table.journal.id in [entry.id for entry in store.catalogue().entries]
        store.delete(table.journal.id)
        assert table.journal.id not in [entry.id for entry in store.catalogue().entries]


def test_tables_can_still_be_read_when_their_index_is_ruined(path):
    ids = stock(path)
    zero_page(path, 3)
    before = path.read_bytes()
    with opened(path) as store:
        catalogue = store.catalogue()
        assert ([entry.id for entry in catalogue.entries], catalogue.whole) == (ids, False)
        table = store.open(ids[1])
        with pytest.raises(DamagedLibrary):
            play(table)
    assert table.head.depth == 6
    assert path.read_bytes() == before


def tables_that_open(path):
    tables = []
    with suppress(StorageError), opened(path) as store:
        for entry in store.catalogue().entries:
            with suppress(TabletopError):
                tables.append(store.open(entry.id))
    return tables


def test_scattered_damage_never_loads_as_another_game_and_is_never_written_to(path):
    stock(path, tables=4)
    sound, records = path.read_bytes(), tables_that_open(path)[0].ledger.records
    rng, survivors = Random(1), 0
    for _ in range(100):
        data = bytearray(sound)
        for _ in range(12):
            data[rng.randrange(len(data))] = rng.randrange(256)
        path.write_bytes(data)
        for table in tables_that_open(path):
            # Nothing marks a stream's end, so a table that lost its last rows is merely shorter.
            assert table.ledger.records == records[: len(table.ledger.records)]
            survivors += 1
        assert path.read_bytes() == data
    assert 0 < survivors < 400
