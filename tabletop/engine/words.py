"""Matching what people type, and small pieces of English."""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import TypeVar

from tabletop.engine.errors import BadRequest

_Name = TypeVar("_Name", bound=str)
_LONGEST_QUOTE = 60
_WAYS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def fold(text: str) -> str:
    """A key that is the same for a name in any letter case or Unicode form.

    Invisible characters and extra spaces make no difference either.
    """
    if not text.isascii():
        visible = "".join(c for c in text if unicodedata.category(c) != "Cf")
        text = unicodedata.normalize("NFKC", visible)
    return " ".join(text.casefold().split())


def as_text(value: object) -> str:
    """`str(value)`, even for a number too long or a list too deep for Python to write out."""
    try:
        return str(value)
    except (ValueError, RecursionError):
        return f"a huge {type(value).__name__}"


def find(typed: str, known: Iterable[_Name]) -> _Name | None:
    """The one of `known` that `typed` spells, in any letter case."""
    key = fold(typed)
    return next((name for name in known if fold(name) == key), None)


def pick(typed: object, known: Sequence[_Name], kind: str) -> _Name:
    """Like `find`, but a miss is refused, with a suggestion if it was near."""
    found = find(typed, known) if isinstance(typed, str) else None
    if found is None:
        raise BadRequest(f"There is no {kind} {quote(typed)}. {suggest(as_text(typed), known)}")
    return found


def suggest(typed: str, known: Sequence[str]) -> str:
    """A sentence that offers the nearest of `known`, or else all of them."""
    by_key = {fold(name): name for name in known}
    if near := get_close_matches(fold(typed[:_LONGEST_QUOTE]), by_key, n=1):
        return f"Did you mean {quote(by_key[near[0]])}?"
    return f"Choose {listed(known, 'or')}." if known else "There are none to choose from."


def quote(value: object) -> str:
    """A user's value, cut short, with anything unprintable spelled out."""
    text = printable(as_text(value)[: _LONGEST_QUOTE + 1])
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}…"'


def is_control(character: str) -> bool:
    """Whether `character` would steer a terminal or a layout instead of showing in it."""
    overrides_direction = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return overrides_direction or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def printable(text: str) -> str:
    """`text` with its control characters written as escapes."""
    return "".join(ascii(c)[1:-1] if is_control(c) else c for c in text)


def listed(items: Sequence[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def counted(count: int, noun: str) -> str:
    """`1 step`, `2 steps`, `3 cities`."""
    return f"{count:,} {noun if count == 1 else _plural(noun)}"


def capital(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the names in them alone."""
    return words[:1].upper() + words[1:]


def uncapital(words: str) -> str:
    """To go inside a sentence."""
    return words[:1].lower() + words[1:]


def compass(east: float, north: float) -> str:
    """The nearest of the eight ways, such as `south-west`."""
    return _WAYS[eighth(east, north)]


def eighth(east: float, north: float) -> int:
    """The number of that way, clockwise from 0 for north."""
    return round(math.atan2(east, north) / math.tau * len(_WAYS)) % len(_WAYS)


def _plural(noun: str) -> str:
    return f"{noun[:-1]}ies" if noun.endswith("y") and noun[-2] not in "aeiou" else f"{noun}s"
