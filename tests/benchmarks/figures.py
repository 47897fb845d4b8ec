"""Timings, and how they are reported."""

import math
from dataclasses import dataclass
from statistics import median
from time import perf_counter

from PySide6.QtCore import QEvent

from tabletop_ui.kit.stylesheet import application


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


@dataclass
class Amount:
    """Something other than a time, measured once."""

    name: str
    value: float
    target: float
    unit: str
    at_least: bool = False

    def row(self):
        is_met = self.value >= self.target if self.at_least else self.value <= self.target
        value, target = (
            f"{n:,.{0 if n > 99 else 1}f} {self.unit}" for n in (self.value, self.target)
        )
        return self.name, value, "", target, "yes" if is_met else "NO"


def timed(action, *arguments):
    started = perf_counter()
    action(*arguments)
    return (perf_counter() - started) * 1000


def painted(action, *arguments):
    """The time until everything that `action` changed has been painted."""
    app = application()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def act_and_paint():
        action(*arguments)
        # The scene posts its changes, and only then is the repaint asked for.
        for _ in range(3):
            app.processEvents()

    return timed(act_and_paint)
