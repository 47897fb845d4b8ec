"""Prints the measurements in docs/performance.md.

Run it with `python -m tests.benchmarks`, followed by the names of some benchmarks if not all.
"""

import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from rich.console import Console
from rich.table import Table

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

BENCHMARKS = (
    "launch",
    "long_history",
    "fullest_board",
    "master_turn",
    "laid_tiles",
    "fluss_der_drachen_frames",
    "drachenturm_frames",
    "reviewing",
    "inspector_steps",
)


def main():
    table = Table("Measure", "Median", "95th percentile", "Target", "Met")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DRAGON_TABLE_HOME"] = folder
        for name in sys.argv[1:] or BENCHMARKS:
            for figure in import_module(f"tests.benchmarks.{name}").measure(Path(folder) / name):
                table.add_row(*figure.row())
    table.caption = (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python"
        f" {platform.python_version()}, Qt platform {os.environ['QT_QPA_PLATFORM']}"
    )
    Console(width=130).print(table)


main()
