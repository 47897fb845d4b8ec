"""The normal computer player: it looks one turn ahead, at the laying and the action together."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.engine.chance import SeededChance
from tabletop.engine.values import Seat
from tabletop.games.dragon_hunters import rules
from tabletop.games.dragon_hunters.base.moves import LayTile, Pass
from tabletop.games.dragon_hunters.bots.evaluation import Appraiser
from tabletop.games.dragon_hunters.bots.steering import lead
from tabletop.games.dragon_hunters.grid import Spot, distance
from tabletop.games.dragon_hunters.hooks import Play
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait, Shoot
from tabletop.games.dragon_hunters.hunters.odds import chance_to_kill
from tabletop.games.dragon_hunters.hunters.shots import KILL, next_aim
from tabletop.games.dragon_hunters.princess.moves import MoveFairy, UsePortal
from tabletop.games.dragon_hunters.princess.volcano import Eruption
from tabletop.games.dragon_hunters.rules import Move
from tabletop.games.dragon_hunters.state import State, View
from tabletop.games.dragon_hunters.tiles import face

# A first look at every laying picks a few, and only those are tried with the flight and with the
# actions that depend least on where the tile lies.
_SHORTLIST = 4
_LEFT_FOR_LATER = (MoveFairy, UsePortal, PlaceBait)


class Way(NamedTuple):
    """A move, with the rest of the turn that it was judged by."""

    lead: float
    moves: tuple[Move, ...]


def choose(state: State, seat: Seat, moves: Sequence[Move]) -> Move:
    return ranked(state, seat, moves, Appraiser)[0].moves[0]


def ranked(state: State, seat: Seat, moves: Sequence[Move], eye: type[Appraiser]) -> list[Way]:
    """The ways that are worth a thought, the best first. Equals keep the order of `moves`."""
    if layings := [move for move in moves if isinstance(move, LayTile)]:
        ways = [
            _second_look(look, seat)
            for look in _first_looks(state, seat, layings, eye)[:_SHORTLIST]
        ]
    elif shots := [move for move in moves if isinstance(move, Shoot)]:
        away = next_aim(state).distance
        odds = ((shot, chance_to_kill(state.supply, shot.animal, away)) for shot in shots)
        ways = [Way(KILL * float(chance), (shot,)) for shot, chance in odds]
    elif Pass() in moves:
        ways = _actions(state, seat, eye(state), moves)
    else:
        results = ((move, after(state, move)) for move in moves)
        ways = [Way(lead(eye(then).expected(then), seat), (move,)) for move, then in results]
    return sorted(ways, key=lambda way: -way.lead)


def in_haste(state: State, seat: Seat, moves: Sequence[Move]) -> Move:
    """By the first look alone, which gives this turn's flight no thought until it has begun."""
    if layings := [move for move in moves if isinstance(move, LayTile)]:
        return _first_looks(state, seat, layings, Appraiser)[0].way.moves[0]
    if Pass() not in moves:
        return choose(state, seat, moves)
    appraiser, moves = Appraiser(state), _one_portal_a_feature(state, moves)
    return max(moves, key=lambda move: lead(appraiser.standing(after(state, move)), seat))


def after(state: State, move: Move) -> State:
    """The move alone, with nothing that follows by itself. It must not be a shot, which draws."""
    phase, play = rules.due(state), Play(state, SeededChance(0, {}), rules.evolve)
    assert phase is not None
    phase.decide(play, move)
    return play.state


class _Look(NamedTuple):
    way: Way
    laid: State
    appraiser: Appraiser


def _first_looks(
    state: State, seat: Seat, layings: Sequence[LayTile], eye: type[Appraiser]
) -> list[_Look]:
    looks, unlaid = [], None
    for moves, laid in _outcomes(state, layings):
        unlaid = unlaid or eye(replace(laid, land=state.land))
        appraiser = eye(laid, unlaid)
        nearby = (move for move in _moves(laid, seat) if not isinstance(move, _LEFT_FOR_LATER))
        best = max(lead(appraiser.standing(after(laid, move)), seat) for move in nearby)
        looks.append(_Look(Way(best, moves), laid, appraiser))
    return sorted(looks, key=lambda look: -look.way.lead)


def _outcomes(state: State, moves: Sequence[LayTile]) -> Iterator[tuple[tuple[Move, ...], State]]:
    """Each distinct laying, played up to the action, with each dragon that may jump."""
    tile = state.turn.tile
    assert tile is not None
    looks = [face(tile, turns).looks for turns in range(4)]
    for move in {(move.square, looks[move.turns]): move for move in moves}.values():
        laid = after(state, move)
        if isinstance(phase := rules.due(laid), Eruption):
            jumps: Sequence[Move] = phase.moves(laid)
            for jump in jumps:
                yield (move, jump) if len(jumps) > 1 else (move,), after(laid, jump)
        else:
            yield (move,), laid


def _second_look(look: _Look, seat: Seat) -> Way:
    actions = _moves(look.laid, seat)
    best = max(_actions(look.laid, seat, look.appraiser, actions), key=lambda way: way.lead)
    # A pass that is the only action is made by the rules, and so is no move.
    return Way(best.lead, look.way.moves + best.moves if len(actions) > 1 else look.way.moves)


def _actions(state: State, seat: Seat, appraiser: Appraiser, moves: Sequence[Move]) -> list[Way]:
    return [
        Way(lead(appraiser.expected(after(state, move)), seat), (move,))
        for move in _one_portal_a_feature(state, moves)
    ]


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
