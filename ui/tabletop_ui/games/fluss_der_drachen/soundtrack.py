"""Which sound each sighting makes. A race has no deep ones, which a microphone takes for breath."""

from collections.abc import Iterator

from tabletop.engine.motion import Moment
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen.pose import Pose
from tabletop.games.fluss_der_drachen.state import View
from tabletop_ui.kit import theme
from tabletop_ui.kit.frame import Frame
from tabletop_ui.kit.sounds import Effect, Sound
from tabletop_ui.kit.soundtrack import Soundtrack

_BREEZE = 0.3
"""The wind is heard as it rises past this strength."""


class FlussSoundtrack(Soundtrack[View]):
    def effects(self, frame: Frame[View]) -> Iterator[Effect]:
        for event in frame.news:
            match event:
                case e.AgeSaid() | e.DragonsHidden() | e.MooringNamed():
                    yield Effect("piece")
                case e.ShipHarboured():
                    yield Effect("splash", theme.FLOURISH)
                case e.DieThrown():
                    yield Effect("dice")
                case e.DieLanded(face=face):
                    yield Effect("goal" if face in frame.view.board.stopping_faces else "tock")
                case e.CallBegun():
                    yield Effect("climb")
                case e.Moored():
                    yield Effect("sparkle")
                case e.Stopped() | e.TimeRanOut():
                    yield Effect("whistle")
                case e.DragonShown() | e.DragonLifted():
                    yield Effect("wings")
                case e.GemsTaken(gems=gems):
                    yield from (Effect("gem", theme.FADE * index) for index in range(len(gems)))
                case e.GemGiven() | e.GemStolen():
                    yield from (Effect("swish"), Effect("gem", 2 * theme.TUMBLE))
                case e.DragonRested():
                    yield Effect("step", theme.TUMBLE)
                case e.CaveFilled():
                    yield Effect("points", theme.FLOURISH)
                case _:
                    pass

    def between(self, view: View, before: Moment, now: Moment) -> Iterator[Sound]:
        if Pose(*before.pose).wind < _BREEZE <= Pose(*now.pose).wind:
            yield "gust"
