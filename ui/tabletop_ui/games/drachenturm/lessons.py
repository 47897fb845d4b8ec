"""How to play, shown on a scaffold as it goes up."""

import math

from PySide6.QtGui import QBrush

from tabletop.engine.players import Colour
from tabletop.games.drachenturm.pose import Princess
from tabletop.games.drachenturm.state import Board, Setting
from tabletop.games.drachenturm.tiles import MARKED_LEVELS, Tile
from tabletop.games.drachenturm.tower import PRINCESS_RADIUS, TOP
from tabletop_ui.games.drachenturm import side
from tabletop_ui.games.drachenturm.arrows import arrows
from tabletop_ui.games.drachenturm.art.floors import MM, FloorPlan
from tabletop_ui.games.drachenturm.art.landscape import Cloth, sky_and_grass
from tabletop_ui.games.drachenturm.art.palette import figure
from tabletop_ui.games.drachenturm.art.people import BADGE, GRIP, Portrait, Role, SliderArt
from tabletop_ui.games.drachenturm.art.rope import Clock
from tabletop_ui.games.drachenturm.art.tiles import TileArt, Verdict
from tabletop_ui.games.drachenturm.art.treetops import FAR_BELOW, Treetops
from tabletop_ui.games.drachenturm.endings import ending
from tabletop_ui.kit.illustration import Illustration
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.sprite import Placed
from tabletop_ui.kit.teacher import Lesson

_SETTING = Setting(
    seats=2, knights=0, dragons=4, beginners=False, steady_hands=False, obstacles=(), blackout=False
)
_BUILT = (*MARKED_LEVELS, ())


def _country(board: Board, middle: Point, across: float) -> Illustration:
    picture = Illustration(QBrush(sky_and_grass()), middle, across)
    picture.lay(side.building_site(board).values())
    return picture


def _tiles(picture: Illustration, *faces: Tile | None) -> list[Point]:
    """In a row along the foot of the page. Returns where each is."""
    picture.put(Cloth(110 * len(faces) + 40, 130), (400, 515))
    places = [(400 + 110 * (place - (len(faces) - 1) / 2), 513.0) for place in range(len(faces))]
    for face, at in sorted(zip(faces, places, strict=True), key=lambda tile: bool(tile[0])):
        picture.put(TileArt(face), at, 1.5 if face else 1.1, -5 if face else 0)
    return places


def _the_tower() -> Illustration:
    picture = _country(Board(_SETTING, levels=_BUILT, field=1), (390, 300), 820)
    picture.arrow(picture.at((490, 215)), picture.at((345, 535)), 0.22)
    picture.caption("Zaffira", picture.at(side.WINDOW, 125, -70))
    picture.caption("Tarax", picture.at(side.field_at(1), 20, -220))
    return picture


def _the_tiles() -> Illustration:
    board = Board(_SETTING, levels=(MARKED_LEVELS[0], ("yellow", "purple")))
    picture = _country(board, (370, 395), 780)
    x, y = _tiles(picture, None, None, None, "green", None, None)[3]
    picture.arrow((x + 20, y - 75), picture.at(side.marking_at(1, "green"), 30, -36), -0.35)
    picture.finger((x + 42, y - 6), -60)
    return picture


def _the_memory() -> Illustration:
    picture = _country(Board(_SETTING, levels=(MARKED_LEVELS[0],)), (370, 395), 780)
    places = _tiles(picture, None, "level", None, None, "purple", None)
    for (x, y), is_used in ((places[1], True), (places[4], False)):
        picture.put(Verdict(is_used), (x + 52, y - 60), 1.4)
    picture.arrow((places[1][0] - 30, 436), picture.at(side.level_at(1), -90, -8), 0.35)
    picture.caption("Not yet: remember it!", (places[4][0] + 50, 398))
    return picture


def _the_dragon() -> Illustration:
    picture = _country(Board(_SETTING, levels=MARKED_LEVELS[:2], field=3), (730, 430), 660)
    _tiles(picture, None, "dragon", None, None, None, None)
    picture.arrow(
        picture.at(side.field_at(1), -10, -170), picture.at(side.field_at(2), 10, -170), 0.3
    )
    for share, x in ((0.84, 530), (0.75, 710)):
        picture.put(Clock(share, 40), (x, 90))
    picture.arrow((582, 90), (660, 90), 0)
    return picture


def _slider(at: Point, degrees: float, role: Role, colour: Colour) -> list[Placed]:
    return [
        Placed(SliderArt(colour), at[0] * MM, at[1] * MM, turn=degrees),
        Placed(Portrait(role, colour, 0.78), *_behind(at, degrees, BADGE)),
    ]


def _behind(at: Point, degrees: float, distance: float) -> Point:
    angle = math.radians(degrees)
    return (at[0] - distance * math.cos(angle)) * MM, (at[1] - distance * math.sin(angle)) * MM


def _the_rescue() -> Illustration:
    picture = Illustration(FAR_BELOW, (60 * MM, -12 * MM), 390 * MM)
    prince, knight = (-16, -80), (70, -104)
    picture.lay(
        (
            *map(Placed, (Treetops(), FloorPlan(TOP))),
            *arrows(Princess(2, -81, TOP)),
            Placed(figure("princess-above", PRINCESS_RADIUS * MM / 31), 2 * MM, -81 * MM),
            *_slider(prince, 0, "prince", "blue"),
            *_slider(knight, 130, "knight", "green"),
        )
    )
    picture.finger(picture.at(_behind(prince, 0, GRIP)), 20)
    picture.caption("The prince pushes", (150, 50))
    picture.caption("Knights guard", (640, 70))
    picture.caption("Down the hole", (660, 385))
    return picture


def _the_carriage() -> Illustration:
    picture = Illustration(QBrush(sky_and_grass()), (670, 290), 840)
    picture.lay(ending(Board(_SETTING, "saved", levels=_BUILT)).values())
    return picture


LESSONS = (
    Lesson(
        "Free the princess",
        "Tarax the dragon has shut Zaffira in his tower. Build a scaffold, and bring her down to"
        " her carriage. You all win or lose together.",
        "Zaffira waves from a tower. Tarax holds a rope tied to the foot of the scaffold.",
        _the_tower,
    ),
    Lesson(
        "Turn over a tile",
        "Take turns to tap one tile. A companion steps on to the free place of his colour. A joker"
        " can fill any place.",
        "A finger turns up the green companion, and an arrow leads to his place on the scaffold.",
        _the_tiles,
    ),
    Lesson(
        "Remember the rest",
        "Four companions can carry the next level. A tile that you cannot use yet is turned back."
        " Remember where it lies, and help each other!",
        "A level tile goes on to four companions. A purple companion has to wait.",
        _the_memory,
    ),
    Lesson(
        "Beware of Tarax",
        "Each time you turn up the dragon, he steps back and his rope gets tighter. That leaves"
        " you less time for the rescue.",
        "The dragon tile is face up. Tarax steps back, and a stopwatch loses some of its time.",
        _the_dragon,
    ),
    Lesson(
        "Push her gently",
        "Once the fourth level is on, you race the clock. Drag your slider to push Zaffira round"
        " the balcony and down each hole. Do not let her fall!",
        "From above: the prince’s slider pushes Zaffira along the balcony, and a knight guards"
        " the edge.",
        _the_rescue,
    ),
    Lesson(
        "Into the carriage",
        "Get her there before time is up, and you have all won. Too late, and Tarax pulls the"
        " scaffold down!",
        "Zaffira drives away under a rainbow, and Tarax sulks.",
        _the_carriage,
    ),
)
