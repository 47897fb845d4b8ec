"""Prints the measurements in docs/performance.md. Run it with `python -m tests.benchmarks`."""

import os
import platform
import tempfile
from pathlib import Path

from rich.console import Console
from rich.table import Table

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def main():
    from tests.benchmarks import fullest_board, launch, long_history

    table = Table("Measure", "Median", "95th percentile", "Target", "Met")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DRAGON_TABLE_HOME"] = folder
        for benchmark in (launch, long_history, fullest_board):
            for figure in benchmark.measure(Path(folder) / benchmark.__name__):
                table.add_row(*figure.row())
    table.caption = (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python"
        f" {platform.python_version()}, Qt platform {os.environ['QT_QPA_PLATFORM']}"
    )
    Console(width=110).print(table)


main()
