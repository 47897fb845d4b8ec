"""The turn's one action: a follower on the new tile, or whatever an expansion offers instead."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import Move
from tabletop.games.dragon_hunters.base.events import FollowerPlaced, Passed
from tabletop.games.dragon_hunters.base.moves import Pass, PlaceFollower
from tabletop.games.dragon_hunters.grid import Spot
from tabletop.games.dragon_hunters.hooks import Hooks, Phase, Play
from tabletop.games.dragon_hunters.landscape import Feature
from tabletop.games.dragon_hunters.state import State


@dataclass(frozen=True)
class Acting(Phase):
    task = "Place a piece, or pass."

    hooks: Hooks

    def is_due(self, state: State) -> bool:
        return not state.turn.acted

    def moves(self, state: State) -> Sequence[Move]:
        offers = [move for action in self.hooks.actions.values() for move in action.offers(state)]
        return [*offers, Pass()]

    def has_a_move(self, state: State) -> bool:
        return True

    def play_unasked(self, play: Play) -> bool:
        for action in self.hooks.actions.values():
            if action.offers(play.state):
                return False
        return self.decide(play, Pass())

    def decide(self, play: Play, move: Move) -> bool:
        if isinstance(move, Pass):
            play.emit(Passed(play.state.turn.seat))
        elif action := self.hooks.actions.get(type(move)):
            action.take(play, move)
        else:
            return False
        return True


def follower_offers(hooks: Hooks, state: State) -> list[PlaceFollower]:
    square, names = state.turn.square, state.land.names
    assert square is not None
    if not state.spare_followers(state.turn.seat) or hooks.barred(state, square):
        return []
    taken = {names[follower.spot] for follower in state.followers}
    return [PlaceFollower(spot) for spot in state.land.spots(square) if names[spot] not in taken]


def place_follower(hooks: Hooks, play: Play, move: PlaceFollower) -> None:
    state = play.state
    if move.spot.square != state.turn.square:
        raise IllegalMove("A follower goes on the tile that you have just laid.")
    feature = free_feature(hooks, state, move.spot)
    play.emit(FollowerPlaced(state.turn.seat, move.spot, feature.kind))


def free_feature(hooks: Hooks, state: State, spot: Spot) -> Feature:
    """The feature that a new follower on `spot` would hold, or `IllegalMove`."""
    feature = open_feature(hooks, state, spot)
    if not state.spare_followers(state.turn.seat):
        raise IllegalMove("All your followers are on the board.")
    if state.followers_in(feature):
        raise IllegalMove(f"That {feature.kind} has a follower already.")
    return feature


def open_feature(hooks: Hooks, state: State, spot: Spot) -> Feature:
    """The feature under `spot` if any piece may go there, or `IllegalMove`."""
    if spot not in state.land.names:
        raise IllegalMove("There is nothing there to stand on.")
    if reason := hooks.barred(state, spot.square):
        raise IllegalMove(reason)
    return state.land.feature(spot)
