"""Every game can be played to its end, by its listed moves and no others."""

from itertools import product
from random import Random

import pytest
from msgspec import Raw

from tabletop.engine.chance import SeededChance
from tabletop.engine.codec import encode
from tabletop.engine.errors import IllegalMove
from tabletop.engine.records import Played
from tabletop.engine.values import Audience
from tests.conformance.cases import every_game, every_playout, every_setup
from tests.conformance.probes import decided, tempting_moves
from tests.support.random_play import LONGEST_LIST, listed_moves, playout, positions, setups
from tests.support.tables import reopened, stored, viewers


@every_game
def test_the_suite_tries_every_choice_and_those_of_a_short_list_at_every_player_count(game):
    tried = {(setup.seats, choice) for setup in setups(game) for choice in setup.options}
    for option in game.traits.options:
        choices = {(option.name, value) for value in option.choices}
        assert choices <= {choice for _, choice in tried}
        if len(choices) <= LONGEST_LIST:
            assert set(product(game.traits.seats, choices)) <= tried
    assert {setup.seats for setup in setups(game)} == set(game.traits.seats)


@every_playout
def test_the_game_ends(setup):
    table = playout(setup)
    assert table.outcome is not None
    assert set(table.outcome.winners) <= set(range(setup.seats))
    assert table.to_act == ()
    assert listed_moves(table, table.head) == []


@every_setup
def test_each_awaited_seat_has_a_listed_move_except_in_a_run(setup):
    table = playout(setup)
    for node in table.ledger.tree.line[:-1]:
        able = {seat for seat, _ in listed_moves(table, node)}
        if node.in_run:
            assert not able
        else:
            assert set() < set(setup.game.to_act(node.state)) <= able


@every_setup
def test_the_public_has_no_moves(setup):
    for node in positions(playout(setup)):
        assert not setup.game.legal_moves(setup.game.view(node.state, Audience.PUBLIC))


@every_setup
def test_every_listed_move_is_accepted_and_could_be_stored(setup):
    table = playout(setup)
    for node in positions(table):
        listed = listed_moves(table, node)
        assert len(set(listed)) == len(listed)
        for seat, move in listed:
            events = decided(table, node, seat, move)
            record = Played(0, node.number, seat, Raw(encode(move)), Raw(encode(events)), ())
            grown = table.ledger.grow(record)
            assert (grown.move, tuple(step.event for step in grown.steps)) == (move, events)


@every_setup
def test_advancing_without_a_record_reaches_the_same_state(setup):
    table = playout(setup)
    for node in filter(lambda node: node.parent, positions(table)):
        chance = SeededChance(table.ledger.created.seed, node.parent.drawn)
        assert setup.game.advance(node.parent.state, node.seat, node.move, chance) == node.state


@every_setup
def test_a_move_from_the_wrong_seat_or_phase_is_refused_and_stores_nothing(setup):
    table = reopened(playout(setup))
    tempting = tempting_moves(table)
    for node in positions(table, each=2):
        table.jump(node)
        listed, before = listed_moves(table, node), stored(table)
        for seat, move in product(range(setup.seats), tempting):
            if (seat, move) not in listed:
                with pytest.raises(IllegalMove, match=r"\w.*[.!]$"):
                    table.play(seat, move)
        assert table.head is node
        assert stored(table) == table.ledger.records == before


@every_playout
def test_the_invariants_hold_after_every_move(setup):
    for node in playout(setup).ledger.tree.line:
        assert list(setup.game.faults(node.state)) == []


@every_setup
def test_states_and_views_are_immutable_all_the_way_down(setup):
    table = playout(setup)
    for node in positions(table, each=1):
        values = [node.state, *(setup.game.view(node.state, viewer) for viewer in viewers(table))]
        # A list, set or dict anywhere inside would make its holder unhashable.
        assert node.state in set(values)


@every_playout
def test_every_sighting_is_narrated(setup):
    table = playout(setup)
    seen = {sighting for v in viewers(table) for sighting in table.timeline(v).witnessed()}
    for sighting in seen | {sighting.faded() for sighting in seen}:
        sentence = setup.game.narrate(sighting, table.names)
        assert sentence.text.removesuffix("”").endswith((".", "!"))
        assert sentence.seat in (None, *range(setup.seats))


@every_playout
def test_the_game_says_when_turns_begin(setup):
    rounds = [turn.round for _, turn in playout(setup).timeline().turns]
    assert rounds[0] == 1
    assert rounds == sorted(rounds)


@every_setup
def test_an_imagined_state_fits_the_view(setup):
    table, game, rng = playout(setup), setup.game, Random(0)
    for node, viewer in product(positions(table), viewers(table)):
        view = game.view(node.state, viewer)
        imagined = game.imagine(view, rng)
        assert game.view(imagined, viewer) == view
        assert list(game.faults(imagined)) == []
