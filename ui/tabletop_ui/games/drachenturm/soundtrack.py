"""Which sound each sighting makes, in time with `films`, and the sounds that guide in the dark."""

from collections.abc import Iterator

from tabletop.engine.motion import SECOND, Moment
from tabletop.games.drachenturm import events as e
from tabletop.games.drachenturm.pose import princess_in
from tabletop.games.drachenturm.state import View
from tabletop_ui.games.drachenturm.films import GLANCE
from tabletop_ui.games.drachenturm.rescuing import nearness
from tabletop_ui.kit import theme
from tabletop_ui.kit.frame import Frame
from tabletop_ui.kit.sounds import Effect, Sound
from tabletop_ui.kit.soundtrack import Soundtrack

_LAST_SECONDS = 10
_CUES: tuple[Sound, Sound] = "edge", "goal"
_SLOW, _QUICK = SECOND // 2, SECOND // 4


class DrachenturmSoundtrack(Soundtrack[View]):
    def effects(self, frame: Frame[View]) -> Iterator[Effect]:
        now = 0
        for event in frame.news:
            match event:
                case e.TileTurned() | e.TileTurnedBack():
                    yield Effect("card")
                    now = GLANCE
                case e.CompanionPlaced():
                    yield Effect("piece", now and now + theme.TUMBLE)
                case e.LevelPlaced():
                    now = now and now + theme.TUMBLE
                    yield from (Effect("tile", now), Effect("climb", now + theme.FADE))
                case e.ScaffoldCollapsed():
                    yield Effect("crash")
                    now = GLANCE + theme.FADE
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
        if view.board.setting.blackout and not (her := princess_in(now.pose)).sunk:
            for sound, near in zip(_CUES, nearness(her), strict=True):
                beat = _QUICK if near > 0.5 else _SLOW
                if near > 0 and now.tick // beat > before.tick // beat:
                    yield sound
