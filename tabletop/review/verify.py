"""Deciding every move again, to see that a table was played by the rules."""

from collections.abc import Sequence
from itertools import zip_longest

from tabletop.engine.chance import SeededChance
from tabletop.engine.codec import encode
from tabletop.engine.errors import BadRecord, IllegalMove, Undecodable
from tabletop.engine.game import AnyGame
from tabletop.engine.ledger import Ledger
from tabletop.engine.records import Created, Played, Record, Started
from tabletop.engine.values import Event
from tabletop.games import GAMES


def audit(created: Created, ledger: Ledger | None, record: Record) -> None:
    """Raise `BadRecord` if the rules would not have written `record` next.

    A record too damaged to judge is let through, for the fold to refuse in its own words.
    """
    game = GAMES[created.game]
    try:
        if ledger is None and isinstance(record, Started):
            difference = _check_start(game, created, record)
        elif ledger is not None and isinstance(record, Played):
            difference = _check_move(ledger, record)
        else:
            return
    except Undecodable:
        return
    if difference:
        raise BadRecord(difference + _revision_note(game, created))


def _check_start(game: AnyGame, created: Created, record: Started) -> str | None:
    options = game.traits.settle(dict(created.options))
    state = game.initial(len(created.players), options, game.codecs.content.decode(record.content))
    chance = SeededChance(created.seed, {})
    return _compare(game, record, game.start(state, chance), chance, 0)


def _check_move(ledger: Ledger, record: Played) -> str | None:
    game, parent = ledger.game, ledger.node(record.parent)
    if record.seat >= len(ledger.created.players):
        return None
    move = ledger.move_in(record)
    chance = SeededChance(ledger.created.seed, parent.drawn)
    try:
        if game.outcome(parent.state) is not None:
            raise IllegalMove("The game is over.")
        events = game.decide(parent.state, record.seat, move, chance)
    except IllegalMove as refusal:
        mover = ledger.created.players[record.seat].name
        return f"The rules refuse {mover}'s move {_json(move)}: {refusal}"
    return _compare(game, record, events, chance, parent.step_count - 1)


def _compare(
    game: AnyGame,
    record: Started | Played,
    decided: Sequence[Event],
    chance: SeededChance,
    steps_before: int,
) -> str | None:
    pairs = zip_longest(game.codecs.events.decode(record.events), decided)
    for step, (stored, due) in enumerate(pairs, start=steps_before + 1):
        if stored != due:
            return f"Event {step} is {_json(stored)}, but the rules give {_json(due)}."
    if record.draws != chance.draws:
        return f"Its draws are {_json(record.draws)}, but the rules make {_json(chance.draws)}."
    return None


def _json(value: object) -> str:
    return "nothing" if value is None else encode(value).decode()


def _revision_note(game: AnyGame, created: Created) -> str:
    now = game.traits.revision
    if created.rules == now:
        return ""
    which = "an earlier" if created.rules < now else "a later"
    return f" The game was played under {which} revision of the rules ({created.rules}, not {now})."
