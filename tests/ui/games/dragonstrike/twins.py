"""Two tables with the same public face and the same dice, and no secret in common."""

from random import Random

from msgspec.structs import replace

from tabletop.bots.computer import ask
from tabletop.engine.chance import SeededChance
from tabletop.engine.values import MASTER, Audience
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.adventure import Monster
from tabletop.games.dragonstrike.content.files import load_adventure
from tabletop.games.dragonstrike.content.grid import distance
from tests.games.dragonstrike.redeal import redeal_secrets
from tests.games.dragonstrike.scenes import GAME
from tests.ui.games.dragonstrike.tables import set_out, unboxed

HEROES = 2
SECRETS = "lurkers dossiers chests caches traps locks passages spells treasure_deck trap_deck"


def twins(name):
    """A shipped adventure, with a tough orc in plain sight to move and fight; and a variant."""
    adventure = load_adventure(name)
    known = set_out(unboxed(adventure, HEROES)).head.state.known
    free = sorted(filter(known.is_free, known.explored))
    square = min(free, key=lambda at: abs(distance(at, known.face.start) - 3))
    orc = Monster("orc", square, hit_points=9)
    plot = replace(adventure.plot, monsters=(*adventure.plot.monsters, orc))
    table = set_out(unboxed(replace(adventure, plot=plot), HEROES))
    other = redeal_secrets(table.head.state, Audience.PUBLIC, Random(1)).secrets
    variant = replace(
        plot,
        monsters=(*other.lurkers, *(entry.monster for entry in other.dossiers)),
        **{
            part: getattr(other, part)
            for part in ("dragon", "notes", "chests", "caches", "traps", "locks", "passages")
        },
        spells=other.spells,
    )
    twin = set_out(unboxed(replace(adventure, plot=variant), HEROES, shuffle=8))
    for part in SECRETS.split():
        one, two = (getattr(each.head.state.secrets, part) for each in (table, twin))
        assert one != two or not one, part
    return table, twin


def next_move(tables, rng):
    """A random move after which the heroes' sightings still agree.

    Each kind is as likely, except that the Dragon Master begins with a monster if he can.
    """
    table = tables[0]
    seat = table.next_seat
    by_kind = {}
    for move in GAME.legal_moves(table.view().in_hands_of(seat)):
        by_kind.setdefault(type(move), []).append(move)
    picks = [rng.choice(alike) for alike in rng.sample(list(by_kind.values()), len(by_kind))]
    if rng.random() < 0.5 and (sensible := ask(table, seat, "easy").answer()):
        picks = [sensible] * (sensible in by_kind.get(type(sensible), ())) + picks
    known = table.head.state.known
    if known.round == 1:
        # A spell could take the orc from the Dragon Master before he has moved it once.
        picks = [move for move in picks if not isinstance(move, moves.Cast)]
    if seat == MASTER and known.turn.figure is None:
        picks.sort(key=lambda move: not isinstance(move, moves.Order))
    return next(move for move in picks if _agree(tables, seat, move))


def _agree(tables, seat, move):
    one, other = (_sightings(table, seat, move) for table in tables)
    return one == other


def _sightings(table, seat, move):
    """A listed move that either table refused would be a leak, and so fails the test."""
    state = table.head.state
    events = GAME.decide(
        state, seat, move, SeededChance(table.ledger.created.seed, table.head.drawn)
    )
    return [event for event in events if GAME.observe(state, event, Audience.PUBLIC)]
