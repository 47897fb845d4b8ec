"""The names of the sounds. The sound process imports this, so it imports nothing of ours."""

from typing import Literal, NamedTuple

Sound = Literal[
    "dice", "step", "piece", "tile", "card", "gem",
    "swish", "hit", "clang", "spell", "sparkle", "fire", "door", "locked",
    "roar", "growl", "wings", "bite",
    "splash", "gust", "lava", "climb", "fall", "crash",
    "points", "count", "go", "whistle", "tick", "tock", "edge", "goal",
    "win", "loss", "refusal",
]  # fmt: skip


class Effect(NamedTuple):
    sound: Sound
    at: int = 0
    """In milliseconds, from the beginning of the animation that it goes with."""
