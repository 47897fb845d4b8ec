"""What is remembered about sound."""

from msgspec import Struct


class SoundPreferences(Struct):
    muted: bool = False
