"""Help that a table of cardboard could not give. Each aid can be switched off."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

from tabletop.engine.players import Colour, Player
from tabletop.games.dragon_hunters.base.scoring import majority
from tabletop.games.dragon_hunters.grid import Spot
from tabletop.games.dragon_hunters.landscape import Laid, Needs, fits_of
from tabletop.games.dragon_hunters.state import State
from tabletop.games.dragon_hunters.tiles import census
from tabletop_ui.games.dragon_hunters.marks import DeadEnd, Holding
from tabletop_ui.games.dragon_hunters.places import Layer, middle, put
from tabletop_ui.kit.sprite import Placed, Sprites

Aid = Literal["tiles", "dead-ends", "fields", "score", "odds"]

AIDS: dict[Aid, str] = {
    "tiles": "Tiles remaining",
    "dead-ends": "Squares that no tile fits",
    "fields": "Who holds each field",
    "score": "Score if the game ended now",
    "odds": "Odds of each shot",
}


def dead_ends(board: State) -> Sprites:
    if board.ending:
        return
    turn = board.turn
    in_hand = (turn.tile,) if turn.tile and turn.square is None else ()
    left = {*board.supply, *board.aside, *in_hand}
    for square, needs in board.land.frontier.items():
        if left and left.isdisjoint(_tiles_that_fit(needs)):
            yield ("dead end", square), put(DeadEnd(), middle(square), Layer.TABLE)


@cache
def _tiles_that_fit(needs: Needs) -> frozenset[str]:
    return frozenset(tile for tile in census() if needs in fits_of(tile))


def holdings(board: State, players: Sequence[Player]) -> Sprites:
    for field in board.occupied():
        if field.kind == "field":
            holders = tuple(players[seat].colour for seat in majority(board.followers_in(field)))
            for spot in field.spots:
                yield ("held", spot), _holding(spot, board.land.tiles[spot.square], holders)


@lru_cache(maxsize=2048)
def _holding(spot: Spot, laid: Laid, holders: tuple[Colour, ...]) -> Placed:
    return put(Holding(laid, spot.segment, holders), middle(spot.square), Layer.TINT, 0.7)
