"""The tower, the scaffold and Tarax from the side: where each thing stands."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QRectF

from tabletop.games.drachenturm.rescue import clock
from tabletop.games.drachenturm.state import LAST_FIELD, Board
from tabletop.games.drachenturm.tiles import LEVELS, MARKED_LEVELS, Colour, Piece
from tabletop_ui.games.drachenturm.art.landscape import Flowers, Hills, Sky
from tabletop_ui.games.drachenturm.art.palette import figure
from tabletop_ui.games.drachenturm.art.rope import KNOT, FieldStone, Rock, Rope
from tabletop_ui.games.drachenturm.art.scaffold import (
    MARKINGS,
    Bracket,
    Companion,
    Level,
    MissingCompanion,
    MissingLevel,
)
from tabletop_ui.kit.drawing import Shadow
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.sprite import Placed

Sprites = dict[Hashable, Placed]

PICTURE = QRectF(0, -12, 1100, 784)
TOWER: Point = (124, 502)
WINDOW: Point = (TOWER[0], TOWER[1] - 300)
ROCK: Point = (418, 510)
ROAD = 552
SCAFFOLD_X = 324
TARAX_SCALE = 1.25

# Depths, from the back.
BACKDROP, GROUND, SCAFFOLD, CREATURES, CLOTH, CHOICES, LIFTED, HINTS = range(0, 80, 10)

_FIRST_LEVEL, _STOREY = 440, 80
_HANDS: Point = (-39 * TARAX_SCALE, -52 * TARAX_SCALE)


def level_at(level: int) -> Point:
    """Counted from 0, on the rock. The top one stands a little off, to clear the balcony."""
    return SCAFFOLD_X + 22 * (level == LEVELS - 1), _FIRST_LEVEL - level * _STOREY


def marking_at(level: int, colour: Colour) -> Point:
    (x, y), (across, down) = level_at(level), MARKINGS[MARKED_LEVELS[level].index(colour)]
    return x + across, y + down


def place_for(board: Board, piece: Piece) -> Point:
    """Where the piece would go now."""
    built = len(board.levels)
    return level_at(built) if piece == "level" else marking_at(built - 1, piece)


def markings_of(level: int) -> tuple[Colour, ...]:
    return MARKED_LEVELS[level] if level < len(MARKED_LEVELS) else ()


def field_at(field: float) -> Point:
    return 578 + 60 * field, 506


def country() -> Sprites:
    return {
        "sky": Placed(Sky(), z=BACKDROP),
        "hills": Placed(Hills(), z=BACKDROP + 1),
        "flowers": Placed(Flowers(), z=BACKDROP + 2),
        "tower's shadow": Placed(Shadow(110), TOWER[0] + 10, TOWER[1], GROUND, 0.35),
    }


def tower(princess: str | None) -> Sprites:
    """With the princess at her window, in that mood."""
    sprites: Sprites = {
        "tower": Placed(figure("tower"), *TOWER, GROUND + 2),
        "bracket": Placed(Bracket(), TOWER[0] + 72, _FIRST_LEVEL + 18, GROUND + 3),
    }
    if princess:
        sprites["zaffira"] = Placed(figure(f"princess-{princess}", 1.08), *WINDOW, GROUND + 3)
    return sprites


def scaffold(levels: Sequence[Sequence[Colour]]) -> Sprites:
    sprites: Sprites = {}
    for level, companions in enumerate(levels):
        sprites["level", level] = Placed(
            Level(markings_of(level)), *level_at(level), SCAFFOLD + level
        )
        for colour in companions:
            at, depth = marking_at(level, colour), SCAFFOLD + level + 0.5
            sprites["companion", level, colour] = Placed(Companion(colour), *at, depth)
    return sprites


def gaps(board: Board) -> Sprites:
    """What the scaffold still lacks."""
    built, sprites = len(board.levels), Sprites()
    for level in range(built, LEVELS):
        outline = MissingLevel(is_next=level == built and not board.free_markings)
        sprites["no level", level] = Placed(outline, *level_at(level), GROUND + 1)
    for colour in board.free_markings:
        at = marking_at(built - 1, colour)
        sprites["wanted", built - 1, colour] = Placed(MissingCompanion(colour), *at, CREATURES - 1)
    return sprites


def fields(his: int) -> Sprites:
    return {
        ("field", field): Placed(
            FieldStone(clock(field) / clock(0), field == his), *field_at(field), GROUND
        )
        for field in range(LAST_FIELD + 1)
    }


def tarax(field: float, mood: str = "pulling", hop: float = 0, rock: Point = ROCK) -> Sprites:
    """With his rope and the rock. The further he goes, the less slack there is."""
    x, y = field_at(field)
    y -= 4 + hop
    knot = rock[0] + KNOT[0], rock[1] + KNOT[1]
    hands = round(x + _HANDS[0] - knot[0]), round(y + _HANDS[1] - knot[1])
    slack = 0 if mood == "laughing" else round(0.9 - 0.85 * field / LAST_FIELD, 2)
    return {
        "rock": Placed(Rock(), *rock, SCAFFOLD - 1),
        "rope": Placed(Rope(hands, slack), *knot, SCAFFOLD - 2),
        "tarax": Placed(figure(f"tarax-{mood}", TARAX_SCALE), x, y, CREATURES),
    }


def waiting_carriage() -> Sprites:
    return {"carriage": Placed(figure("carriage-empty", 0.66), 262, ROAD - 2, CREATURES + 1)}


def building_site(board: Board) -> Sprites:
    sprites = country() | tower("waving") | scaffold(board.levels) | gaps(board)
    return sprites | fields(board.field) | tarax(board.field) | waiting_carriage()
