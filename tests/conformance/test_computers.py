"""Computers and hints, in every game: they know only what they may, and their moves are legal."""

from dataclasses import replace as varied
from random import Random

import pytest
from msgspec.structs import replace

from tabletop.bots.computer import ask
from tabletop.bots.hint import ask_for_hint
from tabletop.engine.values import Audience
from tabletop.games import GAMES
from tests.conformance.cases import one_setup_each
from tests.support.random_play import Setup, listed_moves, playout, positions
from tests.support.redeals import redeal
from tests.support.tables import reopened
from tests.support.toys import leaky

PLAYOUTS = 4


class Cheat(leaky.LeakyView):
    """Its computers go by the top card, which nobody has seen."""

    def choose(self, view, seen, level, rng):
        moves = self.legal_moves(view)
        return moves[(view.flashed or 0) % len(moves)]


def turns(setup):
    """A table at each kind of choice in turn, with a seat that has it to make."""
    table = reopened(playout(setup))
    for node in positions(table, each=1):
        table.jump(node)
        yield from ((table, seat) for seat in table.to_act)


def with_other_secrets(table, viewer):
    """Deals anew under the table's head a few times, and then puts the true state back."""
    head, steps, rng = table.head, table.ledger.tree.steps, Random(0)
    true, last = head.state, steps[-1]
    for _ in range(3):
        head.state = redeal(table.game, true, viewer, rng)
        if head.state != true:
            steps[-1] = replace(last, state=head.state)
            yield
    head.state, steps[-1] = true, last


def hinted(table, seat, viewer):
    return varied(ask_for_hint(table, seat, viewer), playouts=PLAYOUTS).answer()


def swayed_by_secrets(setup):
    for table, seat in turns(setup):
        for level in setup.game.traits.levels:
            move = ask(table, seat, level, PLAYOUTS).answer()
            assert move in table.legal_moves(seat)
            for _ in with_other_secrets(table, seat):
                if (other := ask(table, seat, level, PLAYOUTS).answer()) != move:
                    yield level, move, other


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_game_has_all_three_levels(game):
    assert game.traits.levels == ("easy", "normal", "hard")


@one_setup_each
def test_every_level_makes_a_listed_move_that_does_not_change_when_only_secrets_do(setup):
    assert list(swayed_by_secrets(setup)) == []


def test_a_computer_that_cheats_is_caught():
    assert list(swayed_by_secrets(Setup(Cheat(), 3)))


@one_setup_each
def test_a_hint_on_the_open_table_is_a_listed_move_that_no_secret_sways(setup):
    for table, seat in turns(setup):
        if not table.game.legal_moves(table.view().in_hands_of(seat)):
            continue
        move = hinted(table, seat, Audience.PUBLIC)
        assert move in table.legal_moves(seat)
        for _ in with_other_secrets(table, Audience.PUBLIC):
            assert hinted(table, seat, Audience.PUBLIC) == move


@one_setup_each
def test_every_listed_move_has_words_that_can_follow_a_colon(setup):
    table = playout(setup)
    for node in positions(table):
        for seat, move in listed_moves(table, node):
            words = setup.game.advise(setup.game.view(node.state, seat), move, table.names)
            assert words[0].islower()
            assert not set(words) & set("{}().")
            assert "None" not in words
