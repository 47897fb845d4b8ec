"""How each computer level fares against the one below it, and how long `hard` takes to answer.

python -m tests.benchmarks.strength                       # everything
python -m tests.benchmarks.strength dragon-hunters:hard   # one contest
python -m tests.benchmarks.strength answers               # the answer times alone
"""

import sys
from argparse import ArgumentParser
from dataclasses import dataclass
from statistics import median
from time import perf_counter, process_time

from tabletop.bots.computer import ask, autoplay
from tabletop.bots.processes import cores, in_order
from tabletop.bots.simulation import Simulation, wilson_interval
from tabletop.games import GAMES

SEED = 30_000
"""No weight or budget was chosen by looking at the games of this seed."""
LONGEST_ANSWER = 2.0


@dataclass(frozen=True)
class Contest:
    game: str
    level: str
    rival: str
    games: int
    target: float
    """The least share of wins. At a half, the level need only not be shown to be worse."""
    playouts: int | None = None

    def won(self, index):
        """The seats change places from game to game. A shared win is not counted."""
        seat = index % 2
        levels = (self.rival, self.level) if seat else (self.level, self.rival)
        simulation = Simulation(GAMES[self.game], levels, {}, SEED, self.playouts)
        return simulation.play(index).winners == (seat,)

    def row(self, wins, games):
        low, high = wilson_interval(wins, games)
        is_met = (high if self.target == 0.5 else wins / games) >= self.target
        budget = f" at {self.playouts} playouts" if self.playouts else ""
        return (
            f"{GAMES[self.game].traits.title}: {self.level}{budget} against {self.rival}",
            f"{wins} of {games}",
            f"{wins / games:.1%}",
            f"{low:.1%} to {high:.1%}",
            "no worse" if self.target == 0.5 else f"{self.target:.0%}",
            "yes" if is_met else "NO",
        )


CONTESTS = {
    "dragon-hunters:normal": Contest("dragon-hunters", "normal", "easy", 200, 0.97),
    "dragon-hunters:hard": Contest("dragon-hunters", "hard", "normal", 200, 0.60, playouts=4),
    "lava-dragon:normal": Contest("lava-dragon", "normal", "easy", 200, 0.85),
    "lava-dragon:hard": Contest("lava-dragon", "hard", "normal", 200, 0.5),
}


def contest_row(contest, games, jobs):
    wins = 0
    for played, won in enumerate(in_order(contest.won, games, jobs), start=1):
        wins += won
        print(f"{wins} of {played}", end="\r", file=sys.stderr, flush=True)
    return contest.row(wins, games)


def answer_times(game, seats):
    """Over a whole game at the full budget: seconds by the wall clock, and of the processor."""
    table = Simulation(game, ["hard"] * seats, {}, SEED).play(0, most_moves=0).table
    while table.outcome is None:
        seat = table.next_seat
        wall, processor = perf_counter(), process_time()
        move = ask(table, seat, "hard").answer()
        yield perf_counter() - wall, process_time() - processor
        table.play(seat, move)
        if table.head.in_run:
            autoplay(table)


def answer_row(game, seats):
    wall, processor = zip(*answer_times(game, seats), strict=True)
    return (
        f"{game.traits.title}, {seats} seats",
        len(wall),
        *(f"{1000 * value:,.0f} ms" for value in (median(wall), max(wall), max(processor))),
        "yes" if max(wall) <= LONGEST_ANSWER else "NO",
    )


def print_table(headings, rows):
    print("| " + " | ".join(headings) + " |\n" + "|---" * len(headings) + "|")
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(CONTESTS)}, answers")
    parser.add_argument("--games", type=int, help="in place of each contest's own number")
    parser.add_argument("--jobs", type=int, default=cores())
    given = parser.parse_args()
    parts = given.parts or [*CONTESTS, "answers"]
    if unknown := set(parts) - {*CONTESTS, "answers"}:
        parser.error(f"there is no part called {unknown.pop()}")
    if contests := [CONTESTS[part] for part in parts if part in CONTESTS]:
        rows = (contest_row(each, given.games or each.games, given.jobs) for each in contests)
        print_table(("Contest", "Wins", "Rate", "95% interval", "Target", "Met"), rows)
    if "answers" in parts:
        tables = [
            (game, seats)
            for game in GAMES.values()
            for seats in sorted({game.traits.seats[0], game.traits.seats[-1]})
        ]
        headings = ("Game", "Answers", "Median", "Longest", "Most processor time", "Within 2 s")
        print_table(headings, (answer_row(*table) for table in tables))


if __name__ == "__main__":
    main()
