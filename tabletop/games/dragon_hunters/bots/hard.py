"""Dragon Hunters' guide to the search: whole turns as plans, and a hasty `normal` for playouts."""

from collections.abc import Sequence
from heapq import nlargest
from random import Random

from tabletop.engine.guide import Guide, Plan
from tabletop.engine.values import Seat
from tabletop.games.dragon_hunters.base.moves import LayTile
from tabletop.games.dragon_hunters.bots import normal
from tabletop.games.dragon_hunters.bots.experience import Seasoned
from tabletop.games.dragon_hunters.bots.joins import joins_at
from tabletop.games.dragon_hunters.bots.steering import lead
from tabletop.games.dragon_hunters.grid import Spot, Square, neighbours, surroundings
from tabletop.games.dragon_hunters.princess.moves import MoveFairy
from tabletop.games.dragon_hunters.rules import Event, Move, legal_moves
from tabletop.games.dragon_hunters.state import State, View
from tabletop.games.dragon_hunters.tiles import FACING, face

_PLAYOUTS = 96
_MOST_PLANS = 4
_CLOSE = 0.8
"""In points. A plan that looks further behind than this is not worth the playouts."""
_TURNS = 2
"""That a playout goes on for, after this one."""
_LAST_TILES = 3
"""With no more than these left, a playout goes on to the end of the game."""
_AT_THE_END = 0.2
"""What a first impression then counts for, since playouts end in true scores."""
_WINNING = 10.0
"""In points, beside the margin."""
_GLANCES = 3
"""The layings that a player looks at in a playout."""


class HuntersGuide(Guide[State, Move, View, Event]):
    trust = 20.0
    """It is high because one playout's luck is several times the difference between close plans."""

    def budget(self, view: View) -> int:
        """A playout costs in step with the followers on the board."""
        return _PLAYOUTS // view.board.seats

    def plans(self, view: View, _seen: Sequence[Event], rng: Random) -> Sequence[Plan[Move]]:
        assert view.seat is not None
        moves: list[Move] = list(legal_moves(view))
        rng.shuffle(moves)
        ways = normal.ranked(view.board, view.seat, moves, Seasoned)
        distinct = {_likeness(way): way for way in reversed(ways)}
        best = nlargest(_MOST_PLANS, distinct.values(), key=lambda way: way.lead)
        weight = _AT_THE_END if len(view.board.supply) <= _LAST_TILES else 1
        plans = (Plan(way.moves, weight * (best[0].lead - way.lead)) for way in best)
        return [plan for plan in plans if plan.behind <= _CLOSE]

    def follow(self, state: State, seat: Seat, rng: Random) -> Move:
        moves = legal_moves(View(state, seat))
        if isinstance(moves[0], LayTile):
            moves = _inviting(state, seat, moves)
        return normal.in_haste(state, seat, moves)

    def is_far_enough(self, start: State, state: State) -> bool:
        laid = len(state.land.tiles) - len(start.land.tiles) + (start.turn.square is not None)
        return laid > _TURNS and state.turn.square is None and len(start.supply) > _LAST_TILES

    def worth(self, state: State, seat: Seat) -> float:
        bonus = _WINNING * (seat in state.winners) / max(1, len(state.winners))
        return lead(Seasoned(state).expected(state), seat) + bonus


def _likeness(way: normal.Way) -> object:
    """Playouts would be wasted on ways that are worth just the same, or on where the fairy goes."""
    return MoveFairy if isinstance(way.moves[0], MoveFairy) else round(way.lead, 6)


def _inviting(state: State, seat: Seat, layings: Sequence[LayTile]) -> list[LayTile]:
    """The few that catch the eye. Ties go by place, so that playouts on one seed stay alike."""
    appeal = {square: _appeal(state, seat, square) for square in {lay.square for lay in layings}}
    return nlargest(_GLANCES, layings, key=lambda lay: (appeal[lay.square], lay.square, lay.turns))


def _appeal(state: State, seat: Seat, square: Square) -> float:
    """Of a join, then the seat's own city, road or cloister, and then a city that is free."""
    land = state.land
    held = {land.names[follower.spot] for follower in state.followers}
    own = [follower.spot for follower in state.followers if follower.seat == seat]
    mine = {land.names[spot] for spot in own}
    appeal = 0.0
    for pair, tiles in joins_at(land, square):
        if state.turn.tile in tiles and held.issuperset(pair) and len(mine.intersection(pair)) == 1:
            appeal += 5
    for side, beyond in enumerate(neighbours(square)):
        if laid := land.tiles.get(beyond):
            segment = face(laid.tile, laid.turns).segment_at[FACING[3 * side + 1]]
            feature = land.feature(Spot(beyond, segment))
            weight = {"field": 0, "city": 3}.get(feature.kind, 1)
            appeal += weight * (1 if feature.name in mine else 0 if feature.name in held else 0.4)
    near = (spot for spot in own if spot.square in surroundings(square))
    return appeal + sum(land.feature(spot).kind == "cloister" for spot in near)
