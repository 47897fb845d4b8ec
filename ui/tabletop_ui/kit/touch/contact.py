"""Something that touches the screen, and whether it is a finger that means it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QPointF

from tabletop_ui.kit import theme

SLOP = 12
"""How far a finger may slip and still have kept still."""
REST = 1500
"""The milliseconds after which something that has kept still is only resting."""
TOGETHER = 100
"""The parts of one hand land within this many milliseconds."""

_BROADEST_FINGER = 2.5 * theme.TOUCH
_HAND_SPAN = 9 * theme.TOUCH


@dataclass(eq=False)
class Contact:
    """Places are on the desktop. Times are the events' own, so a slow frame makes no long rest."""

    start: QPointF
    landed: int
    at: QPointF = field(init=False)
    age: int = 0
    has_travelled: bool = False
    is_lifted: bool = False
    is_void: bool = False
    """Whether it has turned out to be a palm, or was taken away and not lifted."""
    _is_broad: bool = False
    _company: list["Contact"] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.at = self.start

    @property
    def is_over(self) -> bool:
        return self.is_lifted or self.is_void

    @property
    def is_alone(self) -> bool:
        """Whether nothing landed with it. Two that land together may pinch, but neither taps."""
        return not self._company

    @property
    def is_idle(self) -> bool:
        """Whether it acts like a resting hand. Many screens do not report a contact's size."""
        has_rested = self.age >= REST and not self.has_travelled
        is_in_a_hand = len(self._company) > 1 or any(other._is_broad for other in self._company)
        return has_rested or is_in_a_hand

    def meet(self, others: Iterable["Contact"]) -> None:
        """It has landed, and these were down already."""
        for other in others:
            is_near = QLineF(self.start, other.start).length() <= _HAND_SPAN
            if is_near and self.landed - other.landed <= TOGETHER:
                self._company.append(other)
                other._company.append(self)

    def update(self, at: QPointF, breadth: float, now: int) -> None:
        self.at, self.age = at, now - self.landed
        self._is_broad |= breadth > _BROADEST_FINGER
        self.is_void |= self._is_broad
        if not self.is_idle and QLineF(self.start, at).length() >= SLOP:
            self.has_travelled = True
