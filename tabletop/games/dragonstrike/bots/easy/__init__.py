"""The `easy` computer players, who choose at random among the moves that lead somewhere."""

from random import Random

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.easy import hero, monsters
from tabletop.games.dragonstrike.choices import legal_moves
from tabletop.games.dragonstrike.state import Interview, Proposal, View


def choose(view: View, rng: Random) -> moves.Move:
    known = view.known
    if known.turn is None:
        return moves.TakeSuggestion() if rng.random() < 0.7 else rng.choice(legal_moves(view))
    if isinstance(talk := known.pending, Interview):
        fresh = known.untold(talk)
        if talk.answer_due:
            # It cannot hear what was asked, so it offers whatever the monster has not yet told.
            return moves.Answer(fresh[0] if fresh else None)
        return moves.Ask(rng.choice(fresh)) if fresh else moves.StopAsking()
    if isinstance(known.pending, Proposal):
        # Nor can it carry out a Feat that is only described, so the hero keeps their action.
        return moves.CarryOn() if known.pending.succeeded else moves.JudgeFeat(None)
    if known.turn.phase == "hero" and known.turn.figure is not None:
        return hero.choose(view, known.named[known.turn.figure], rng)
    return monsters.choose(view, rng)
