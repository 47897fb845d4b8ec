"""Places on a board that matter to a finger, the arrow keys or the view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QRectF

from tabletop.engine.values import Seat
from tabletop_ui.kit.paint import Point


@dataclass(frozen=True)
class PeekSpot:
    """Where a person holds a finger to see their small secret."""

    seat: Seat
    at: Point
    radius: float
    shows_at: Point
    """Where the secret's origin goes: clear of the finger, but where a hand can shield it."""


class Carried(Protocol):
    """Something being dragged across the board, outside a run."""

    def move(self, at: Point, /) -> None: ...

    def drop(self, at: Point, speed: float, /) -> None:
        """The speed is in the scene's units a second, over the last tenth of one."""

    def put_back(self) -> None:
        """The drag was interrupted."""


@dataclass(frozen=True)
class Target:
    """Something on the board that the actor may tap, or reach with the arrow keys."""

    label: str
    at: Point
    act: Callable[[], object]


@dataclass(frozen=True)
class CloseUp:
    """A place with choices so close together that a finger needs it enlarged."""

    at: Point
    scale: float


@dataclass(frozen=True)
class Episode:
    """A part of an animation, timed in milliseconds from its beginning, and where it happens."""

    area: QRectF
    start: int
    end: int
