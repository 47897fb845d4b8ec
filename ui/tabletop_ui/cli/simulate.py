"""`simulate`: computers play many games, and the results are reported."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, count
from os.path import lexists
from pathlib import Path
from statistics import fmean

from tabletop.bots.simulation import MOST_MOVES, Simulation, Tally, Trial, tally, wilson_interval
from tabletop.engine.errors import StorageError
from tabletop.engine.textfile import reason
from tabletop.engine.words import counted
from tabletop.storage.replay import SUFFIX, write_replay
from tabletop_ui.cli.terminal import say, say_columns, say_json


def simulate(simulation: Simulation, games: int, folder: Path | None, *, as_json: bool) -> None:
    trials = simulation.trials(games)
    if folder is not None:
        _make_folder(folder)
        stem = f"{simulation.game.traits.id}-seed{simulation.seed}"
        trials = _saving(trials, folder, stem, digits=len(str(games)))
    result = tally(_showing_progress(trials, games), len(simulation.players))
    if as_json:
        say_json(_as_json(simulation, result))
    else:
        _report(simulation, result)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else reason(error)
        raise StorageError(f"Replays cannot be saved in {folder}: {cause}.") from error


def _saving(trials: Iterable[Trial], folder: Path, stem: str, digits: int) -> Iterator[Trial]:
    for trial in trials:
        write_replay(trial.table.ledger, _unused(folder, f"{stem}-{trial.index + 1:0{digits}}"))
        yield trial


def _unused(folder: Path, stem: str) -> Path:
    stems = chain([stem], (f"{stem}-{copy}" for copy in count(2)))
    return next(path for name in stems if not lexists(path := folder / f"{name}{SUFFIX}"))


def _showing_progress(trials: Iterable[Trial], games: int) -> Iterable[Trial]:
    if not (sys.stderr and sys.stderr.isatty()):
        return trials
    # Importing rich would slow every other command, and the launch to the lobby.
    from rich.console import Console
    from rich.progress import track

    return track(trials, "Playing", total=games, console=Console(stderr=True), transient=True)


def _report(simulation: Simulation, result: Tally) -> None:
    title = simulation.game.traits.title
    say(f"{title}: {counted(result.games, 'game')}, seed {simulation.seed}")
    if result.finished:
        rows = [
            (str(seat + 1), str(player.computer), *_rate(result.wins[seat], result.finished))
            for seat, player in enumerate(simulation.players)
        ]
        say()
        say_columns([("Seat", "Level", "Wins", "Rate", "95% interval"), *rows])
        say()
        mean, lengths = fmean(result.lengths), result.lengths
        say(f"Game length: {mean:,.1f} moves on average, {min(lengths):,} to {max(lengths):,}.")
    if unfinished := result.games - result.finished:
        say(f"Left out: {counted(unfinished, 'game')} unfinished after {MOST_MOVES:,} moves.")


def _rate(wins: int, games: int) -> tuple[str, str, str]:
    low, high = wilson_interval(wins, games)
    return f"{wins:,}", f"{wins / games:.1%}", f"{low:.1%} to {high:.1%}"


def _as_json(simulation: Simulation, result: Tally) -> dict[str, object]:
    intervals = [wilson_interval(wins, result.finished) for wins in result.wins]
    return {
        "game": simulation.game.traits.id,
        "bots": [player.computer for player in simulation.players],
        "seed": simulation.seed,
        "games": result.games,
        "finished": result.finished,
        "wins": result.wins,
        "intervals": [(round(low, 4), round(high, 4)) for low, high in intervals],
        "mean_moves": round(fmean(result.lengths), 1) if result.lengths else None,
    }
