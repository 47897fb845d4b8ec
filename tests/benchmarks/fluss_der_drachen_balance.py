"""How hard Fluss der Drachen is, for scripted players.

Run it with `python -m tests.benchmarks.fluss_der_drachen_balance`. Everything is seeded, and
nothing is timed. The attempts take the 25 trips in turn, from the harbour or a mooring to another
mooring, against two rollers with 250 ms of lag who miss no stopping face.
"""

from statistics import median

from rich.console import Console
from rich.table import Table

from tabletop.bots.simulation import Simulation, wilson_interval
from tabletop.engine.motion import SECOND
from tabletop.games.fluss_der_drachen import river
from tabletop.games.fluss_der_drachen.events import Moored, RaceStarted, ShipRested
from tabletop.games.fluss_der_drachen.game import FlussDerDrachen
from tabletop.games.fluss_der_drachen.pilots import LIMITS, Blower
from tests.games.fluss_der_drachen import sailing
from tests.games.fluss_der_drachen.sailing import attempt, happened, is_moored

RUNS = 200
BLOWERS = [
    ("Finger: 250 ms of lag, 7 mm of shake", sailing.by_finger, {}),
    ("The same, as a super dragon", sailing.by_finger, {"super-dragons": "everyone"}),
    ("The same, with automatic calls", sailing.by_finger, {"automatic-calls": True}),
    ("A finger that only chases the ship", sailing.Chaser, {}),
    ("Left and right keys alone", sailing.KeyTapper, {}),
    ("The easy computer", lambda rng: Blower(LIMITS["easy"], draws_breath=False), {}),
    ("Doing nothing, with automatic calls", sailing.Idler, {"automatic-calls": True}),
]


def share(count):
    low, high = wilson_interval(count, RUNS)
    return f"{count} ({count / RUNS:.1%}; {low:.0%} to {high:.0%})"


def moorings():
    table = Table("Blower", f"Moored, of {RUNS} (95% interval)", "Median time", "KB a minute")
    for name, blower, options in BLOWERS:
        tables = [attempt(number, blower, options) for number in range(RUNS)]
        times = [event.tick / SECOND for each in tables for event in happened(each, Moored)]
        time = f"{median(times):.1f} s" if times else ""
        size = f"{sailing.bytes_a_minute(tables) / 1000:.0f}"
        table.add_row(name, share(sum(map(is_moored, tables))), time, size)
    return table


def frantic():
    tables = [sailing.frantic_race(number) for number in range(RUNS)]
    nearest = min(map(sailing.least_clearance, tables))
    table = Table("Frantic input", f"In {RUNS} runs")
    table.add_row("Ended", str(sum(bool(happened(each, ShipRested)) for each in tables)))
    table.add_row("Mast nearest the shore", f"{nearest:.1f} mm (hull {river.HULL_RADIUS} mm)")
    afloat = sum(sailing.sails_on(each.view().board.ship) for each in tables)
    table.add_row("Could be moored from where it was left", str(afloat))
    table.add_row("KB a minute", f"{sailing.bytes_a_minute(tables) / 1000:.0f}")
    return table


def whole_games():
    wins, moored, turns, sizes = 0, 0, [], []
    for seat, levels in enumerate((["normal", "easy"], ["easy", "normal"])):
        for trial in Simulation(FlussDerDrachen(), levels, {}, seed=seat).trials(RUNS // 2):
            wins += trial.table.outcome.winners == (seat,)
            moored += len(happened(trial.table, Moored))
            turns.append(len(happened(trial.table, RaceStarted)))
            sizes.append(sailing.bytes_a_minute([trial.table]))
    table = Table("Normal against easy, each starting half", f"In {RUNS} games")
    table.add_row("Won by normal", share(wins))
    table.add_row("Races that ended moored", f"{moored / sum(turns):.1%} of {sum(turns):,}")
    table.add_row("Turns: median, longest", f"{median(turns):.0f}, {max(turns)}")
    table.add_row("KB a minute of racing, at most", f"{max(sizes) / 1000:.0f}")
    return table


if __name__ == "__main__":
    for measure in (moorings, frantic, whole_games):
        Console(width=110).print(measure())
