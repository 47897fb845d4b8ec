"""What the people's fingers, mouse and keys are doing, gathered into a hand for each station."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable

from tabletop.engine.run import Button, Hand, Spot
from tabletop_ui.kit.keys import Control


class Hands:
    """A control is down for as long as any source holds it: a key, a finger, a mouse button."""

    def __init__(self, stations: Iterable[int]) -> None:
        self.stations = tuple(stations)
        self.steered: dict[int, Spot] = {}
        self.hovering: dict[int, Spot] = {}
        self.efforts: dict[int, float] = {}
        """Of those whose breath a microphone is measuring."""
        self._down: dict[Hashable, tuple[int, Control]] = {}
        self._pressed: dict[int, set[Button]] = defaultdict(set)

    def press(self, source: Hashable, station: int, control: Control) -> None:
        self._down[source] = station, control
        if control == "act" or control == "call":
            self._pressed[station].add(control)

    def release(self, source: Hashable) -> None:
        self._down.pop(source, None)

    def release_all(self) -> None:
        """For when releases may go unheard, as they do once the focus is elsewhere."""
        self._down.clear()
        self._pressed.clear()

    def take(self) -> dict[int, Hand]:
        """The hands for one step. A press is given once, even if it was over before the step."""
        hands = {station: self._hand(station) for station in self.stations}
        self._pressed.clear()
        return hands

    def _hand(self, station: int) -> Hand:
        down = {control for at, control in self._down.values() if at == station}
        x, y = ("right" in down) - ("left" in down), ("down" in down) - ("up" in down)
        length = math.hypot(x, y) or 1
        buttons: tuple[Button, ...] = ("act", "call")
        return Hand(
            self.steered.get(station),
            None if station in self.steered else self.hovering.get(station),
            (x / length, y / length),
            frozenset(self._pressed[station]),
            frozenset(button for button in buttons if button in down),
            self.efforts.get(station, 1),
        )
