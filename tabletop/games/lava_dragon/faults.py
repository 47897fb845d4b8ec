"""What is true of every game between its moves."""

from collections.abc import Iterator

from tabletop.engine.memo import checked_on_change
from tabletop.games.lava_dragon.die import SQUARES_EACH, Die
from tabletop.games.lava_dragon.state import State
from tabletop.games.lava_dragon.volcano import Space, Volcano


def faults(state: State) -> Iterator[str]:
    yield from _of_pieces(state.volcano, state.knights, state.lava)
    if state.lifted is not None and state.lifted not in state.lava:
        yield "a lava block was lifted from where there is none"
    yield from _of_die(state.die, state.squares_left)
    for duty in state.duties:
        if duty.seat >= len(state.knights):
            yield "a seat is awaited where nobody sits"
    if not state.duties and state.winner is None:
        yield "nobody is to move, yet nobody has won"


@checked_on_change
def _of_pieces(
    volcano: Volcano, knights: tuple[Space, ...], lava: tuple[Space, ...]
) -> Iterator[str]:
    pieces = {*knights, *lava}
    if len(pieces) != len(knights) + len(volcano.lava):
        yield "two pieces share a space"
    if not pieces <= volcano.level.keys():
        yield "a piece is off the volcano"
    if not lava or len(pieces) == len(volcano.level):
        yield "there is no lava block that can be moved"


@checked_on_change
def _of_die(die: Die, squares_left: tuple[int, ...]) -> Iterator[str]:
    if min(squares_left) < 0:
        yield f"a player has used more than {SQUARES_EACH} squares"
    if any(face.room < 0 for face in die):
        yield "a face of the die is overfull"
