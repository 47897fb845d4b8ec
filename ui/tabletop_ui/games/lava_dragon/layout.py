"""From a frame and a camera to every sprite on the scene."""

from collections.abc import Hashable, Sequence
from statistics import fmean

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from tabletop.engine.players import Player
from tabletop.engine.values import Seat
from tabletop.games.lava_dragon.die import ORANGE_FACES
from tabletop.games.lava_dragon.state import State
from tabletop.games.lava_dragon.volcano import Space, spread
from tabletop_ui.games.lava_dragon.bricks import Column
from tabletop_ui.games.lava_dragon.camera import Camera
from tabletop_ui.games.lava_dragon.die_art import Cube, DieFace
from tabletop_ui.games.lava_dragon.mountain import mountain
from tabletop_ui.games.lava_dragon.name_tags import (
    TAG_DROP,
    Name,
    in_the_sky,
    round_a_knight,
    settled,
)
from tabletop_ui.games.lava_dragon.offers import Offers
from tabletop_ui.games.lava_dragon.pieces import (
    LAVA_LIGHT,
    Cone,
    FlyingDragon,
    GoldLight,
    GoldRim,
    GoldSpace,
    Knight,
    Puddle,
    Silhouette,
)
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Art, Drawing, Glow, Shadow, Tag
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.sprite import Placed, Sprites

DIE = "die"
FLYING_DRAGON = "flying dragon"
SKY = 100.0
"""In front of the whole volcano."""

_FLOOR, _DRAGON, _PIECE, _LIGHT = 0.1, 0.3, 0.5, 0.6
"""Layers within one space's depth."""


def die_spot(camera: Camera, face: int | None = None) -> Point:
    """A corner that the volcano leaves free, for the die, or before play for an orange face."""
    frame = camera.frame
    x = frame.right() - 100 if face == ORANGE_FACES[1] else frame.left() + 100
    return x, frame.bottom() - 84


class Layout:
    def __init__(
        self,
        camera: Camera,
        board: State,
        players: Sequence[Player],
        offers: Offers,
        sight: QRectF | None = None,
    ) -> None:
        """`sight` is the part of the scene that is shown, if not the whole board."""
        self._sight = camera.frame if sight is None else sight
        self._camera, self._board, self._players, self._offers = camera, board, players, offers
        self._above = camera.above
        self._scale = 0.8 if camera.above else 0.95

    def sprites(self) -> dict[Hashable, Placed]:
        parts = (
            self._ground,
            self._targets,
            self._lava,
            self._knights,
            self.tags,
            self._dragon,
            self._die,
        )
        return {key: placed for part in parts for key, placed in part()}

    def feet(self, space: Space) -> Point:
        """Where a piece on this space stands. From above, it stands low so as to stay inside."""
        x, y = self._camera.top(space)
        return x, y + 21 * self._above

    def cube(self, unrolled: float = 0) -> Cube:
        faces = tuple(DieFace.of(face, self._players) for face in self._board.die)
        return Cube(faces, self._board.rolled or 0, unrolled)

    def tags(self) -> Sprites:
        camera, board = self._camera, self._board
        names, seen = [], []
        for seat, (player, space) in enumerate(zip(self._players, board.knights, strict=True)):
            if seat == board.winner:
                continue
            feet = self.feet(space)
            if self._is_behind(space):
                # Where he really is, his name would seem to stand on the summit.
                side, top = (1 if feet[0] > 0 else -1), camera.frame.top() + 170 + 30 * seat
                tag = Tag(player.name, player.colour, note="far side")
                at = side * (camera.frame.right() - 150), top
                names.append(Name(seat, tag, in_the_sky(tag, at, self._sight)))
                continue
            seen.append(feet)
            if not (self._offers.has_ways and board.duties[0].seat == seat):
                # The actor's name would cover a space that he can go to, and the prompt has it.
                tag = Tag(player.name, player.colour)
                names.append(Name(seat, tag, round_a_knight(tag, feet, TAG_DROP - 8 * self._above)))
        for name, at in settled(names, seen, self._sight):
            yield ("tag", name.seat), Placed(name.tag, *at, SKY + 1)

    def _is_behind(self, space: Space) -> bool:
        return not self._camera.is_turning and space in self._camera.hiding_places

    def _on(self, space: Space, drawing: Drawing, layer: float = 0) -> Placed:
        return Placed(drawing, *self._camera.top(space), self._depth(space, layer))

    def _depth(self, space: Space, layer: float) -> float:
        """From above nothing is behind the ground, so all of it comes before any piece."""
        return self._camera.depth(space) + layer * (2 * SKY / 3 if self._above else 1)

    def _ground(self) -> Sprites:
        colours = tuple(player.colour for player in self._players)
        ground = mountain(self._camera, colours, self._board.explosion)
        yield from ground.items()
        for space in self._board.knights:
            # Studs would poke through a knight's base.
            if isinstance(column := ground[space].drawing, Column):
                yield space, replace(ground[space], drawing=replace(column, studded=False))

    def _targets(self) -> Sprites:
        if self._camera.is_turning:
            return
        for space, offer in self._offers.spaces.items():
            if offer.badge:
                gold = GoldSpace(self._above, offer.badge)
                yield ("target", space), self._on(space, gold, 2 * _FLOOR)
                yield ("shine", space), self._on(space, GoldLight(self._above), _FLOOR)
            else:
                yield ("target", space), self._on(space, GoldRim(self._above), 2 * _FLOOR)

    def _lava(self) -> Sprites:
        camera, board = self._camera, self._board
        for block, space in enumerate(board.lava):
            x, y = self.feet(space)
            lifted = space == board.lifted
            z = SKY if lifted else self._depth(space, _PIECE)
            y -= 44 * lifted
            yield ("lava", block), Placed(Cone(self._scale + 0.05, not lifted), x, y, z)
            is_wanted = lifted or space in self._offers.spaces
            light = Glow(theme.LEGAL, 54, 0.6) if is_wanted else Glow(LAVA_LIGHT, 60, 0.42)
            yield ("heat", block), Placed(light, x, y - 16, z + _LIGHT - _PIECE)
            if not camera.is_turning and not lifted:
                level = board.volcano.level[space]
                left, right = (camera.level_beside(space, *way) < level for way in ((1, 0), (0, 1)))
                puddle = Puddle(True) if self._above else Puddle(False, (left, right))
                yield ("puddle", space), self._on(space, puddle, _FLOOR)

    def _knights(self) -> Sprites:
        board = self._board
        for seat, (player, space) in enumerate(zip(self._players, board.knights, strict=True)):
            if seat == board.winner:
                continue
            (x, y), z = self.feet(space), self._depth(space, _PIECE)
            knight = Knight(player.colour, self._scale, x >= 0, self._ring(seat))
            yield ("knight", seat), Placed(knight, x, y, z)
            if knight.ring and self._is_behind(space):
                yield ("ghost", seat), Placed(Silhouette(knight), x, y, SKY, 0.6)

    def _ring(self, seat: Seat) -> str | None:
        if self._board.knights[seat] in self._offers.spaces:
            return theme.LEGAL
        duty = self._board.duty
        return (
            theme.LIVERIES[self._players[seat].colour].colour
            if duty and duty.seat == seat
            else None
        )

    def _dragon(self) -> Sprites:
        """He takes no space, so he flies up whenever the summit is wanted."""
        camera, board, summit = self._camera, self._board, self._board.volcano.summit
        first = summit[0]
        peak = spread(
            [first], lambda at: (to for to in board.volcano.neighbours[at] if to in summit)
        )
        x, y = (fmean(axis) for axis in zip(*map(camera.top, sorted(peak)), strict=True))
        z = max(self._depth(space, _DRAGON) for space in peak)
        wanted = any(not board.is_empty(space) or space in self._offers.spaces for space in peak)
        if board.winner is not None:
            rider = FlyingDragon(0.82, self._players[board.winner].colour)
            top = camera.frame.top() + 172
            yield FLYING_DRAGON, Placed(rider, camera.frame.left() + 240, top, SKY + 2)
        elif self._above:
            corner = camera.frame.topLeft()
            yield FLYING_DRAGON, Placed(FlyingDragon(0.44), corner.x() + 88, corner.y() + 130, SKY)
        elif wanted:
            yield FLYING_DRAGON, Placed(FlyingDragon(0.6), x - 8, y - 126, z - 2)
        else:
            yield "dragon", Placed(Art("lava-dragon/dragon", 0.94), x, y - 2, z)
            yield "breath", Placed(Glow("#FF7A20", 92, 0.4), x - 155, y - 177, z + 0.01)
        if not self._above:
            yield "crater", Placed(Glow("#FF6A20", 150, 0.4, 0.5), x, y, z - _FLOOR / 2)

    def _die(self) -> Sprites:
        board = self._board
        if board.roller is None:
            for face in ORANGE_FACES:
                drawing = DieFace.of(
                    board.die[face], self._players, face in self._offers.faces, 1.5
                )
                yield ("face", face), Placed(drawing, *die_spot(self._camera, face), SKY)
            return
        x, y = die_spot(self._camera)
        if self._offers.roll:
            yield "die light", Placed(Glow(theme.LEGAL, 130, 0.95), x, y, SKY - 1)
        yield "die shadow", Placed(Shadow(74), x + 4, y + 36, SKY - 2)
        yield DIE, Placed(self.cube(), x, y, SKY)
