"""What the players have been taught already."""

from msgspec import Struct


class Learnt(Struct):
    wants_tips: bool = True
