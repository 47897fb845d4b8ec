"""Nothing that a viewer is given depends on what they may not know.

Each check yields what it finds wrong, so that it can also be run on a toy that must fail it.
"""

from itertools import pairwise, product
from random import Random

import pytest

from tabletop.engine.values import Audience
from tests.conformance.cases import ALL_GAMES, every_setup
from tests.conformance.probes import decided, refusal, tempting_moves
from tests.support.random_play import Setup, playout, positions
from tests.support.redeals import REDEALS, redeal
from tests.support.tables import viewers
from tests.support.toys import HANDS, leaky

DEALS = 4
MOST_MOVES_REDEALT = 60


def other_deals(table, state, viewer):
    """Up to `DEALS` different states that the viewer cannot tell from `state`."""
    rng = Random(0)
    dealt = [redeal(table.game, state, viewer, rng) for _ in range(DEALS)]
    return [other for other in dealt if other != state]


def leaks_in_views(table):
    game = table.game
    for node, viewer in product(positions(table), viewers(table)):
        view = game.view(node.state, viewer)
        for other in other_deals(table, node.state, viewer):
            again = game.view(other, viewer)
            if again != view or game.legal_moves(again) != game.legal_moves(view):
                yield viewer, view, again


def leaks_in_refusals(table):
    tempting = tempting_moves(table)
    for node, seat in product(positions(table), range(len(table.players))):
        for other, move in product(other_deals(table, node.state, seat), tempting):
            answers = refusal(table, node, seat, move), refusal(table, node, seat, move, other)
            if answers[0] != answers[1]:
                yield seat, move, answers


def unseen_changes(table):
    game = table.game
    for (before, after), viewer in product(pairwise(table.history), viewers(table)):
        unseen = game.observe(before.state, after.event, viewer) is None
        if unseen and game.view(before.state, viewer) != game.view(after.state, viewer):
            yield viewer, after.event


def unmarked_reveals(table):
    unmarked = [n for n in table.ledger.tree.line[1:] if not (n.reveals or n.parent.in_run)]
    stride = len(unmarked) // MOST_MOVES_REDEALT + 1
    for index, node in enumerate(unmarked):
        tells = index % stride == 0 and any(_tells(table, node, v) for v in viewers(table))
        if tells or node.drawn != node.parent.drawn:
            yield node.seat, node.move


def _tells(table, node, viewer):
    """Whether the viewer would have seen something else, had the secrets been different."""
    before, seat, move = node.parent, node.seat, node.move

    def seen(state):
        sightings = []
        for event in decided(table, before, seat, move, state):
            sightings.append(table.game.observe(state, event, viewer))
            state = table.game.evolve(state, event)
        return sightings

    return any(
        refusal(table, before, seat, move, other) is None and seen(other) != seen(before.state)
        for other in other_deals(table, before.state, viewer)
    )


def test_every_game_has_a_redeal():
    assert REDEALS.keys() == ALL_GAMES.keys()


@every_setup
def test_a_redeal_keeps_the_invariants(setup):
    table = playout(setup)
    for node, viewer in product(positions(table), viewers(table)):
        assert list(setup.game.faults(redeal(setup.game, node.state, viewer, Random(0)))) == []


@every_setup
def test_views_and_legal_moves_do_not_depend_on_secrets(setup):
    assert list(leaks_in_views(playout(setup))) == []


@every_setup
def test_refusals_do_not_depend_on_secrets(setup):
    assert list(leaks_in_refusals(playout(setup))) == []


@every_setup
def test_an_unobserved_event_leaves_the_view_unchanged(setup):
    assert list(unseen_changes(playout(setup))) == []


@every_setup
def test_the_all_seeing_viewer_misses_no_event(setup):
    table = playout(setup)
    assert table.timeline(Audience.ALL).end == len(table.history) - 1


@every_setup
def test_a_move_that_depends_on_chance_or_a_secret_is_marked_as_revealing(setup):
    assert list(unmarked_reveals(playout(setup))) == []


@pytest.mark.parametrize(
    ("toy", "check"),
    [
        (leaky.LeakyView, leaks_in_views),
        (leaky.LeakyRefusal, leaks_in_refusals),
        (leaky.LeakySilence, unseen_changes),
        (leaky.UnmarkedSecret, unmarked_reveals),
        (leaky.UnmarkedRoll, unmarked_reveals),
    ],
)
def test_a_leaky_game_is_caught(toy, check):
    assert list(check(playout(Setup(toy(), 3))))


def test_a_game_without_a_redeal_fails_and_is_told_what_to_add(monkeypatch):
    monkeypatch.delitem(REDEALS, "hands")
    with pytest.raises(AssertionError, match="hands has no re-deal"):
        list(leaks_in_views(playout(Setup(HANDS, 2))))
