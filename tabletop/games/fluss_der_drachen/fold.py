"""How each event changes the state."""

from typing import TypeVar

from msgspec.structs import replace

from tabletop.engine.motion import Motion
from tabletop.engine.tuples import put, without
from tabletop.engine.values import Seat, TurnBegan
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen.pieces import LANDSCAPES, Gems, by_colour
from tabletop.games.fluss_der_drachen.pose import IN_HARBOUR, Pose
from tabletop.games.fluss_der_drachen.state import Board, Dragons, Race, State, Verdict

_T = TypeVar("_T")


def evolve(state: State, event: e.Event) -> State:
    return State(_board(state.board, event), _caves(state, event), _dragons(state, event))


def _caves(state: State, event: e.Event) -> tuple[Gems | None, ...]:
    match event:
        case e.CaveDrawn(seat, _, card):
            return put(state.caves, seat, card)
        case e.CaveFilled(seat):
            return put(state.caves, seat, None)
        case _:
            return state.caves


def _dragons(state: State, event: e.Event) -> tuple[Dragons, ...]:
    match event:
        case e.DragonsPlaced(seat, pictures):
            dragons = Dragons(pictures)
        case e.DragonsReturned(seat, places):
            dragons = Dragons(tuple(state.dragons[seat].resting[place] for place in places))
        case e.DragonRested(seat, landscape):
            before, number = state.dragons[seat], LANDSCAPES.index(landscape)
            resting = (*before.resting, _there(before.standing[number]))
            dragons = Dragons(put(before.standing, number, None), resting)
        case _:
            return state.dragons
    return put(state.dragons, seat, dragons)


def _board(board: Board, event: e.Event) -> Board:
    match event:
        case Motion() | e.DieThrown() | e.DieLanded() | e.CallBegun() | e.CallBroken():
            return replace(board, race=_raced(_there(board.race), event))
        case TurnBegan(seat, round):
            return replace(board, phase="name", seat=seat, round=round, race=None)
        case e.CaveDrawn():
            return board
        case e.GemsDrawn(gems):
            return replace(board, ship_card=board.ship_card + gems)
        case e.AgeSaid(seat, adult):
            later = (seat + 1) % len(board.clans)
            board = _changed(board, seat, is_super=adult)
            return replace(board, seat=later, phase="age" if later else "place")
        case e.DragonsPlaced(seat):
            board = _changed(board, seat, standing=LANDSCAPES)
            return replace(board, seat=(seat + 1) % len(board.clans))
        case e.AllResting():
            return replace(board, phase="return")
        case e.DragonsReturned(seat):
            return replace(_changed(board, seat, standing=LANDSCAPES, resting=0), phase="name")
        case e.ShipHarboured():
            return replace(board, ship=IN_HARBOUR)
        case e.MooringNamed(_, landscape):
            return replace(board, phase="go", race=Race(landscape, board.rollers[0]))
        case e.RaceStarted():
            return replace(board, phase="race")
        case e.Moored(tick=tick):
            return _decided(board, "moored", tick)
        case e.Stopped(tick=tick):
            return _decided(board, "stopped", tick)
        case e.TimeRanOut(tick=tick):
            return _decided(board, "late", tick)
        case e.ShipRested(berth=berth):
            return replace(board, ship=berth)
        case e.DragonShown(picture=picture):
            return replace(board, phase="act", shown=picture)
        case e.GemsTaken(seat, gems):
            return _gaining(replace(board, ship_card=without(board.ship_card, gems)), seat, gems)
        case e.GemGiven(_, gem, to):
            return _gaining(replace(board, ship_card=without(board.ship_card, [gem])), to, (gem,))
        case e.GemStolen(seat, gem, victim):
            return _gaining(_losing(board, victim, (gem,)), seat, (gem,))
        case e.NothingDone():
            return board
        case e.DragonRested(seat, landscape):
            clan = board.clans[seat]
            standing = tuple(other for other in clan.standing if other != landscape)
            board = _changed(board, seat, standing=standing, resting=clan.resting + 1)
            return replace(board, shown=None)
        case e.CaveFilled(seat, _, card):
            filled = (*board.clans[seat].filled, card)
            return _changed(_losing(board, seat, card), seat, filled=filled)
        case e.Crowned(seat):
            return replace(board, phase="over", winner=seat)


def _raced(
    race: Race, event: Motion | e.DieThrown | e.DieLanded | e.CallBegun | e.CallBroken
) -> Race:
    match event:
        case Motion():
            if len(event.columns) != len(Pose._fields):
                raise LookupError(event.columns)
            return replace(race, motion=event, tick=event.end)
        case e.DieThrown(_, tick):
            return replace(race, thrown_at=tick, face=None, rolled_by=None)
        case e.DieLanded(seat, tick, face, passed_to):
            landed = replace(race, thrown_at=None, face=face, rolled_by=seat, landed_at=tick)
            return replace(landed, roller=passed_to, rolls=race.rolls + 1)
        case e.CallBegun(_, tick):
            return replace(race, calling_since=tick)
        case e.CallBroken():
            return replace(race, calling_since=None)


def _decided(board: Board, verdict: Verdict, tick: int) -> Board:
    race = replace(_there(board.race), calling_since=None, thrown_at=None)
    return replace(board, phase="drift", race=replace(race, verdict=verdict, decided_at=tick))


def _gaining(board: Board, seat: Seat, gems: Gems) -> Board:
    return _changed(board, seat, gems=by_colour(board.clans[seat].gems + gems))


def _losing(board: Board, seat: Seat, gems: Gems) -> Board:
    return _changed(board, seat, gems=without(board.clans[seat].gems, gems))


def _changed(board: Board, seat: Seat, **fields: object) -> Board:
    return replace(board, clans=put(board.clans, seat, replace(board.clans[seat], **fields)))


def _there(thing: _T | None) -> _T:
    """Only a damaged record can speak of a race or a dragon that is not there."""
    if thing is None:
        raise LookupError
    return thing
