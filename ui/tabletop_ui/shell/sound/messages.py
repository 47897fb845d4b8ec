"""What the window and the sound process say to each other, one line of JSON at a time."""

from typing import Literal

import msgspec
from msgspec import Struct

from tabletop_ui.kit.sounds import Effect

LEVELS_A_SECOND = 40
SILENCE = -90.0
"""The lowest level, in decibels."""

Lack = Literal["extra", "libraries", "process"]


class Message(Struct, frozen=True, tag=True):
    def line(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"


class Play(Message, frozen=True):
    effects: tuple[Effect, ...]
    gain: float
    sent: float
    """By the clock on the wall, so that what arrives late is not played late."""
    cuts_in: bool
    """Whether to drop the effects that are still waiting, as their animation has been dropped."""


class Hush(Message, frozen=True):
    pass


class Listen(Message, frozen=True):
    is_wanted: bool


class Status(Message, frozen=True):
    speaker: str | None = None
    microphone: str | None = None
    """The names of the system's usual devices, if it has any."""
    lack: Lack | None = None
    """What is missing, if devices cannot even be looked for."""
    cause: str = ""
    is_refused: bool = False
    """Whether the speaker would not open, the last time that it was tried."""


class Level(Message, frozen=True):
    """All that leaves the sound process of what the microphone hears."""

    decibels: float


Order = Play | Hush | Listen
Report = Status | Level
