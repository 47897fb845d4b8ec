"""What happens behind the Dragon Master's screen. These change nothing but the secrets."""

from typing import Literal

from tabletop.games.dragonstrike.content.adventure import Monster, Twist
from tabletop.games.dragonstrike.content.cards import CardId
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.events.base import Plain, Reveal, secretly, without_one
from tabletop.games.dragonstrike.state import Dossier, State


class DeckShuffled(Reveal, frozen=True, tag="deck-shuffled/1"):
    deck: Literal["treasure", "trap"]
    cards: tuple[CardId, ...]
    """From the top."""


class SpellsDealt(Plain, frozen=True, tag="spells-dealt/1"):
    """To Teraptus."""

    cards: tuple[CardId, ...]


class LurkerPlaced(Plain, frozen=True, tag="lurker-placed/1"):
    monster: Monster


class LurkerRemoved(Plain, frozen=True, tag="lurker-removed/1"):
    square: Square


class LockSet(Plain, frozen=True, tag="lock-set/1"):
    edge: Edge
    locked: bool


class TwistSpent(Plain, frozen=True, tag="twist-spent/1"):
    twist: Twist


class DossierOpened(Plain, frozen=True, tag="dossier-opened/1"):
    """For a monster that a twist has brought."""

    dossier: Dossier


HiddenEvent = (
    DeckShuffled | SpellsDealt | LurkerPlaced | LurkerRemoved | LockSet | TwistSpent | DossierOpened
)


def evolve(state: State, event: HiddenEvent) -> State:
    secrets = state.secrets
    match event:
        case DeckShuffled("treasure", cards):
            return secretly(state, treasure_deck=cards)
        case DeckShuffled(_, cards):
            return secretly(state, trap_deck=cards)
        case SpellsDealt(cards):
            return secretly(state, spells=secrets.spells + cards)
        case LurkerPlaced(monster):
            return secretly(state, lurkers=(*secrets.lurkers, monster))
        case LurkerRemoved(square):
            return secretly(state, lurkers=tuple(m for m in secrets.lurkers if m.square != square))
        case LockSet(edge, locked):
            others = without_one(secrets.locks, edge)
            return secretly(state, locks=(*others, edge) if locked else others)
        case TwistSpent(twist):
            return secretly(state, twists=without_one(secrets.twists, twist))
        case DossierOpened(dossier):
            return secretly(state, dossiers=(*secrets.dossiers, dossier))
