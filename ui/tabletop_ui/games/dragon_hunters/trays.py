"""The trays beside the prompt: the aids' switches, and the tiles that remain."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.engine.words import counted
from tabletop.games.dragon_hunters.base.narration import described
from tabletop.games.dragon_hunters.tiles import census
from tabletop_ui.games.dragon_hunters.aids import AIDS
from tabletop_ui.games.dragon_hunters.tile_art.tile import TileArt
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import moved
from tabletop_ui.kit.presentation import Choice, Tray
from tabletop_ui.kit.signs import paint_numeral
from tabletop_ui.kit.text import Run

if TYPE_CHECKING:
    from tabletop_ui.games.dragon_hunters.scene import DragonHuntersScene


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
        paint_numeral(painter, (22, 22), 10.5, self.count, theme.LEGAL)
