"""A full disk, and a read-only folder or file. Each story runs in a child process."""

import os
from contextlib import ExitStack

import pytest

from tabletop.engine.errors import DamagedLibrary, StorageError
from tabletop.storage.store import Store
from tests.storage.children import (
    full_disk,
    give_up_root,
    in_child,
    posix_only,
    processes,
    read_only,
)
from tests.storage.tables import fresh_ledger, opened, play, stock

pytestmark = posix_only

OBSTACLES = {
    "full disk": (lambda path: full_disk(), "the disk is full"),
    "read-only folder": (lambda path: read_only(path.parent, path), "read-only"),
    "read-only file": (lambda path: read_only(path), "read-only"),
    "read-only everything": (
        lambda path: read_only(path.parent, *path.parent.iterdir()),
        "read-only",
    ),
}


def assert_refused(store, table, cause):
    """Nothing can be stored, and the table still agrees with the disk."""
    before = list(table.ledger.records), table.head
    for attempt in (
        lambda: play(table),
        table.undo,
        lambda: table.rename("Sunday"),
        lambda: store.delete(table.journal.id),
    ):
        with pytest.raises(StorageError, match=f"library.sqlite cannot be written: .*{cause}"):
            attempt()
    assert (table.ledger.records, table.head) == before
    assert store.open(table.journal.id).ledger.records == table.ledger.records
    assert not table.catch_up()


def open_behind(obstacle, path, table_id):
    give_up_root(path.parent)
    block, cause = OBSTACLES[obstacle]
    with ExitStack() as stack:
        with block(path):
            store = stack.enter_context(opened(path))
            assert [entry.id for entry in store.catalogue().entries] == [table_id]
            table = store.open(table_id)
            assert_refused(store, table, cause)
        play(table)


def depth_on_disk(path, table_id):
    with opened(path) as store:
        return store.open(table_id).head.depth


@pytest.mark.parametrize("obstacle", OBSTACLES)
def test_an_unwritable_library_is_read_and_plays_on_once_it_can(path, obstacle):
    (table_id,) = stock(path, tables=1, moves=6)
    in_child(open_behind, obstacle, path, table_id)
    assert depth_on_disk(path, table_id) == 7


def move_twice_and_crash(path, table_id):
    table = Store(path).open(table_id)
    play(table, 2)
    os._exit(0)


@pytest.mark.parametrize("obstacle", OBSTACLES)
def test_the_moves_made_before_a_crash_are_read_from_an_unwritable_library(path, obstacle):
    (table_id,) = stock(path, tables=1, moves=6)
    child = processes.Process(target=move_twice_and_crash, args=(path, table_id))
    child.start()
    child.join()
    assert path.with_name("library.sqlite-wal").stat().st_size > 0
    in_child(open_behind, obstacle, path, table_id)
    assert depth_on_disk(path, table_id) == 9


def open_in_a_closed_folder(path, table_id):
    give_up_root(path.parent)
    with read_only(path.parent), opened(path) as store:
        assert_refused(store, store.open(table_id), "read-only")


def test_a_read_only_folder_is_enough_to_refuse_a_move(path):
    (table_id,) = stock(path, tables=1, moves=6)
    in_child(open_in_a_closed_folder, path, table_id)
    assert depth_on_disk(path, table_id) == 6


def fill_the_disk_in_play(path, table_id):
    with opened(path) as store:
        table = play(store.open(table_id))
        # Room for a piece of the next move, but not for all of it.
        with full_disk(path.with_name("library.sqlite-wal").stat().st_size + 5000):
            assert_refused(store, table, "the disk is full")
        play(table)


def test_a_disk_that_fills_during_play_refuses_the_move_until_there_is_room(path):
    (table_id,) = stock(path, tables=1, moves=6)
    in_child(fill_the_disk_in_play, path, table_id)
    assert depth_on_disk(path, table_id) == 8


def make_on_a_full_disk(path, room):
    ledger = fresh_ledger()
    refusals = []
    for _ in range(2):
        with full_disk(room), pytest.raises(StorageError) as refusal, opened(path) as store:
            store.add(ledger)
        refusals.append(refusal.value)
    return refusals


@pytest.mark.parametrize("room", [0, 2000, 4096, 10_000])
def test_a_library_that_had_no_room_to_be_made_is_made_later(path, room):
    for refusal in in_child(make_on_a_full_disk, path, room):
        assert "the disk is full" in str(refusal)
        assert not isinstance(refusal, DamagedLibrary)
    (table_id,) = stock(path, tables=1, moves=6)
    assert depth_on_disk(path, table_id) == 6


def make_in_a_closed_folder(path):
    give_up_root(path.parent)
    with read_only(path.parent):
        Store(path)


def test_no_library_can_be_made_in_a_read_only_folder(path):
    with pytest.raises(StorageError, match="read-only"):
        in_child(make_in_a_closed_folder, path)
