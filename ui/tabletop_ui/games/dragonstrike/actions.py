"""A figure's actions as a menu: by kind, then by what is meant, and last by where it is aimed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.engine.words import listed
from tabletop.games.dragonstrike import moves, previews
from tabletop.games.dragonstrike.content.cards import SNEAK_ATTACK, Card
from tabletop.games.dragonstrike.figures import Item
from tabletop.games.dragonstrike.offers import Group, Offer
from tabletop.games.dragonstrike.plans import Plan
from tabletop.games.dragonstrike.state import Known
from tabletop_ui.games.dragonstrike.showing import with_odds

KINDS: dict[Group, tuple[str, str]] = {
    "attack": ("Attack", "sword"),
    "spell": ("Cast a spell", "auto-fix"),
    "treasure": ("Search for treasure", "treasure-chest"),
    "traps": ("Find and disarm traps", "magnify"),
    "passages": ("Find secret passages", "wall"),
    "question": ("Question a monster", "chat-question-outline"),
    "feat": ("Perform a Feat", "arm-flex"),
    "item": ("Use a treasure", "bottle-tonic"),
    "trade": ("Give a treasure", "hand-coin"),
    "door": ("Door", "door"),
    "fly": ("Hover or land", "bird"),
    "leave": ("Leave the board", "exit-run"),
    "treachery": ("Turn on a friend", "knife"),
}
"""A label and an icon for each."""


class Intent(NamedTuple):
    """Offers that differ only in their aim."""

    label: str
    offers: Sequence[Offer]

    def with_odds(self, known: Known) -> str:
        """Its label, and its chance of success if that is the same wherever it is aimed."""
        labels = {with_odds(known, replace(offer, label=self.label)) for offer in self.offers}
        return labels.pop() if len(labels) == 1 else self.label


def intents(known: Known, offers: Iterable[Offer]) -> list[Intent]:
    by_label: dict[str, list[Offer]] = {}
    for offer in offers:
        by_label.setdefault(unaimed(known, offer), []).append(offer)
    return [Intent(label, alike) for label, alike in by_label.items()]


def caution(plan: Plan) -> str:
    """What to know before committing: whom it would hurt by the way, or else what it does."""
    known, offer = plan.known, plan.offer
    if offer.figure is None or offer.warning or len(previews.area(known, offer.move)) < 2:
        return description(plan)
    side = known.named[offer.figure].friendly
    own = [name for name in previews.saves(known, offer.move) if known.named[name].friendly == side]
    return f"Careful: it will catch {listed(own)} too!" if own else description(plan)


def description(plan: Plan) -> str:
    """What the card says, or the offer's own warning."""
    move, known = plan.offer.move, plan.known
    if isinstance(move, moves.Cast | moves.UseItem):
        return previews.card_of(known, move).text
    if isinstance(move, moves.Walk) and not known.named[move.figure].has("flying"):
        return "Water ends the move." if move.to in known.face.board.water else ""
    return plan.offer.warning


def group_of(held: Card | Item) -> Group:
    return "item" if isinstance(held, Item) else "attack" if held is SNEAK_ATTACK else "spell"


def plays(offer: Offer, held: Card | Item) -> bool:
    """Whether the offer is a use of this card."""
    match offer.move:
        case moves.Cast(card=card):
            return isinstance(held, Card) and held.id == card
        case moves.UseItem(item=number):
            return isinstance(held, Item) and held.number == number
        case moves.Attack(sneak=True):
            return held is SNEAK_ATTACK
        case _:
            return False


def unaimed(known: Known, offer: Offer) -> str:
    match offer.move:
        case moves.Cast() | moves.UseItem():
            return previews.card_of(known, offer.move).name
        case moves.Attack(sneak=sneak):
            return "Sneak Attack" if sneak else "Attack"
        case moves.Breathe():
            return "Breathe fire"
        case moves.Fireball():
            return "Fireball"
        case moves.Feat(kind="leap" | "swing" | "climb" as kind):
            return kind.title()
        case moves.Question() | moves.SearchForTreasure():
            return KINDS[offer.group][0]
        case _:
            return offer.label
