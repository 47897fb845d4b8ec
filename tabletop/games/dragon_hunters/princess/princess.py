"""The princess, who may send one knight out of her city."""

from tabletop.engine.errors import IllegalMove
from tabletop.games.dragon_hunters.grid import Spot
from tabletop.games.dragon_hunters.hooks import Play
from tabletop.games.dragon_hunters.princess.events import KnightSentHome
from tabletop.games.dragon_hunters.princess.moves import SendKnightHome
from tabletop.games.dragon_hunters.state import Follower, State


def offers(state: State) -> list[SendKnightHome]:
    return [SendKnightHome(knight.spot) for knight in _her_knights(state)]


def send_home(play: Play, move: SendKnightHome) -> None:
    state = play.state
    if not state.turn.tile_has("princess"):
        raise IllegalMove("There is no princess on your tile.")
    knight = next((knight for knight in _her_knights(state) if knight.spot == move.spot), None)
    if knight is None:
        raise IllegalMove("The princess can only send away a knight in her own city.")
    play.emit(KnightSentHome(state.turn.seat, knight.seat, knight.spot))


def _her_knights(state: State) -> list[Follower]:
    square = state.turn.square
    if square is None or not state.turn.tile_has("princess"):
        return []
    hers = [segment.princess for segment in state.land.segments(square)].index(True)
    return state.followers_in(state.land.feature(Spot(square, hers)))
