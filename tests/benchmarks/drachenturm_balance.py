"""Prints the balance figures in docs/drachenturm.md.

Run it with `python -m tests.benchmarks.drachenturm_balance`, and a number of runs if not 200.
"""

import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import mean, median

from rich.console import Console
from rich.table import Table

from tabletop.games.drachenturm.rescue import SECONDS
from tests.games.drachenturm.frantic import frantic_minute, frenzy
from tests.games.drachenturm.scripted import KeyPlayer, attempt, childs_game, person, rescue
from tests.games.drachenturm.tables import board, rescuing

PLAYERS = (("Finger", person, 0), ("Finger", person, 2), ("Four keys", KeyPlayer, 0))


def share(results):
    results = list(results)
    return f"{sum(results) / len(results):.1%}"


def rescues(seeds):
    fields = range(4, len(SECONDS))
    clocks = (f"Field {field}, {SECONDS[field]} s" for field in fields)
    table = Table("Scripted player", "Knights", "Median", "Falls", *clocks)
    for name, player, knights in PLAYERS:
        times, falls = zip(*(attempt(seed, player, knights) for seed in seeds), strict=True)
        rates = (share(time < SECONDS[field] for time in times) for field in fields)
        table.add_row(name, str(knights), f"{median(times):.1f} s", f"{mean(falls):.2f}", *rates)
    return table


def children(seeds):
    ends = [board(childs_game(seed)) for seed in seeds]
    return f"The scripted child wins {share(end.phase == 'saved' for end in ends)} of whole games."


def idlers(seeds):
    tables = (rescue(rescuing(knights=3), None, Random(seed)) for seed in seeds)
    wins = sum(board(table).phase == "saved" for table in tables)
    return f"Doing nothing beside three computer knights wins {wins} of {len(seeds)}."


def frenzies(seeds):
    breaches = stuck = 0
    for seed in seeds:
        table, found = frenzy(seed, seconds=20, after=seed % 20)
        breaches, stuck = breaches + len(found), stuck + (board(table).phase != "saved")
    return f"Frantic hands: {breaches} breaches of a wall, and {stuck} runs left unfinishable."


def sizes(seeds):
    with tempfile.TemporaryDirectory() as folder:
        largest = max(frantic_minute(seed, Path(folder)) for seed in seeds)
    return f"The largest of {len(seeds)} frantic minutes with four sliders: {largest:,} bytes."


def main(runs=200):
    seeds, console = range(int(runs)), Console(width=130)
    console.print(rescues(seeds))
    console.print(children(seeds))
    console.print(idlers(seeds[::10]))
    console.print(frenzies(seeds))
    console.print(sizes(seeds[::10]))


if __name__ == "__main__":
    main(*sys.argv[1:])
