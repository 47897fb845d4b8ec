"""The second phase, as the rules see it: they check what a run reports, and know no physics."""

from tabletop.engine.errors import IllegalMove
from tabletop.engine.motion import SECOND, Motion
from tabletop.games.drachenturm.events import (
    Dropped,
    Event,
    Fell,
    Rescued,
    RockPulled,
    SlidersPassed,
    Stuck,
)
from tabletop.games.drachenturm.moves import Arrive, Drop, Fall, Report, RunOut, Stick
from tabletop.games.drachenturm.pose import channels, point_of, princess_in
from tabletop.games.drachenturm.shapes import Point
from tabletop.games.drachenturm.state import Board, Field, Rescue, Station
from tabletop.games.drachenturm.tower import FLOORS, GROUND, SAFE_DEPTH

SECONDS = (180, 165, 150, 135, 120, 85, 55, 26)
"""The time for the rescue, by the field that Tarax stands on."""


def clock(field: Field) -> int:
    """The tick at which Tarax pulls the rock away."""
    return SECONDS[field] * SECOND


def follow(board: Board, rescue: Rescue, motion: Motion) -> list[Event]:
    motion.check(channels(board.setting.sliders), rescue.tick)
    if motion.end > rescue.deadline:
        raise IllegalMove("Time is up.")
    if any(princess_in(pose).storey != rescue.storey for pose in motion.poses()):
        raise IllegalMove("The only way down is through a hole.")
    return [motion]


def judge(board: Board, rescue: Rescue, report: Report) -> list[Event]:
    tick, floor = report.tick, FLOORS[rescue.storey]
    if tick != rescue.tick:
        raise IllegalMove("That is not what the clock says.")
    if isinstance(report, RunOut):
        if tick < rescue.deadline:
            raise IllegalMove("There is still time.")
        return [RockPulled(tick)]
    her = _last_seen(rescue)
    match report:
        case Stick():
            if all(pit.depth(her) < 0 for pit in floor.pits):
                raise IllegalMove("Zaffira is not in a pit.")
            return [Stuck(tick)]
        case Drop():
            if rescue.storey == GROUND or floor.goal.depth(her) < 0:
                raise IllegalMove("Zaffira is not over a hole.")
            return [Dropped(tick, rescue.storey - 1), *_pass_sliders(board)]
        case Fall(back_to=back_to):
            if floor.depth(her) > 0:
                raise IllegalMove("Zaffira has not gone over an edge.")
            if floor.depth(point_of(back_to)) < SAFE_DEPTH:
                raise IllegalMove("Zaffira must be put back somewhere safe.")
            return [Fell(tick, back_to)]
        case Arrive():
            if rescue.storey != GROUND or floor.goal.depth(her) < 0:
                raise IllegalMove("Zaffira is not in her carriage.")
            return [Rescued(tick, rescue.deadline - tick)]


def _last_seen(rescue: Rescue) -> Point:
    if rescue.tick >= rescue.deadline:
        raise IllegalMove("Time is up.")
    if rescue.motion is None or rescue.reported == rescue.tick:
        raise IllegalMove("Zaffira has not moved since.")
    return princess_in(rescue.motion.last).at


def _pass_sliders(board: Board) -> list[Event]:
    """Someone alone has no neighbour, and so only lets go and takes hold again."""
    seats = board.setting.seats
    if seats == 1 or "pass-sliders" not in board.setting.obstacles:
        return []
    holders: tuple[Station, ...] = tuple((seat + 1) % seats for seat in board.holders)
    return [SlidersPassed(holders)]
