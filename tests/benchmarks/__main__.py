"""Prints the table in docs/performance.md: `python -m tests.benchmarks [PART[:GAME]]...`."""

import os
import platform
from argparse import ArgumentParser
from importlib.util import find_spec

from rich.console import Console
from rich.table import Column, Table

from tests.benchmarks.speed.parts import PARTS, WITH_PEERS, jobs_named, run_apart

VERDICTS = {True: "yes", False: "[bold red]NO", None: ""}


def arguments():
    parser = ArgumentParser("python -m tests.benchmarks", description="Measure speed and memory.")
    parser.add_argument(
        "parts",
        nargs="*",
        metavar="PART[:GAME]",
        help=f"By default, all of: {', '.join(PARTS)}.",
    )
    parser.add_argument(
        "--processor-time",
        action="store_true",
        help="For a busy machine: leave out all waiting, the disk's included.",
    )
    parser.add_argument(
        "--profile",
        action="store_true",
        help="Print where each row's time or memory went. It inflates the figures.",
    )
    chosen = parser.parse_args()
    try:
        chosen.jobs = jobs_named(chosen.parts or PARTS)
    except LookupError as error:
        parser.error(str(error))
    needs_peers = any(part in WITH_PEERS for part, _ in chosen.jobs)
    if needs_peers and not (find_spec("chess") and find_spec("pyspiel")):
        parser.error('The peers are not installed. Run: pip install -e ".[bench]"')
    return chosen


def main():
    chosen = arguments()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    console, progress = Console(width=170), Console(stderr=True)
    table = Table(Column("Measure", no_wrap=True), "Ours", "Peer", "Target", "Met")
    last_part = None
    for part, game in chosen.jobs:
        with progress.status(f"{part} {game or ''}"):
            rows = run_apart(part, game, chosen.processor_time, chosen.profile)
        if part != last_part:
            table.add_section()
        last_part = part
        for row in rows:
            table.add_row(row.name, row.ours, row.peer, row.target, VERDICTS[row.is_met])
            if chosen.profile:
                console.rule(row.name)
                console.out(row.profile, highlight=False)
    table.caption = (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python"
        f" {platform.python_version()}, Qt platform {os.environ['QT_QPA_PLATFORM']},"
        f" {'processor' if chosen.processor_time else 'elapsed'} time"
    )
    console.print(table)


if __name__ == "__main__":
    main()
