"""What blows and wounds are worth. The unit is one Hit Point of a healthy hero."""

from collections.abc import Iterable
from functools import lru_cache

from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.adventure import QuestItem
from tabletop.games.dragonstrike.content.goals import Assemble, Recover
from tabletop.games.dragonstrike.content.grid import Square, distance
from tabletop.games.dragonstrike.figures import Figure, Item
from tabletop.games.dragonstrike.rules.odds import skill_odds
from tabletop.games.dragonstrike.space.layout import Layout, layout_of
from tabletop.games.dragonstrike.state import Known

_USUAL_ARMOR = 6
_SPELLCASTING = 0.5
"""What a hand of spells adds to the harm that a figure does in a turn."""
_TURNS_OF_A_FIGHT = 3
_ANY_WOUND = 0.6


def hits(dice: Iterable[int], armor: int, bonus: int = 0) -> float:
    """How many of the dice hit, on average."""
    return sum(min(die, max(0, die + bonus - armor + 1)) / die for die in dice)


def menace(figure: Figure) -> float:
    """The Hit Points that it takes from a usual enemy in a turn."""
    casts = bool(figure.spells) or figure.kind == "teraptus"
    return _usual_hits(figure.creature.melee) + _SPELLCASTING * casts


@lru_cache
def _usual_hits(dice: tuple[int, ...]) -> float:
    return hits(dice, _USUAL_ARMOR)


def wound_worth(figure: Figure, points: int = 1) -> float:
    """To its enemies. Each Hit Point counts for more than the one before, and the last most."""
    left = range(figure.hit_points, max(0, figure.hit_points - points), -1)
    silenced = _TURNS_OF_A_FIGHT * menace(figure)
    return sum(_ANY_WOUND + silenced / remaining for remaining in left)


def fails_save(known: Known, figure: Figure) -> float:
    return 1 - skill_odds(known, figure, "save").chance


def remedy(item: Item) -> int:
    """The Hit Points that it gives its bearer at the moment of death."""
    if isinstance(item.treasure, QuestItem) or item.card.aim != "self":
        return 0
    return sum(effect.points for effect in item.card.effects if isinstance(effect, cards.Heal))


def life(figure: Figure) -> int:
    return figure.hit_points + sum(map(remedy, figure.items))


def might(figure: Figure) -> float:
    """What it deals out in a turn, by how long it lasts."""
    return menace(figure) * life(figure) * figure.creature.armor / 6


def bears_prize(known: Known, figure: Figure) -> bool:
    """Whether it carries something that must be brought off the board."""
    return any(figure.quest_item(g.item) for g in known.goals if isinstance(g, Recover | Assemble))


def shoots(figure: Figure) -> bool:
    return figure.creature.ranged is not None or figure.kind in ("teraptus", "darkfyre", "wizard")


class Danger:
    """The wounds that a figure should expect before its next turn, on each square it can reach."""

    def __init__(self, known: Known, figure: Figure) -> None:
        layout, armor = layout_of(known), figure.armor(known.round)
        side = (f for f in known.in_play if f.friendly == figure.friendly and not f.captive)
        # Monsters go for the softest target, so only a friend as soft draws any of them off.
        friends = [f.square for f in side if f is not figure and f.creature.armor <= armor]
        region, stride = layout.region(figure.square), figure.speed(known.round)
        self.threats: list[tuple[Figure, frozenset[Square], float]] = []
        for foe in () if figure.has("invisible") else known.foes_of(figure):
            speed = foe.speed(known.round)
            near = distance(foe.square, figure.square) <= speed + stride + 1
            if near and not foe.helpless and (foe.square in region or foe.creature.uses_doors):
                zone = _striking_range(layout, foe.square, speed, foe.has("flying"))
                others = sum(friend in zone for friend in friends)
                self.threats.append((foe, zone, hits(foe.creature.melee, armor) / (1 + others / 2)))

    def at(self, square: Square) -> float:
        return sum(harm for _, zone, harm in self.threats if square in zone)


@lru_cache(maxsize=256)
def _striking_range(layout: Layout, start: Square, speed: int, flying: bool) -> frozenset[Square]:
    """A move and an arm's length, as if nobody stood in the way."""
    found, ring = {start}, {start}
    stops = frozenset() if flying else layout.board.water - found
    for _ in range(speed):
        ring = {to for at in ring - stops for to, _ in layout.steps(at, flying)} - found
        found |= ring
    ends = ring | (found & stops)
    return frozenset(found.union(to for at in ends for to, _ in layout.steps(at, flying)))
