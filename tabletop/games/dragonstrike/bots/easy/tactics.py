"""What either side’s figures have in common: striking, healing and running away."""

from collections.abc import Iterable
from random import Random

from tabletop.games.dragonstrike import moves, previews
from tabletop.games.dragonstrike.bots.easy.routes import follow, route
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules.effects import caught
from tabletop.games.dragonstrike.state import Known

_BLOCKED_EXIT = 9


def blows(
    known: Known, figure: Figure, options: Iterable[moves.FigureMove]
) -> list[moves.FigureMove]:
    """The moves that would hurt an enemy and no friend."""
    return [move for move in options if _is_a_blow(known, figure, move)]


def _is_a_blow(known: Known, figure: Figure, move: moves.FigureMove) -> bool:
    match move:
        case moves.Attack(_, target):
            return known.named[target].friendly != figure.friendly
        case moves.Cast() | moves.UseItem():
            card = previews.card_of(known, move)
            if card.aim == "self":
                return figure.kind == "teraptus"
            if card.aim not in ("enemy", "area") or isinstance(card.effects[0], cards.Darken):
                return False
        case moves.Breathe() | moves.Fireball():
            pass
        case _:
            return False
    victims = caught(known, previews.area(known, move))
    spared = figure if isinstance(move, moves.Breathe | moves.Fireball) else None
    return all(victim.friendly != figure.friendly or victim is spared for victim in victims)


def remedies(known: Known, options: Iterable[moves.FigureMove]) -> list[moves.FigureMove]:
    """The cards that would heal someone who is down to half their Hit Points."""
    found: list[moves.FigureMove] = []
    for move in options:
        if isinstance(move, moves.Cast | moves.UseItem):
            patient = known.occupant.get(move.at or known.named[move.figure].square)
            heals = isinstance(previews.card_of(known, move).effects[0], cards.Heal)
            if heals and patient and patient.hit_points * 2 <= patient.full_hit_points:
                found.append(move)
    return found


def flee(
    known: Known, figure: Figure, choices: list[moves.FigureMove], rng: Random
) -> moves.FigureMove | None:
    """Make for an exit, and fight only when held up."""
    if moves.Leave(figure.name) in choices:
        return moves.Leave(figure.name)
    exits = {square: 0 if known.is_free(square) else _BLOCKED_EXIT for square in known.face.exits}
    way, strikes = route(known, figure, exits), blows(known, figure, choices)
    onward = follow(known, figure, way, choices) if way else None
    return onward or (rng.choice(strikes) if strikes else None)
