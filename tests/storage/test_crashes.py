"""Processes that are killed, and processes that race."""

import os
import time
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from tabletop.engine.errors import TableChanged
from tabletop.engine.records import Finished
from tabletop.storage.store import Store
from tests.storage.children import processes
from tests.storage.tables import fresh_ledger, opened, play, sql, stock


def play_for_ever(path, pipe):
    """Reports each table's record count, after the move that made it has been acknowledged."""
    ledger = fresh_ledger()
    pipe.send("ready")
    store = Store(path)
    for seed in count():
        table = store.add(ledger)
        while table.outcome is None:
            pipe.send((table.journal.id, len(play(table).ledger.records)))
        ledger = fresh_ledger(seed=seed)


def kill_while_playing(path, after_moves, delay):
    """The record counts that the child had reported by the time it died."""
    ours, theirs = processes.Pipe(duplex=False)
    child = processes.Process(target=play_for_ever, args=(path, theirs))
    with ours:
        with theirs:
            child.start()
        try:
            reports = [ours.recv() for _ in range(1 + after_moves)]
            time.sleep(delay)
        finally:
            child.kill()
            child.join()
        with suppress(EOFError):
            while True:
                reports.append(ours.recv())
    return dict(reports[1:])


def assert_nothing_lost(path, acknowledged):
    with opened(path) as store:
        catalogue = store.catalogue()
        ledgers = {entry.id: store.open(entry.id).ledger for entry in catalogue.entries}
        assert play(store.add(fresh_ledger())).head.depth == 1
    assert catalogue.whole
    for table_id, records in acknowledged.items():
        assert len(ledgers[table_id].records) >= records
    for ledger in ledgers.values():
        assert isinstance(ledger.records[-1], Finished) == (ledger.result is not None)
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]


def test_a_kill_at_any_moment_loses_no_acknowledged_move(path):
    rng = Random(1)
    acknowledged = {}
    for _ in range(10):
        acknowledged |= kill_while_playing(path, rng.randrange(1, 60), rng.uniform(0, 0.002))
        assert_nothing_lost(path, acknowledged)
    assert len(acknowledged) >= 10


@pytest.mark.parametrize("milliseconds", range(12))
def test_a_kill_while_the_library_is_being_made_leaves_one_that_opens(path, milliseconds):
    assert_nothing_lost(path, kill_while_playing(path, 0, milliseconds / 1000))


def race(function, *arguments, racers=4):
    """The exit codes of several processes that all run `function`, with a barrier to start by."""
    barrier = processes.Barrier(racers, timeout=30)
    children = [
        processes.Process(target=function, args=(barrier, *arguments)) for _ in range(racers)
    ]
    for child in children:
        child.start()
    for child in children:
        child.join()
    return [child.exitcode for child in children]


def add_a_table_to_each(barrier, paths):
    try:
        for path in paths:
            ledger = fresh_ledger()
            barrier.wait()
            with opened(path) as store:
                store.add(ledger)
    except Exception:
        barrier.abort()
        raise


def test_several_processes_can_make_one_library_at_once(tmp_path):
    paths = [tmp_path / str(attempt) / "library.sqlite" for attempt in range(15)]
    assert race(add_a_table_to_each, paths) == [0, 0, 0, 0]
    for path in paths:
        with opened(path) as store:
            assert len(store.catalogue().entries) == 4


@pytest.mark.parametrize("look", [0, 1])
def test_a_library_that_another_window_makes_between_two_looks_is_opened(path, monkeypatch, look):
    theirs = path.with_name("theirs.sqlite")
    stock(theirs, tables=1, moves=0)
    looks, stat = count(), os.stat

    def stat_and_be_overtaken(name, **options):
        try:
            return stat(name, **options)
        finally:
            if str(name) == str(path) and next(looks) == look:
                theirs.rename(path)

    monkeypatch.setattr(os, "stat", stat_and_be_overtaken)
    with opened(path) as store:
        assert len(store.catalogue().entries) == 1


def make_five_moves(barrier, path, table_id):
    with opened(path) as store:
        table = store.open(table_id)
        barrier.wait()
        made = 0
        while made < 5:
            with suppress(TableChanged):
                play(table)
                made += 1


def test_processes_that_race_at_one_table_make_one_line_of_play(path):
    (table_id,) = stock(path, tables=1, moves=0)
    assert race(make_five_moves, path, table_id) == [0, 0, 0, 0]
    with opened(path) as store:
        table = store.open(table_id)
    assert table.head.depth == 20
    assert len(table.ledger.tree.nodes) == 21
