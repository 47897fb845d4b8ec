"""Before the heroes set out: the suggested hero, and a hand of spells that varies by the game."""

from random import Random

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.cards import CARDS, Card
from tabletop.games.dragonstrike.rules import setup
from tabletop.games.dragonstrike.state import Known

_SECOND_COPY = 0.5


def choose(known: Known, rng: Random) -> moves.Choice:
    if hero := setup.suggested_hero(known):
        calling = [kind for kind in setup.open_heroes(known) if kind.endswith("thief")]
        return moves.ChooseHero(rng.choice(calling) if hero in calling else hero)
    caster = setup.spell_picker(known)
    if caster is None:
        return moves.TakeSuggestion()
    spells = setup.open_spells(known, caster)
    weights = [
        _promise(CARDS[spell], known.face.board) * (_SECOND_COPY if spell in caster.spells else 1)
        for spell in spells
    ]
    return moves.PickSpell(rng.choices(spells, weights)[0])


def _promise(card: Card, board: Board) -> float:
    """How likely it is to be picked. Wounding and healing are of use in every adventure."""
    match card.effects[0]:
        case cards.Damage() | cards.Heal():
            return 8
        case cards.Give() if card.save:
            return 4
        case cards.Boost() | cards.Delay():
            return 3
        case cards.Unlock():
            return min(2, len(board.doors) / 4)
        case cards.Levitate():
            return 2 if board.boulders or board.cliffs else 0.5
        case _:
            return 1
