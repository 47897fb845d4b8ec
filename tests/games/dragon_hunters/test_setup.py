"""What is in the box, the options, and the short game."""

from collections import Counter

import pytest

from tabletop.engine.errors import BadRequest
from tabletop.games.dragon_hunters.tiles import census
from tests.games.dragon_hunters.positions import ADA, GAME, square
from tests.support.tables import new_table

BASE = {"dragon": False, "hunters": False}


def begun(seats=2, seed=7, **options):
    return new_table(GAME, seats, options=options, seed=seed).head.state


def shuffled_in(state):
    """Every tile but the start tile."""
    tiles = (*state.supply, *state.aside, *state.discarded, state.turn.tile)
    return [census()[tile] for tile in tiles]


def marks(state):
    return Counter(mark for tile in shuffled_in(state) for mark in tile.marks)


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6])
def test_everyone_begins_with_seven_followers_and_no_points(seats):
    state = begun(seats)
    assert [state.spare_followers(seat) for seat in range(seats)] == [7] * seats
    assert state.points == (0,) * seats


def test_it_is_for_two_to_six_players():
    assert GAME.traits.seats == (2, 3, 4, 5, 6)


def test_the_start_tile_lies_face_up_and_the_first_player_has_drawn():
    state = begun()
    assert [(at, laid.tile) for at, laid in state.land.tiles.items()] == [(square("0,0"), "start")]
    assert GAME.to_act(state) == (ADA,)
    assert state.turn.tile is not None


def test_the_base_game_shuffles_71_tiles():
    assert Counter(tile.set for tile in shuffled_in(begun(**BASE))) == {"base": 71}


def test_the_princess_and_the_dragon_adds_30_tiles_of_four_kinds():
    state = begun(hunters=False)
    assert len(shuffled_in(state)) == 101
    assert marks(state) == {"volcano": 6, "dragon": 12, "portal": 6, "princess": 6}


def test_the_dragon_and_the_fairy_start_off_the_board():
    state = begun()
    assert (state.dragons, state.fairy) == ({}, None)


def test_twelve_siege_tiles_are_shuffled_in():
    state = begun()
    assert len(shuffled_in(state)) == 113
    assert [marks(state)[mark] for mark in ("ballista", "catapult", "trebuchet")] == [4, 4, 4]
    assert sum(tile.shows("machine") for tile in shuffled_in(state)) == 12


def test_forests_add_24_tiles():
    tiles = shuffled_in(begun(forests=True))
    assert (len(tiles), sum(tile.shows("forest") for tile in tiles)) == (137, 24)


@pytest.mark.parametrize(
    ("options", "animals"),
    [
        ({}, ("sheep", "cow")),
        ({"forests": True}, ("sheep", "cow", "boar")),
        ({"forests": True, "hunters": False}, ()),
    ],
)
def test_each_player_has_a_sheep_and_a_cow_and_with_forests_a_boar(options, animals):
    assert begun(3, **options).spare_bait == (animals,) * 3


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"dragon": False}, "Dragon Hunters needs a dragon to hunt"),
        ({**BASE, "dual_dragon": True}, "Dual Dragon needs the first dragon"),
        ({**BASE, "tiles": 73}, "there are only 72 tiles, not 73"),
        ({"tiles": 115}, "there are only 114 tiles, not 115"),
        ({"tiles": 9}, "a whole number from 10 to 138"),
    ],
)
def test_options_that_make_no_sense_are_refused_with_the_reason(options, reason):
    with pytest.raises(BadRequest, match=reason):
        begun(**options)


@pytest.mark.parametrize("tiles", [10, 24, 40, 60, 137])
def test_a_short_game_keeps_the_share_of_each_kind_to_within_a_tile(tiles):
    def kinds(state):
        return Counter(kind for t in shuffled_in(state) for kind in (t.id, t.set, *t.marks))

    whole = kinds(begun(forests=True))
    for seed in range(8):
        state = begun(seed=seed, forests=True, tiles=tiles)
        assert len(shuffled_in(state)) == tiles - 1
        short = kinds(state)
        assert all(abs(short[kind] - whole[kind] * (tiles - 1) / 137) < 1 for kind in whole)


def test_the_shortest_game_has_a_volcano():
    assert all(marks(begun(seed=seed, tiles=10))["volcano"] for seed in range(20))


def test_short_games_are_not_all_played_with_the_same_tiles():
    games = (shuffled_in(begun(seed=seed, tiles=24)) for seed in range(5))
    assert len({frozenset(tile.id for tile in tiles) for tiles in games}) > 1
