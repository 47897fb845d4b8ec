"""The board while the scaffold goes up: the tiles, the pieces in hand and the choice of sliders."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from tabletop.engine.players import Player
from tabletop.games.drachenturm.moves import DealBlind, Move, Place, TakeKnight, TakePrince, Turn
from tabletop.games.drachenturm.state import Board, View
from tabletop.games.drachenturm.tiles import SQUARES, Piece, Square
from tabletop_ui.games.drachenturm import side
from tabletop_ui.games.drachenturm.art.finery import Sack, Words
from tabletop_ui.games.drachenturm.art.hints import Card, Trail
from tabletop_ui.games.drachenturm.art.landscape import Cloth
from tabletop_ui.games.drachenturm.art.people import Portrait, Role, SliderArt
from tabletop_ui.games.drachenturm.art.scaffold import LEVEL_WIDTH, Companion, Level
from tabletop_ui.games.drachenturm.art.tiles import EmptySquare, TileArt
from tabletop_ui.games.drachenturm.side import CHOICES, CLOTH, HINTS, Sprites
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.shapes import box_round
from tabletop_ui.kit.signs import Ring, hand
from tabletop_ui.kit.sprite import Placed

PITCH = 95

_COLUMNS = SQUARES // 2
_CLOTH: Point = (550, 660)
_HAND: Point = (760, 150)
_SLIDER_CHOICES: tuple[tuple[str, Move, Role | None], ...] = (
    ("The prince", TakePrince(), "prince"),
    ("A knight", TakeKnight(), "knight"),
    ("Deal them blind", DealBlind(), None),
)


class Spot(NamedTuple):
    """Something that can be tapped, whether or not the rules will allow its move."""

    label: str
    box: QRectF
    move: Move

    @property
    def at(self) -> Point:
        return self.box.center().x(), self.box.center().y()


def square_at(square: Square) -> Point:
    row, column = divmod(square, _COLUMNS)
    return _CLOTH[0] + (column - (_COLUMNS - 1) / 2) * PITCH, _CLOTH[1] + (row - 0.5) * PITCH


def tile_spots() -> list[Spot]:
    return [
        Spot(f"Tile {square + 1}", box_round(square_at(square), PITCH, PITCH), Turn(square))
        for square in range(SQUARES)
    ]


def piece_spots(board: Board) -> list[Spot]:
    """The pieces in hand stand on cards in the sky, where each is large enough for a finger."""
    spots = []
    for index, piece in enumerate(board.in_hand):
        at = _HAND[0] + (index - (len(board.in_hand) - 1) / 2) * 124, _HAND[1]
        label = "The level" if piece == "level" else f"The {piece} companion"
        spots.append(
            Spot(label, box_round(at, 230 if piece == "level" else 108, 136), Place(piece))
        )
    return spots


def ring_spots(board: Board) -> list[Spot]:
    """A tap on the place where a piece would go is as good as one on its card."""
    spots = []
    for piece, card in zip(board.in_hand, piece_spots(board), strict=True):
        x, y = side.place_for(board, piece)
        box = box_round((x, y - 26), LEVEL_WIDTH if piece == "level" else 62, 92)
        spots.append(card._replace(box=box))
    return spots


def slider_spots() -> list[Spot]:
    return [
        Spot(label, box_round((_CLOTH[0] + (index - 1) * 330, _CLOTH[1]), 290, 158), move)
        for index, (label, move, _) in enumerate(_SLIDER_CHOICES)
    ]


def piece_art(board: Board, piece: Piece, scale: float = 1) -> Drawing:
    if piece == "level":
        return Level(side.markings_of(len(board.levels)), scale)
    return Companion(piece, scale)


def building(frame: Frame[View], players: Sequence[Player]) -> Sprites:
    board = frame.view.board
    sprites = side.building_site(board)
    sprites["cloth"] = Placed(Cloth(1072, 208), *_CLOTH, CLOTH)
    if board.phase == "choosing":
        return sprites | _sliders(frame, players[board.builder])
    return sprites | _tiles(frame) | _in_hand(frame)


def _pointing(at: Point) -> Sprites:
    return {"hand": Placed(hand(0.82), *at, HINTS, turn=-18)}


def _tiles(frame: Frame[View]) -> Sprites:
    board, faces, sprites = frame.view.board, frame.view.faces, Sprites()
    for square in range(SQUARES):
        at = square_at(square)
        sprites["square", square] = Placed(EmptySquare(), *at, CLOTH + 1)
        if square in board.lying:
            back = TileArt(glowing=Turn(square) in frame.moves)
            sprites["tile", square] = Placed(back, *at, CHOICES)
            if faces:
                sprites["secret", square] = Placed(
                    TileArt(faces[square], scale=0.7), *at, CHOICES + 1
                )
    if board.phase == "placing" and board.turned:
        square = board.turned.square
        sprites["tile", square] = Placed(TileArt(board.turned.tile), *square_at(square), CHOICES)
    elif frame.moves and board.round <= 1 and board.lying:
        # Only until everyone has had a turn, since it hides a tile and seems to recommend it.
        x, y = square_at(board.lying[len(board.lying) // 4])
        sprites |= _pointing((x + 14, y + 12))
    return sprites


def _in_hand(frame: Frame[View]) -> Sprites:
    board, sprites = frame.view.board, Sprites()
    spots = piece_spots(board)
    for piece, spot in zip(board.in_hand, spots, strict=True):
        (x, y), is_level = spot.at, piece == "level"
        card = Card(spot.box.width(), spot.box.height(), glowing=bool(frame.moves))
        sprites["card", piece] = Placed(card, x, y, CHOICES)
        art = piece_art(board, piece, 0.76 if is_level else 1.55)
        sprites["in hand", piece] = Placed(art, x, y + (-4 if is_level else 53), CHOICES + 1)
        ring = Ring(LEVEL_WIDTH / 2, 14, 4) if is_level else Ring(27, 9, 4)
        sprites["ring", piece] = Placed(ring, *side.place_for(board, piece), side.CREATURES - 2)
    if spots and frame.moves:
        first = spots[0].box
        sprites |= _pointing((first.right() - 26, first.bottom() - 26))
        if board.setting.steady_hands:
            (x, y), start = side.place_for(board, board.in_hand[0]), (first.left() - 12, _HAND[1])
            above = 26 if board.in_hand[0] == "level" else 70
            trail = Trail((x - start[0], y - above - start[1]))
            sprites["trail"] = Placed(trail, *start, HINTS - 1)
    return sprites


def _sliders(frame: Frame[View], chooser: Player) -> Sprites:
    sprites = Sprites()
    for spot, (_, _, role) in zip(slider_spots(), _SLIDER_CHOICES, strict=True):
        (x, y), is_offered = spot.at, spot.move in frame.moves
        opacity = 1 if is_offered or not frame.moves else 0.45
        card = Card(spot.box.width(), spot.box.height(), is_offered)
        sprites["card", spot.label] = Placed(card, x, y, CHOICES, opacity)
        sprites["label", spot.label] = Placed(
            Words(spot.label, 20), x, y + 56, CHOICES + 1, opacity
        )
        if role is None:
            sprites["sack"] = Placed(Sack(), x, y - 8, CHOICES + 1, opacity, size=0.95)
            continue
        slider, portrait = SliderArt(chooser.colour, 1.1), Portrait(role, chooser.colour, 2.1)
        sprites["choice", role] = Placed(slider, x + 106, y - 14, CHOICES + 1, opacity)
        sprites["rider", role] = Placed(portrait, x - 62, y - 14, CHOICES + 2, opacity)
    if frame.moves:
        first = slider_spots()[0].box
        sprites |= _pointing((first.right() - 40, first.bottom() - 52))
    return sprites
