"""What the window shows before anyone commits: reach, paths, sight, areas and odds.

Everything here is worked out from what the heroes know, so it is safe on the open table.
"""

from tabletop.engine.errors import IllegalMove
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.cards import CARDS, Card
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.figures import Name, body
from tabletop.games.dragonstrike.rules import combat, economy, effects, feats, magic, searching
from tabletop.games.dragonstrike.rules.judge import check
from tabletop.games.dragonstrike.rules.odds import Odds, attack_odds, skill_odds
from tabletop.games.dragonstrike.rules.walking import reach_now
from tabletop.games.dragonstrike.space.reach import Stride
from tabletop.games.dragonstrike.space.sight import seen_by
from tabletop.games.dragonstrike.state import Known, Proposal, View


def reach(known: Known, name: Name) -> dict[Square, list[Stride]]:
    """Where the figure can still go this turn, and by which path. Empty out of its turn."""
    figure = known.named[name]
    if known.pending is not None or figure not in economy.movable(known):
        return {}
    ways = reach_now(known, figure)
    return {square: ways.path(square) for square in ways}


def steps_left(known: Known, name: Name) -> int:
    figure = known.named[name]
    return economy.steps_left(known, figure) if figure in economy.movable(known) else 0


def has_action(known: Known, name: Name) -> bool:
    figure = known.named[name]
    return figure in economy.movable(known) and economy.can_act(known, figure)


def sight(known: Known, name: Name) -> frozenset[Square]:
    return seen_by(known, known.named[name])


def refusal(view: View, move: moves.Listed) -> str | None:
    """Why the move would be refused, for a tap on something that is not on offer."""
    try:
        check(view, move)
    except IllegalMove as error:
        return str(error)
    return None


def area(known: Known, move: moves.Listed) -> tuple[Square, ...]:
    """What a legal move would burn, blast or search; or where Darkfyre would come to rest."""
    if not isinstance(move, moves.Order):
        return ()
    figure = known.named[move.figure]
    match move:
        case moves.Breathe() | moves.Fireball():
            return combat.check_fire(known, figure, move)
        case moves.Cast(at=at, edge=edge) | moves.UseItem(at=at, edge=edge):
            return tuple(effects.covered(known, card_of(known, move), figure, at, edge))
        case moves.SearchForTraps(scope=scope) | moves.SearchForPassages(scope=scope):
            return tuple(searching.search_area(known, figure, scope))
        case moves.Walk(to=to):
            rest = corner(known, move)
            return body(known.rules, to, rest) if rest else (to,)
        case _:
            return ()


def corner(known: Known, walk: moves.Walk) -> Square | None:
    """Where Darkfyre's body would settle after a legal walk."""
    figure = known.named[walk.figure]
    return figure.corner and (walk.corner or reach_now(known, figure).corner(walk.to))


def odds(known: Known, move: moves.Listed) -> tuple[Odds, ...]:
    """The rolls that the mover of a legal move would make: several for a multiple attack."""
    if isinstance(move, moves.JudgeFeat) and isinstance(known.pending, Proposal) and move.ability:
        return (skill_odds(known, known.named[known.pending.hero], move.ability),)
    if not isinstance(move, moves.Order):
        return ()
    figure = known.named[move.figure]
    match move:
        case moves.Attack(target=target):
            dice = combat.check_attack(known, figure, move).dice
            return tuple(attack_odds(known, figure, known.named[target], die) for die in dice)
        case moves.Feat():
            return (skill_odds(known, figure, feats.ability_for(move)),)
        case moves.SearchForTraps() | moves.SearchChestForTraps():
            return (skill_odds(known, figure, "traps"),)
        case moves.SearchForPassages():
            return (skill_odds(known, figure, "passages"),)
        case _:
            return ()


def saves(known: Known, move: moves.Listed) -> dict[Name, Odds]:
    """Who would have to save against a legal move, friends included, and what each needs."""
    is_fire = isinstance(move, moves.Breathe | moves.Fireball)
    is_resisted = isinstance(move, moves.Cast | moves.UseItem) and card_of(known, move).save
    caught = effects.caught(known, area(known, move)) if is_fire or is_resisted else []
    exposed = (figure for figure in caught if not (is_fire and figure.kind == "darkfyre"))
    return {figure.name: skill_odds(known, figure, "save") for figure in exposed}


def card_of(known: Known, move: moves.Cast | moves.UseItem) -> Card:
    if isinstance(move, moves.Cast):
        return CARDS[move.card]
    return magic.held(known.named[move.figure], move.item).card
