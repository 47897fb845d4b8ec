"""Lines of sight, and what comes to light."""

from itertools import product
from random import Random

import pytest

from tabletop.games.dragonstrike import previews
from tabletop.games.dragonstrike.content.board import Board, Cliff, Ground
from tabletop.games.dragonstrike.content.grid import Square, between
from tabletop.games.dragonstrike.moves import (
    EndTurn,
    OpenDoor,
)
from tabletop.games.dragonstrike.space.layout import Layout
from tabletop.games.dragonstrike.space.sight import seen_from, sees
from tabletop.games.dragonstrike.state import Darkness, Door
from tests.games.dragonstrike.scenes import HOUSE, WILDS, Scene, at, edge, squares


def test_sight_runs_any_distance_and_figures_never_block_it():
    assert Scene("warrior A1, dwarf B1", "[giant at C1]").sees("Warrior", "L1")


@pytest.mark.parametrize("blocker", ["wall at C1 east", "door at C1 east", "boulder at C1"])
def test_walls_closed_doors_and_boulders_block_sight(blocker):
    game = Scene("warrior A1", f"[{blocker}]")
    assert game.sees("Warrior", "C1")
    assert not game.sees("Warrior", "D1")


def test_a_portcullis_does_not_block_sight():
    assert Scene("warrior A1", "[portcullis at C1 east]").sees("Warrior", "F1")


def test_a_line_through_a_corner_is_blocked_only_if_both_ways_round_it_are():
    assert Scene("warrior A1", "[boulder at C2]").sees("Warrior", "D4")
    assert not Scene("warrior A1", "[boulder at C2]; [wall at B2 south]").sees("Warrior", "D4")


def test_one_sees_into_forest_only_from_the_next_square_and_never_through_it():
    assert not Scene("warrior D2", drawing=WILDS).sees("Warrior", "F2")
    game = Scene("warrior E2", drawing=WILDS)
    assert [game.sees("Warrior", square) for square in ("F1", "F2", "G2", "H2")] == [1, 1, 0, 0]


def test_a_figure_in_forest_sees_only_the_squares_beside_it():
    game = Scene("warrior F2", drawing=WILDS)
    assert previews.sight(game.known, "Warrior") == squares("E1 F1 G1 E2 F2 G2 E3 F3 G3")


def test_sight_up_a_cliff_ends_at_its_top_edge():
    below = Scene("warrior L2", drawing=WILDS)
    assert below.sees("Warrior", "I2")
    assert not below.sees("Warrior", "H2")


def random_layout(rng):
    """Rough country, with a sealed room of three by three in it."""
    grid = [Square(x, y) for x, y in product(range(8), range(7))]
    edges = sorted({between(a, b) for a in grid for b in a.sides() if b in grid})
    room = {Square(x, y) for x, y in product(range(2, 5), repeat=2)}
    shell = [e for e in edges if (e.first in room) != (e.second in room)]
    rng.shuffle(edges)
    rng.shuffle(shell)
    rows = tuple(tuple(int(rng.random() < 0.08) for _ in range(8)) for _ in range(7))
    cliffs = tuple(Cliff(*rng.sample(e, 2)) for e in edges[6:12])
    walls = (*shell[3:], *edges[:6])
    board = Board("Rough", (Ground("grass"), Ground("forest")), rows, walls, cliffs=cliffs)
    doors = tuple(
        Door(e, state) for e, state in zip(shell, ("untried", "closed", "locked"), strict=False)
    )
    dark = (Darkness(tuple(rng.sample(grid, 2)), 1),)
    return Layout(board, doors, (), tuple(rng.sample(grid, 4)), dark), grid, room


@pytest.mark.parametrize("seed", range(20))
def test_sight_is_mutual_and_never_leaves_a_sealed_room(seed):
    layout, grid, room = random_layout(Random(seed))
    pairs = {(a, b) for a, b in product(grid, grid) if sees(layout, a, b)}
    assert len(pairs) > 3 * len(grid)
    assert pairs == {(b, a) for a, b in pairs}
    assert all((a in room) == (b in room) for a, b in pairs)
    assert pairs == {(a, b) for a in grid for b in seen_from(layout, a)}


def test_opening_a_door_reveals_the_rooms_monsters_and_chests_but_no_trap_or_passage():
    secrets = "[orc at C1, G1]; [chest at C3]; [trap at D2]; [passage at D3 south]"
    game = Scene("warrior B2", secrets, HOUSE)
    assert len(game.known.figures) == 1
    game.do(OpenDoor("Warrior", edge("B2 C2")))
    assert [(f.name, f.square) for f in game.known.figures[1:]] == [("Orc 1", at("C1"))]
    assert [chest.square for chest in game.known.chests] == [at("C3")]
    assert (game.known.traps, len(game.known.doors)) == ((), 2)


def test_a_monster_outdoors_appears_when_first_seen_and_pauses_the_walk():
    game = Scene("warrior A2", "[orc at J4]", HOUSE).walk("Warrior", "A5")
    assert (game["Warrior"].square, game["Orc 1"].square) == (at("A4"), at("J4"))
    assert game.walk("Warrior", "A5").known.turn.steps == 3


def test_a_monster_cannot_act_until_it_is_revealed():
    assert Scene("warrior A2", "[orc at D2]", HOUSE).to_master().listed == [EndTurn()]


def test_a_hidden_monster_makes_way_for_a_figure_that_is_on_its_square():
    game = Scene("dwarf A1", "[stairs at A2, J1]; [orc at J1]", HOUSE).walk("Dwarf", "J1")
    assert (game["Dwarf"].square, game["Orc 1"].square) == (at("J1"), at("J2"))
