"""How to play, shown on the island."""

from math import cos, sin

from tabletop.engine.players import Colour
from tabletop.games.fluss_der_drachen import pose, river
from tabletop.games.fluss_der_drachen.pieces import LANDSCAPES, PICTURES, Gem, Gems, Picture
from tabletop.games.fluss_der_drachen.pose import FULL, Pose
from tabletop.games.fluss_der_drachen.state import Race
from tabletop_ui.games.fluss_der_drachen import racing
from tabletop_ui.games.fluss_der_drachen.art.die import Die
from tabletop_ui.games.fluss_der_drachen.art.dragons import Dragon
from tabletop_ui.games.fluss_der_drachen.art.gems import CaveCard, Jewel
from tabletop_ui.games.fluss_der_drachen.art.island import Island
from tabletop_ui.games.fluss_der_drachen.art.mats import Shout
from tabletop_ui.games.fluss_der_drachen.art.signs import King, Stage
from tabletop_ui.games.fluss_der_drachen.art.sky import backdrop, sky
from tabletop_ui.games.fluss_der_drachen.places import (
    CLEARINGS,
    MOORINGS,
    PER_MM,
    SIGNS,
    Z,
    dragon_spot,
)
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Glow
from tabletop_ui.kit.illustration import Illustration
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.sprite import Placed
from tabletop_ui.kit.teacher import Lesson

_COLOURS: tuple[Colour, ...] = "blue", "pink"
_LEFT: Gems = "red", "red", "blue"
_RIGHT: Gems = "yellow", "green", "blue"
_RACE = Race("mountains", roller=1)
_MIDDLE: tuple[Point, float] = (860, 320), 820
_STRAW = 50
"""In millimetres, from the mast."""


def _island(middle: Point, across: float, colours: tuple[Colour, ...] = _COLOURS) -> Illustration:
    picture = Illustration(backdrop(), middle, across)
    dragons = (
        Placed(Dragon(colour, 0.6), *dragon_spot(place, seat, len(_COLOURS)), Z.PIECES)
        for place in LANDSCAPES
        for seat, colour in enumerate(colours)
    )
    picture.lay((*dict(sky()).values(), Placed(Island()), *dragons))
    return picture


def _afloat(short_by: float, wind: int = 0) -> Pose:
    """So many millimetres before the race's mooring."""
    reach = river.MOORINGS[_RACE.goal].reach - short_by
    (x, y), way = river.point_at(reach), river.heading_at(reach)
    channels = (
        x * pose.PER_MM,
        y * pose.PER_MM,
        way * pose.PER_RADIAN,
        wind * cos(way),
        wind * sin(way),
        _STRAW,
    )
    return Pose(*map(round, channels))


def _the_cave() -> Illustration:
    picture = _island(*_MIDDLE)
    picture.dim(0.55)
    picture.put(Glow(theme.LEGAL, 380, 0.5), (330, 290))
    picture.put(CaveCard.wanted("left", _LEFT, ("red", "red")), (330, 280), 4)
    strewn: dict[Gem, Point] = {"green": (720, 120), "yellow": (600, 80), "red": (730, 430)}
    for gem, at in strewn.items():
        picture.put(Jewel(gem, 34), at)
    picture.put(Jewel("blue", 52), (650, 250))
    picture.arrow((625, 320), (462, 385), 0.15)
    picture.finger((215, 455), 28)
    picture.caption("Hold to look", (340, 540))
    return picture


def _the_dragons() -> Illustration:
    picture = _island((860, 335), 860, ())
    picture.put(Stage(720, 170, "blue"), (400, 495))
    for place, underneath in enumerate(PICTURES):
        picture.put(Dragon("blue", 0.85, underneath, 1), (110 + 140 * place, 550))
    picture.arrow((380, 410), picture.at(CLEARINGS["mountains"], -30, 40), 0.25)
    picture.finger(picture.at(CLEARINGS["mountains"], 20, 0))
    return picture


def _the_blowing() -> Illustration:
    picture, ship = _island((790, 310), 620), _afloat(74, FULL)
    parts = racing.course(_RACE, ship), racing.ship(ship), racing.blowing(_RACE, ship, 0, "blue")
    picture.lay(placed for part in parts for _, placed in part)
    (x, y), gap = racing.mast(ship), _STRAW * PER_MM
    picture.finger(picture.at((x - gap * cos(ship.wind_angle), y - gap * sin(ship.wind_angle))))
    picture.caption("Blow it here", picture.at(MOORINGS[_RACE.goal], 170, -10))
    return picture


def _the_calls() -> Illustration:
    picture, ship = _island((900, 240), 600), _afloat(0)
    picture.lay(
        placed for part in (racing.course(_RACE, ship), racing.ship(ship)) for _, placed in part
    )
    picture.put(Shout("moored"), (205, 100), 1.1, -6)
    picture.put(Stage(330, 330, "pink"), (615, 415))
    picture.put(Die(_RACE.goal, 150), (615, 480))
    picture.put(Shout("stopped"), (615, 325), 0.95, 5)
    picture.arrow((520, 480), picture.at(SIGNS[_RACE.goal], 56, 30), 0.15)
    return picture


def _the_pictures() -> Illustration:
    picture = _island(*_MIDDLE)
    picture.dim(0.6)
    deeds: dict[Picture, str] = {
        "one": "Take a gem",
        "two": "Take two",
        "give": "Give one",
        "steal": "Steal one",
    }
    for place, (underneath, deed) in enumerate(deeds.items()):
        x, y = 225 + 350 * (place % 2), 205 + 285 * (place // 2)
        picture.put(Glow(theme.LEGAL, 170, 0.4), (x, y - 70))
        picture.put(Dragon("blue", 1.35, underneath, 1), (x - 10, y + 10))
        picture.caption(deed, (x, y + 46))
    return picture


def _the_crown() -> Illustration:
    picture = _island(*_MIDDLE)
    picture.dim(0.55)
    picture.put(Glow(theme.LEGAL, 420, 0.9), (250, 300))
    picture.put(King("blue"), (190, 450), 0.95)
    picture.put(CaveCard("left", _LEFT), (470, 300), 2.6)
    picture.put(CaveCard("right", _RIGHT), (667, 300), 2.6)
    return picture


LESSONS = (
    Lesson(
        "Collect gems for your cave",
        "Your secret cave card shows the gems that you need. Hold a finger on it to look. Your"
        " dragons will fetch the gems for you.",
        "Half a cave, with two red gems found and a blue one on its way.",
        _the_cave,
    ),
    Lesson(
        "Hide your dragons",
        "Each of your five dragons has a picture underneath. Put one on each landscape while the"
        " others look away. Remember which is where!",
        "Five dragons show their pictures, and a finger sends one to the mountains.",
        _the_dragons,
    ),
    Lesson(
        "Blow the ship",
        "On your turn, choose a landscape where you have a dragon. Hold a finger behind the ship"
        " to blow it there. Let go early, because it drifts!",
        "A finger holds a straw behind the ship, and arrows lead to a ring of pebbles.",
        _the_blowing,
    ),
    Lesson(
        "Ratzfatz, or Stop?",
        "When the ship lies still on the pebbles, tap Ratzfatz! Meanwhile the others roll as fast"
        " as they can. If one rolls your landscape and taps Stop first, your turn is over.",
        "The ship has reached the mountains just as the die shows them. Two players call out.",
        _the_calls,
    ),
    Lesson(
        "Your dragon helps",
        "If you were first, your dragon there shows its picture. Do what it says. Then that dragon"
        " rests until all five have had a go.",
        "The four pictures: take a gem, take two, give one away and steal one.",
        _the_pictures,
    ),
    Lesson(
        "Rule the dragons",
        "Fill the left half of your cave, and you get a card for the right half. The first to fill"
        " both wins the crown!",
        "A crowned dragon stands beside a cave that is full of gems.",
        _the_crown,
    ),
)
