"""The rules of a race: order, ticks and bounds, all in whole numbers. They know no physics."""

from collections.abc import Sequence

from tabletop.engine.chance import Chance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.motion import Motion, ticks
from tabletop.engine.values import Seat
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen import river
from tabletop.games.fluss_der_drachen.pieces import FACES
from tabletop.games.fluss_der_drachen.pose import CHANNELS, PER_MM, Berth, Pose
from tabletop.games.fluss_der_drachen.state import Board, Race

TUMBLE = ticks(1)
"""From a throw until the die shows a face."""
HANDING_ON = ticks(0.4)
"""From then until it can be thrown again, which is the least time there is to call "Stop"."""
CALL = ticks(0.8)
"""How long "Ratzfatz" takes to say."""
LONGEST_RACE = ticks(45)
LONGEST_DRIFT = ticks(3)


def judge(board: Board, race: Race, seat: Seat, move: m.RunMove, chance: Chance) -> e.Event:
    if isinstance(move, Motion):
        return _moved(race, move)
    if move.tick != race.tick:
        raise IllegalMove("That is not the moment that the race has got to.")
    if race.verdict is not None and not isinstance(move, m.Settle):
        raise IllegalMove("The race has been decided.")
    match move:
        case m.Throw():
            return _throw(board, race, seat)
        case m.Land():
            return _land(board, race, seat, chance)
        case m.CallStop():
            return _call_stop(board, race, seat)
        case m.BeginCall() | m.BreakCall() | m.FinishCall() if seat != board.seat:
            raise IllegalMove("Only the blower calls Ratzfatz.")
        case m.BeginCall():
            return _begin_call(board, race)
        case m.BreakCall() | m.FinishCall():
            return _end_call(board, race, is_whole=isinstance(move, m.FinishCall))
        case m.RunOut():
            if race.tick < LONGEST_RACE:
                raise IllegalMove("There is still time.")
            return e.TimeRanOut(board.seat, race.tick)
        case m.Settle():
            return _settle(board, race)


def whereabouts(board: Board) -> Berth:
    """Where the ship was last seen, in a race or out of one."""
    motion = board.race.motion if board.race else None
    return Pose(*motion.last).berth if motion else board.ship


def can_throw(board: Board, race: Race, tick: int) -> bool:
    """Whether the die is ready for the next roller."""
    if race.face is None:
        return race.thrown_at is None
    is_called_for_them = board.automatic_calls and race.face in board.stopping_faces
    return tick >= race.landed_at + HANDING_ON and not is_called_for_them


def _moved(race: Race, motion: Motion) -> Motion:
    motion.check(CHANNELS, race.tick)
    if motion.end > (race.decided_at + LONGEST_DRIFT if race.verdict else LONGEST_RACE):
        raise IllegalMove("The time is up.")
    places = motion.poses()
    if not _is_on_the_board(places):
        raise IllegalMove("The ship may not be lifted out of the river.")
    is_calling = race.calling_since is not None
    if is_calling and not all(Pose(*place).berth.is_over(race.goal) for place in places):
        raise IllegalMove("The mast must stay over the pebbles until the call has been made.")
    return motion


def _is_on_the_board(places: Sequence[Sequence[int]]) -> bool:
    width, height = river.WIDTH * PER_MM, river.HEIGHT * PER_MM
    return all(0 <= place[0] <= width and 0 <= place[1] <= height for place in places)


def _throw(board: Board, race: Race, seat: Seat) -> e.Event:
    if seat != race.roller:
        raise IllegalMove("It is not your turn to roll.")
    if not can_throw(board, race, race.tick):
        raise IllegalMove("The die is not ready to be thrown.")
    return e.DieThrown(seat, race.tick)


def _land(board: Board, race: Race, seat: Seat, chance: Chance) -> e.Event:
    if race.thrown_at is None or seat != race.roller:
        raise IllegalMove("You have not thrown the die.")
    if race.tick < race.thrown_at + TUMBLE:
        raise IllegalMove("The die is still tumbling.")
    # With a stream for each turn, a roll that is taken back cannot be left for the next blower.
    face = FACES[chance.below(f"die/{board.round}/{board.seat}", len(FACES))]
    rollers = board.rollers
    return e.DieLanded(seat, race.tick, face, rollers[(rollers.index(seat) + 1) % len(rollers)])


def _call_stop(board: Board, race: Race, seat: Seat) -> e.Event:
    if race.face not in board.stopping_faces:
        raise IllegalMove("The die does not show the landscape that was named.")
    if seat != race.rolled_by:
        raise IllegalMove("Whoever rolled it calls Stop.")
    if race.calling_since is not None and race.tick >= race.calling_since + CALL:
        raise IllegalMove("Ratzfatz came first.")
    return e.Stopped(seat, race.tick)


def _begin_call(board: Board, race: Race) -> e.Event:
    if race.calling_since is not None:
        raise IllegalMove("You are calling already.")
    if not whereabouts(board).is_over(race.goal):
        raise IllegalMove("The mast is not over the pebbles.")
    return e.CallBegun(board.seat, race.tick)


def _end_call(board: Board, race: Race, *, is_whole: bool) -> e.Event:
    if race.calling_since is None:
        raise IllegalMove("You have not begun to call.")
    if not is_whole:
        return e.CallBroken(board.seat, race.tick)
    if race.tick < race.calling_since + CALL:
        raise IllegalMove("Ratzfatz takes longer than that to say.")
    return e.Moored(board.seat, race.tick, race.goal)


def _settle(board: Board, race: Race) -> e.Event:
    if race.verdict is None:
        raise IllegalMove("The race is still on.")
    berth = whereabouts(board)
    if river.clearance(berth.mast) <= 0:
        raise IllegalMove("The ship may not be lifted out of the river.")
    return e.ShipRested(race.tick, berth, berth.mooring)
