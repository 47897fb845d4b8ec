"""Which sound each sighting makes, in time with `playback`."""

from collections.abc import Iterator

from tabletop.engine.values import Event
from tabletop.games.dragon_hunters.base import events as base
from tabletop.games.dragon_hunters.hunters import events as hunters
from tabletop.games.dragon_hunters.princess import events as princess
from tabletop.games.dragon_hunters.state import View
from tabletop_ui.kit import theme
from tabletop_ui.kit.frame import Frame
from tabletop_ui.kit.sounds import Effect
from tabletop_ui.kit.soundtrack import Soundtrack

_AFTER_A_PIECE = 120
"""So that a follower is heard to go down before the points that it wins."""


class DragonHuntersSoundtrack(Soundtrack[View]):
    def effects(self, frame: Frame[View]) -> Iterator[Effect]:
        now, payment = 0, theme.FADE if frame.view.board.ending else theme.TUMBLE
        for event in frame.news:
            effects, length = _score(event, payment)
            yield from (Effect(sound, now + at) for sound, at in effects)
            now += length


def _score(event: Event, payment: int) -> tuple[list[Effect], int]:
    """Its effects, and how long the next event waits for it."""
    match event:
        case base.TileLaid():
            return [Effect("tile")], 0
        case base.FollowerPlaced(by_portal=True):
            return [Effect("spell")], 2 * theme.TUMBLE
        case base.FollowerPlaced() | hunters.BaitPlaced():
            return [Effect("piece")], 0
        case base.TileDiscarded() | base.TilePutAside():
            return [Effect("card", _AFTER_A_PIECE)], 0
        case base.FeatureScored(winners=winners):
            return [Effect("points", _AFTER_A_PIECE)], payment * len(winners)
        case princess.FairyMoved():
            return [Effect("sparkle")], 2 * theme.TUMBLE
        case princess.FairyPaid():
            return [Effect("gem", _AFTER_A_PIECE)], payment
        case princess.KnightSentHome():
            return [Effect("swish", theme.TUMBLE)], theme.TUMBLE
        case princess.DragonJumped(arrives=arrives):
            return [Effect("roar" if arrives else "wings", _AFTER_A_PIECE)], theme.TUMBLE
        case princess.FlightBegan():
            return [Effect("growl")], theme.TUMBLE
        case princess.DragonStepped():
            return [Effect("wings")], theme.SLIDE
        case princess.FollowerEaten() | hunters.BaitEaten():
            return [Effect("bite")], 0
        case hunters.ShotFired():
            return [Effect("card"), Effect("swish", theme.SHOWN - theme.SLIDE)], theme.SHOWN
        case hunters.DragonKilled():
            return [Effect("hit"), Effect("roar"), Effect("points", theme.FLOURISH)], payment
        case _:
            return [], 0
