"""The first two phases of a turn: drawing a tile, and laying it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.engine.errors import IllegalMove
from tabletop.games.dragon_hunters.base import scoring
from tabletop.games.dragon_hunters.base.events import (
    TileDiscarded,
    TileDrawn,
    TileLaid,
    TilePutAside,
)
from tabletop.games.dragon_hunters.base.moves import LayTile
from tabletop.games.dragon_hunters.hooks import Hooks, Phase, Play
from tabletop.games.dragon_hunters.landscape import fits_of, fitting_turns
from tabletop.games.dragon_hunters.state import State
from tabletop.games.dragon_hunters.tiles import census


@dataclass(frozen=True)
class Drawing(Phase):
    hooks: Hooks

    def is_due(self, state: State) -> bool:
        return state.turn.tile is None

    def play_unasked(self, play: Play) -> bool:
        state, seat = play.state, play.state.turn.seat
        if not state.supply:
            scoring.end_the_game(self.hooks, play)
            return True
        tile = state.supply[play.chance.below("supply", len(state.supply))]
        if any(puts_aside(state, census()[tile]) for puts_aside in self.hooks.puts_aside):
            play.emit(TilePutAside(seat, tile))
        elif state.land.has_room_for(tile):
            play.emit(TileDrawn(seat, tile))
        else:
            play.emit(TileDiscarded(seat, tile))
        return True


class Laying(Phase):
    task = "Lay your tile first."

    def is_due(self, state: State) -> bool:
        return state.turn.square is None

    def moves(self, state: State) -> Sequence[LayTile]:
        assert state.turn.tile is not None
        fits, frontier = fits_of(state.turn.tile), state.land.frontier
        return [
            LayTile(at, turns) for at, needs in frontier.items() for turns in fits.get(needs, ())
        ]

    def has_a_move(self, state: State) -> bool:
        return state.turn.tile is not None and state.land.has_room_for(state.turn.tile)

    def play_unasked(self, play: Play) -> bool:
        return False

    def decide(self, play: Play, move: object) -> bool:
        if not isinstance(move, LayTile):
            return False
        land, turn = play.state.land, play.state.turn
        assert turn.tile is not None
        if move.square in land.tiles:
            raise IllegalMove("There is a tile there already.")
        if move.square not in land.frontier:
            raise IllegalMove("A tile must lie edge to edge with another.")
        fitting = fitting_turns(turn.tile, land.frontier[move.square])
        if not fitting:
            raise IllegalMove("This tile does not fit there, however it is turned.")
        if move.turns not in fitting:
            raise IllegalMove("Turned that way, its edges do not match its neighbours.")
        play.emit(TileLaid(turn.seat, turn.tile, move.square, move.turns))
        return True
