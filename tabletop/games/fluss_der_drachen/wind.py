"""From a hand to the wind in the sail: the straw, and the breath behind it."""

from math import hypot

from tabletop.engine.run import Hand
from tabletop.games.fluss_der_drachen.river import Point

TOP_SPEED = 170.0
"""Of the ship in open water under a full wind, in millimetres a second."""
DRAG = 1.7
"""The share of its speed that it loses a second. It drifts for its speed divided by this."""
STILL = 30.0
"""Below this speed it counts as stopped, and "Ratzfatz" can be called."""

OVERHEAD, NEAR, FAR, OUT_OF_REACH = 5.0, 20.0, 55.0, 190.0
"""Distances from the straw to the mast. The wind is at its strongest from `NEAR` to `FAR`.

Closer in, the straw blows down on the ship, so a finger that crosses it does not fling it about.
"""
KEY_GAP = 42.0
"""Where the keys hold the straw."""
_KEY_SWELL = 0.22
"""The seconds that a key takes to raise a full wind, so that a tap is a small puff."""

_LUNGFUL, _INHALING = 3.2, 1.2
"""The seconds of blowing in a full breath, and those that it takes to draw one."""
_FLAGGING, _LAST_GASP = 0.3, 0.4
"""Below so much breath the wind drops, to this share of its strength with none."""

CALM: Point = (0.0, 0.0)


def strength_at(gap: float) -> float:
    """Of the wind from a straw so far from the mast: from 0 to 1."""
    rising = (gap - OVERHEAD) / (NEAR - OVERHEAD)
    fading = (OUT_OF_REACH - gap) / (OUT_OF_REACH - FAR)
    return max(min(rising, fading, 1), 0)


def gap_for(strength: float) -> float:
    """How far off to hold the straw for a wind of this strength."""
    return OUT_OF_REACH - strength * (OUT_OF_REACH - FAR)


class Straw:
    """It always points at the sail, and never touches it."""

    def __init__(self) -> None:
        self.breath = 1.0
        self.gap = KEY_GAP
        self.wind = CALM
        self._swell = 0.0

    def blow(self, hand: Hand, mast: Point, seconds: float) -> None:
        is_keyed = hand.at is None and any(hand.push)
        self._swell = min(self._swell + seconds / _KEY_SWELL, 1) if is_keyed else 0
        if hand.at is not None:
            x, y = mast[0] - hand.at[0], mast[1] - hand.at[1]
            self.gap = min(hypot(x, y), OUT_OF_REACH)
            strength = strength_at(self.gap)
        elif is_keyed:
            (x, y), strength, self.gap = hand.push, self._swell, KEY_GAP
        else:
            x = y = strength = 0
        strength *= hand.effort
        if strength == 0:
            self.breath = min(self.breath + seconds / _INHALING, 1)
            self.wind = CALM
            return
        self.breath = max(self.breath - seconds / _LUNGFUL, 0)
        strength *= _LAST_GASP + (1 - _LAST_GASP) * min(self.breath / _FLAGGING, 1)
        self.wind = x * strength / hypot(x, y), y * strength / hypot(x, y)
