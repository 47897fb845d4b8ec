"""What is true of every game between its moves."""

from collections import Counter
from collections.abc import Iterator

from tabletop.games.drachenturm.pose import channels, princess_in
from tabletop.games.drachenturm.state import Board, State
from tabletop.games.drachenturm.tiles import LEVELS, MARKED_LEVELS, box_of_tiles
from tabletop.games.drachenturm.tower import GROUND, TOP


def faults(state: State) -> Iterator[str]:
    board = state.board
    box = sorted(box_of_tiles(board.setting.dragons))
    lying = [state.faces[square] for square in board.lying]
    if sorted(state.faces) != box or sorted([*lying, *board.spent]) != box:
        yield "a tile has been lost or doubled"
    yield from _scaffold_faults(board)
    yield from _rescue_faults(board)


def _scaffold_faults(board: Board) -> Iterator[str]:
    if len(board.levels) > LEVELS:
        yield "the scaffold has too many levels"
    for standing, markings in zip(board.levels, (*MARKED_LEVELS, ()), strict=False):
        if Counter(standing) - Counter(markings):
            yield "a companion stands where there is no marking for him"
    below = zip(board.levels[:-1], MARKED_LEVELS, strict=False)
    if any(len(standing) < len(markings) for standing, markings in below):
        yield "a level rests on too few companions"
    pieces = sum(map(len, board.levels)) + len(board.levels) - 1 + (board.phase == "placing")
    if pieces != sum(tile != "dragon" for tile in board.spent):
        yield "the scaffold does not match the tiles that were spent on it"
    if board.is_built == (board.phase in ("turning", "placing")):
        yield "the scaffold is finished too soon or too late"
    if board.phase == "placing" and not board.in_hand:
        yield "the builder has nothing to set down"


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
        elif not all(GROUND <= princess_in(pose).storey <= TOP for pose in motion.poses()):
            yield "the princess is on no floor of the tower"
