"""How to play, shown on a board that no adventure uses. Paths and odds come from the rules."""

from collections.abc import Hashable, Iterable
from functools import cache

from msgspec.structs import replace

import tabletop_resources
from tabletop.engine.players import Player
from tabletop.engine.values import MASTER, Seat
from tabletop.games.dragonstrike import moves, previews
from tabletop.games.dragonstrike.content.adventure import Adventure, Face, Monster, Plot
from tabletop.games.dragonstrike.content.board_file import parse_board
from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.content.creatures import CREATURES, Kind
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.content.sheet import read_sections
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.offers import describe
from tabletop.games.dragonstrike.plans import Plan
from tabletop.games.dragonstrike.rules.setup import unpack
from tabletop.games.dragonstrike.state import Chest, Door, Known, Secrets, State, Turn, View
from tabletop_ui.games.dragonstrike import showing
from tabletop_ui.games.dragonstrike.art.dice import Die
from tabletop_ui.games.dragonstrike.art.sheets import CreatureStrip
from tabletop_ui.games.dragonstrike.art.time_track import TimeTrack
from tabletop_ui.games.dragonstrike.art.tokens import Portrait
from tabletop_ui.games.dragonstrike.figures import card_face, tokens
from tabletop_ui.games.dragonstrike.terrain.geometry import middle
from tabletop_ui.games.dragonstrike.terrain.layout import secret_markers, terrain
from tabletop_ui.kit import theme
from tabletop_ui.kit.annotations import Dusk, Ruling
from tabletop_ui.kit.drawing import Glow
from tabletop_ui.kit.illustration import Illustration
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.sprite import Placed
from tabletop_ui.kit.teacher import Lesson

_PLAYERS = tuple(Player(colour, colour) for colour in ("red", "blue", "green", "pink"))
_PARTY: tuple[Kind, ...] = "warrior", "wizard", "elf"
_EXIT = Square(9, 9)
_TIME = 12
_UNEXPLORED = "Library", "Crypt", "Vault", "Den"


@cache
def _unpacked() -> State:
    file = "dragonstrike/primer.txt"
    board = parse_board("", read_sections(tabletop_resources.read_text(file), file))
    face = Face("", "", "", "easy", (1, 3), _TIME, board, _EXIT, (_EXIT,))
    lurkers = Monster("troll", Square(11, 4)), Monster("gargoyle", Square(7, 1))
    plot = Plot((), Monster("darkfyre", Square(11, 1)), monsters=lurkers, traps=(Square(10, 5),))
    return unpack(Adventure(face, plot), len(_PLAYERS), dragon_slaying=False, question_timer=False)


def _figure(kind: Kind, x: int, y: int, seat: Seat = MASTER) -> Figure:
    creature = CREATURES[kind]
    return Figure(creature.name, kind, Square(x, y), creature.hit_points, creature.hit_points, seat)


def _known(party: Iterable[tuple[int, int]], *monsters: Figure, dark: Iterable[str]) -> Known:
    """On the warrior's turn."""
    known = _unpacked().known
    board = known.face.board
    heroes = [
        _figure(kind, *at, seat)
        for seat, (kind, at) in enumerate(zip(_PARTY, party, strict=True), 1)
    ]
    explored = frozenset(board.ground).difference(*(board.places[room] for room in dark))
    return replace(
        known,
        explored=explored,
        figures=(*heroes, *monsters),
        doors=tuple(
            Door(door.edge, "open") if explored.issuperset(door.edge) else door
            for door in known.doors
        ),
        round=1,
        turn=Turn(1, "hero", heroes[0].name),
    )


def _board(
    known: Known,
    centre: Point,
    across: float,
    marks: Iterable[tuple[Hashable, Placed]] = (),
    secrets: Secrets | None = None,
) -> Illustration:
    sprites = terrain(known, veil=secrets is not None)
    sprites |= secret_markers(known, secrets) if secrets else {}
    sprites.update((*tokens(View(known, None, secrets), _PLAYERS), *marks))
    picture = Illustration(theme.TABLE, centre, across)
    picture.lay(sprites.values())
    return picture


def _preview(known: Known, move: moves.Listed) -> list[tuple[Hashable, Placed]]:
    return list(showing.preview(known, Plan(describe(known, move), known), _PLAYERS))


def _the_sides() -> Illustration:
    empty = replace(_unpacked().known, explored=frozenset(_unpacked().known.face.board.ground))
    picture = _board(empty, (336, 264), 640)
    picture.dim(0.62)
    picture.put(Glow(theme.SECRET, 260, 0.7), (400, 130))
    picture.put(Portrait("orc"), (215, 140), 2.5)
    picture.put(Portrait("troll"), (585, 140), 2.5)
    picture.put(Portrait("dragon-master"), (400, 120), 4.2)
    picture.caption("The Dragon Master", (400, 240))
    picture.put(Glow(theme.LEGAL, 380, 0.45, 0.5), (400, 430))
    for place, (kind, player) in enumerate(zip(_PARTY, _PLAYERS[1:], strict=True)):
        picture.put(Portrait(kind, player.colour), (190 + 210 * place, 420), 4)
    picture.caption("The heroes", (400, 545))
    return picture


def _the_move() -> Illustration:
    known, to = _known(((4, 8), (2, 8), (3, 9)), dark=_UNEXPLORED), Square(6, 4)
    name = known.heroes[0].name
    reach = set(previews.reach(known, name))
    lit = showing.region("reach", reach | set(known.occupant), theme.LEGAL, 0.1, dotted=reach)
    picture = _board(known, (264, 312), 490, (*lit, *_preview(known, moves.Walk(name, to))))
    picture.finger(picture.at(middle(to), 44, -14), -50)
    return picture


def _the_fight() -> Illustration:
    orc = _figure("orc", 6, 5)
    known = _known(((5, 5), (3, 4), (3, 6)), orc, dark=_UNEXPLORED)
    attack = moves.Attack(known.heroes[0].name, orc.name)
    picture = _board(known, (280, 262), 360, _preview(known, attack))
    picture.finger(picture.at(middle(orc.square), 50, 6), -50)
    points = orc.hit_points, orc.hit_points
    picture.put(CreatureStrip(orc.kind, orc.name, "", None, *points), (40, 450), 1.55)
    picture.put(Die(12, 9), (660, 510), 2.9)
    picture.put(Ruling(True), (722, 460), 1.2)
    return picture


def _the_search() -> Illustration:
    chest = Square(11, 4)
    known = _known(((10, 4), (8, 4), (7, 5)), dark=_UNEXPLORED[:3])
    known = replace(known, chests=(Chest(chest),))
    picture = _board(known, (500, 240), 340, [("chest", showing.ring(known, chest, theme.LEGAL))])
    picture.put(Glow(theme.LEGAL, 260, 0.6), (620, 440))
    for card, at, turn in (("firestorm", (500, 462), -6), ("healing-potion", (680, 455), 6)):
        picture.put(card_face(CARDS[card]), at, 1.55, turn)
    picture.finger(picture.at(middle(chest), 38, -28), -120)
    return picture


def _the_secrets() -> Illustration:
    known = _known(((8, 4), (5, 4), (7, 3)), dark=_UNEXPLORED)
    picture = _board(known, (430, 182), 480, secrets=_unpacked().secrets)
    picture.put(Glow(theme.SECRET, 170, 0.7), (100, 500))
    picture.put(Portrait("dragon-master"), (95, 510), 3.2)
    picture.caption("Only the Dragon Master sees the violet", (480, 545))
    return picture


def _the_escape() -> Illustration:
    dragon = replace(_figure("darkfyre", 4, 8), corner=Square(3, 7))
    known = _known(((6, 8), (7, 7), (8, 8)), dragon, dark=())
    picture = _board(known, (310, 372), 410)
    picture.put(Dusk(0.9), (0, -3895))
    picture.put(TimeTrack(_TIME, 0, 560), (16, 14), 1.37)
    picture.arrow(
        picture.at(middle(Square(6, 8)), 10, 56), picture.at(middle(_EXIT), -50, 6), -0.15
    )
    return picture


LESSONS = (
    Lesson(
        "Heroes against the Master",
        "The heroes play as a team, on a quest that the story tells. The Dragon Master knows its"
        " secrets and moves its monsters. The computer can take that part.",
        "The hooded Dragon Master and two monsters face a warrior, a wizard and an elf.",
        _the_sides,
    ),
    Lesson(
        "Move, and do one thing",
        "On your turn, move and take one action, in either order. Tap a square to see the way"
        " there, and tap again to go. Opening a door is free.",
        "The squares that the warrior can reach are lit, and a numbered path leads into a hall.",
        _the_move,
    ),
    Lesson(
        "Fight the monsters",
        "Tap a monster to see your chance, and tap again to attack. Roll its Armor or more, and it"
        " loses a Hit Point. They hit back in the same way!",
        "The warrior attacks an orc. His die shows 9, which beats the Armor on the orc’s card.",
        _the_fight,
    ),
    Lesson(
        "Search, ask and cast",
        "Tap a chest twice to search it. Tap a card to play it. Under Actions you can look for"
        " traps and secret passages, question a monster, or try a daring Feat.",
        "A finger taps a chest, beside a spell card and a healing potion.",
        _the_search,
    ),
    Lesson(
        "The dark hides things",
        "A room stays dark until a hero sees into it. Only the Dragon Master may peek at the"
        " monsters and traps that wait there, so look away when he does!",
        "The Dragon Master’s map: monsters and a trap wait in the violet rooms beyond a door.",
        _the_secrets,
    ),
    Lesson(
        "Get out in time",
        "Meet the goal, then get every living hero out by an exit, and you all win. Be quick: when"
        " the hourglass reaches the end, Darkfyre the dragon comes!",
        "The hourglass is at the end of its track, and the heroes run from Darkfyre to an exit.",
        _the_escape,
    ),
)
