"""Small adventures, ready at the first hero's first turn."""

from msgspec import Raw

from tabletop.engine.chance import SeededChance
from tabletop.engine.codec import encode
from tabletop.engine.ledger import Ledger
from tabletop.engine.opening import new_ledger
from tabletop.engine.players import named_players
from tabletop.engine.records import Started
from tabletop.engine.table import Table
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.files import adventure_from
from tests.games.dragonstrike.scenes import FIELD, GAME, OPTIONS, adventure_text, at
from tests.support.tables import NAMES

LUCKY = {"game": "dragonstrike", "adventure": "the-stolen-seal", "seed": 6}
"""With two easy heroes, a short game that they win."""


def unboxed(adventure, heroes, seed=7, shuffle=7, master=None):
    """The dice follow `seed`, and the decks `shuffle`."""
    players = named_players(NAMES[: heroes + 1], [master, *[None] * heroes])
    created, chance = new_ledger(GAME, players, {}, seed).created, SeededChance(shuffle, {})
    events = GAME.start(GAME.initial(heroes + 1, OPTIONS, adventure), chance)
    started = Started(1, Raw(encode(adventure)), Raw(encode(events)), chance.draws)
    return Table(Ledger(GAME, created, started))


def set_out(table):
    while table.head.state.known.turn is None:
        table.play(table.next_seat, moves.TakeSuggestion())
    return table


def small_table(
    hero="warrior A1", secrets="", drawing=FIELD, *overrules, seed=7, master=None, **settings
):
    kind, square = hero.split()
    text = adventure_text(secrets, drawing, start=square, **settings)
    table = unboxed(adventure_from(text), 1, seed, master=master)
    table.play(1, moves.ChooseHero(kind))
    set_out(table)
    assert table.head.state.known.heroes[0].square == at(square)
    for overrule in overrules:
        table.play(0, overrule)
    return table


def seat_at(player, table):
    """Without animation, so that every frame is the finished one."""
    player.window.settings.reduced_motion = True
    player.resume(table)
    return player
