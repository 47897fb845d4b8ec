"""How it ends: the carriage drives off, or the scaffold lies in a heap."""

from random import Random

from msgspec.structs import replace

from tabletop.games.drachenturm.state import Board
from tabletop_ui.games.drachenturm import side
from tabletop_ui.games.drachenturm.art.finery import Confetti, Rainbow
from tabletop_ui.games.drachenturm.art.palette import figure
from tabletop_ui.games.drachenturm.art.scaffold import Level
from tabletop_ui.games.drachenturm.side import BACKDROP, CREATURES, HINTS, Sprites
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.sprite import Placed

GLOATING_FIELD = 5
PULLED_ROCK: Point = (720, 510)

_SULKING_FIELD = 0.5
_FALLEN_LEVELS = ((330, 494, 7), (390, 478, -13), (322, 452, 24), (490, 492, 10))


def ending(board: Board) -> Sprites:
    standing = side.scaffold(board.levels)
    if board.phase == "lost":
        tarax = side.tarax(GLOATING_FIELD, "laughing", rock=PULLED_ROCK)
        return side.country() | side.tower("calling") | heap(standing) | tarax
    sprites = side.country() | side.tower(None) | standing | side.tarax(_SULKING_FIELD, "sulking")
    return sprites | {
        "rainbow": Placed(Rainbow(), 760, 400, BACKDROP + 0.5),
        "confetti": Placed(Confetti((1100, 400)), 0, 0, HINTS),
        "carriage": Placed(figure("carriage-full", 1.55), 850, side.ROAD + 4, CREATURES + 1),
    }


def heap(standing: Sprites) -> Sprites:
    """Where the same pieces lie once they have fallen. Nobody lands on their head."""
    rng, fallen = Random(3), Sprites()
    levels = iter(_FALLEN_LEVELS)
    for index, (key, piece) in enumerate(standing.items()):
        if isinstance(piece.drawing, Level):
            x, y, turn = next(levels)
            fallen[key] = replace(piece, x=x, y=y, turn=turn)
        else:
            along, lean = index * 0.382 % 1, rng.choice((-1, 1)) * rng.uniform(14, 80)
            at = 200 + along * 440, rng.uniform(494, 540)
            fallen[key] = replace(piece, x=at[0], y=at[1], z=CREATURES + at[1] / 1000, turn=lean)
    return fallen
