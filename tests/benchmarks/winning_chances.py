"""Fits the winning chances to one series of computer games, or tests them on another.

python -m tests.benchmarks.winning_chances {fit,test} [GAME...] [--keep FOLDER]
"""

import argparse
from math import isnan
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

import tabletop_resources
from tabletop.engine.values import Audience
from tabletop.review.odds import WEIGHTS_FILE, final_odds, fitted_weights, odds_from
from tabletop.review.witness import Witness
from tests.benchmarks import logit
from tests.benchmarks.computer_games import SERIES, played

POSITIONS = 12
"""One at random in each twelfth of a game, so that a long game counts no more than a short."""
RIDGE = 30
HEADING = """\
# The weight of each sign that a game's `prospects` give, fitted to computer games.
# Written by `python -m tests.benchmarks.winning_chances fit`.
"""


class Sample(NamedTuple):
    """Some positions of one game."""

    levels: set
    is_even: bool
    won: tuple
    signs: dict
    """For each kind of viewer, the signs at each position."""


def sample(table, rng):
    game, seats = table.game, len(table.players)
    rests = [node for node in table.ledger.tree.line[:-1] if not node.in_run]
    nodes = [rests[int((n + rng.random()) * len(rests) / POSITIONS)] for n in range(POSITIONS)]
    witnesses = {"table": Witness(table, Audience.PUBLIC, fading=False)}
    if game.traits.secrets:
        witnesses["all"] = Witness(table, Audience.ALL, fading=False)
    if any(sighting.faded() != sighting for sighting in table.timeline().witnessed()):
        witnesses["unfinished"] = Witness(table, Audience.PUBLIC, fading=True)
    signs = {
        kind: [game.prospects(*witness.at(node)) for node in nodes]
        for kind, witness in witnesses.items()
    }
    sides, levels = game.sides(seats), {player.computer for player in table.players}
    is_even = not game.traits.master and all(side.seats for side in sides)
    return Sample(levels, is_even, final_odds(sides, table.outcome), signs)


def samples(game, series, folder):
    tables = (played(game, series, number, folder) for number in range(SERIES[game][series]))
    return [sample(table, Random(n)) for n, table in enumerate(tables) if table.outcome]


def fit(games):
    cases = [(signs, game.won) for game in games for each in game.signs.values() for signs in each]
    return logit.fit(cases, RIDGE)


def save(weights):
    sections = (
        f"[{game}]\n" + "".join(f'"{name}" = {weight:.4f}\n' for name, weight in each.items())
        for game, each in sorted(weights.items())
    )
    file = Path(tabletop_resources.__file__).with_name(WEIGHTS_FILE)
    file.write_text("\n".join((HEADING, *sections)), encoding="utf-8")


def brier(odds, won):
    return fmean((chance - share) ** 2 for chance, share in zip(odds, won, strict=True))


def errors(games, weights, viewer):
    """For each game, the Brier score of the model and that of the base rate.

    The base rate is an even share, or between unlike sides their shares of these very games.
    """
    won = [fmean(column) for column in zip(*(game.won for game in games), strict=False)]
    return [
        (
            fmean(brier(odds_from(signs, weights), game.won) for signs in game.signs[viewer]),
            brier([1 / len(game.won)] * len(game.won) if game.is_even else won, game.won),
        )
        for game in games
    ]


def gain(scores):
    model, base = map(sum, zip(*scores, strict=True))
    return 1 - model / base if base else float("nan")


def share_won(tallies):
    won, rated = map(sum, zip(*tallies, strict=True))
    return won / rated if rated else float("nan")


def with_interval(figure, by_game):
    """A 95% interval, from resampling whole games, since one game's positions go together."""
    if isnan(figure(by_game)):
        return "none"
    rng = Random(0)
    resampled = (figure(rng.choices(by_game, k=len(by_game))) for _ in range(400))
    cuts = quantiles((each for each in resampled if not isnan(each)), n=40)
    return f"{figure(by_game):.1%} ({cuts[0]:.0%} to {cuts[-1]:.0%})"


def favourites(game, weights, viewer):
    """How many of the positions rated from 70% to 90% were won, and how many there were."""
    odds = (zip(odds_from(signs, weights), game.won, strict=True) for signs in game.signs[viewer])
    shares = [share for each in odds for chance, share in each if 0.7 <= chance <= 0.9]
    return sum(shares), len(shares)


def report(title, games, weights):
    groups = [(viewer, "all", games) for viewer in games[0].signs]
    groups += [
        ("table", "all `normal`", [game for game in games if "easy" not in game.levels]),
        ("table", "with `easy`", [game for game in games if "easy" in game.levels]),
    ]
    for viewer, players, group in groups:
        scores = errors(group, weights, viewer)
        model, base = (f"{fmean(column):.3f}" for column in zip(*scores, strict=True))
        likely = with_interval(share_won, [favourites(game, weights, viewer) for game in group])
        cells = title, viewer, players, len(group), model, base, with_interval(gain, scores), likely
        print("|", " | ".join(map(str, cells)), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("series", choices=("fit", "test"))
    parser.add_argument("games", nargs="*", default=list(SERIES))
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the games")
    asked = parser.parse_args()
    if asked.keep:
        asked.keep.mkdir(parents=True, exist_ok=True)
    weights = dict(fitted_weights())
    print("| Game | Viewer | Players | Games | Brier | Base rate's | Better by | 70-90% won |")
    print("|---|---|---|---|---|---|---|---|")
    for game in asked.games:
        games = samples(game, asked.series, asked.keep)
        if asked.series == "fit":
            weights[game] = fit(games)
            save(weights)
        report(game, games, weights[game])


if __name__ == "__main__":
    main()
