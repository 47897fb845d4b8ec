"""Timings, and how they are reported."""

import math
from dataclasses import dataclass
from statistics import median
from time import perf_counter


@dataclass
class Figure:
    name: str
    milliseconds: list[float]
    target: float

    def row(self):
        ranked = sorted(self.milliseconds)
        worst = ranked[math.ceil(0.95 * len(ranked)) - 1]
        figures = (
            f"{value:,.3g} ms" if value < 999 else f"{value:,.0f} ms"
            for value in (median(ranked), worst, self.target)
        )
        return self.name, *figures, "yes" if worst <= self.target else "NO"


def timed(action, *arguments):
    started = perf_counter()
    action(*arguments)
    return (perf_counter() - started) * 1000
