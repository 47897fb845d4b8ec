"""A volcano brings the dragon, and until the first one dragon tiles wait."""

from collections.abc import Sequence

from tabletop.engine.errors import IllegalMove
from tabletop.games.dragon_hunters.grid import Square
from tabletop.games.dragon_hunters.hooks import Phase, Play
from tabletop.games.dragon_hunters.princess.events import DragonJumped, TilesShuffledBack
from tabletop.games.dragon_hunters.princess.moves import PickDragon
from tabletop.games.dragon_hunters.state import State
from tabletop.games.dragon_hunters.tiles import Tile


def waits_for_a_volcano(state: State, tile: Tile) -> bool:
    return not state.woken and "dragon" in tile.marks


def bar_the_dragons_tile(state: State, square: Square) -> str | None:
    return "Nothing can be placed on the dragon’s tile." if state.has_dragon_on(square) else None


class Eruption(Phase):
    task = "Pick the dragon that jumps to the volcano."

    def is_due(self, state: State) -> bool:
        return state.turn.tile_has("volcano") and not state.has_dragon_on(state.turn.square)

    def moves(self, state: State) -> Sequence[PickDragon]:
        """A dragon that is off the board comes first."""
        away = [perch.dragon for perch in state.perches if perch.square is None]
        return [PickDragon(dragon) for dragon in away[:1] or list(state.dragons)]

    def decide(self, play: Play, move: object) -> bool:
        if not isinstance(move, PickDragon):
            return False
        state, turn = play.state, play.state.turn
        assert turn.square is not None
        if move not in self.moves(state):
            raise IllegalMove("That dragon cannot jump now.")
        arrives = move.dragon not in state.dragons
        play.emit(DragonJumped(turn.seat, move.dragon, turn.square, arrives))
        if state.aside:
            play.emit(TilesShuffledBack(len(state.aside)))
        return True
