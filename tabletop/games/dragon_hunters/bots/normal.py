"""The normal computer player: it looks one turn ahead, at the laying and the action together."""

from collections.abc import Iterator, Sequence
from heapq import nlargest

from tabletop.engine.chance import SeededChance
from tabletop.engine.values import Seat
from tabletop.games.dragon_hunters import rules
from tabletop.games.dragon_hunters.base.moves import LayTile, Pass
from tabletop.games.dragon_hunters.bots.evaluation import Appraiser, expected_points
from tabletop.games.dragon_hunters.bots.steering import lead
from tabletop.games.dragon_hunters.grid import Spot, distance
from tabletop.games.dragon_hunters.hooks import Play
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait, Shoot
from tabletop.games.dragon_hunters.hunters.odds import chance_to_kill
from tabletop.games.dragon_hunters.hunters.shots import next_aim
from tabletop.games.dragon_hunters.princess.moves import MoveFairy, UsePortal
from tabletop.games.dragon_hunters.princess.volcano import Eruption
from tabletop.games.dragon_hunters.rules import Move
from tabletop.games.dragon_hunters.state import State, View
from tabletop.games.dragon_hunters.tiles import face

# A first look at every laying picks a few, and only those are tried with the flight and with the
# actions that depend least on where the tile lies.
_SHORTLIST = 4
_LEFT_FOR_LATER = (MoveFairy, UsePortal, PlaceBait)


def choose(state: State, seat: Seat, moves: Sequence[Move]) -> Move:
    if layings := [move for move in moves if isinstance(move, LayTile)]:
        return _best_laying(state, seat, layings)
    if shots := [move for move in moves if isinstance(move, Shoot)]:
        away = next_aim(state).distance
        return max(shots, key=lambda shot: chance_to_kill(state.supply, shot.animal, away))
    if Pass() in moves:
        return _best_action(state, seat, moves)[0]
    return max(moves, key=lambda move: lead(expected_points(after(state, move)), seat))


def after(state: State, move: Move) -> State:
    """The move alone, with nothing that follows by itself. It must not be a shot, which draws."""
    phase, play = rules.due(state), Play(state, SeededChance(0, {}), rules.EVOLVERS)
    assert phase is not None
    phase.decide(play, move)
    return play.state


def _best_laying(state: State, seat: Seat, moves: Sequence[LayTile]) -> LayTile:
    def first_look(laid: State) -> float:
        appraiser = Appraiser(laid)
        nearby = (move for move in _moves(laid, seat) if not isinstance(move, _LEFT_FOR_LATER))
        return max(lead(appraiser.standing(after(laid, move)), seat) for move in nearby)

    def second_look(laid: State) -> float:
        return _best_action(laid, seat, _moves(laid, seat))[1]

    shortlist = nlargest(_SHORTLIST, _outcomes(state, moves), key=lambda way: first_look(way[1]))
    return max(shortlist, key=lambda way: second_look(way[1]))[0]


def _outcomes(state: State, moves: Sequence[LayTile]) -> Iterator[tuple[LayTile, State]]:
    """Each distinct laying, played up to the action, with each dragon that may jump."""
    tile = state.turn.tile
    assert tile is not None
    looks = [face(tile, turns).looks for turns in range(4)]
    for move in {(move.square, looks[move.turns]): move for move in moves}.values():
        laid = after(state, move)
        if isinstance(phase := rules.due(laid), Eruption):
            yield from ((move, after(laid, jump)) for jump in phase.moves(laid))
        else:
            yield move, laid


def _best_action(state: State, seat: Seat, moves: Sequence[Move]) -> tuple[Move, float]:
    appraiser = Appraiser(state)
    leads = (
        (move, lead(appraiser.expected(after(state, move)), seat))
        for move in _one_portal_a_feature(state, moves)
    )
    return max(leads, key=lambda pair: pair[1])


def _one_portal_a_feature(state: State, moves: Sequence[Move]) -> list[Move]:
    """Of the places in a feature, only the one furthest from the dragons is worth trying."""

    def safety(move: UsePortal) -> int:
        return min((distance(move.spot.square, at) for at in dragons), default=0)

    dragons = state.dragons.values()
    portals = sorted((move for move in moves if isinstance(move, UsePortal)), key=safety)
    safest: dict[Spot, Move] = {state.land.names[move.spot]: move for move in portals}
    return [*(move for move in moves if not isinstance(move, UsePortal)), *safest.values()]


def _moves(state: State, seat: Seat) -> Sequence[Move]:
    return rules.legal_moves(View(state, seat))
