"""Tables at any point of the sample games, with a person in every seat."""

from functools import cache
from itertools import cycle

from msgspec.structs import replace

from tabletop.engine.ledger import Ledger
from tabletop.engine.table import Table
from tests.ui.review.samples import sample

_sample = cache(sample)


def rests(game):
    """Each place of its sample at which play stood, from the start to the result."""
    return [node for node in _sample(game).ledger.tree.line if not node.in_run]


def played_to(game, node, edges=("bottom",)):
    created, started, *records = _sample(game).ledger.records
    seated = zip(created.players, cycle(edges))
    players = tuple(replace(player, computer=None, edge=edge) for player, edge in seated)
    ledger = Ledger(_sample(game).game, replace(created, players=players), started)
    for record in records:
        if record.number <= node.number:
            ledger.apply(record)
    return Table(ledger)


def phases(game):
    """Places at which, between them, every kind of move in the sample is on offer; and the end."""
    rules, met, found = _sample(game).game, set(), []
    *line, ending = _sample(game).ledger.tree.line
    for node, after in zip(line, (*line[1:], ending), strict=True):
        if not node.in_run and type(after.move) not in met:
            found.append(node)
            met |= set(map(type, rules.legal_moves(rules.view(node.state, after.seat))))
            met.add(type(after.move))
    return [*found, ending]
