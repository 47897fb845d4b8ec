"""The fairy, who pays the follower that she is attached to."""

from tabletop.engine.errors import IllegalMove
from tabletop.games.dragon_hunters.hooks import Play
from tabletop.games.dragon_hunters.landscape import Feature
from tabletop.games.dragon_hunters.princess.events import FairyMoved, FairyPaid
from tabletop.games.dragon_hunters.princess.moves import MoveFairy
from tabletop.games.dragon_hunters.state import Follower, State

EACH_TURN = 1
ON_SCORING = 3


def favourite(state: State) -> Follower | None:
    """The follower that she is attached to."""
    fairy = state.fairy
    return state.follower_on(fairy.spot) if fairy is not None and fairy.attached else None


def offers(state: State) -> list[MoveFairy]:
    seat, hers = state.turn.seat, favourite(state)
    return [MoveFairy(own.spot) for own in state.followers if own.seat == seat and own is not hers]


def move(play: Play, move: MoveFairy) -> None:
    state = play.state
    follower = state.follower_on(move.spot)
    if follower is None or follower.seat != state.turn.seat:
        raise IllegalMove("The fairy goes to one of your own followers.")
    if follower is favourite(state):
        raise IllegalMove("The fairy is with that follower already.")
    play.emit(FairyMoved(follower.seat, move.spot, state.land.feature(move.spot).kind))


def pay_for_the_turn(play: Play) -> None:
    hers = favourite(play.state)
    if hers is not None and hers.seat == play.state.turn.seat:
        play.emit(FairyPaid(hers.seat, hers.spot, EACH_TURN, "turn"))


def pay_for_scoring(play: Play, feature: Feature) -> None:
    hers = favourite(play.state)
    if hers is not None and play.state.land.names[hers.spot] == feature.name:
        play.emit(FairyPaid(hers.seat, hers.spot, ON_SCORING, "scoring"))
