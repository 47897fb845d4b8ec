"""The first phase: tiles, companions, levels and Tarax."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import TurnBegan
from tabletop.games.drachenturm.events import (
    CompanionPlaced,
    LevelPlaced,
    ScaffoldCollapsed,
    TaraxMoved,
    TaraxStayed,
    TileTurned,
)
from tabletop.games.drachenturm.moves import Place, Ready, Turn
from tabletop.games.drachenturm.rescue import SECONDS
from tests.games.drachenturm.tables import GAME, board, build, new_game, play, square_of, turn
from tests.support.tables import new_table

FIRST_LEVEL = ("red", "yellow", "green", "blue")


def test_one_level_stands_and_tarax_is_by_the_tower():
    start = board(new_game())
    assert (start.levels, start.field, start.free_markings) == (((),), 0, FIRST_LEVEL)


def test_22_tiles_are_shuffled_and_laid_out():
    one, other = new_game(seed=1).head.state, new_game(seed=2).head.state
    assert one.board.lying == tuple(range(22))
    assert Counter(one.faces) == Counter(
        red=3, yellow=3, green=2, blue=2, purple=2, level=3, joker=3, dragon=4
    )
    assert one.faces != other.faces


def test_each_level_has_its_own_markings_and_the_last_has_none():
    table = new_game()
    assert [board(build(table, levels)).free_markings for levels in (2, 3, 4)] == [
        ("red", "yellow", "green", "purple"),
        ("red", "yellow", "blue", "purple"),
        (),
    ]


def test_turns_go_clockwise_one_tile_each_whatever_it_shows():
    table, builders = new_game(3), []
    for tile in ("red", "level", "dragon", "blue"):
        builders += table.to_act
        turn(table, tile)
    assert builders == [0, 1, 2, 0]
    assert board(table).round == 2


def test_nobody_turns_a_tile_out_of_turn():
    with pytest.raises(IllegalMove, match="not your turn"):
        play(new_game(), Turn(0), seat=1)


def test_nobody_can_pass_or_begin_the_rescue_early():
    table = new_game()
    assert table.legal_moves(0) == [Turn(square) for square in range(22)]
    with pytest.raises(IllegalMove, match="Turn a tile over first"):
        play(table, Ready())


def test_a_companion_takes_his_free_marking_and_his_tile_leaves_the_game():
    table = new_game()
    square = square_of(table, "green")
    assert play(table, Turn(square)) == [
        TileTurned(0, square, "green", goes_back=False),
        CompanionPlaced(0, "green"),
        TurnBegan(1, 1),
    ]
    assert (board(table).levels, board(table).spent) == ((("green",),), ("green",))
    with pytest.raises(IllegalMove, match="no tile there"):
        play(table, Turn(square))


@pytest.mark.parametrize(
    ("before", "tile"),
    [((), "purple"), (("red",), "red"), (FIRST_LEVEL[:3], "level"), (FIRST_LEVEL, "joker")],
    ids=["no marking", "marking taken", "too few companions", "level full"],
)
def test_a_tile_that_cannot_be_used_goes_back_where_it_was(before, tile):
    table = new_game(1)
    for earlier in before:
        turn(table, earlier)
    was, square = table.head.state, square_of(table, tile)
    assert turn(table, tile) == [TileTurned(0, square, tile, True), TurnBegan(0, len(before) + 2)]
    now = table.head.state
    assert (now.faces, now.board.lying, now.board.levels) == (
        was.faces,
        was.board.lying,
        was.board.levels,
    )


def test_a_joker_must_fill_one_of_the_free_markings():
    table = new_game()
    turn(table, "red", "joker")
    assert table.legal_moves(1) == [Place("yellow"), Place("green"), Place("blue")]
    for wrong in (Place("red"), Place("purple"), Place("level"), Turn(board(table).lying[0])):
        with pytest.raises(IllegalMove):
            play(table, wrong)
    assert play(table, Place("blue")) == [CompanionPlaced(1, "blue"), TurnBegan(0, 2)]
    assert board(table).spent == ("red", "joker")


def test_a_joker_fills_the_last_free_marking_without_asking():
    assert CompanionPlaced(1, "blue") in turn(new_game(), "red", "yellow", "green", "joker")


def test_a_level_goes_on_four_companions():
    table = new_game()
    assert turn(table, *FIRST_LEVEL, "level")[1:] == [LevelPlaced(0, 2), TurnBegan(1, 3)]
    assert board(table).levels == (FIRST_LEVEL, ())
    assert len(board(table).lying) == 17


def test_the_fourth_level_ends_the_building():
    table = build(new_game())
    assert board(table).phase == "choosing"
    with pytest.raises(IllegalMove, match="Choose your slider"):
        play(table, Turn(board(table).lying[0]))


def test_a_dragon_moves_tarax_and_goes_back():
    table = new_game()
    square = square_of(table, "dragon")
    assert turn(table, "dragon")[:2] == [TileTurned(0, square, "dragon", True), TaraxMoved(1)]
    assert square in board(table).lying


def test_tarax_stays_on_his_last_field_and_the_game_goes_on():
    table = new_game()
    assert TaraxMoved(7) in turn(table, *["dragon"] * 7)
    assert TaraxStayed() in turn(table, "dragon")
    assert (board(table).field, table.outcome, table.to_act) == (7, None, (0,))


@pytest.mark.parametrize("seed", range(20))
def test_the_scaffold_can_be_finished_however_the_jokers_are_spent(seed):
    table, rng = new_game(1, seed), Random(seed)
    # Twelve companions and three levels, each from a tile that can be used at once.
    for _ in range(15):
        faces = (table.head.state.faces[square] for square in board(table).lying)
        turn(table, rng.choice([tile for tile in faces if board(table).pieces_for(tile)]))
        if board(table).in_hand:
            play(table, rng.choice(table.legal_moves(0)))
    assert board(table).is_built


def test_a_mix_of_tiles_that_leaves_a_marking_uncovered_is_a_fault():
    state = new_game().head.state
    faces = tuple("joker" if tile == "purple" else tile for tile in state.faces)
    assert list(GAME.faults(replace(state, faces=faces))) == ["a tile has been lost or doubled"]


def test_a_first_game_leaves_two_minutes_however_badly_it_is_built():
    table = new_table(GAME)
    turn(table, *["dragon"] * 4)
    assert "dragon" not in [table.head.state.faces[square] for square in board(table).lying]
    assert SECONDS[board(table).field] == 120


def test_for_beginners_a_dragon_moves_tarax_once_and_leaves_the_game():
    table = new_game(beginners=True)
    turn(table, *["dragon"] * 4)
    assert (board(table).field, board(table).spent) == (4, ("dragon",) * 4)
    assert len(board(table).lying) == 18


@pytest.mark.parametrize(("dragons", "tiles"), [(3, 21), (2, 20)])
def test_dragon_tiles_can_be_left_in_the_box(dragons, tiles):
    faces = new_game(beginners=True, dragons=dragons).head.state.faces
    assert (faces.count("dragon"), len(faces)) == (dragons, tiles)


def test_with_steady_hands_every_piece_waits_to_be_set_down():
    table = new_game(steady_hands=True)
    turn(table, "red")
    assert (board(table).levels, table.legal_moves(0)) == (((),), [Place("red", off=0, speed=0)])


@pytest.mark.parametrize(
    ("levels", "off", "speed", "collapses"),
    [
        (1, 14, 260, False),
        (1, 15, 0, True),
        (1, 0, 261, True),
        (2, 12, 220, False),
        (2, 13, 0, True),
        (3, 10, 180, False),
        (3, 0, 181, True),
    ],
)
def test_a_higher_scaffold_forgives_less(levels, off, speed, collapses):
    table = build(new_game(1, steady_hands=True), levels)
    turn(table, "red")
    assert (ScaffoldCollapsed(0) in play(table, Place("red", off, speed))) == collapses
    assert table.head.drawn == table.head.parent.drawn


def test_after_a_collapse_all_stands_again_and_tarax_moves():
    table = build(new_game(1, steady_hands=True), 2)
    turn(table, "green")
    assert play(table, Place("green", off=40))[1:3] == [ScaffoldCollapsed(0), TaraxMoved(1)]
    assert board(table).levels == (FIRST_LEVEL, ("green",))
    assert board(table).spent == (*FIRST_LEVEL, "level", "green")


def test_a_collapse_does_not_take_tarax_past_his_last_field():
    table = new_game(1, steady_hands=True)
    turn(table, *["dragon"] * 7, "red")
    assert play(table, Place("red", speed=900))[1:3] == [ScaffoldCollapsed(0), TaraxStayed()]


@pytest.mark.parametrize("options", [{}, {"steady_hands": True, "beginners": True}])
def test_nothing_collapses_without_steady_hands_or_for_beginners(options):
    table = new_game(**options)
    turn(table, "joker")
    assert play(table, Place("red", 99, 999)) == [CompanionPlaced(0, "red"), TurnBegan(1, 1)]
