"""What the heroes make of words: which of the board's places the story and the answers name."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from tabletop.games.dragonstrike.state import Clue, Known

_SECRET = re.compile(r"secret|\bhid|passage|hollow|\bunder\b|beneath|buried|loose|behind")
_TRAP = re.compile(r"\btrap|tread|keep off")
_WORD = re.compile(r"[^\W\d]{4,}")
_COMMON = {"room", "hall", "great", "high", "north", "south", "east", "west", "house", "black"}

# How much nearer a place seems for being named, in steps.
_IN_THE_STORY = 4
_IN_THE_AIM = 8
_IN_AN_ANSWER = 6
WITH_THE_GOAL = 18


class Hunches(NamedTuple):
    """All by the name of the place."""

    promising: dict[str, float]
    hollow: frozenset[str]
    """Said to have a secret passage or a cache."""
    trapped: frozenset[str]


def hunches(known: Known, wanted: tuple[str, ...]) -> Hunches:
    """`wanted` are the names of the things, people and subjects that the heroes still seek."""
    face = known.face
    places = tuple(dict.fromkeys(ground.place for ground in face.board.grounds if ground.place))
    return _hunches(places, face.story, face.aim, known.clues, wanted)


@lru_cache(maxsize=16)
def _hunches(
    places: tuple[str, ...], story: str, aim: str, clues: tuple[Clue, ...], wanted: tuple[str, ...]
) -> Hunches:
    keywords = {word for name in wanted for word in _words(name)}
    texts = [(story.casefold(), _IN_THE_STORY), (aim.casefold(), _IN_THE_AIM)]
    hollow, trapped = set(), set()
    for clue in clues:
        text = f"{clue.subject}. {clue.answer}".casefold()
        texts.append((text, WITH_THE_GOAL if keywords & _words(text) else _IN_AN_ANSWER))
        if _SECRET.search(text):
            hollow.update(_named(places, text))
        if _TRAP.search(text):
            trapped.update(_named(places, text))
    promising: dict[str, float] = {}
    for text, weight in texts:
        for place in _named(places, text):
            promising[place] = max(weight, promising.get(place, 0))
    return Hunches(promising, frozenset(hollow), frozenset(trapped))


def _named(places: tuple[str, ...], text: str) -> list[str]:
    """In full, or by a word that no other place has, as `the throne` names the Throne Room."""
    uses = Counter(word for place in places for word in _words(place))
    telling = {word for word in _words(text) if uses[word] == 1}
    return [
        place
        for place in places
        if re.search(rf"\b{re.escape(place.casefold())}\b", text) or telling & _words(place)
    ]


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold())) - _COMMON
