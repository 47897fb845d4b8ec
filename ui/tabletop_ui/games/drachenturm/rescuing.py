"""The board in the rescue: the princess's floor from above, and who holds which slider."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from tabletop.engine.motion import SECOND
from tabletop.engine.players import COLOURS, Colour, Player
from tabletop.games.drachenturm.moves import Ready
from tabletop.games.drachenturm.pose import Figures, Princess, Slider, opening
from tabletop.games.drachenturm.rescue import clock
from tabletop.games.drachenturm.state import Board, View
from tabletop.games.drachenturm.tower import BLADE, BLADE_RADIUS, FLOORS, PRINCESS_RADIUS
from tabletop_ui.games.drachenturm.arrows import arrows
from tabletop_ui.games.drachenturm.art.finery import Words
from tabletop_ui.games.drachenturm.art.floors import MM, FloorPlan
from tabletop_ui.games.drachenturm.art.hints import Briefing, Card, ObstacleSign
from tabletop_ui.games.drachenturm.art.palette import ALARM, figure
from tabletop_ui.games.drachenturm.art.people import BADGE, GRIP, KNOB, Portrait, Role, SliderArt
from tabletop_ui.games.drachenturm.art.tiles import Verdict
from tabletop_ui.games.drachenturm.art.treetops import Treetops
from tabletop_ui.games.drachenturm.building import Spot
from tabletop_ui.games.drachenturm.lens import LENSES, Lens
from tabletop_ui.games.drachenturm.lookout import TALL, WIDE, Lookout
from tabletop_ui.games.drachenturm.side import Sprites
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Glow, Shadow
from tabletop_ui.kit.keys import KeyCap, SteeringCaps
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.shapes import box_round
from tabletop_ui.kit.signs import GLEAM, Ring, RoundButton, hand
from tabletop_ui.kit.sprite import Placed
from tabletop_ui.kit.text import fitted

FLOOR = QRectF(-362, -364, 1094, 750)
"""The room for her floor, and for the sliders that guard its edges."""
SIGN = 40
"""The radius of an obstacle's picture."""
GO = Spot("Ready", box_round((420, 214), 110, 110), Ready())

_COUNTRY, _FLOOR, _WAY, _LABELS, _PRINCESS, _SLIDERS, _HINTS = 0, 5, 10, 15, 30, 40, 70
_CHIP = (202, 72)
_CHIPS: Point = (172, FLOOR.bottom() + _CHIP[1] / 2 + 2)
_WARNING = 16
"""In millimetres: how near an edge or a hole she is when it begins to show."""
_BECKONING = 5 * SECOND


def colour_of(station: int, players: Sequence[Player]) -> Colour:
    """Computer knights take the colours that no player has."""
    taken = [player.colour for player in players]
    return (*taken, *(colour for colour in COLOURS if colour not in taken))[station]


def role_of(board: Board, station: int) -> Role:
    if not board.holders:
        return "builder"
    return "prince" if board.holders[0] == station else "knight"


def behind(slider: Slider, distance: float, lens: Lens) -> Point:
    """A point of its handle, in the scene. One that is too far out waits, whole, at the rim.

    The lens does not lengthen a handle, which would then have no room beside a level.
    """
    (x, y), across, down = (
        lens.in_scene(slider.at),
        math.cos(slider.facing),
        math.sin(slider.facing),
    )
    blade = MM * lens.zoom
    ends = [(-GRIP * MM, 0.0, KNOB * MM)]
    ends += [(a * blade, b * blade, BLADE_RADIUS * blade) for a, b in (BLADE[0], BLADE[-1])]
    for ahead, aside, radius in ends:
        right, below = ahead * across - aside * down, ahead * down + aside * across
        x = min(max(x, FLOOR.left() + radius - right), FLOOR.right() - radius - right)
        y = min(max(y, FLOOR.top() + radius - below), FLOOR.bottom() - radius - below)
    return x - distance * MM * across, y - distance * MM * down


def chip_box(station: int, sliders: int) -> QRectF:
    """The card that says whose slider has which colour."""
    x = _CHIPS[0] + (station - (sliders - 1) / 2) * (_CHIP[0] + 10)
    return box_round((x, _CHIPS[1]), *_CHIP)


def sign_at(index: int) -> Point:
    return 490 - index * 88, -290


def is_briefing(board: Board) -> bool:
    """The obstacles are spelt out until the first player is ready."""
    return board.phase == "readying" and bool(board.setting.obstacles) and not board.ready


def is_dark(board: Board) -> bool:
    return board.setting.blackout and board.phase == "rescuing"


def nearness(princess: Princess) -> tuple[float, float]:
    """To an edge and to her goal, as the dark tells it: 0 or less for not at all, 1 for there."""
    floor = FLOORS[princess.storey]
    return (
        1 - floor.depth(princess.at) / (1.5 * _WARNING),
        1 + floor.goal.depth(princess.at) / (3 * _WARNING),
    )


@dataclass(frozen=True)
class Rescuing:
    frame: Frame[View]
    players: Sequence[Player]
    upright: bool
    """Whether the board is taller than it is wide."""

    @property
    def board(self) -> Board:
        return self.frame.view.board

    @property
    def lookout(self) -> Lookout:
        return WIDE if self.upright else TALL

    def picture(self) -> QRectF:
        cards = QRectF(*self.lookout.box).united(chip_box(0, 1))
        return FLOOR.united(cards.adjusted(-6, -6, 6, 6))

    def still(self) -> Sprites:
        sprites = self.lookout.still()
        if not is_dark(self.board):
            sprites["treetops"] = Placed(Treetops(), z=_COUNTRY)
        sprites |= self._obstacles()
        for station in range(self.board.setting.sliders):
            sprites |= self._chip(station)
        if GO.move in self.frame.moves:
            x, y = GO.at
            sprites["go"] = Placed(RoundButton("go", 48), x, y, _HINTS)
            sprites["go hand"] = Placed(hand(0.82), x + 26, y + 14, _HINTS + 1, turn=-40)
        return sprites

    def moving(self, figures: Figures, tick: int) -> Sprites:
        board, princess = self.board, figures.princess
        deadline = board.rescue.deadline if board.rescue else clock(board.field)
        sprites = self.lookout.moving(princess, max(0, deadline - tick))
        lens = LENSES[princess.storey]
        her = self._cues(princess) if is_dark(board) else self._princess(princess)
        sprites |= {key: lens.show(placed) for key, placed in her.items()}
        if not is_dark(board):
            sprites |= self._floors(princess.storey)
        for number, slider in enumerate(figures.sliders):
            sprites |= self._slider(number, slider, lens)
        prince = figures.sliders[0]
        is_untouched = tick < _BECKONING and prince.at == opening(1).sliders[0].at
        if board.rescue and is_untouched and prince.lifted == 1 and self._is_person(0):
            at = behind(prince, BADGE + 4, lens)
            sprites["beckon"] = Placed(hand(0.82), *at, _HINTS, turn=-30)
        return sprites

    def _obstacles(self) -> Sprites:
        obstacles = self.board.setting.obstacles
        if is_briefing(self.board):
            return {"briefing": Placed(Briefing(obstacles), 40, -20, _HINTS)}
        return {
            ("obstacle", obstacle): Placed(ObstacleSign(obstacle, SIGN), *sign_at(index), _LABELS)
            for index, obstacle in enumerate(obstacles)
        }

    def _is_person(self, slider: int) -> bool:
        station = self.board.holders[slider]
        return station < len(self.players) and not self.players[station].computer

    @property
    def _has_hints(self) -> bool:
        return "silence" not in self.board.setting.obstacles

    def _floors(self, hers: int) -> Sprites:
        """Every floor is placed, though unseen, so that none has to be painted as she drops."""
        return {
            ("floor", storey): lens.show(
                Placed(FloorPlan(storey), z=_FLOOR, opacity=storey == hers)
            )
            for storey, lens in enumerate(LENSES)
        }

    def _princess(self, princess: Princess) -> Sprites:
        sprites, has_hints = Sprites(), self._has_hints
        x, y, sunk = princess.x * MM, princess.y * MM, princess.sunk
        depth = FLOORS[princess.storey].depth(princess.at)
        radius, danger = PRINCESS_RADIUS * MM, min(1, max(0, 1 - depth / _WARNING))
        if has_hints and not sunk:
            sprites |= {("arrow", n): arrow for n, arrow in enumerate(arrows(princess, _WAY))}
        warning = Ring(radius + 3, radius + 3, 4, ALARM)
        sprites["danger"] = Placed(warning, x, y, _PRINCESS - 1, danger * (1 - sunk) * has_hints)
        sprites["her shadow"] = Placed(
            Shadow(1.6 * radius), x + 2, y + 12, _WAY + 1, 0.6 * (not sunk)
        )
        sprites["princess"] = Placed(
            figure("princess-above", radius / 31),
            x,
            y,
            _PRINCESS,
            opacity=min(1, 2 - 2 * sunk),
            turn=220 * sunk if depth < 0 else 14 * math.sin((princess.x + princess.y) / 7),
            size=1 - 0.6 * sunk,
        )
        return sprites

    def _cues(self, princess: Princess) -> Sprites:
        """In the dark she is a glimmer, which reddens near an edge and turns gold near her goal."""
        (edge, goal), x, y = nearness(princess), princess.x * MM, princess.y * MM
        cues = (
            (theme.SECRET, 40, 0.7 * (1 - princess.sunk)),
            (ALARM, 110, edge),
            (GLEAM, 110, goal),
        )
        return {
            ("cue", colour): Placed(Glow(colour, reach, 1), x, y, _PRINCESS, min(1, max(0, power)))
            for colour, reach, power in cues
        }

    def _slider(self, number: int, slider: Slider, lens: Lens) -> Sprites:
        station = self.board.holders[number]
        colour, lifted = colour_of(station, self.players), slider.lifted
        (x, y), turn = behind(slider, 0, lens), math.degrees(slider.facing)
        depth, opacity = _SLIDERS + 10 * (lifted > 0.5) - number, 1 - 0.15 * lifted
        shadow, drop = SliderArt(colour, is_shadow=True, blade=lens.zoom), 2 + 9 * lifted
        rider = Portrait(role_of(self.board, station), colour, 0.78)
        blade = SliderArt(colour, blade=lens.zoom)
        return {
            ("shadow", number): Placed(shadow, x + drop, y + 1.3 * drop, _PRINCESS - 2, turn=turn),
            ("slider", number): Placed(blade, x, y, depth, opacity, turn),
            ("rider", number): Placed(rider, *behind(slider, BADGE, lens), depth + 0.5),
        }

    def _chip(self, station: int) -> Sprites:
        """Whose slider has which colour, and their keys."""
        board, colour = self.board, colour_of(station, self.players)
        middle, keys = (
            chip_box(station, board.setting.sliders).center(),
            self.frame.keys.get(station),
        )
        x, y = middle.x(), middle.y()
        card = Card(
            *_CHIP, glowing=board.phase == "readying" and station == self.frame.actor, rim=colour
        )
        portrait = Portrait(role_of(board, station), colour, 1.1)
        sprites: Sprites = {
            ("chip", station): Placed(card, x, y, _LABELS),
            ("holder", station): Placed(portrait, x - 64, y, _LABELS + 1),
        }
        if keys:
            sprites["keys", station] = Placed(SteeringCaps(keys, 0.76), x + 3, y, _LABELS + 1)
            sprites["lift", station] = Placed(KeyCap(keys.act, 0.76), x + 66, y - 11, _LABELS + 1)
            sprites["lifts", station] = Placed(Words("lift", 14), x + 66, y + 14, _LABELS + 1)
        else:
            name = self.players[station].name if station < len(self.players) else "Computer"
            words = Words(fitted(name, theme.font(19, bold=True), 120), 19)
            sprites["name", station] = Placed(words, x + 26, y, _LABELS + 1)
        if board.phase == "readying" and station in board.ready:
            sprites["ready", station] = Placed(Verdict(is_used=True), x - 84, y - 28, _LABELS + 2)
        return sprites
