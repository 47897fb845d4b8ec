"""A computer at one station, which plays the part of whichever slider it holds."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.engine.motion import SECOND, ticks
from tabletop.engine.run import IDLE, Glimpse, Hand, Limits
from tabletop.engine.values import Level
from tabletop.games.drachenturm.pilots.knight import Knight
from tabletop.games.drachenturm.pilots.prince import Prince
from tabletop.games.drachenturm.pose import PRINCE, Princess, princess_in, slider_in
from tabletop.games.drachenturm.shapes import Point
from tabletop.games.drachenturm.state import Setting, View


class Skill(NamedTuple):
    limits: Limits
    pace: float
    """How fast it dares to push her, in millimetres a second."""


SKILLS: dict[Level, Skill] = {
    "easy": Skill(Limits(lag=ticks(0.35), shake=3.5, speed=220), pace=50),
    "normal": Skill(Limits(lag=ticks(0.15), shake=1.5, speed=400), pace=65),
    "hard": Skill(Limits(lag=ticks(0.1), shake=0.8, speed=520), pace=72),
}


def skill_at(level: Level, setting: Setting, station: int) -> Skill:
    """A computer in a seat closes its eyes with the others, which doubles its lag and shake."""
    limits, pace = skill = SKILLS[level]
    if station >= setting.seats or "eyes-closed" not in setting.obstacles:
        return skill
    return Skill(replace(limits, lag=2 * limits.lag, shake=2 * limits.shake), pace)


class Rescuer:
    def __init__(self, station: int, skill: Skill, rng: Random) -> None:
        self.limits = skill.limits
        self._station = station
        self._prince = Prince(skill.pace, skill.limits.lag, rng)
        self._knight = Knight()
        self._before: tuple[int, Princess] | None = None
        self._velocity: Point = (0, 0)

    def hand(self, seen: Glimpse[View]) -> Hand:
        her, slider = princess_in(seen.pose), seen.view.board.slider_of(self._station)
        if not self._watch(seen.tick, her):
            self._prince.let_go()
            return IDLE
        if slider == PRINCE:
            return self._prince.hand(her, self._velocity, slider_in(seen.pose, slider))
        return self._knight.hand(slider - 1, her, self._velocity)

    def _watch(self, tick: int, her: Princess) -> bool:
        """Judge her speed from this look and the last, and say whether she was there in both."""
        before, self._before = self._before, None if her.sunk else (tick, her)
        if before is None or her.sunk:
            self._velocity = (0, 0)
            return False
        (then, was), (x, y) = before, self._velocity
        rate = SECOND / (tick - then)
        self._velocity = ((x + (her.x - was.x) * rate) / 2, (y + (her.y - was.y) * rate) / 2)
        return True
