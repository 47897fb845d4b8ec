"""A backup holds every move, whatever the library is doing, and never costs another file."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tabletop.engine.errors import DamagedLibrary, StorageError
from tabletop.storage.backup import back_up
from tests.storage.children import (
    full_disk,
    give_up_root,
    in_child,
    posix_only,
    processes,
    read_only,
)
from tests.storage.tables import (
    contents,
    fresh_ledger,
    opened,
    page_holding,
    play,
    sql,
    stock,
    zero_page,
)


@pytest.fixture
def copy(path):
    return path.with_name("copy of #1?.sqlite")


def depths(path):
    with opened(path) as store:
        return [store.open(entry.id).head.depth for entry in store.catalogue().entries]


def test_a_backup_has_the_moves_that_are_still_only_in_the_write_ahead_log(path, copy):
    with opened(path) as store:
        table = play(store.add(fresh_ledger()), 6)
        assert b"die-rolled" not in path.read_bytes()
        back_up(path, copy)
        state = table.head.state
        play(table)
    assert sorted(contents(path.parent)) == [copy.name, path.name]
    restored = shutil.copy(copy, path.with_name("restored.sqlite"))
    with opened(restored) as store:
        again = store.open(table.journal.id)
        assert again.head.state == state
        assert play(again).head.state == table.head.state


def add_tables_until(stop, begun, path):
    with opened(path) as store:
        while not stop.is_set():
            play(store.add(fresh_ledger()), 6)
            begun.set()


def test_backups_taken_during_play_are_each_whole_and_do_not_disturb_it(path, copy):
    stop, begun = processes.Event(), processes.Event()
    player = processes.Process(target=add_tables_until, args=(stop, begun, path))
    player.start()
    try:
        assert begun.wait(30)
        sizes = []
        while len(set(sizes)) < 4 and player.is_alive():
            back_up(path, copy)
            ((rows, without_gaps),) = sql(
                copy,
                "SELECT sum(held), sum(last + 1) FROM (SELECT count(*) AS held,"
                " max(originator_version) AS last FROM stored_events GROUP BY originator_id)",
            )
            assert rows == without_gaps
            sizes.append(rows)
    finally:
        stop.set()
        player.join()
    assert player.exitcode == 0
    assert sizes == sorted(sizes)
    assert max(depths(copy)) == max(depths(path))


def test_a_write_that_is_under_way_is_neither_waited_for_nor_copied(path, copy):
    stock(path, tables=2)
    with closing(sqlite3.connect(path)) as writer:
        writer.execute("DELETE FROM stored_events")
        back_up(path, copy)
    assert len(depths(copy)) == 2


def test_with_no_library_none_is_made(path, copy):
    with pytest.raises(StorageError, match="nothing to back up"):
        back_up(path, copy)
    assert contents(path.parent) == {}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("library.sqlite", "it is the library itself"),
        ("library.sqlite-wal", "it is the library itself"),
        ("linked.sqlite", "it is the library itself"),
        ("letter.txt", "it is not an earlier backup"),
        ("open.sqlite", "a library of that name is open"),
        (".", "it is a folder"),
        ("nowhere/copy.sqlite", "no such file or directory"),
    ],
)
def test_only_an_earlier_backup_is_replaced(path, name, cause):
    stock(path)
    path.with_name("linked.sqlite").hardlink_to(path)
    path.with_name("letter.txt").write_text("Dear Ben")
    with opened(path.with_name("open.sqlite")):
        before = contents(path.parent)
        with pytest.raises(StorageError, match=f"(?i){cause}"):
            back_up(path, path.parent / name)
        assert contents(path.parent) == before


def test_a_damaged_library_does_not_replace_a_good_backup(path, copy):
    stock(path, tables=20)
    back_up(path, copy)
    zero_page(path, page_holding(path, b"die-rolled"))
    before = contents(path.parent)
    with pytest.raises(DamagedLibrary, match="is damaged"):
        back_up(path, copy)
    assert contents(path.parent) == before


def back_up_to_a_full_disk(path, copy):
    with opened(path), full_disk(room=40_000):
        back_up(path, copy)


@posix_only
def test_a_full_disk_leaves_the_earlier_backup(path, copy):
    stock(path, tables=1)
    back_up(path, copy)
    stock(path, tables=30)
    with pytest.raises(StorageError, match="sqlite cannot be written: the disk is full"):
        in_child(back_up_to_a_full_disk, path, copy)
    assert sorted(contents(path.parent)) == [copy.name, path.name]
    assert len(depths(copy)) == 1


def back_up_from_a_read_only_file(path, copy):
    give_up_root(path.parent)
    with read_only(path):
        back_up(path, copy)


@posix_only
def test_a_library_that_can_only_be_read_is_copied(path, copy):
    stock(path, tables=2)
    in_child(back_up_from_a_read_only_file, path, copy)
    assert len(depths(copy)) == 2
