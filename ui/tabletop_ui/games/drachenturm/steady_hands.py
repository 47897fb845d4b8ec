"""A piece on its way from the hand to the scaffold, at the end of a finger."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from tabletop.games.drachenturm.building import tolerance
from tabletop.games.drachenturm.moves import Place
from tabletop.games.drachenturm.state import View
from tabletop.games.drachenturm.tiles import Piece
from tabletop.games.drachenturm.tower import LEVEL
from tabletop_ui.games.drachenturm import side
from tabletop_ui.games.drachenturm.art.palette import COMPANIONS
from tabletop_ui.games.drachenturm.art.scaffold import LEVEL_WIDTH
from tabletop_ui.games.drachenturm.building import piece_art
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import GameScene
from tabletop_ui.kit.signs import Ring
from tabletop_ui.kit.sprite import Placed

UNITS_PER_MM = LEVEL_WIDTH / (LEVEL.right - LEVEL.left)
HELD_AT = 44
"""A companion is held this far above his feet, so that the finger does not hide them."""

_NOWHERE_NEAR = 60
"""In millimetres. A piece let go further off than this has not touched the scaffold."""


@dataclass(frozen=True)
class CarriedPiece:
    scene: GameScene[View]
    piece: Piece
    still: Callable[[], side.Sprites]

    def move(self, at: Point) -> None:
        board, sprites = self.scene.frame.view.board, self.still()
        ring = sprites.get(("ring", self.piece))
        if ring is None or not isinstance(ring.drawing, Ring):
            return
        if self._off(at) <= tolerance(board).off:
            green = replace(ring.drawing, colour=COMPANIONS["green"])
            sprites["ring", self.piece] = replace(ring, drawing=green)
        for hint in ("hand", "trail", ("wanted", len(board.levels) - 1, self.piece)):
            sprites.pop(hint, None)
        held = Placed(piece_art(board, self.piece), *self._foot(at), side.LIFTED)
        self.scene.arrange(sprites | {("in hand", self.piece): held})

    def drop(self, at: Point, speed: float) -> None:
        off = self._off(at)
        if off > _NOWHERE_NEAR:
            self.put_back()
            self.scene.noticed.emit("Drag it all the way to its ring, and let go gently.")
        else:
            self.scene.play(Place(self.piece, off, round(speed / UNITS_PER_MM)))

    def put_back(self) -> None:
        self.scene.arrange(self.still())

    def _foot(self, at: Point) -> Point:
        return at if self.piece == "level" else (at[0], at[1] + HELD_AT)

    def _off(self, at: Point) -> int:
        place = side.place_for(self.scene.frame.view.board, self.piece)
        return round(math.dist(self._foot(at), place) / UNITS_PER_MM)
