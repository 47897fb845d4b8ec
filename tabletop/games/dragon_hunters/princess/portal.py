"""The magic portal, which takes a follower to an older tile."""

from tabletop.engine.errors import IllegalMove
from tabletop.games.dragon_hunters.base.acting import free_feature
from tabletop.games.dragon_hunters.base.events import FollowerPlaced
from tabletop.games.dragon_hunters.hooks import Hooks, Play
from tabletop.games.dragon_hunters.princess.moves import UsePortal
from tabletop.games.dragon_hunters.state import State


def offers(state: State) -> list[UsePortal]:
    turn, land = state.turn, state.land
    if not turn.tile_has("portal") or not state.spare_followers(turn.seat):
        return []
    taken = {feature.name for feature in state.occupied()}
    closed = {turn.square, *state.dragons.values()}
    return [
        UsePortal(spot)
        for name, feature in land.features.items()
        if name not in taken and not land.is_complete(feature)
        for spot in feature.spots
        if spot.square not in closed
    ]


def use(hooks: Hooks, play: Play, move: UsePortal) -> None:
    state = play.state
    if not state.turn.tile_has("portal"):
        raise IllegalMove("There is no portal on your tile.")
    if move.spot.square == state.turn.square:
        raise IllegalMove("You need no portal to reach the tile that you have just laid.")
    feature = free_feature(hooks, state, move.spot)
    if state.land.is_complete(feature):
        raise IllegalMove(f"The portal cannot reach a {feature.kind} that is already complete.")
    play.emit(FollowerPlaced(state.turn.seat, move.spot, feature.kind, by_portal=True))
