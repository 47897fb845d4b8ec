"""What a game says about itself, as data, so that the lobby and command line can build forms."""

from collections.abc import Mapping
from os import PathLike
from pathlib import PurePath

from tabletop.engine.errors import BadRequest
from tabletop.engine.textfile import as_path
from tabletop.engine.values import Level, Value
from tabletop.engine.words import as_text, find, fold, listed, pick, printable, quote, suggest

OptionValue = bool | int | str
Options = Mapping[str, OptionValue]

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")


class Option(Value, frozen=True):
    """A setting chosen before a game starts."""

    name: str
    label: str
    help: str
    default: OptionValue
    choices: tuple[OptionValue, ...] = (False, True)
    takes_file: bool = False
    """Whether the path of a player's own file may stand in place of a choice."""
    span: tuple[int, int] | None = None
    """The least and the most, if any whole number between them may stand in place of a choice."""
    folder: str = ""
    """If each choice has a `Brief`: where in the data folder a player keeps more of their own."""

    def as_stored(self, value: OptionValue) -> OptionValue:
        """A file is known by its name alone, so that a shared replay shows nobody's folders."""
        if value in self.choices or not self.takes_file:
            return value
        return f"./{printable(PurePath(str(value)).name)}"

    def parse(self, given: object) -> OptionValue:
        """The choice that `given` is or spells, or the path that it names."""
        if isinstance(self.default, bool):
            return self._parse_switch(given)
        if self.takes_file and isinstance(given, PathLike):
            path = str(as_path(given))
            return path if _names_a_file(path) else f"./{path}"
        spelled = {str(choice): choice for choice in self.choices}
        if (found := find(as_text(given), spelled)) is not None:
            return spelled[found]
        if self.takes_file and isinstance(given, str) and _names_a_file(given):
            return given
        if self.span is not None:
            return self._parse_number(given, *self.span)
        advice = suggest(as_text(given), list(spelled))
        or_file = " Or give the path of a file." if self.takes_file else ""
        raise BadRequest(f"The option {self.name} cannot be {quote(given)}. {advice}{or_file}")

    def _parse_number(self, given: object, least: int, most: int) -> int:
        numbers = {str(number): number for number in range(least, most + 1)}
        if (number := numbers.get(fold(as_text(given)))) is None:
            words = [quote(choice) for choice in self.choices if isinstance(choice, str)]
            allowed = listed([*words, f"a whole number from {least} to {most}"], "or")
            raise BadRequest(f"The option {self.name} is {allowed}, not {quote(given)}.")
        return number

    def _parse_switch(self, given: object) -> bool:
        word = fold(as_text(given))
        if word not in _YES + _NO:
            raise BadRequest(f"The option {self.name} is true or false, not {quote(given)}.")
        return word in _YES


def _names_a_file(text: str) -> bool:
    return any(mark in text for mark in "./\\")


class Brief(Value, frozen=True):
    """What anyone may know of an adventure before choosing it."""

    title: str
    story: str
    aim: str
    setting: str
    grade: str
    rank: tuple[int, int]
    """Its grade, counted from 1 for the easiest, and how many grades there are."""
    party: str
    """Whom it is written for, in words."""
    seats: tuple[int, int]
    """The fewest and most players that it is written for, with any game master."""


class Traits(Value, frozen=True):
    """A game's name, size and settings."""

    id: str
    title: str
    blurb: str
    minutes: tuple[int, int]
    seats: tuple[int, ...]
    """The player counts it allows."""
    levels: tuple[Level, ...]
    options: tuple[Option, ...] = ()
    revision: int = 1
    """Raised whenever `decide` changes its answer to some move."""
    master: str = ""
    """What the first seat is called, if it is a game master's, whose word decides a take-back."""
    secrets: bool = False
    """Whether anyone may know what others may not, so that the window needs its curtain."""

    @property
    def seat_range(self) -> str:
        """The player counts in words, such as `2 to 4`."""
        fewest, most = self.seats[0], self.seats[-1]
        return str(most) if fewest == most else f"{fewest} to {most}"

    @property
    def fixed_seats(self) -> int:
        """How many seats at the head of the table keep their place, whoever starts."""
        return 1 if self.master else 0

    @property
    def usual_level(self) -> Level:
        return "normal" if "normal" in self.levels else self.levels[0]

    def level(self, given: object) -> Level:
        """The computer level that `given` spells."""
        return pick(given, self.levels, f"{self.title} computer level")

    def settle(self, given: Mapping[str, object]) -> dict[str, OptionValue]:
        """Every option's value: checked if it was given, or else the default."""
        by_name = {option.name: option for option in self.options}
        chosen: dict[str, OptionValue] = {}
        for typed, value in given.items():
            name = pick(typed, list(by_name), f"{self.title} option")
            if name in chosen:
                raise BadRequest(f"The option {name} is given twice.")
            chosen[name] = by_name[name].parse(value)
        return {name: chosen.get(name, option.default) for name, option in by_name.items()}
