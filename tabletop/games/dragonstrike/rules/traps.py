"""Springing a trap."""

from tabletop.games.dragonstrike.content.cards import CARDS, TRAPS, every_copy
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.events import Event, fates, hidden, world
from tabletop.games.dragonstrike.figures import Name
from tabletop.games.dragonstrike.rules import effects
from tabletop.games.dragonstrike.rules.play import Play


def shuffle_traps(play: Play) -> None:
    play.emit(hidden.DeckShuffled("trap", play.chance.shuffled("trap-deck", every_copy(TRAPS))))


def spring(play: Play, name: Name, square: Square, *, on_chest: bool = False) -> bool:
    """Draw a Trap Card against the hero, and say whether it did harm, which ends their turn."""
    if not play.secrets.trap_deck:
        shuffle_traps(play)
    card, before = CARDS[play.secrets.trap_deck[0]], len(play.events)
    play.emit(world.TrapSprung(name, square, card.id, on_chest))
    effects.resolve(play, card, play.figure(name))
    harmed = any(_harms(event, name) for event in play.events[before:])
    if harmed and play.known.turn and play.known.turn.figure == name:
        play.turn_over = True
    return harmed


def try_the_floor(play: Play) -> None:
    """For each hero who has come down on untried floor by a leap, a landing or magic."""
    for name in [hero.name for hero in play.known.heroes]:
        hero = play.figure(name)
        if hero.in_play and not hero.hovering and hero.square not in play.known.safe:
            play.emit(world.FloorTested(name, hero.square))
            if hero.square in play.secrets.traps:
                spring(play, name, hero.square)


def _harms(event: Event, name: Name) -> bool:
    if isinstance(event, fates.ConditionBegan):
        return event.figure == name and event.condition.hinders
    return isinstance(event, fates.Wounded) and event.figure == name
