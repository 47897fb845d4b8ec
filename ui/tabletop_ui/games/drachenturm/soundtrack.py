"""Which sound each sighting makes, in time with `films`, and the sounds that guide in the dark."""

from collections.abc import Iterator

from tabletop.engine.motion import SECOND, Moment
from tabletop.games.drachenturm import events as e
from tabletop.games.drachenturm.pose import Princess, princess_in
from tabletop.games.drachenturm.state import View
from tabletop.games.drachenturm.tower import FLOORS
from tabletop_ui.kit import theme
from tabletop_ui.kit.frame import Frame
from tabletop_ui.kit.sounds import Effect, Sound
from tabletop_ui.kit.soundtrack import Soundtrack

_GLANCE = 700
"""A turned tile is looked at for so long before anything comes of it."""
_LAST_SECONDS = 10
_NEAR_AN_EDGE, _NEAR_HER_GOAL = 24, 48
"""In millimetres. Each is as far as the glimmer that says the same."""
_SLOW, _QUICK = SECOND // 2, SECOND // 4


class DrachenturmSoundtrack(Soundtrack[View]):
    def effects(self, frame: Frame[View]) -> Iterator[Effect]:
        now = 0
        for event in frame.news:
            match event:
                case e.TileTurned() | e.TileTurnedBack():
                    yield Effect("card")
                    now = _GLANCE
                case e.CompanionPlaced():
                    yield Effect("piece", now and now + theme.TUMBLE)
                case e.LevelPlaced():
                    now = now and now + theme.TUMBLE
                    yield from (Effect("tile", now), Effect("climb", now + theme.FADE))
                case e.ScaffoldCollapsed():
                    yield Effect("crash")
                    now = _GLANCE + theme.FADE
                case e.TaraxMoved() | e.TaraxStayed():
                    yield Effect("growl", now)
                case e.KnightTaken() | e.SlidersTaken() | e.SlidersDealt() | e.GotReady():
                    yield Effect("piece", now)
                case e.Stuck():
                    yield Effect("locked")
                case e.Dropped():
                    yield Effect("points")
                case e.SlidersPassed():
                    yield Effect("whistle")
                case e.Fell():
                    yield Effect("fall")
                case e.Rescued():
                    yield Effect("sparkle")
                case e.RockPulled():
                    yield from (Effect("roar"), Effect("crash", theme.TUMBLE))
                case _:
                    pass

    def between(self, view: View, before: Moment, now: Moment) -> Iterator[Sound]:
        if (rescue := view.board.rescue) is None:
            return
        left, had = ((rescue.deadline - each.tick) // SECOND for each in (now, before))
        if 0 <= left < had <= _LAST_SECONDS:
            yield "tick" if left % 2 else "tock"
        if view.board.setting.blackout:
            for sound, nearness in _cues(princess_in(now.pose)):
                beat = _QUICK if nearness > 0.5 else _SLOW
                if nearness > 0 and now.tick // beat > before.tick // beat:
                    yield sound


def _cues(princess: Princess) -> Iterator[tuple[Sound, float]]:
    """How near she is to an edge and to her goal: from 0 for not at all, to 1 for there."""
    if not princess.sunk:
        floor = FLOORS[princess.storey]
        yield "edge", 1 - floor.depth(princess.at) / _NEAR_AN_EDGE
        yield "goal", 1 + floor.goal.depth(princess.at) / _NEAR_HER_GOAL
