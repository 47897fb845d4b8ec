"""What decorates the change between two frames: walks, dice, cards, wounds and flames."""

from collections.abc import Hashable, Sequence

from tabletop.engine.values import Event
from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.events import acts, fates, story, world
from tabletop.games.dragonstrike.state import Known
from tabletop_ui.games.dragonstrike.art.cards import CardFace, TurningCard
from tabletop_ui.games.dragonstrike.art.dice import Die
from tabletop_ui.games.dragonstrike.art.highlights import FIRE, HEALTH, Splash
from tabletop_ui.games.dragonstrike.figures import ABOVE_ALL, card_face, centre, item_face
from tabletop_ui.games.dragonstrike.terrain.geometry import middle
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Glow
from tabletop_ui.kit.keyed_scene import KeyedScene, Motion
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.sprite import Placed

_VERDICTS = {"attack": ("Miss", "Hit!"), "save": ("No save", "Saved")}
_BETWEEN_DICE = 260
_LARGEST_BLAZE = 12


def motions(news: Sequence[Event]) -> dict[Hashable, Motion]:
    moving: dict[Hashable, Motion] = {}
    for event in news:
        if isinstance(event, acts.Walked) and event.corner is None:
            via = tuple(map(middle, event.path[:-1]))
            moving["figure", event.figure] = Motion(theme.TUMBLE if via else theme.SLIDE, via, 5)
        elif isinstance(event, acts.Vaulted):
            moving["figure", event.figure] = Motion(theme.TUMBLE, hop=36)
    return moving


def celebrate(scene: KeyedScene, known: Known, news: Sequence[Event]) -> None:
    delay = 0
    for event in news:
        match event:
            case fates.Rolled(figure=name) if name in known.named:
                _throw(scene, event, centre(known.named[name]), delay)
                delay += _BETWEEN_DICE
            case fates.Wounded(figure=name, points=points) if name in known.named:
                splash = Splash(f"−{points}", theme.TROUBLE)
                scene.float_up(Placed(splash, *centre(known.named[name]), ABOVE_ALL + 3), delay)
            case fates.Healed(figure=name, points=points) if name in known.named:
                splash = Splash(f"+{points}", HEALTH)
                scene.float_up(Placed(splash, *centre(known.named[name]), ABOVE_ALL + 3), delay)
            case world.TrapSprung(square=square, card=card):
                _turn_up(scene, card_face(CARDS[card]), middle(square))
            case fates.ItemGained(figure=name, item=item, source="deck" | "hoard"):
                _turn_up(scene, item_face(item), centre(known.named[name]))
            case story.PartsJoined(figure=name, item=item):
                _turn_up(scene, item_face(item), centre(known.named[name]))
            case story.FixtureStruck(square=square, blows_left=left):
                splash = Splash("Crack!" if left else "Smashed!", theme.EMBER)
                scene.float_up(Placed(splash, *middle(square), ABOVE_ALL + 3), delay)
            case acts.FireLoosed() | acts.SpellCast() | acts.ItemUsed():
                light = Glow(FIRE if isinstance(event, acts.FireLoosed) else theme.SECRET, 52, 1)
                for square in event.squares[:_LARGEST_BLAZE]:
                    x, y = middle(square)
                    scene.float_up(Placed(light, x, y + 14, ABOVE_ALL))
            case _:
                pass


def _turn_up(scene: KeyedScene, face: CardFace, at: Point) -> None:
    def looks(progress: float) -> TurningCard:
        return TurningCard(face, min(1, progress * theme.FLOURISH / theme.TUMBLE))

    scene.float_up(Placed(looks(0), at[0], at[1] - 40, ABOVE_ALL + 1), looks=looks)


def _throw(scene: KeyedScene, rolled: fates.Rolled, at: Point, delay: int) -> None:
    roll, (x, y) = rolled.roll, at
    x += delay / _BETWEEN_DICE % 3 * 44

    def looks(progress: float) -> Die:
        return Die(roll.die, roll.face, max(0, 1 - progress * theme.FLOURISH / theme.TUMBLE))

    scene.float_up(Placed(looks(1), x, y - 22, ABOVE_ALL + 2), delay, looks)
    verdict = _VERDICTS.get(rolled.skill, ("Failed", "Success!"))[roll.success]
    words = Splash(verdict, theme.LEGAL if roll.success else theme.QUIET)
    scene.float_up(Placed(words, x, y - 66, ABOVE_ALL + 2), delay + theme.FADE)
