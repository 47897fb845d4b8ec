"""How to play, shown on the classic volcano."""

from msgspec.structs import replace

from tabletop.engine.players import Player
from tabletop.games.lava_dragon.die import SQUARES_EACH, Face, new_die
from tabletop.games.lava_dragon.state import Duty, State, View
from tabletop.games.lava_dragon.volcano_file import load_volcano
from tabletop_ui.games.lava_dragon.backdrop import NIGHT
from tabletop_ui.games.lava_dragon.camera import Camera, still_camera
from tabletop_ui.games.lava_dragon.die_art import Cube, DieFace, Square
from tabletop_ui.games.lava_dragon.layout import Layout
from tabletop_ui.games.lava_dragon.offers import offers_in
from tabletop_ui.games.lava_dragon.pieces import (
    LAVA_LIGHT,
    FlyingDragon,
    GoldRim,
    GoldSpace,
    Knight,
)
from tabletop_ui.kit import theme
from tabletop_ui.kit.annotations import Ruling
from tabletop_ui.kit.drawing import Glow
from tabletop_ui.kit.illustration import Illustration
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.teacher import Lesson

_PLAYERS = Player("Green", "green"), Player("Blue", "blue"), Player("Pink", "pink")
_BLUE = 1
"""His start is nearest the viewer."""
_WHOLE: tuple[Point, float] = (0, -125), 940
_ORANGE = DieFace("orange", ("blue", "green"))
_SET_ASIDE = ("tag", "ghost", "face")


def _camera() -> Camera:
    return still_camera(load_volcano("classic"), 0, False)


def _board(*knights: str, duty: Duty | None = None) -> State:
    volcano = _camera().volcano
    squares, duties = (SQUARES_EACH,) * len(knights), (duty,) if duty else ()
    return State(volcano, False, new_die(rope=False), knights, volcano.lava, squares, duties)


def _volcano(board: State, middle: Point, across: float, dragon: bool = True) -> Illustration:
    """Without the die or the knights' names."""
    offers = offers_in(Frame(View(board, _BLUE), actor=_BLUE))
    sprites = Layout(_camera(), board, _PLAYERS[: len(board.knights)], offers).sprites()
    picture = Illustration(NIGHT, middle, across)
    picture.lay(
        placed
        for key, placed in sprites.items()
        if not (isinstance(key, tuple) and key[0] in _SET_ASIDE)
        and (dragon or key not in ("dragon", "breath"))
    )
    return picture


def _die(up: DieFace) -> Cube:
    sides = (
        DieFace.of(Face(squares=squares), _PLAYERS) for squares in ((1, 2), (0,), (2,), (0, 1))
    )
    return Cube((up, *sides, _ORANGE), 0)


def _the_race() -> Illustration:
    picture, top = _volcano(_board("c7", "h8", "g3"), *_WHOLE), _camera().top
    picture.arrow(picture.at(top("h8"), -34, -40), picture.at(top("e5"), -22, 22), 0.2)
    picture.caption("The summit", picture.at(top("e5"), 215, 4))
    return picture


def _the_die() -> Illustration:
    picture = _volcano(_board("a8", "h8"), *_WHOLE)
    picture.dim(0.8)
    picture.put(Glow(theme.LEGAL, 250, 0.6), (190, 340))
    picture.put(_die(DieFace(None, ("green", "blue"))), (190, 340), 2.1)
    picture.finger((215, 385))
    picture.put(Glow(theme.LEGAL, 300, 1), (575, 340))
    picture.put(DieFace(None, ("green", "blue")), (575, 340), 3.4)
    picture.put(Square("blue", 28), (400, 110), 3.3, -14)
    picture.arrow((408, 180), (510, 385), -0.25)
    picture.caption("Roll", (190, 530))
    picture.caption("Add your square", (575, 530))
    return picture


def _the_steps() -> Illustration:
    picture = _volcano(_board("a8", "h8"), *_WHOLE)
    picture.dim(0.8)
    picture.put(Glow(theme.LEGAL, 260, 1), (160, 300))
    picture.put(DieFace(None, ("blue", "green", "blue")), (160, 300), 2.9)
    for player, steps, y in ((_PLAYERS[_BLUE], 2, 215), (_PLAYERS[0], 1, 470)):
        for step in range(1, steps + 1):
            x = 390 + 150 * step
            picture.put(GoldSpace(False, str(step)), (x, y), 1.3)
            picture.arrow((x - 125 + 30 * (step == 1), y - 40), (x - 8, y - 34), 0.3)
        picture.put(
            Knight(player.colour, 1, False, theme.LIVERIES[player.colour].colour), (385, y), 2
        )
        picture.caption("2 squares, 2 steps" if steps == 2 else "1 square, 1 step", (540, y + 66))
    return picture


def _the_climb() -> Illustration:
    board, top = _board("b6", "f7", "h5", duty=Duty(_BLUE, "steps", 2)), _camera().top
    picture = _volcano(board, (0, -80), 560)
    picture.finger(picture.at(top("f5"), -40, 4), 30)
    return picture


def _the_lava() -> Illustration:
    board, top = replace(_board("f6", "c6"), lifted="e6"), _camera().top
    picture = _volcano(board, (0, -130), 480, dragon=False)
    picture.put(GoldRim(False), picture.at(top("f5")), 1.66)
    picture.put(Glow(LAVA_LIGHT, 190, 0.8), (130, 470))
    picture.put(_die(_ORANGE), (130, 470), 1.5)
    picture.arrow(picture.at(top("e6"), -34, -140), picture.at(top("f5"), 0, -4), -0.3)
    picture.finger(picture.at(top("e6"), 16, -96), -50)
    return picture


def _the_win() -> Illustration:
    picture = _volcano(_board("f6", "a1"), (-60, -275), 860, dragon=False)
    picture.put(Glow("#FF7A20", 330, 0.5), (420, 170))
    picture.put(FlyingDragon(1, "blue"), (420, 235), 1)
    picture.put(Glow(LAVA_LIGHT, 190, 0.8), (130, 440))
    picture.put(_die(_ORANGE), (130, 440), 1.6)
    picture.put(Ruling(True), (205, 365), 1.3)
    return picture


LESSONS = (
    Lesson(
        "Race to the dragon",
        "A dragon waits on top of the volcano. Each of you has a knight, and only one of them will"
        " get to ride it. Start climbing!",
        "Three knights on a volcano of bricks. An arrow points to the dragon on its summit.",
        _the_race,
    ),
    Lesson(
        "Roll, and build the die",
        "The die begins almost bare. On your turn, roll it. One of your squares goes on the face"
        " that comes up, if there is room.",
        "A finger taps the die, and a blue square flies on to the face that was rolled.",
        _the_die,
    ),
    Lesson(
        "Everyone steps",
        "Each of your squares on that face is one step for your knight. It does not matter who"
        " rolled, so watch every turn!",
        "A face with two blue squares and a green one. Blue takes two steps, and green one.",
        _the_steps,
    ),
    Lesson(
        "Climb a level at a time",
        "Tap a glowing space to go there. A step stays level or goes up by one, never down or"
        " diagonally. Lava and other knights block the way.",
        "Spaces glow round the blue knight, each with the steps that it costs.",
        _the_climb,
    ),
    Lesson(
        "Orange moves lava",
        "When you roll orange, move one lava block to any empty space. Clear your own way, or"
        " block a rival’s.",
        "The die shows orange, and a lava block is carried in front of the green knight.",
        _the_lava,
    ),
    Lesson(
        "Call the dragon",
        "Once your knight is on the summit, roll orange on your own turn. The dragon carries him"
        " off, and you win!",
        "The die shows orange, and the blue knight flies away on the dragon.",
        _the_win,
    ),
)
