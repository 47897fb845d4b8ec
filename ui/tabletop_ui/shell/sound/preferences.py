"""What is remembered about sound."""

from typing import Annotated

from msgspec import Meta, Struct

LOUDEST = 10
LEAST_GAP = 10
"""In decibels: how far a breath must stand above the room, to be told from it."""

_MARGIN = 3
_WIDEST_RANGE = 20
"""In a very still room, talk is far above the quiet, and still must not count as a breath."""

_Decibels = Annotated[float, Meta(ge=-120, le=0)]


class Calibration(Struct, frozen=True):
    """What one microphone heard of the room, and of a breath."""

    microphone: str
    quiet: _Decibels
    blown: _Decibels

    def __post_init__(self) -> None:
        if self.blown - self.quiet < LEAST_GAP:
            raise ValueError("A breath cannot be told from the quiet")

    def strength(self, decibels: float) -> float:
        """Of a breath at this level: from 0 to 1."""
        calm, full = max(self.quiet + _MARGIN, self.blown - _WIDEST_RANGE), self.blown - _MARGIN
        return min(max((decibels - calm) / (full - calm), 0), 1)


class SoundPreferences(Struct):
    muted: bool = False
    volume: Annotated[int, Meta(ge=1, le=LOUDEST)] = 8
    blowing: Calibration | None = None
    """With none, the microphone is not used."""

    @property
    def gain(self) -> float:
        """Squared, so that the steps sound about even."""
        return 0 if self.muted else (self.volume / LOUDEST) ** 2
