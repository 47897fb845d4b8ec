"""Pinned values were worked out with `sha256sum` and a big-number calculator, not this code."""

from itertools import permutations, product

import pytest

from tabletop.engine.chance import SeededChance, derive
from tests.support.chance import ScriptedChance
from tests.support.tables import new_table, reopened
from tests.support.toys import DUNGEON
from tests.support.toys.dungeon import MASTER, Place, Wait, Walk, Walked


def walk(table, hero):
    table.play(hero, Walk())
    return table.head.steps[0].event


@pytest.mark.parametrize(
    ("seed", "digest"),
    [
        (7, "1f300cf96f8dd1a8d3267c5ceb4330eaa6de3f466cbe213e5f505dbda673b035"),
        (-1, "afbd7db398aebd750fb9730d2591e302de104ac81ebb7491cba4c17640fba52e"),
    ],
)
def test_a_draw_is_the_sha256_of_seed_stream_and_count(seed, digest):
    assert derive(seed, "die", 0) == int(digest, 16)


def test_a_seed_always_rolls_the_same_numbers():
    chance = SeededChance(7, {})
    assert [chance.below("die", 6) for _ in range(4)] == [5, 3, 2, 5]


def test_a_stream_goes_on_from_the_draws_already_made():
    assert SeededChance(7, {"die": 2}).below("die", 1000) == 358


def test_a_seed_always_shuffles_the_same_way():
    # The draws are 0 of 4, 2 of 3 and 1 of 2: only the first swap moves anything.
    assert SeededChance(7, {}).shuffled("deck", "abcd") == tuple("dbca")


def test_every_order_of_a_shuffle_is_as_likely_as_the_others():
    scripts = product(range(4), range(3), range(2))
    orders = [ScriptedChance(*script).shuffled("deck", "abcd") for script in scripts]
    assert sorted(orders) == list(permutations("abcd"))


def test_drawing_from_one_stream_leaves_the_others_alone():
    chance = SeededChance(7, {"legs/1": 40})
    drawn = [chance.below(stream, 1000) for stream in ("die", "deck", "deck", "die")]
    assert drawn == [589, 80, 137, 309]


def test_a_move_reports_only_its_own_draws_by_stream_name():
    chance = SeededChance(7, {"die": 9})
    for stream in ("die", "deck", "die"):
        chance.below(stream, 6)
    assert chance.draws == (("deck", 1), ("die", 2))


def test_a_table_counts_draws_from_move_to_move_and_after_reopening():
    table = new_table(DUNGEON, 3, seed=7)
    table.play(MASTER, Wait())
    assert [walk(table, 1), walk(table, 2)] == [Walked(1, 2), Walked(2, 1)]
    table.play(MASTER, Wait())
    assert walk(reopened(table), 1) == walk(table, 1) == Walked(1, 4)
    assert table.head.drawn == {"legs/1": 2, "legs/2": 1}


def test_an_undone_roll_comes_up_the_same_whatever_is_done_first():
    table = new_table(DUNGEON, seed=7)
    table.play(MASTER, Wait())
    first = walk(table, 1)
    table.undo()
    assert walk(table, 1) == first
    table.undo()
    table.play(MASTER, Place(1, 3))
    assert walk(table, 1) == first
