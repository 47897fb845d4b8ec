"""One viewer's account of a table."""

from random import Random

import pytest

from tabletop.engine.timeline import Timeline
from tabletop.engine.values import Audience, TurnBegan
from tests.support.random_play import play_at_random, play_out
from tests.support.tables import new_table, viewers
from tests.support.toys import HANDS
from tests.support.toys.hands import Draw, Drew, Flash, Flashed, Mark


def account(timeline):
    """All that a timeline tells."""
    places = range(timeline.end + 1)
    return (
        [timeline.sentence(at) for at in places[1:]],
        [(timeline.view(at), timeline.round_at(at), timeline.node(at)) for at in places],
        list(timeline.turns),
    )


def mark(table):
    table.play(0, Mark(table.head.state.hands[0][0]))


@pytest.fixture
def table():
    """Ada and Ben hold a card each, and it is Ada's turn."""
    table = new_table(HANDS)
    table.play(0, Draw())
    table.play(1, Draw())
    return table


def test_each_viewer_has_their_own_sightings(table):
    (bens,) = table.head.state.hands[1]
    assert table.timeline(1).witnessed() == (
        TurnBegan(0, 1),
        Drew(0, None),
        TurnBegan(1, 1),
        Drew(1, bens),
        TurnBegan(0, 2),
    )
    assert table.timeline().sighting(4) == Drew(1, None)


def test_a_hidden_event_takes_no_position(table):
    mark(table)
    ends = {viewer: table.timeline(viewer).end for viewer in viewers(table)}
    assert ends == {Audience.PUBLIC: 5, 0: 6, 1: 5, Audience.ALL: 7}


def test_turns_and_rounds_are_marked_by_the_viewers_own_positions(table):
    timeline = table.timeline()
    assert [at for at, _ in timeline.turns] == [1, 3, 5]
    assert [timeline.round_at(at) for at in range(6)] == [None, 1, 1, 1, 1, 2]


def test_play_goes_on_from_the_end_of_the_move_that_a_position_is_part_of(table):
    assert [table.timeline().node(at).depth for at in range(6)] == [0, 0, 1, 1, 2, 2]


def test_the_end_of_a_timeline_is_the_head_even_after_a_hidden_move(table):
    mark(table)
    timeline = table.timeline(1)
    assert timeline.node(timeline.end) is table.head


def test_what_is_fleeting_shows_at_the_head_but_not_in_the_log(table):
    top = table.head.state.deck[0]
    table.play(0, Flash())
    timeline = table.timeline()
    assert timeline.view(6).flashed == top
    assert timeline.sighting(6) == Flashed(0, None)
    assert timeline.sentence(6) == HANDS.narrate(Flashed(0, None), table.names)


def test_what_was_fleeting_is_left_out_of_past_steps_until_there_is_a_result(table):
    top = table.head.state.deck[0]
    table.play(0, Flash())
    table.play(0, Draw())
    assert table.timeline().view(6).flashed is None
    play_out(table, Random(0))
    table.undo()
    timeline = table.timeline()
    assert (timeline.view(6).flashed, timeline.sighting(6)) == (top, Flashed(0, top))


@pytest.mark.parametrize("seed", range(3))
def test_following_the_head_about_gives_the_same_account_as_starting_afresh(seed):
    table, rng = new_table(HANDS, 3, options={"cards": 9}, seed=seed), Random(seed)
    for _ in range(120):
        if table.outcome is None and rng.random() < 0.8:
            play_at_random(table, rng)
        else:
            table.jump(rng.choice(list(table.ledger.tree.nodes.values())))
        # Asking one viewer at a time leaves the others several moves behind.
        viewer = rng.choice(viewers(table))
        fresh = Timeline(table.ledger, viewer)
        fresh.follow()
        assert account(table.timeline(viewer)) == account(fresh)


def test_a_position_is_carried_to_the_last_sighting_at_or_before_the_same_moment(table):
    mark(table)
    table.play(0, Draw())
    public, everything = table.timeline(), table.timeline(Audience.ALL)
    assert [public.carried_to(at, everything) for at in range(8)] == [0, 2, 3, 4, 5, 6, 8, 9]
    assert [everything.carried_to(at, public) for at in range(10)] == [0, 0, 1, 2, 3, 4, 5, 5, 6, 7]


def test_the_end_is_carried_to_the_end_even_past_a_hidden_move(table):
    mark(table)
    assert table.timeline().carried_to(5, table.timeline(0)) == 6
