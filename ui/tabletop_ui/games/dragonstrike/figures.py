"""The figures of a view, as tokens on the board and as cards in a hand."""

from collections.abc import Hashable, Iterator, Sequence
from statistics import fmean

from msgspec.structs import replace

from tabletop.engine.players import Colour, Player
from tabletop.engine.values import MASTER
from tabletop.engine.words import counted
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.adventure import Monster, QuestItem
from tabletop.games.dragonstrike.content.cards import CARDS, Card
from tabletop.games.dragonstrike.content.creatures import STATUSES
from tabletop.games.dragonstrike.content.grid import heading
from tabletop.games.dragonstrike.figures import Figure, Item
from tabletop.games.dragonstrike.rules.magic import spells_of
from tabletop.games.dragonstrike.state import View
from tabletop_ui.games.dragonstrike.art.badges import Badge
from tabletop_ui.games.dragonstrike.art.cards import CardFace, Deck
from tabletop_ui.games.dragonstrike.art.tokens import Body, DragonToken, HeroToken, MonsterToken
from tabletop_ui.games.dragonstrike.terrain.geometry import middle
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.sprite import Placed

BODIES, FIGURES, ABOVE_ALL = 19, 40, 60
"""Layers."""

_SPELL_DECKS: tuple[Deck, ...] = ("spell-1", "spell-2", "spell-3")
_STANCES: dict[str, tuple[Badge, ...]] = {"asleep": ("asleep",), "captive": ("captive",)}


def tokens(view: View, players: Sequence[Player]) -> Iterator[tuple[Hashable, Placed]]:
    known = view.known
    spent = known.turn.finished if known.turn else ()
    for figure in known.figures:
        if figure.in_play:
            drawing = token(figure, players, spent=figure.name in spent)
            z = FIGURES + figure.square.y / 100
            yield ("figure", figure.name), Placed(drawing, *centre(figure), z)
        elif figure.fate == "dead":
            yield ("body", figure.name), Placed(Body(figure.kind), *centre(figure), BODIES)
    for lurker in view.secrets.lurkers if view.secrets else ():
        # Over the others, since Darkfyre may have come down on top of one.
        z = FIGURES + 2 + lurker.square.y / 100
        yield ("lurker", lurker.square), Placed(lurker_token(lurker), *middle(lurker.square), z)


def centre(figure: Figure) -> Point:
    x, y = zip(*map(middle, figure.squares), strict=True)
    return fmean(x), fmean(y)


def colour_of(figure: Figure, players: Sequence[Player]) -> Colour | None:
    return None if figure.seat == MASTER else players[figure.seat].colour


def token(figure: Figure, players: Sequence[Player], spent: bool = False) -> Drawing:
    points, colour = (figure.hit_points, figure.full_hit_points), colour_of(figure, players)
    badges = tuple(_badges(figure))
    if figure.corner is not None and figure.rules == "1993":
        return DragonToken(*points, heading(figure.corner, figure.square), badges, spent=spent)
    if figure.corner is not None:
        head_x, head_y = (
            1 if a > b else -1 for a, b in zip(figure.square, figure.corner, strict=True)
        )
        return DragonToken(*points, (head_x, head_y), badges, spent=spent)
    if figure.is_hero and colour:
        return HeroToken(figure.kind, colour, *points, badges)
    last_word = figure.name.rpartition(" ")[2]
    number = int(last_word) if last_word.isdecimal() else None
    return MonsterToken(figure.kind, *points, badges, False, colour, number, spent)


def _badges(figure: Figure) -> Iterator[Badge]:
    held = {condition.what for condition in figure.conditions}
    yield from (status for status in STATUSES if status in held)
    if figure.hovering:
        yield "hovering"
    if figure.captive:
        yield "captive"
    if any(condition.by > 0 for condition in figure.conditions):
        yield "boosted"
    if any(condition.by < 0 for condition in figure.conditions):
        yield "weakened"


def lurker_token(lurker: Monster) -> Drawing:
    points = lurker.full_hit_points
    return MonsterToken(lurker.kind, points, points, _STANCES.get(lurker.stance, ()), secret=True)


def card_face(card: Card) -> CardFace:
    return CardFace(card.name, card.text, card.art, _deck(card))


def item_face(item: Item) -> CardFace:
    face = card_face(item.card)
    if isinstance(item.treasure, QuestItem):
        return replace(face, deck="quest")
    return replace(face, note=counted(item.uses, "use")) if item.uses and item.uses > 1 else face


def _deck(card: Card) -> Deck:
    if card.level:
        return _SPELL_DECKS[card.level - 1]
    if card is cards.SNEAK_ATTACK:
        return "sneak-attack"
    if card in cards.TERAPTUS_SPELLS:
        return "teraptus"
    return "trap" if card in cards.TRAPS else "treasure"


def hand(view: View, figure: Figure) -> list[tuple[Card | Item, CardFace]]:
    """As far as the viewer knows: spells, then treasures, then Sneak Attacks as one card."""
    held: list[tuple[Card | Item, CardFace]] = [
        (CARDS[spell], card_face(CARDS[spell])) for spell in spells_of(view, figure)
    ]
    held += [(item, item_face(item)) for item in figure.items]
    if figure.sneak_attacks:
        sneak = replace(card_face(cards.SNEAK_ATTACK), note=f"{figure.sneak_attacks} left")
        held.append((cards.SNEAK_ATTACK, sneak))
    return held
