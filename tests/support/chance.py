"""Chance that a test writes out in advance."""

from tabletop.engine.chance import Chance


class ScriptedChance(Chance):
    """Gives these numbers in order, whichever stream asks. One draw too many fails the test."""

    def __init__(self, *numbers: int) -> None:
        self.left = list(numbers)

    def below(self, stream: str, limit: int) -> int:
        assert self.left, f"The script has no number left for the stream {stream}."
        number = self.left.pop(0)
        assert 0 <= number < limit, f"The stream {stream} cannot give {number}."
        return number
