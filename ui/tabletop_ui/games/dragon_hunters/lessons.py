"""How to play, shown on a small land that is laid by the game's own rules."""

from itertools import chain

from msgspec.structs import replace

from tabletop.engine.players import Player
from tabletop.games.dragon_hunters import rules
from tabletop.games.dragon_hunters.grid import Spot, Square
from tabletop.games.dragon_hunters.landscape import Landscape, start_landscape
from tabletop.games.dragon_hunters.state import Bait, Box, Fairy, Flight, Follower, State, Turn
from tabletop.games.dragon_hunters.tiles import Kind
from tabletop_ui.games.dragon_hunters import hunt, layout
from tabletop_ui.games.dragon_hunters.explanations import lighting
from tabletop_ui.games.dragon_hunters.hunt_marks import Fan
from tabletop_ui.games.dragon_hunters.marks import Opening, Outline, TurnBadge
from tabletop_ui.games.dragon_hunters.places import Layer, middle, put, stand
from tabletop_ui.games.dragon_hunters.table_top import TileShadow, table_brush
from tabletop_ui.games.dragon_hunters.tile_art.tile import TileArt
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Tag
from tabletop_ui.kit.illustration import Illustration
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.sprite import Sprites
from tabletop_ui.kit.teacher import Lesson

_PLAYERS = Player("Blue", "blue"), Player("Pink", "pink"), Player("Yellow", "yellow")
_BLUE, _PINK, _YELLOW = range(3)
_LAID = (
    (0, -1, "corner-pennant", 2),
    (1, 0, "catapult-straight", 0),
    (-1, 0, "junction", 0),
    (-1, -1, "cloister", 0),
    (1, -1, "cap", 3),
    (2, 0, "bend", 0),
    (-2, 0, "dragon-straight", 0),
    (-1, 1, "bend", 2),
    (0, 1, "cap-straight", 2),
    (1, 1, "bend", 0),
    (2, 1, "straight", 1),
    (-2, 1, "volcano-cap", 2),
    (-2, -1, "corner", 0),
    (2, -1, "princess-corner", 1),
    (-2, -2, "cap", 2),
    (0, -2, "cap-straight", 0),
    (1, -2, "cloister-road", 1),
    (2, -2, "corner", 2),
)
_WHOLE: tuple[Point, float] = (0, -48), 580
_DRAWN = "straight", "cap-bend-east", "cap", "junction", "bend", "cloister", "gate", "corner"


def _land(tiles: int = len(_LAID)) -> Landscape:
    land = start_landscape()
    for x, y, tile, turns in _LAID[:tiles]:
        land = land.with_tile(Square(x, y), tile, turns)
    return land


def _spot(land: Landscape, x: int, y: int, kind: Kind) -> Spot:
    return next(spot for spot in land.spots(Square(x, y)) if land.feature(spot).kind == kind)


def _board(land: Landscape, *followers: tuple[int, int, int, Kind]) -> State:
    board = rules.initial(len(_PLAYERS), Box(True, True, False, False, len(land.tiles)))
    placed = tuple(Follower(seat, _spot(land, x, y, kind)) for seat, x, y, kind in followers)
    return replace(board, land=land, followers=placed)


def _table(board: State, centre: Point, across: float, *marks: Sprites) -> Illustration:
    picture = Illustration(table_brush(1), centre, across)
    sprites = chain(layout.tiles(board.land).items(), layout.pieces(board, _PLAYERS), *marks)
    picture.lay(placed for _, placed in sprites)
    return picture


def _the_land() -> Illustration:
    board = _board(
        _land(),
        (_BLUE, 2, -1, "city"),
        (_PINK, -1, -1, "cloister"),
        (_YELLOW, 0, 1, "road"),
        (_BLUE, 1, 0, "machine"),
        (_PINK, -2, -1, "city"),
        (_YELLOW, 1, -2, "cloister"),
    )
    return _table(board.with_dragon("red", Square(-2, 1)), *_WHOLE)


def _the_tile() -> Illustration:
    land, (x, y, tile, turns) = _land(4), _LAID[4]
    fits = {square for square, _ in land.placements(tile)}
    openings = ((square, put(Opening(), middle(square), Layer.MARKS)) for square in fits)
    picture = _table(_board(land), (35, -58), 500, openings)
    held = 680, 130
    for drawing in (TileShadow(), TileArt(tile, turns), Outline(theme.LEGAL, glowing=True)):
        picture.put(drawing, held, 1.6, 9)
    picture.put(TurnBadge(), (764, 64), 1.6)
    picture.arrow((640, 245), picture.at(middle(Square(x, y)), 20, 30), 0.3)
    picture.finger(picture.at(middle(Square(x, y)), -30, 10), 24)
    return picture


def _the_followers() -> Illustration:
    roles: dict[str, tuple[int, int, int, Kind]] = {
        "Knight": (_BLUE, 2, -1, "city"),
        "Monk": (_PINK, -1, -1, "cloister"),
        "Thief": (_YELLOW, -1, 0, "road"),
        "Farmer": (_PINK, 1, -1, "field"),
    }
    board = _board(_land(), *roles.values())
    picture = _table(board, (62, -58), 420)
    for role, follower in zip(roles, board.followers, strict=True):
        picture.caption(role, picture.at(stand(board.land, follower.spot), 0, 62))
    return picture


def _the_score() -> Illustration:
    board = _board(_land(), (_BLUE, 0, -1, "city"))
    city = board.land.feature(board.followers[0].spot)
    picture = _table(board, (40, -70), 380, lighting(board.land, city))
    picture.caption("3 tiles + 1 pennant, at 2 each", (400, 80))
    picture.arrow((440, 390), (540, 470), -0.25)
    picture.put(Tag("8 points", "blue", 32), (660, 475))
    return picture


def _the_dragon() -> Illustration:
    land = _land()
    board = _board(land, (_PINK, 1, -1, "field"), (_BLUE, 0, 1, "road"))
    trail = tuple(Square(*at) for at in ((-2, 1), (-2, 0), (-2, -1), (-1, -1), (0, -1)))
    board = replace(
        board.with_dragon("red", trail[-1]),
        turn=Turn(_BLUE, 1, square=trail[1], flight=Flight("red", trail)),
        fairy=Fairy(board.followers[1].spot, attached=True),
    )
    picture = _table(board, (-45, 0), 470, hunt.trail(board, _PLAYERS))
    picture.caption("Look out!", picture.at(stand(land, board.followers[0].spot), 20, -64))
    picture.caption("Safe with the fairy", picture.at(middle(Square(0, 1)), 40, 66))
    return picture


def _the_hunt() -> Illustration:
    land = _land()
    board = _board(land, (_BLUE, 1, 0, "machine"))
    bait = Bait(_BLUE, "sheep", _spot(land, 2, 0, "road"))
    board = replace(board.with_dragon("red", Square(0, 0)), bait=(bait,))
    picture = _table(board, (95, -42), 360)
    hunter = picture.at(stand(land, board.followers[0].spot))
    picture.put(Fan((*_DRAWN, "crossroads", "cap-straight"), "sheep"), (400, 190), 1.3)
    picture.caption("Hunter", (hunter[0], 520))
    picture.caption("Bait", (picture.at(stand(land, bait.spot))[0], 520))
    picture.put(Tag("+25", "blue", 32), picture.at(middle(Square(0, 0)), 0, 128))
    return picture


LESSONS = (
    Lesson(
        "Build a land",
        "Together you build roads, cities and fields, and each of you tries to claim the best of"
        " them. When the tiles run out, the most points wins.",
        "A land of tiles, with followers in its cities and cloisters, and a dragon on a volcano.",
        _the_land,
    ),
    Lesson(
        "Lay a tile",
        "On your turn, tap a glowing square to try your tile there, and tap the tile to turn it."
        " Road must meet road, city must meet city, and field must meet field.",
        "A tile with a piece of city is carried to the glowing square that closes a city wall.",
        _the_tile,
    ),
    Lesson(
        "Place a follower",
        "Then you may put one of your seven followers on that tile. He claims the whole road, city,"
        " cloister or field, but only if nobody is on it yet.",
        "A knight in a city, a monk in a cloister, a thief on a road and a farmer in a field.",
        _the_followers,
    ),
    Lesson(
        "Finish it to score",
        "A finished road scores 1 a tile, a city 2 a tile or pennant, and a surrounded cloister 9."
        " Then your follower comes home. Farmers score at the end.",
        "A finished city of three tiles and a pennant scores 8 points.",
        _the_score,
    ),
    Lesson(
        "Mind the dragon",
        "A volcano brings the dragon, and a dragon tile makes it fly up to six steps. You take"
        " turns to steer, and it eats the followers in its way. Only the fairy keeps it off.",
        "The dragon’s trail leads towards a follower. Another stands safe beside the fairy.",
        _the_dragon,
    ),
    Lesson(
        "Hunt it down",
        "A follower on a siege machine is a hunter. Lure the dragon near him with your sheep or"
        " cow, and he shoots by drawing tiles. A kill scores 25!",
        "A hunter shoots at the dragon. Enough of the tiles drawn show a road, so he hits.",
        _the_hunt,
    ),
)
