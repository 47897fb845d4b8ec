"""The tables that are measured: the samples, and some far longer or fuller than play makes."""

from itertools import cycle
from pathlib import Path
from random import Random

from msgspec.structs import replace

from tabletop.bots.computer import autoplay
from tabletop.engine.ledger import Ledger
from tabletop.engine.table import Table
from tabletop.engine.values import MASTER
from tabletop.games import GAMES
from tabletop.storage.replay import read_replay
from tests.support.tables import new_table

EVENTS = 10_000
FIGURES = 24
"""Five heroes, Darkfyre, and as many monsters as the boxed game has."""


def sample_file(game):
    return Path(__file__).parents[3] / "replays" / f"{game.traits.id}.jsonl"


def sample(game):
    return Table(read_replay(sample_file(game)))


def unfinished_sample(game):
    """With a person in every seat, and up to its last resting place before the end."""
    whole = sample(game).ledger
    people = tuple(replace(player, computer=None) for player in whole.created.players)
    ledger = Ledger(game, replace(whole.created, players=people), whole.records[1])
    for record in whole.records[2 : whole.ending.rest_before().number + 1]:
        ledger.apply(record)
    return Table(ledger)


def endless_game(events=EVENTS):
    """Lava Dragon. Four players move at random, but none steps on to the summit."""
    from tabletop.games.lava_dragon.moves import Climb, Step

    rng = Random(1)
    table = new_table(GAMES["lava-dragon"], 4, options={"explosion": True, "rope": True})
    summit = table.head.state.volcano.summit
    barred = {kind(space) for kind in (Step, Climb) for space in summit}
    while len(table.ledger.tree.steps) <= events:
        seat = table.to_act[0]
        table.play(seat, rng.choice([m for m in table.legal_moves(seat) if m not in barred]))
    return table


def fullest_board():
    """DragonStrike's adventure with most monsters, all explored and topped up, with Darkfyre."""
    from tabletop.games.dragonstrike import moves
    from tabletop.games.dragonstrike.content.files import load_adventure, shipped

    adventure = max(shipped("adventures"), key=lambda name: len(load_adventure(name).plot.monsters))
    table = new_table(GAMES["dragonstrike"], 6, options={"adventure": adventure})
    while table.head.state.known.round < 4:
        autoplay(table)
    for square in sorted(table.head.state.known.face.board.open_squares):
        if square not in table.head.state.known.explored:
            table.play(MASTER, moves.RevealSquare(square))
    table.play(MASTER, moves.SetHourglass(0))
    rng, kinds = Random(1), cycle(("orc", "bugbear", "gargoyle", "death-knight"))
    while len((known := table.head.state.known).in_play) < FIGURES:
        free = sorted(filter(known.is_free, known.explored))
        table.play(MASTER, moves.AddMonster(next(kinds), rng.choice(free)))
    for hero in known.heroes:
        table.play(MASTER, moves.SetHitPoints(hero.name, 99))
    return table
