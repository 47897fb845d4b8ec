"""The `normal` computer players. Each move is worked out afresh, so undo never confuses them.

A figure's go is a search over pairs: a square to end on, and a deed to do there or on setting
out. Both are priced in Hit Points. Nothing is played forward, and no secret is guessed at.
"""

from collections.abc import Sequence
from random import Random

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.normal import ally, hero, master, party, rulings, talking
from tabletop.games.dragonstrike.events import Event
from tabletop.games.dragonstrike.state import Interview, Proposal, View


def choose(view: View, seen: Sequence[Event], rng: Random) -> moves.Move:
    known = view.known
    if known.turn is None:
        return party.choose(known, rng)
    if isinstance(talk := known.pending, Interview):
        return talking.answer(known, talk) if talk.answer_due else talking.ask(known, talk)
    if isinstance(known.pending, Proposal):
        return rulings.rule_on(known, known.pending, seen)
    if known.turn.phase == "master" or known.turn.figure is None:
        return master.choose(view, seen)
    figure = known.named[known.turn.figure]
    order = hero.choose(view, figure, seen) if figure.is_hero else ally.choose(view, figure)
    return order or moves.EndTurn()
