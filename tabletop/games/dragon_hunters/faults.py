"""What is true of every game between its moves."""

from collections.abc import Iterator

from tabletop.engine.memo import checked_on_change
from tabletop.games.dragon_hunters.rules import due
from tabletop.games.dragon_hunters.state import FOLLOWERS_EACH, Fairy, Follower, State


def faults(state: State) -> Iterator[str]:
    turn = state.turn
    in_hand = turn.tile is not None and turn.square is None
    piles = state.land.tiles, state.supply, state.aside, state.discarded
    if sum(map(len, piles)) + in_hand != state.box.tiles:
        yield "a tile is lost or doubled"
    yield from _of_followers(state.followers, state.fairy)
    if turn.aims and not state.dragons.keys() >= {aim.dragon for aim in turn.aims}:
        yield "a hunter aims at a dragon that is not on the board"
    if turn.flight and not turn.tile_has("dragon"):
        yield "a dragon flies without a dragon tile"
    if (turn.aiming or turn.aims) and turn.flight is None:
        yield "a hunter aims, yet no dragon has flown"
    if state.winners:
        if max(state.winners) >= state.seats:
            yield "nobody sits in a winner's seat"
    elif not ((phase := due(state)) and phase.has_a_move(state)):
        yield "nobody has a move, yet nobody has won"


@checked_on_change
def _of_followers(followers: tuple[Follower, ...], fairy: Fairy | None) -> Iterator[str]:
    seats, spots = [each.seat for each in followers], {each.spot for each in followers}
    if max(map(seats.count, set(seats)), default=0) > FOLLOWERS_EACH:
        yield f"a player has more than {FOLLOWERS_EACH} followers"
    if len(spots) != len(followers):
        yield "two followers share a place"
    if fairy and fairy.attached and fairy.spot not in spots:
        yield "the fairy is attached to nobody"
