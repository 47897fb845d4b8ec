"""The race: the way to the mooring, the ship and its wind, and the pads at the players' edges."""

from collections.abc import Sequence
from math import cos, degrees, pi, sin

from tabletop.engine.motion import SECOND
from tabletop.engine.players import Colour, Player
from tabletop.engine.values import Seat
from tabletop.games.fluss_der_drachen import river
from tabletop.games.fluss_der_drachen.pose import FULL, Pose
from tabletop.games.fluss_der_drachen.race import can_throw
from tabletop.games.fluss_der_drachen.state import Board, Race, View
from tabletop_ui.games.fluss_der_drachen.art.die import Die
from tabletop_ui.games.fluss_der_drachen.art.mats import Meter, Pad, Shout
from tabletop_ui.games.fluss_der_drachen.art.palette import FOLDER, RING
from tabletop_ui.games.fluss_der_drachen.art.ship import Gust, Hull, Ripple, Sail, Straw
from tabletop_ui.games.fluss_der_drachen.art.signs import Chevron
from tabletop_ui.games.fluss_der_drachen.places import CLEARINGS, MOORINGS, PER_MM, Z, on_island
from tabletop_ui.games.fluss_der_drachen.seating import Place
from tabletop_ui.kit.drawing import Art, Glow
from tabletop_ui.kit.keys import KeyCap, SteeringCaps
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.scaled import Scaled
from tabletop_ui.kit.signs import Ring, RoundButton, hand
from tabletop_ui.kit.sprite import Placed, Sprites

PAD_X, PAD_Y = 77, 14
"""On a mat: the die or the breath is on the left, and the call on the right."""

_BETWEEN_CHEVRONS = 26
_BEHIND = 46
"""In millimetres, where the hand shows a blower to hold the straw."""
_TUMBLE_FRAMES = 30
_SHOUT = Z.SHIP - 0.5
"""Over the dragons, but never over the sail."""


def has_pads(board: Board) -> bool:
    return board.phase == "go" or board.in_run


def mast(pose: Pose) -> Point:
    return on_island(pose.berth.mast)


def can_call(race: Race, pose: Pose) -> bool:
    return race.verdict is None and pose.berth.is_over(race.goal)


def has_stopping_face(board: Board, race: Race, seat: Seat) -> bool:
    return seat == race.rolled_by and race.face in board.stopping_faces


def course(race: Race, pose: Pose) -> Sprites:
    """A ring round the pebbles, and arrows to it from the ship, even once it has overshot."""
    goal, radius = race.goal, river.PEBBLES_RADIUS * PER_MM
    yield "goal", Placed(Ring(radius, radius, RING), *MOORINGS[goal], Z.GROUND)
    start, end = round(river.reach_of(pose.berth.mast)), river.MOORINGS[goal].reach
    way = 1 if end > start else -1
    for reach in range(end - way * (river.PEBBLES_RADIUS + 16), start, -way * _BETWEEN_CHEVRONS):
        turn = round(degrees(river.heading_at(reach))) + (0 if way > 0 else 180)
        at = on_island(river.point_at(reach))
        yield ("chevron", reach), Placed(Scaled(Chevron(), 1, turn), *at, Z.GROUND)


def ship(pose: Pose) -> Sprites:
    x, y = mast(pose)
    heading = round(degrees(pose.berth.angle) / 4) * 4 % 360
    yield "hull", Placed(Hull(heading), x, y, Z.SHIP)
    sail = Sail(round(4 * pose.wind_x / FULL), round(4 * pose.wind_y / FULL))
    yield "sail", Placed(sail, x, y, Z.SHIP + 1)


def blowing(race: Race, pose: Pose, beat: int, colour: Colour) -> Sprites:
    x, y = mast(pose)
    for ring in range(2):
        age = (beat / SECOND * 0.9 + ring / 2) % 1
        yield (
            ("ripple", ring),
            Placed(Ripple(56), x, y + 4, Z.SHIP - 1, 1 - age, size=0.6 + age / 2),
        )
    if race.verdict is not None:
        yield "shout", Placed(Shout(race.verdict, scale=1.1), *CLEARINGS[race.goal], _SHOUT)
        return
    if pose.wind:
        yield from _straw(pose, beat, colour)
    if pose.breath < FULL:
        yield "breath", Placed(Meter(70, pose.breath * 20 // FULL), x, y - 102, Z.SHIP + 3)
    if can_call(race, pose):
        yield "over", Placed(Glow("#7CFFB0", 110, 0.32), *MOORINGS[race.goal], Z.GROUND + 1)
        shout = Shout("moored", pose.call * 10 // FULL, 0.9)
        yield "shout", Placed(shout, *CLEARINGS[race.goal], _SHOUT)


def _straw(pose: Pose, beat: int, colour: Colour) -> Sprites:
    (x, y), angle, gap = mast(pose), pose.wind_angle, max(pose.gap, 20) * PER_MM
    tip, turn = (x - gap * cos(angle), y - gap * sin(angle)), degrees(angle)
    gust = Gust(min(round(gap / 20) * 20, 240), beat // 10 % 6)
    yield "gust", Placed(gust, *tip, Z.SHIP + 0.5, 0.4 + 0.6 * pose.wind, turn)
    yield "straw", Placed(Straw(colour), *tip, Z.SHIP + 2, turn=turn)


def coaching(board: Board, race: Race, pose: Pose, beat: int, colour: Colour) -> Sprites:
    """A hand that shows an idle blower where to blow from, or a moored one where to call."""
    nod = 6 + 6 * sin(beat / SECOND * 7)
    if can_call(race, pose):
        if race.calling_since is None and not board.automatic_calls:
            x, y = CLEARINGS[race.goal]
            yield "coach", Placed(hand(), x + 92, y + 14 + nod, Z.HAND)
        return
    if pose.wind or pose.breath < FULL or race.verdict:
        return
    reach = river.reach_of(pose.berth.mast)
    angle = river.heading_at(reach) + (0 if river.MOORINGS[race.goal].reach > reach else pi)
    (x, y), gap = mast(pose), _BEHIND * PER_MM
    x, y = x - gap * cos(angle), y - gap * sin(angle)
    yield "coach's gust", Placed(Gust(80, beat // 10 % 6), x, y, Z.SHIP + 0.5, 0.8, degrees(angle))
    yield "coach's straw", Placed(Straw(colour), x, y, Z.SHIP + 2, 0.7, degrees(angle))
    if board.in_run:
        yield "coach", Placed(hand(), x, y + nod, Z.HAND)


class Racing:
    """What guides the players from the naming of a mooring until the race is over."""

    def __init__(
        self, frame: Frame[View], players: Sequence[Player], places: Sequence[Place]
    ) -> None:
        self._frame, self._players, self._places = frame, players, places
        self._board = frame.view.board

    def sprites(self, pose: Pose, tick: int, beat: int) -> Sprites:
        """The beat is the tick for whatever only decorates, and stands still for reduced motion."""
        board = self._board
        if board.race is None:
            return
        yield from course(board.race, pose)
        yield from self._blower(board.race, pose)
        for seat in board.rollers:
            yield from self._roller(board.race, seat, pose, tick, beat)
        blower = self._players[board.seat]
        if not blower.computer:
            yield from coaching(board, board.race, pose, beat, blower.colour)

    def _blower(self, race: Race, pose: Pose) -> Sprites:
        seat, is_lit = self._board.seat, can_call(race, pose) or race.verdict == "moored"
        place, keys = self._places[seat], self._frame.keys.get(seat)
        yield ("left pad", seat), place.put(Pad("breath", keys is None), -PAD_X, PAD_Y, 1)
        yield "meter", place.put(Meter(120, pose.breath * 20 // FULL), -PAD_X, PAD_Y + 42, 2)
        yield ("right pad", seat), place.put(Pad("call", is_lit), PAD_X, PAD_Y, 1.1)
        if keys:
            yield ("act key", seat), place.put(SteeringCaps(keys, 1.15), -PAD_X, PAD_Y - 16, 3)
        if keys and not self._board.automatic_calls:
            yield ("call key", seat), place.put(KeyCap(keys.call, 1.15), PAD_X + 34, -52, 3)

    def _roller(self, race: Race, seat: Seat, pose: Pose, tick: int, beat: int) -> Sprites:
        board, place, keys = self._board, self._places[seat], self._frame.keys.get(seat)
        is_on, is_rolled = board.phase == "race", race.face is not None and seat == race.rolled_by
        may_stop = has_stopping_face(board, race, seat) and race.verdict != "moored"
        is_next = is_on and seat == race.roller and not may_stop
        is_starter = board.phase == "go" and seat == self._frame.actor
        may_roll = is_next and can_throw(board, race, tick)
        yield ("left pad", seat), place.put(Pad("roll", may_roll), -PAD_X, PAD_Y, 1 + may_roll / 5)
        stop = Pad("stop", may_stop, board.stopping_faces)
        yield ("right pad", seat), place.put(stop, PAD_X, PAD_Y, 1.1)
        if seat == race.roller and race.thrown_at is not None:
            tumble = max(1, pose.tumble * _TUMBLE_FRAMES // (FULL + 1)) / _TUMBLE_FRAMES
            yield ("die", seat), place.put(Die("water", 92, tumble), -PAD_X, PAD_Y, 2)
        elif is_rolled and race.face is not None:
            yield ("die", seat), place.put(Die(race.face, 98), -PAD_X, PAD_Y - 3, 2)
        elif is_starter:
            yield ("die", seat), place.put(RoundButton("go", 52), -PAD_X, PAD_Y, 2)
        else:
            blank = Art(f"{FOLDER}/die", 1.3)
            yield ("die", seat), place.put(blank, -PAD_X, PAD_Y, 2, 1 if is_next else 0.3)
        must_stop = may_stop and is_on and not board.automatic_calls
        if (may_roll or must_stop) and not self._players[seat].computer:
            x, nod = (PAD_X - 30 if must_stop else 38 - PAD_X), 4 * sin(beat / SECOND * 9)
            yield ("nudge", seat), place.put(hand(0.75), x, PAD_Y + 14 + nod, 4)
        if keys:
            cap = KeyCap("Return" if is_starter else keys.act, 1.15)
            yield ("act key", seat), place.put(cap, -PAD_X - 38, PAD_Y + 52, 3)
        # Enter starts the race, and may also be someone's key for calling once it is on.
        if keys and not board.automatic_calls and not is_starter:
            yield ("call key", seat), place.put(KeyCap(keys.call, 1.15), PAD_X - 40, PAD_Y + 52, 3)
