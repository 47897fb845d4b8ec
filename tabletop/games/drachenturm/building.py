"""The first phase: turning tiles, and setting down what they earn."""

from typing import NamedTuple

from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import TurnBegan
from tabletop.games.drachenturm.events import (
    CompanionPlaced,
    Event,
    LevelPlaced,
    ScaffoldCollapsed,
    SlidersTaken,
    TaraxMoved,
    TaraxStayed,
    TileTurned,
)
from tabletop.games.drachenturm.moves import Place
from tabletop.games.drachenturm.state import LAST_FIELD, Board, State
from tabletop.games.drachenturm.tiles import LEVELS, Square


class Tolerance(NamedTuple):
    """The most that a scaffold will stand, in the units of a `Place`."""

    off: int
    speed: int


_TOLERANCES = (Tolerance(14, 260), Tolerance(12, 220), Tolerance(10, 180))


def tolerance(board: Board) -> Tolerance:
    """The higher the scaffold, the less it forgives."""
    return _TOLERANCES[min(len(board.levels), len(_TOLERANCES)) - 1]


def turn(state: State, square: Square) -> list[Event]:
    board = state.board
    if square not in board.lying:
        raise IllegalMove("There is no tile there.")
    seat, tile = board.builder, state.faces[square]
    if tile == "dragon":
        goes_back = not board.setting.beginners
        return [TileTurned(seat, square, tile, goes_back), _rouse_tarax(board), _next_turn(board)]
    pieces = board.pieces_for(tile)
    shown = TileTurned(seat, square, tile, goes_back=not pieces)
    if not pieces:
        return [shown, _next_turn(board)]
    if len(pieces) > 1 or board.setting.steady_hands:
        return [shown]
    return [shown, *_set_down(board, Place(pieces[0]))]


def place(board: Board, move: Place) -> list[Event]:
    if move.piece not in board.in_hand:
        raise IllegalMove("Your tile does not let you place that.")
    return _set_down(board, move)


def _set_down(board: Board, move: Place) -> list[Event]:
    seat, storey, most = board.builder, len(board.levels) + 1, tolerance(board)
    events: list[Event] = [
        LevelPlaced(seat, storey) if move.piece == "level" else CompanionPlaced(seat, move.piece)
    ]
    if board.setting.steady_hands and (move.off > most.off or move.speed > most.speed):
        events += [ScaffoldCollapsed(seat), _rouse_tarax(board)]
    if move.piece != "level" or storey < LEVELS:
        return [*events, _next_turn(board)]
    if board.setting.seats == 1:
        return [*events, SlidersTaken(tuple(range(board.setting.sliders)))]
    return [*events, TurnBegan(0, board.round + 1)]


def _rouse_tarax(board: Board) -> Event:
    return TaraxStayed() if board.field == LAST_FIELD else TaraxMoved(board.field + 1)


def _next_turn(board: Board) -> TurnBegan:
    seat = (board.builder + 1) % board.setting.seats
    return TurnBegan(seat, board.round + (seat == 0))
