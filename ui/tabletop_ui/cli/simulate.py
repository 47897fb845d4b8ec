"""`simulate`: computers play many games, and the results are reported."""

import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain, count
from os.path import lexists
from pathlib import Path
from statistics import fmean

from tabletop.bots.simulation import MOST_MOVES, Result, Simulation, Tally, tally, wilson_interval
from tabletop.engine.errors import StorageError
from tabletop.engine.textfile import reason
from tabletop.engine.words import counted
from tabletop.storage.atomic import write_whole
from tabletop.storage.replay import SUFFIX, replay_of
from tabletop_ui.cli.terminal import complain, say, say_columns, say_json, showing_progress


def simulate(
    simulation: Simulation, games: int, jobs: int, folder: Path | None, *, as_json: bool
) -> bool:
    """False if Ctrl-C cut it short. It then reports the first games, as if asked for no more."""
    if folder is not None:
        _make_folder(folder)
    stem = f"{simulation.game.traits.id}-seed{simulation.seed}"
    played: list[Result] = []
    results = simulation.results(games, jobs, None if folder is None else replay_of)
    with suppress(KeyboardInterrupt), closing(results):
        for result in showing_progress(results, "Playing", games):
            # Saved and counted as one, so that the folder and the report agree.
            with _uninterrupted():
                if folder is not None and result.replay is not None:
                    name = f"{stem}-{result.number + 1:0{len(str(games))}}"
                    write_whole(_unused(folder, name), result.replay)
                played.append(result._replace(replay=None))
    total = tally(played, len(simulation.players))
    if as_json:
        say_json(_as_json(simulation, total))
    else:
        _report(simulation, total)
    if len(played) < games:
        complain(f"Stopped after {len(played):,} of {counted(games, 'game')}.")
    return len(played) == games


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C takes effect afterwards."""
    presses: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, frame: presses.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if presses:
        signal.raise_signal(signal.SIGINT)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else reason(error)
        raise StorageError(f"Replays cannot be saved in {folder}: {cause}.") from error


def _unused(folder: Path, stem: str) -> Path:
    stems = chain([stem], (f"{stem}-{copy}" for copy in count(2)))
    return next(path for name in stems if not lexists(path := folder / f"{name}{SUFFIX}"))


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
