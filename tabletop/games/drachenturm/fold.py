"""How each event changes the state."""

from msgspec.structs import replace

from tabletop.engine.motion import Motion
from tabletop.engine.values import TurnBegan
from tabletop.games.drachenturm import events
from tabletop.games.drachenturm.events import Event
from tabletop.games.drachenturm.state import Board, Rescue, State, Turned


def evolve(state: State, event: Event) -> State:
    faces = event.faces if isinstance(event, events.TilesLaid) else state.faces
    return State(_changed(state.board, event), faces)


def _changed(board: Board, event: Event) -> Board:
    match event:
        case Motion():
            return replace(board, rescue=replace(_rescue(board), tick=event.end, motion=event))
        case TurnBegan(seat, round):
            if board.is_built:
                return replace(board, phase="choosing", builder=seat, round=round)
            return replace(board, phase="turning", builder=seat, round=round)
        case events.TilesLaid(faces):
            return replace(board, lying=tuple(range(len(faces))))
        case events.TileTurned(_, square, tile, goes_back):
            board = replace(board, turned=Turned(square, tile, goes_back))
            if goes_back:
                return board
            lying = tuple(other for other in board.lying if other != square)
            phase = board.phase if tile == "dragon" else "placing"
            return replace(board, phase=phase, lying=lying, spent=(*board.spent, tile))
        case events.CompanionPlaced(_, colour):
            levels = (*board.levels[:-1], (*board.levels[-1], colour))
            return replace(board, phase="turning", levels=levels)
        case events.LevelPlaced():
            return replace(board, phase="turning", levels=(*board.levels, ()))
        case events.ScaffoldCollapsed():
            return replace(board, collapses=board.collapses + 1)
        case events.TaraxMoved(field):
            return replace(board, field=field)
        case events.TaraxStayed():
            return board
        case events.KnightTaken(seat):
            return replace(board, builder=seat + 1)
        case events.SlidersTaken(holders) | events.SlidersDealt(holders):
            return replace(board, phase="readying", holders=holders)
        case events.GotReady(seat):
            return replace(board, ready=(*board.ready, seat))
        case events.RescueBegan(deadline):
            return replace(board, phase="rescuing", rescue=Rescue(deadline))
        case events.Stuck(tick):
            return replace(board, rescue=replace(_rescue(board), reported=tick))
        case events.Dropped(tick, to):
            return replace(board, rescue=replace(_rescue(board), reported=tick, storey=to))
        case events.SlidersPassed(holders):
            return replace(board, holders=holders)
        case events.Fell(tick):
            rescue = _rescue(board)
            return replace(board, rescue=replace(rescue, reported=tick, falls=rescue.falls + 1))
        case events.Rescued():
            return replace(board, phase="saved")
        case events.RockPulled():
            return replace(board, phase="lost")


def _rescue(board: Board) -> Rescue:
    if board.rescue is None:
        raise LookupError("Only a damaged record tells of a rescue that has not begun.")
    return board.rescue
