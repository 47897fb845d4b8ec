"""What is true of every game between its moves."""

from collections.abc import Iterator

from tabletop.engine.memo import checked_on_change
from tabletop.games.drachenturm.pose import channels, storeys_in
from tabletop.games.drachenturm.state import Board, State
from tabletop.games.drachenturm.tiles import (
    LEVELS,
    MARKED_LEVELS,
    Colour,
    Square,
    Tile,
    box_of_tiles,
)
from tabletop.games.drachenturm.tower import GROUND, TOP


def faults(state: State) -> Iterator[str]:
    board = state.board
    yield from _tile_faults(board.setting.dragons, state.faces, board.lying, board.spent)
    yield from _scaffold_faults(board.levels, board.spent, board.phase == "placing")
    if board.is_built == (board.phase in ("turning", "placing")):
        yield "the scaffold is finished too soon or too late"
    if board.phase == "placing" and not board.in_hand:
        yield "the builder has nothing to set down"
    yield from _rescue_faults(board)


@checked_on_change
def _tile_faults(
    dragons: int, faces: tuple[Tile, ...], lying: tuple[Square, ...], spent: tuple[Tile, ...]
) -> Iterator[str]:
    left = [faces[square] for square in lying]
    if not sorted(faces) == sorted([*left, *spent]) == sorted(box_of_tiles(dragons)):
        yield "a tile has been lost or doubled"


@checked_on_change
def _scaffold_faults(
    levels: tuple[tuple[Colour, ...], ...], spent: tuple[Tile, ...], is_placing: bool
) -> Iterator[str]:
    if len(levels) > LEVELS:
        yield "the scaffold has too many levels"
    for standing, markings in zip(levels, (*MARKED_LEVELS, ()), strict=False):
        if len(set(standing).intersection(markings)) != len(standing):
            yield "a companion stands where there is no marking for him"
    for standing, markings in zip(levels[:-1], MARKED_LEVELS, strict=False):
        if len(standing) < len(markings):
            yield "a level rests on too few companions"
    if sum(map(len, levels)) + len(levels) - 1 + is_placing != len(spent) - spent.count("dragon"):
        yield "the scaffold does not match the tiles that were spent on it"


def _rescue_faults(board: Board) -> Iterator[str]:
    sliders, rescue = board.setting.sliders, board.rescue
    given_out = board.is_built and board.phase != "choosing"
    if sorted(board.holders) != list(range(sliders if given_out else 0)):
        yield "not everyone has one slider"
    if (rescue is not None) != (board.phase in ("rescuing", "saved", "lost")):
        yield "the game ends without a rescue"
    if board.builder >= board.setting.seats or (rescue is None and not board.awaited):
        yield "nobody is to move"
    if rescue is None:
        return
    if not 0 <= rescue.tick <= rescue.deadline or rescue.deadline == 0:
        yield "the rescue goes on after its time"
    if motion := rescue.motion:
        if len(motion.columns) != channels(sliders).smooth:
            yield "a motion has the wrong number of sliders"
        elif not all(GROUND <= storey <= TOP for storey in storeys_in(motion)):
            yield "the princess is on no floor of the tower"
