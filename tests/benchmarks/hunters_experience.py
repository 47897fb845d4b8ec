"""Fits the corrections that `hard` makes to Dragon Hunters' evaluation, and writes them down.

python -m tests.benchmarks.hunters_experience [--games N] [--seed N]

The corrections in force play against `normal`, with no search. A right evaluation is on average
the same a turn later, so the new ones are those that leave no sign foretelling a change:
least-squares temporal differences, LSTD(λ).
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean

import tabletop_resources
from tabletop.bots.processes import cores, in_order
from tabletop.bots.simulation import Simulation
from tabletop.engine.chance import SeededChance
from tabletop.games import GAMES
from tabletop.games.dragon_hunters.bots import normal
from tabletop.games.dragon_hunters.bots.evaluation import Appraiser
from tabletop.games.dragon_hunters.bots.experience import FILE, Seasoned
from tabletop.games.dragon_hunters.bots.foresight import Farsighted
from tabletop.games.dragon_hunters.bots.steering import lead
from tests.benchmarks.logit import solved

GAME = GAMES["dragon-hunters"]
MEMORY = 0.6
"""λ: how much a sign answers for the changes of later turns."""
RIDGE = 0.05
SKILL = "skill"
"""One side is the stronger, which is a sign of its own and no correction."""
HEADING = """\
# Points for each sign that Dragon Hunters' `hard` reads off a position.
# Written by `python -m tests.benchmarks.hunters_experience`.

"""


def reading(state, seat):
    """The seat's lead before any correction, and by how much it is ahead in each sign."""
    signs = Counter({SKILL: len(state.supply) / 100})
    for whose, name, amount in Seasoned(state).signs(state):
        signs[name] += amount if whose == seat else -amount
    return lead(Farsighted(state).standing(state), seat), signs


def readings(seed, number):
    """At the start of each turn of one game, and at its end."""
    state = Simulation(GAME, ["normal"] * 2, {}, seed).play(number, most_moves=0).table.head.state
    seasoned, rng = number % 2, Random(f"{seed}/{number}")
    chance, turns = SeededChance(rng.getrandbits(48), {}), {}
    while awaited := GAME.to_act(state):
        seat = awaited[0]
        if state.turn.square is None:
            turns[len(state.land.tiles)] = reading(state, seasoned)
        moves = list(GAME.legal_moves(GAME.view(state, seat)))
        rng.shuffle(moves)
        best = normal.ranked(state, seat, moves, Seasoned if seat == seasoned else Appraiser)[0]
        state = GAME.advance(state, seat, best.moves[0], chance)
    return [*turns.values(), (lead(state.points, seasoned), Counter())]


def fit(games):
    names = sorted({name for game in games for _, signs in game for name in signs})
    matrix, vector = defaultdict(float), defaultdict(float)
    for game in games:
        trace = dict.fromkeys(names, 0.0)
        for (now, signs), (then, later) in pairwise(game):
            changes = [(name, by) for name in names if (by := signs[name] - later[name])]
            for name in names:
                trace[name] = MEMORY * trace[name] + signs[name]
                vector[name] += trace[name] * (then - now)
                for other, change in changes:
                    matrix[name, other] += trace[name] * change
    rows = [[matrix[one, other] * (1 + RIDGE * (one == other)) for other in names] for one in names]
    return dict(zip(names, solved(rows, [vector[name] for name in names]), strict=True))


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=500)
    given = parser.parse_args()
    games = list(in_order(partial(readings, given.seed), given.games, cores()))
    margins = [game[-1][0] for game in games]
    wins = sum(margin > 0 for margin in margins)
    print(f"The old corrections won {wins} of {len(games)}, by {fmean(margins):.1f} on average.")
    lines = (f"{name} = {points:.3f}\n" for name, points in fit(games).items() if name != SKILL)
    file = Path(tabletop_resources.__file__).with_name(FILE)
    file.write_text(HEADING + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
