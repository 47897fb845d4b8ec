"""A table that is saved at any point opens as it was, and play goes on the same way."""

from contextlib import closing

import pytest

from tabletop.engine.table import Table
from tabletop.storage.replay import read_replay, write_replay
from tabletop.storage.store import Store
from tests.conformance.cases import every_setup
from tests.support.random_play import playout, positions
from tests.support.tables import reopened

pytestmark = pytest.mark.usefixtures("registered_toys")

MOVES_ON = 3


def stopping_places(whole):
    """For each kind of pending choice, a table that was left there."""
    return [reopened(whole, node.number) for node in positions(whole, each=1)]


def assert_carries_on(opened, left, whole):
    assert opened.history == left.history
    assert opened.ledger.result == left.ledger.result
    for node in whole.ledger.tree.line[left.head.depth + 1 :][:MOVES_ON]:
        opened.play(node.seat, node.move)
        assert opened.head.state == node.state
    assert opened.ledger.records == whole.ledger.records[: len(opened.ledger.records)]


@every_setup
def test_a_table_reopens_from_disk_at_any_point(setup, tmp_path):
    whole, path = playout(setup), tmp_path / "library.sqlite"
    with closing(Store(path)) as store:
        saved = {store.add(left.ledger).journal.id: left for left in stopping_places(whole)}
    with closing(Store(path)) as store:
        for table_id, left in saved.items():
            assert_carries_on(store.open(table_id), left, whole)


@every_setup
def test_a_table_reopens_from_an_export_at_any_point(setup, tmp_path):
    whole, path = playout(setup), tmp_path / "game.jsonl"
    for left in stopping_places(whole):
        write_replay(left.ledger, path)
        assert_carries_on(Table(read_replay(path)), left, whole)
