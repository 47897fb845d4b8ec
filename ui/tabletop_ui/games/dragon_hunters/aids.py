"""Help that a table of cardboard could not give. Each aid can be switched off."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.engine.players import Colour, Player
from tabletop.engine.words import counted
from tabletop.games.dragon_hunters.base.narration import described
from tabletop.games.dragon_hunters.base.scoring import majority
from tabletop.games.dragon_hunters.grid import Spot
from tabletop.games.dragon_hunters.landscape import Laid, Needs, fits_of
from tabletop.games.dragon_hunters.state import State
from tabletop.games.dragon_hunters.tiles import census
from tabletop_ui.games.dragon_hunters.layout import Sprites
from tabletop_ui.games.dragon_hunters.marks import DeadEnd, Holding
from tabletop_ui.games.dragon_hunters.places import Layer, middle, put
from tabletop_ui.games.dragon_hunters.tile_art.tile import TileArt
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import draw, ellipse, moved
from tabletop_ui.kit.presentation import Choice, Tray
from tabletop_ui.kit.sprite import Placed
from tabletop_ui.kit.text import Run, write

if TYPE_CHECKING:
    from tabletop_ui.games.dragon_hunters.scene import DragonHuntersScene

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


def switches(scene: "DragonHuntersScene") -> Tray:
    choices = [
        Choice(
            f"{label}: {'on' if scene.shows(aid) else 'off'}",
            partial(scene.switch, aid),
            icon="checkbox-marked" if scene.shows(aid) else "checkbox-blank-outline",
        )
        for aid, label in AIDS.items()
    ]
    if scene.shows("tiles"):
        look = partial(scene.open_tray, remaining)
        choices.append(Choice("Look at the tiles remaining", look, main=True, icon="layers-triple"))
    return Tray("Aids", choices=choices, close=partial(scene.open_tray, None))


def remaining(scene: "DragonHuntersScene") -> Tray:
    counts = Counter((*scene.board.supply, *scene.board.aside))
    choices = [
        Choice(
            f"{counts[tile]} × {described(tile)}",
            partial(scene.show_where_it_fits, tile),
            picture=_Pile(tile, counts[tile]),
        )
        for tile in census()
        if counts[tile]
    ]
    text = [Run("Tap one to see where it would fit.", theme.QUIET)] if choices else []
    title = f"{counted(counts.total(), 'tile')} remaining"
    return Tray(title, text, choices, partial(scene.open_tray, None))


class _Pile(Drawing, frozen=True):
    tile: str
    count: int

    def bounds(self) -> QRectF:
        return QRectF(-32, -32, 66, 66)

    def paint(self, painter: QPainter) -> None:
        with moved(painter, scale=0.6):
            TileArt(self.tile, 0).paint(painter)
        draw(painter, ellipse(22, 22, 10.5), theme.TABLE, theme.LEGAL, 1.3)
        write(painter, (22, 22), str(self.count), theme.font(14, bold=True), align="centre")
