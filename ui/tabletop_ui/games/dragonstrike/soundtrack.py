"""Which sound each sighting makes, in time with `flourishes`."""

from collections.abc import Iterator

from tabletop.engine.values import Event
from tabletop.games.dragonstrike.content.cards import CARDS, Damage
from tabletop.games.dragonstrike.events import acts, fates, flow, story, world
from tabletop.games.dragonstrike.state import View
from tabletop_ui.kit import theme
from tabletop_ui.kit.frame import Frame
from tabletop_ui.kit.sounds import Effect, Sound
from tabletop_ui.kit.soundtrack import Soundtrack, footsteps

_BEAT = 260
_MOST_BEATS = 6
"""A blast may catch a crowd, and its last saving roll must not be heard in the next turn."""


class DragonStrikeSoundtrack(Soundtrack[View]):
    def effects(self, frame: Frame[View]) -> Iterator[Effect]:
        """A move's sounds follow one another, and a crowd that is revealed growls once."""
        start, sounds = 0, list[Sound]()
        for event in frame.news:
            if isinstance(event, acts.Walked) and event.path:
                start = theme.TUMBLE if len(event.path) > 1 else theme.SLIDE
                yield from footsteps(len(event.path), start)
            elif (sound := _deed(event) or _fate(event)) and sounds[-1:] != [sound]:
                sounds.append(sound)
        for index, sound in enumerate(sounds):
            yield Effect(
                sound, start + _BEAT * index * _MOST_BEATS // max(len(sounds), _MOST_BEATS)
            )


def _deed(event: Event) -> Sound | None:
    match event:
        case acts.DoorUsed(state="locked") | story.SealFound():
            return "locked"
        case acts.DoorUsed() | world.DoorSet() | world.ChestEmptied():
            return "door"
        case acts.Attacked() | acts.Vaulted() | acts.HeightSet():
            return "swish"
        case acts.FireLoosed():
            return "fire"
        case acts.SpellCast(card=card):
            burns = any(isinstance(each, Damage) and each.fire for each in CARDS[card].effects)
            return "fire" if burns else "spell"
        case acts.ItemUsed():
            return "spell"
        case acts.ItemTraded() | acts.Searched() | story.FixtureRead() | flow.Answered():
            return "card"
        case acts.Left() | flow.GoalsChanged(setback=False):
            return "points"
        case world.TrapSprung() | world.PortcullisSet():
            return "clang"
        case world.PassagesFound(found=[_, *_]) | world.TrapsDisarmed(found=[_, *_]):
            return "goal"
        case story.SealAnswered() | story.PartsJoined():
            return "sparkle"
        case story.FixtureStruck(blows_left=0) | world.BoulderShifted():
            return "crash"
        case story.FixtureStruck():
            return "hit"
        case _:
            return None


def _fate(event: Event) -> Sound | None:
    match event:
        case fates.HeroChosen() | fates.Displaced():
            return "piece"
        case fates.MonsterRevealed() | fates.MonsterSummoned():
            return "growl"
        case fates.DragonArrived():
            return "roar"
        case fates.Rolled():
            return "dice"
        case fates.Wounded() | fates.Fell():
            return "hit"
        case fates.Unharmed():
            return "clang"
        case fates.Died():
            return "fall"
        case fates.Healed() | fates.Revived():
            return "sparkle"
        case fates.ItemGained():
            return "gem"
        case fates.SpellsGained() | story.TwistCame():
            return "card"
        case flow.HourglassMoved():
            return "tock"
        case _:
            return None
