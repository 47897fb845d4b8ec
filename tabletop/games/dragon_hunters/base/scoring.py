"""What features are worth, the last phase of a turn, and the end of the game."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.engine.values import Seat, TurnBegan
from tabletop.games.dragon_hunters.base.events import (
    FeatureScored,
    FinalScoringBegan,
    GameEnded,
    Worth,
)
from tabletop.games.dragon_hunters.hooks import Hooks, Phase, Play, Tariff
from tabletop.games.dragon_hunters.landscape import Feature, Landscape
from tabletop.games.dragon_hunters.state import Follower, State
from tabletop.games.dragon_hunters.tiles import Kind

TARIFFS: dict[Kind, Tariff] = {
    "road": Tariff(complete=1, at_the_end=1),
    "city": Tariff(complete=2, at_the_end=1),
    "cloister": Tariff(complete=1, at_the_end=1),
    "field": Tariff(complete=3, at_the_end=3),
}


def worth(hooks: Hooks, land: Landscape, feature: Feature) -> Worth | None:
    """What the feature would score as it stands. None if it is of a kind that never does."""
    if (tariff := hooks.tariffs.get(feature.kind)) is None:
        return None
    complete = land.is_complete(feature)
    if feature.kind == "field":
        count = sum(map(land.is_complete, land.cities_beside(feature)))
    else:
        count = land.size(feature)
    each = tariff.complete if complete else tariff.at_the_end
    return Worth(feature.kind, complete, count, feature.pennants, each)


def majority(followers: Sequence[Follower]) -> tuple[Seat, ...]:
    """Those with most followers, who each take the whole of a feature's points."""
    seats = [follower.seat for follower in followers]
    most = max(map(seats.count, seats), default=0)
    return tuple(sorted({seat for seat in seats if seats.count(seat) == most}))


@dataclass(frozen=True)
class Scoring(Phase):
    hooks: Hooks

    def is_due(self, state: State) -> bool:
        return True

    def play_unasked(self, play: Play) -> bool:
        state, land = play.state, play.state.land
        for follower in state.followers:
            feature = land.features[land.names[follower.spot]]
            # He may have gone home a moment ago, with another of the same feature.
            if not feature.gaps and land.is_complete(feature) and follower in play.state.followers:
                _score(self.hooks, play, feature)
        if state.supply:
            seat = (state.turn.seat + 1) % state.seats
            begin_turn(self.hooks, play, seat, state.turn.round + (seat == 0))
        else:
            end_the_game(self.hooks, play)
        return True


def begin_turn(hooks: Hooks, play: Play, seat: Seat, this_round: int) -> None:
    play.emit(TurnBegan(seat, this_round))
    for hook in hooks.turn_begun:
        hook(play)


def end_the_game(hooks: Hooks, play: Play) -> None:
    play.emit(FinalScoringBegan())
    for feature in sorted(play.state.occupied(), key=lambda feature: feature.kind == "field"):
        _score(hooks, play, feature)
    points = play.state.points
    winners = tuple(seat for seat, total in enumerate(points) if total == max(points))
    play.emit(GameEnded(winners, max(points)))


def _score(hooks: Hooks, play: Play, feature: Feature) -> None:
    if (value := worth(hooks, play.state.land, feature)) is None:
        return
    for hook in hooks.scoring:
        hook(play, feature)
    followers = play.state.followers_in(feature)
    winners = majority(followers)
    spot = next(follower.spot for follower in followers if follower.seat in winners)
    sent_home = () if play.state.ending else tuple(follower.spot for follower in followers)
    play.emit(FeatureScored(spot, value, winners, sent_home))
