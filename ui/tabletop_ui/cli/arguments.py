"""Players, computer levels and options, from the words that were typed."""

import re
from collections.abc import Mapping, Sequence
from typing import get_args

from tabletop.engine.errors import BadRequest
from tabletop.engine.game import AnyGame
from tabletop.engine.players import Player, named_players
from tabletop.engine.traits import Traits
from tabletop.engine.values import Level
from tabletop.engine.words import find, pick, quote

_WORD = re.compile(r"[A-Za-z]+")


def parse_players(traits: Traits, typed: Sequence[str]) -> tuple[Player, ...]:
    """A player for each `NAME[:LEVEL]`. With none, a person and enough computers to play."""
    seats = [_parse_player(traits, text) for text in typed] or _against_the_computer(traits)
    names, levels = zip(*seats, strict=True)
    return named_players(names, levels)


def _against_the_computer(traits: Traits) -> list[tuple[str, Level | None]]:
    """The person goes first, unless that seat is a game master's."""
    level = traits.usual_level
    seats: list[tuple[str, Level | None]]
    seats = [(f"Computer {number}", level) for number in range(1, traits.seats[0])]
    seats.insert(traits.fixed_seats, ("Player 1", None))
    return seats


def _parse_player(traits: Traits, text: str) -> tuple[str, Level | None]:
    name, colon, ending = text.rpartition(":")
    if colon and find(ending, get_args(Level)):
        return name, traits.level(ending)
    if not (name and _WORD.fullmatch(ending.rstrip())):
        return text, None
    # `Ben:expert` is far more often a wrong level than a person's name, so it is not guessed at.
    try:
        return name, traits.level(ending)
    except BadRequest as error:
        advice = "If the colon is part of the name, put a space after it."
        raise BadRequest(f"{error} {advice}") from error


def parse_levels(game: AnyGame, typed: str | None, options: Mapping[str, str]) -> list[Level]:
    """A level for each seat, from `LEVEL,LEVEL,...`.

    By default, the fewest seats; or for an adventure, the largest party that it is written for.
    """
    traits = game.traits
    if typed is not None:
        return [traits.level(word) for word in typed.replace(",", " ").split()]
    brief = game.brief(game.load(traits.settle(options)))
    return [traits.usual_level] * (brief.seats[1] if brief else traits.seats[0])


def parse_options(traits: Traits, typed: Sequence[str]) -> dict[str, str]:
    """Each `KEY=VALUE` under its option's own name. The game checks the values."""
    names = [option.name for option in traits.options]
    options: dict[str, str] = {}
    for text in typed:
        key, equals, value = text.partition("=")
        name = pick(key, names, f"{traits.title} option")
        if not equals:
            example = spell(traits.options[names.index(name)].choices[-1])
            raise BadRequest(f"The option {quote(text)} needs a value, as in {name}={example}.")
        if name in options:
            raise BadRequest(f"The option {name} is given twice.")
        options[name] = value.strip()
    return options


def spell(value: object) -> str:
    """An option's value as it is typed."""
    return str(value).lower() if isinstance(value, bool) else str(value)
