"""One rescue, step by step."""

from collections.abc import Sequence

from tabletop.engine.motion import Pose
from tabletop.engine.run import Hand, Proposal
from tabletop.games.drachenturm.moves import Drop, Fall, RunOut
from tabletop.games.drachenturm.physics.princess import RollingPrincess
from tabletop.games.drachenturm.physics.slider import HeldSlider
from tabletop.games.drachenturm.physics.world import STRIDE, World
from tabletop.games.drachenturm.pose import PRINCE, Figures, channels, opening, pack
from tabletop.games.drachenturm.state import Setting, View


class RescueRun:
    stride = STRIDE

    def __init__(self, setting: Setting, start: Figures | None = None) -> None:
        start = start or opening(setting.sliders)
        self.channels = channels(setting.sliders)
        self._passes = "pass-sliders" in setting.obstacles
        self._world = World(start.princess.storey)
        self._her = RollingPrincess(self._world, start.princess)
        self._sliders = [HeldSlider(self._world, slider) for slider in start.sliders]

    def pose(self) -> Pose:
        return pack(Figures(self._her.pose, tuple([slider.pose for slider in self._sliders])))

    def step(self, tick: int, view: View, hands: Sequence[Hand]) -> Sequence[Proposal]:
        board = view.board
        prince = board.holders[PRINCE]
        if board.rescue and tick >= board.rescue.deadline:
            return [(prince, RunOut(tick))]
        for slider, station in zip(self._sliders, board.holders, strict=True):
            slider.steer(hands[station], self._her.at)
            if not self._her.leaving:
                slider.cradle(self._her.body)
        self._world.step()
        for slider in self._sliders:
            slider.follow()
        report = self._her.follow(tick)
        if isinstance(report, Drop | Fall):
            # She may turn up where a slider stands.
            for slider in self._sliders:
                slider.lift(take_away=self._passes and isinstance(report, Drop))
        return [(prince, report)] if report else ()
