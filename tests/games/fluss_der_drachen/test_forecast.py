from pathlib import Path
from random import Random

import pytest

from tabletop.engine.table import Table
from tabletop.games.fluss_der_drachen.forecast import finish, first_to_finish
from tabletop.review.witness import Witness
from tabletop.storage.replay import read_replay

SAMPLE = Path(__file__).parents[3] / "replays" / "fluss-der-drachen.jsonl"


def test_of_two_who_each_finish_half_the_time_the_first_wins_two_in_three():
    coin = tuple(1 - 0.5**turns for turns in range(30))
    assert first_to_finish([coin, coin]) == pytest.approx([2 / 3, 1 / 3])


def test_the_gift_takes_a_turn_and_brings_nothing():
    at_once, after_the_gift = finish(1, (("one",),), 1.0), finish(1, (("give",), ("one",)), 1.0)
    assert at_once[1] > 0
    assert after_the_gift[:3] == (0, 0, at_once[1])


def test_a_player_who_forgets_nothing_knows_their_own_dragons_all_through_a_game():
    table = Table(read_replay(SAMPLE))
    witness = Witness(table, 0, fading=False)
    for node in (node for node in table.ledger.tree.line if not node.in_run):
        recollected = table.game.recollect(*witness.at(node), Random(0))
        assert recollected.dragons[0] == node.state.dragons[0]
