"""What `hard` sees that `normal` does not, and the short cut that both take."""

from random import Random

import pytest
from msgspec.structs import replace

from tabletop.bots.computer import Question
from tabletop.games.dragon_hunters.base.moves import LayTile
from tabletop.games.dragon_hunters.bots.evaluation import Appraiser
from tabletop.games.dragon_hunters.bots.foresight import Farsighted
from tabletop.games.dragon_hunters.bots.joins import joins_in
from tabletop.games.dragon_hunters.bots.normal import after
from tests.games.dragon_hunters.games import played
from tests.games.dragon_hunters.positions import ADA, BEN, GAME, MISSES, Position

NORTH, SOUTH = "0,0 field 3", "0,0 field 7"


def farms(*supply):
    """Ada's farmer has the one city. Across the road are two of Ben's, who have none."""
    position = Position("cap 0,-1 2", "cloister 0,1", supply=(*MISSES, *supply))
    return position.put(ADA, NORTH).put(BEN, SOUTH, "0,1 field")


def foreseen(state):
    far, near = (eye(state).expected(state) for eye in (Farsighted, Appraiser))
    return [one - other for one, other in zip(far, near, strict=True)]


def test_a_road_that_ends_joins_the_fields_beside_it_and_one_that_goes_on_does_not():
    position = farms()
    land = position.state.land
    north, south = sorted(land.names[position.spot(place)] for place in (NORTH, SOUTH))
    assert "cloister-road" in joins_in(land)[north, south]
    assert "straight" not in joins_in(land)[north, south]


def test_a_farm_that_could_be_outvoted_is_worth_less_and_the_rivals_more():
    ada, ben = foreseen(farms("cloister-road").state)
    assert -4 < ada < 0 < ben < 4


def test_a_join_counts_for_nothing_once_no_tile_can_make_it():
    assert foreseen(farms("straight").state) == [0, 0]


def test_more_joining_tiles_make_a_greater_threat():
    threats = [foreseen(farms(*["cloister-road"] * count).state)[ADA] for count in (1, 3)]
    assert threats[1] < threats[0]


def test_with_the_last_tile_hard_takes_over_a_rivals_farm():
    # The join is worth 6 on the margin, and a monk beside the two tiles in the south at most 4.
    position = farms().set(supply=(), points=(8, 5)).hold("cloister-road")
    state = replace(position.state, turn=replace(position.state.turn, seat=BEN))
    laid = after(state, Question(GAME, GAME.view(state, BEN), (), "hard", 0).answer())
    assert laid.land.feature(position.spot(NORTH)) is laid.land.feature(position.spot(SOUTH))


def test_borrowing_from_the_board_before_a_tile_changes_no_appraisal():
    table, rng, tried = played("easy easy easy", seed=2, tiles=60, dual_dragon=True), Random(0), 0
    for node in table.ledger.tree.line[:-1]:
        moves = GAME.legal_moves(GAME.view(node.state, GAME.to_act(node.state)[0]))
        for move in rng.sample(moves, min(3, len(moves))) if isinstance(moves[0], LayTile) else ():
            laid = after(node.state, move)
            borrowing = Appraiser(laid, Appraiser(replace(laid, land=node.state.land)))
            assert borrowing.standing(laid) == pytest.approx(Appraiser(laid).standing(laid))
            tried += 1
    assert tried > 100
