"""Which sound each sighting makes."""

from collections.abc import Iterator

from tabletop.games.lava_dragon import events as e
from tabletop.games.lava_dragon.state import View
from tabletop_ui.kit import theme
from tabletop_ui.kit.frame import Frame
from tabletop_ui.kit.sounds import Effect
from tabletop_ui.kit.soundtrack import Soundtrack, footsteps


class LavaDragonSoundtrack(Soundtrack[View]):
    def effects(self, frame: Frame[View]) -> Iterator[Effect]:
        steps = sum(isinstance(event, e.KnightStepped) for event in frame.news)
        yield from footsteps(steps, theme.TUMBLE if steps > 1 else theme.SLIDE)
        for event in frame.news:
            match event:
                case e.DieRolled():
                    yield Effect("dice")
                case e.SquareAdded() | e.LavaLifted():
                    yield Effect("piece")
                case e.LavaDropped():
                    yield Effect("lava", theme.SLIDE)
                case e.RopeClimbed():
                    yield Effect("climb")
                case e.KnightKnockedOff():
                    yield Effect("fall")
                case e.DragonSummoned():
                    yield Effect("roar")
                    yield from (Effect("wings", theme.FLOURISH * beat // 3) for beat in range(3))
                case _:
                    pass
