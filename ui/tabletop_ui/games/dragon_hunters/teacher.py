"""A tip for each phase of a turn, and for each piece when it can first be used."""

from collections.abc import Iterator

from tabletop.games.dragon_hunters.base.moves import LayTile, Pass, PlaceFollower
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait, Shoot, TakeAim
from tabletop.games.dragon_hunters.princess.moves import (
    MoveFairy,
    PickDragon,
    SendKnightHome,
    StepDragon,
    UsePortal,
)
from tabletop.games.dragon_hunters.state import View
from tabletop.games.dragon_hunters.tiles import Kind
from tabletop_ui.games.dragon_hunters.lessons import LESSONS
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.teacher import Teacher, Tip

LAY = Tip(
    "Lay a tile",
    "Your tile fits the glowing squares. Tap one to try it, tap the tile to turn it, and then"
    " choose Lay it.",
)
VOLCANO = Tip(
    "A volcano",
    "The dragon jumps to this tile as soon as you lay it, so no follower can go there.",
)
DRAGON_TILE = Tip(
    "A dragon tile",
    "After you lay this one, the dragon flies up to six tiles, and eats the followers in its way.",
)
SCORING = Tip(
    "Finish it to score",
    "A finished road scores 1 a tile, and a finished city 2. Tap any of them to see what it is"
    " worth.",
)
FOLLOWER = Tip(
    "Claim something",
    "Tap a glowing spot to see what a follower would earn there. You have seven, and each is away"
    " until his place is finished.",
)
FARMER = Tip(
    "Farmers stay",
    "A follower in a field lies there until the end. Then the field scores 3 for each finished"
    " city beside it.",
)
MONK = Tip("A cloister", "A monk scores 9 when there are tiles all the way round his cloister.")
WOODSMAN = Tip(
    "A forest", "A woodsman holds it as a knight holds a city. Finished, it is 3 a tile."
)
HUNTER = Tip(
    "A siege machine",
    "A follower on it is a hunter. He shoots only after a step of a flight, at a dragon 1 or 2"
    " squares away, if there is bait out. A kill is 25!",
)
BAIT = Tip(
    "Bait",
    "Instead of a follower, you may put out an animal. The dragon flies towards the nearest one,"
    " so lure it past your hunters.",
)
FAIRY = Tip(
    "The fairy",
    "Instead of placing a follower, you may move her to one of yours. She keeps the dragon off,"
    " and pays you 1 each turn.",
)
PORTAL = Tip(
    "A magic portal",
    "Tap Portal to put your follower on an older tile, on anything unfinished that nobody holds.",
)
PRINCESS = Tip(
    "The princess",
    "Instead of placing a follower, tap Princess to send one knight home from her city.",
)
PICK = Tip("Two dragons", "It is your tile, so you choose which dragon moves. The other stays put.")
FLY = Tip(
    "Steer the dragon",
    "You all take turns to fly it one tile. It eats every follower that it meets, so send it"
    " towards a rival’s!",
)
LURED = Tip(
    "It smells bait",
    "The dragon must step towards the nearest animal if it can. You choose only among those steps.",
)
AIM = Tip(
    "Take aim",
    "You have one shot after each step. From 1 square away it is far easier than from 2.",
)
SHOOT = Tip(
    "Which bait?",
    "A shot draws tiles, and five must show the right thing: a road for a sheep, a city for a cow,"
    " a forest for a boar.",
)

_FOR_A_PLACE: dict[Kind, Tip] = {
    "machine": HUNTER,
    "cloister": MONK,
    "forest": WOODSMAN,
    "field": FARMER,
}
_FOR_A_TOKEN = {SendKnightHome: PRINCESS, UsePortal: PORTAL, PlaceBait: BAIT, MoveFairy: FAIRY}
_FOR_A_FLIGHT = {PickDragon: PICK, StepDragon: FLY, TakeAim: AIM, Shoot: SHOOT}


class DragonHuntersTeacher(Teacher):
    lessons = LESSONS

    def tips(self, frame: Frame[View]) -> Iterator[Tip]:
        board, offered = frame.view.board, set(map(type, frame.moves))
        if LayTile in offered:
            yield LAY
            if board.turn.tile_has("volcano"):
                yield VOLCANO
            if board.turn.tile_has("dragon") and board.dragons:
                yield DRAGON_TILE
            if board.followers:
                yield SCORING
        elif Pass in offered:
            yield from _for_the_action(frame, offered)
        else:
            yield from (tip for move, tip in _FOR_A_FLIGHT.items() if move in offered)
            if StepDragon in offered and board.bait:
                yield LURED


def _for_the_action(frame: Frame[View], offered: set[type]) -> Iterator[Tip]:
    """What is rare comes before what will be on offer again next turn."""
    land = frame.view.board.land
    places = {land.feature(m.spot).kind for m in frame.moves if isinstance(m, PlaceFollower)}
    tips = [tip for move, tip in _FOR_A_TOKEN.items() if move in offered]
    tips += [tip for kind, tip in _FOR_A_PLACE.items() if kind in places]
    if places:
        yield FOLLOWER
    yield from sorted(tips, key=lambda tip: tip in (BAIT, FAIRY, FARMER))
