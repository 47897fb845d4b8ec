"""The corrections that `hard` makes to the evaluation, and the fit that finds them."""

from collections import Counter

import pytest
from msgspec.structs import replace

from tabletop.games.dragon_hunters.base.moves import LayTile
from tabletop.games.dragon_hunters.bots.experience import Seasoned
from tabletop.games.dragon_hunters.bots.foresight import Farsighted
from tabletop.games.dragon_hunters.bots.normal import after
from tests.benchmarks import hunters_experience
from tests.games.dragon_hunters.games import played
from tests.games.dragon_hunters.positions import ADA, BEN, GAME, Position


def added(state):
    seasoned, plain = (eye(state).standing(state) for eye in (Seasoned, Farsighted))
    return [one - other for one, other in zip(seasoned, plain, strict=True)]


def test_a_correction_is_so_many_points_for_each_of_its_sign(monkeypatch):
    monkeypatch.setattr(Seasoned, "corrections", {"field-followers": 5})
    position = Position("cloister 0,1").put(ADA, "0,0 field 3").put(BEN, "0,0 field 7", "0,1 field")
    # A follower counts for the share of a hundred tiles that is left: twenty, and one in hand.
    assert added(position.state) == pytest.approx([5 * 0.21, 10 * 0.21])


def test_with_no_tile_left_nothing_is_corrected():
    position = Position("cloister 0,1", supply=()).put(ADA, "0,0 city").put(BEN, "0,1 cloister")
    state = position.put_fairy("0,0 city").state
    assert added(replace(state, turn=replace(state.turn, tile=None))) == [0, 0]


def test_a_fairy_left_with_the_next_player_is_sure_to_pay(monkeypatch):
    monkeypatch.setattr(Seasoned, "corrections", {})
    position = Position().put(BEN, "0,0 city").put_fairy("0,0 city")
    assert added(position.state) == [0, 0]
    laid = after(position.hold("cloister").state, position.moves(LayTile)[0])
    assert added(laid) == pytest.approx([0, 1])


def test_every_sign_has_a_correction_and_borrowing_changes_none():
    signs = set()
    for node in played("easy easy", seed=2).ledger.tree.line[:-1]:
        move = GAME.legal_moves(GAME.view(node.state, GAME.to_act(node.state)[0]))[0]
        if isinstance(move, LayTile):
            laid = after(node.state, move)
            unlaid = Seasoned(before := replace(laid, land=node.state.land))
            unlaid.standing(before)
            fresh = Seasoned(laid)
            assert Seasoned(laid, unlaid).standing(laid) == pytest.approx(fresh.standing(laid))
            signs |= {name for _, name, _ in fresh.signs(laid)}
    assert len(signs) > 20
    assert signs <= Seasoned.corrections.keys()


def test_the_fit_finds_a_sign_that_is_overrated_by_three(monkeypatch):
    monkeypatch.setattr(hunters_experience, "RIDGE", 0)
    games = [[(10 + 3 * n, Counter(hunters=n)) for n in counts] for counts in ((1, 2, 0), (2, 0))]
    assert hunters_experience.fit(games) == pytest.approx({"hunters": -3})
