"""Laying a tile: a tap puts it down, further taps turn it, and a button confirms."""

from functools import cached_property, partial

from PySide6.QtCore import QRectF

from tabletop.games.dragon_hunters.base.moves import LayTile
from tabletop.games.dragon_hunters.grid import ORIGIN, Square, distance, whereabouts
from tabletop.games.dragon_hunters.landscape import Laid
from tabletop.games.dragon_hunters.tiles import face
from tabletop_ui.games.dragon_hunters.layout import tile_art
from tabletop_ui.games.dragon_hunters.marks import Opening, Outline, TurnBadge
from tabletop_ui.games.dragon_hunters.modes.mode import Mode
from tabletop_ui.games.dragon_hunters.places import Layer, extent, middle, put, square_at
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import Choice, Prompt, Target
from tabletop_ui.kit.shapes import shifted
from tabletop_ui.kit.sprite import Sprites


class LayingMode(Mode):
    chosen: LayTile | None = None

    @property
    def tile(self) -> str:
        assert self.board.turn.tile is not None
        return self.board.turn.tile

    @cached_property
    def ways(self) -> dict[Square, list[LayTile]]:
        """By square, leaving out a turn that would only look like an earlier one."""
        ways: dict[Square, dict[object, LayTile]] = {}
        for move in self.offered(LayTile):
            ways.setdefault(move.square, {}).setdefault(face(self.tile, move.turns).looks, move)
        return {square: list(moves.values()) for square, moves in ways.items()}

    def prompt(self) -> Prompt:
        if self.chosen is None:
            return Prompt("lay your tile.", "Tap a glowing square.")
        confirm = [Choice("Lay it", partial(self.scene.play, self.chosen), main=True, icon="check")]
        if len(self.ways[self.chosen.square]) > 1:
            return Prompt("lay it here?", "Tap the tile to turn it.", confirm)
        return Prompt("lay it here?", "It fits only this way round.", confirm)

    def sprites(self) -> Sprites:
        for square in self.ways:
            dimmed = 1 if self.chosen is None else 0.5
            yield ("opening", square), put(Opening(), middle(square), Layer.MARKS, dimmed)
        if self.chosen is not None:
            square, at = self.chosen.square, middle(self.chosen.square)
            art = tile_art(square, Laid(self.tile, self.chosen.turns))
            yield ("tile", square), put(art, at, Layer.IN_HAND)
            yield ("chosen", square), put(Outline(theme.LEGAL, glowing=True), at, Layer.PIECES)
            if len(self.ways[square]) > 1:
                yield ("turn", square), put(TurnBadge(), shifted(at, 50, -50), Layer.WORDS)

    def targets(self) -> list[Target]:
        return [
            Target(self._label(square), middle(square), partial(self._choose, square))
            for square in self.ways
        ]

    def tap(self, at: Point) -> bool:
        square = square_at(at)
        if square in self.ways:
            self._choose(square)
        elif square in self.board.land.frontier:
            self.scene.play(LayTile(square, 0))
        return square in self.board.land.frontier

    def focus(self) -> QRectF:
        """At first, the square that is nearest to the tile last laid."""
        if self.chosen is not None:
            return extent([self.chosen.square])
        latest = self.board.latest_turn.square or ORIGIN
        return extent([min(self.ways, key=partial(distance, latest))], 1)

    def _choose(self, square: Square) -> None:
        ways = self.ways[square]
        self.chosen = ways[(ways.index(self.chosen) + 1) % len(ways) if self.chosen in ways else 0]
        self.changed()

    def _label(self, square: Square) -> str:
        """The same before and after it is chosen, so that the arrow keys' ring stays on it."""
        return whereabouts(square).capitalize()
