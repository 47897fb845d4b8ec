"""Positions on the classic volcano, and moves made on them with scripted rolls.

    a  b  c  d  e  f  g  h
8   1  1  1  2  2  1  1  1
7   1  2  3  3  3  3  2  1
6   1  3  4  5  5  4  3  1
5   2  3  5  6  6  5  3  2
4   2  3  5  6  6  5  3  2
3   1  3  4  5  5  4  3  1
2   1  2  3  3  3  3  2  1
1   1  1  1  2  2  1  1  1
"""

from functools import cache, reduce

import pytest
from msgspec.structs import replace

from tabletop.engine.errors import IllegalMove
from tabletop.games.lava_dragon.game import LavaDragon
from tabletop.games.lava_dragon.moves import Roll
from tabletop.games.lava_dragon.state import Duty
from tabletop.games.lava_dragon.volcano_file import load_volcano
from tests.support.chance import ScriptedChance

GAME = LavaDragon()
ADA, BEN, CY, DEE = range(4)
ORANGE, OTHER_ORANGE, PLAIN, BROWN = 0, 5, 1, 4
"""Faces of the die. The brown one is plain unless the rope is in play."""

shipped = cache(load_volcano)


def unboxed(seats=2, *, rope=False, explosion=False, volcano="classic"):
    return GAME.initial(seats, {"rope": rope, "explosion": explosion}, shipped(volcano))


def position(knights="a8 h1", *, lava="h5", squares=None, left=None, roller=ADA, **options):
    """The roller is about to roll. `squares` maps a face to the seats with a square on it."""
    spaces = tuple(knights.split())
    state = unboxed(len(spaces), **options)
    on = squares or {}
    return replace(
        state,
        knights=spaces,
        lava=tuple(lava.split()),
        die=tuple(replace(face, squares=tuple(on.get(n, ()))) for n, face in enumerate(state.die)),
        squares_left=left or state.squares_left,
        duties=(Duty(roller, "roll"),),
        roller=roller,
        round=1,
    )


def caused(state, move, *rolls, seat=None):
    """The events of one move, by the awaited seat unless another is given."""
    seat = GAME.to_act(state)[0] if seat is None else seat
    return tuple(GAME.decide(state, seat, move, ScriptedChance(*rolls)))


def after(state, *moves):
    for move in moves:
        state = reduce(GAME.evolve, caused(state, move), state)
    return state


def rolled(state, face):
    return reduce(GAME.evolve, caused(state, Roll(), face), state)


def stepping(knights, steps=1, **details):
    """Ada has rolled a plain face, and has this many steps to take."""
    return rolled(position(knights, squares={PLAIN: [ADA] * (steps - 1)}, **details), PLAIN)


def legal(state):
    return set(GAME.legal_moves(GAME.view(state, GAME.to_act(state)[0])))


def refusal(state, move, seat=None):
    with pytest.raises(IllegalMove) as refused:
        caused(state, move, seat=seat)
    return str(refused.value)


def steps(seat, count):
    return Duty(seat, "steps", count)
