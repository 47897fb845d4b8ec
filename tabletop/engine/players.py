"""Who sits at a table, and the checks on their names."""

import unicodedata
from collections.abc import Sequence
from typing import Literal, get_args

from tabletop.engine.errors import BadRequest
from tabletop.engine.traits import Traits
from tabletop.engine.values import Audience, Level, Value
from tabletop.engine.words import fold, is_control, quote

Colour = Literal["blue", "green", "pink", "yellow", "white", "red"]
Edge = Literal["bottom", "left", "top", "right"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
EDGES: tuple[Edge, ...] = get_args(Edge)
LONGEST_NAME = 40
LONGEST_TITLE = 80


class Player(Value, frozen=True):
    """The person or computer in a seat."""

    name: str
    colour: Colour
    computer: Level | None = None
    edge: Edge = "bottom"
    """The side of a tablet lying flat that their prompt turns to face."""


def named_players(names: Sequence[object], levels: Sequence[Level | None]) -> tuple[Player, ...]:
    """Players in the standard colours, a level or None for each name."""
    return tuple(
        Player(clean_name(name), COLOURS[seat % len(COLOURS)], level)
        for seat, (name, level) in enumerate(zip(names, levels, strict=True))
    )


def check_players(traits: Traits, players: Sequence[Player]) -> None:
    """Refuse a number of players that the game cannot seat, or two that cannot be told apart."""
    if len(players) not in traits.seats:
        raise BadRequest(f"{traits.title} is for {traits.seat_range} players, not {len(players)}.")
    for seat, player in enumerate(players):
        name = clean_name(player.name)
        if any(fold(other.name) == fold(name) for other in players[:seat]):
            raise BadRequest(f"Two players are called {quote(name)}. Each needs their own name.")
        if any(other.colour == player.colour for other in players[:seat]):
            raise BadRequest(f"Two players are {player.colour}. Each needs their own colour.")
        if player.computer is not None:
            traits.level(player.computer)


def clean_name(name: object) -> str:
    """A player's name without the spaces round it. Refuses one that could not be shown."""
    cleaned = _clean_label(name, "player's name", LONGEST_NAME)
    if fold(cleaned) == Audience.ALL.value:
        raise BadRequest(f"No player can be called {quote(cleaned)}: that word means everyone.")
    return cleaned


def clean_title(title: object) -> str:
    """A table's name without the spaces round it. Refuses one that could not be shown."""
    return _clean_label(title, "table's name", LONGEST_TITLE)


def _clean_label(label: object, what: str, longest: int) -> str:
    if not isinstance(label, str):
        raise BadRequest(f"A {what} must be text, not {type(label).__name__}.")
    label = label.strip()
    if len(label) > longest:
        raise BadRequest(f"A {what} can have {longest} characters at most: {quote(label)}.")
    if all(unicodedata.category(c) in ("Cf", "Zs") for c in label):
        raise BadRequest(f"A {what} cannot be empty.")
    if any(map(is_control, label)):
        raise BadRequest(f"A {what} cannot hold line breaks or control codes: {quote(label)}.")
    return label
