"""Goals and cues as a file words them, such as `escort Wren to Shrine`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.engine.words import counted, listed, quote
from tabletop.games.dragonstrike.content import goals
from tabletop.games.dragonstrike.content.adventure import LONGEST_TIME
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.goals import OCCASIONS, Cue, Goal
from tabletop.games.dragonstrike.content.places import read_square
from tabletop.games.dragonstrike.content.sheet import Text, plain

_GOALS = (
    "recover", "slay", "rescue", "enter", "learn", "escort", "smash", "hold", "survive",
    "assemble", "speak",
)  # fmt: skip
_CUES = ("round", "near", "meet", "free")


@dataclass(frozen=True)
class Glossary:
    """All that an adventure has named, against which its phrases are read."""

    board: Board
    items: Sequence[str]
    monsters: Sequence[str]
    """Those whose names are theirs alone."""
    subjects: Sequence[str]
    breakables: Sequence[str]

    def goal(self, text: Text) -> Goal:
        verb, what = _verb(text)
        match verb.one_of(_GOALS, "goal"):
            case "recover":
                return goals.Recover(self.item(what))
            case "slay":
                return goals.Slay(what.one_of(self.monsters, "single monster called"))
            case "rescue":
                return goals.Rescue(self._captive(what))
            case "enter":
                return goals.Enter(self._place(what))
            case "learn":
                return goals.Learn(self.subject(what))
            case "speak":
                return goals.Speak(self.subject(what))
            case "escort":
                name, place = _split(what, "to", "escort Wren to Shrine", self.monsters)
                return goals.Escort(self._captive(name), self._place(place))
            case "smash":
                return goals.Smash(what.one_of(self.breakables, "object with blows called"))
            case "hold":
                place, rounds = _split(what, "for", "hold Bridge for 5", list(self.board.places))
                return goals.Hold(self._place(place), _rounds(rounds))
            case "survive":
                return goals.Hold("", _rounds(what))
            case _:
                return self._assembly(what)

    def cue(self, text: Text) -> Cue:
        verb, what = _verb(text)
        if plain(verb.words) in (occasion.split()[0] for occasion in OCCASIONS):
            return goals.First(text.one_of(OCCASIONS, "cue"))
        match verb.one_of((*_CUES, *_GOALS), "cue that starts with"):
            case "round":
                return goals.Round(what.number(1, LONGEST_TIME))
            case "near":
                return goals.Near(read_square(what, self.board))
            case "meet":
                return goals.Meet(what.one_of(self.monsters, "single monster called"))
            case "free":
                return goals.Free(self._captive(what))
            case _:
                return self.goal(text)

    def item(self, text: Text) -> str:
        return text.one_of(self.items, "quest item")

    def subject(self, text: Text) -> str:
        return text.one_of(self.subjects, "topic")

    def _captive(self, text: Text) -> str:
        return text.one_of(self.monsters, "single captive called")

    def _place(self, text: Text) -> str:
        return text.one_of(list(self.board.places), "room or place")

    def _assembly(self, text: Text) -> goals.Assemble:
        whole, rest = _split(text, "from", "assemble Scepter from Haft, Head", self.items)
        pieces, place = rest.parts(), ""
        if pieces and not _is_among(pieces[-1], self.items) and " in " in plain(pieces[-1].words):
            pieces[-1], where = _split(pieces[-1], "in", "Head in Forge", self.items)
            place = self._place(where)
        item, parts = self.item(whole), tuple(dict.fromkeys(map(self.item, pieces)))
        if len(parts) < 2 or item in parts:
            raise text.fault(f"{quote(item)} must be made of two or more other quest items.")
        return goals.Assemble(item, parts, place)


def in_words(cue: Cue) -> str:
    """Without a capital or a full stop."""
    match cue:
        case goals.Recover(name) | goals.Enter(name) | goals.Smash(name):
            return f"{type(cue).__name__.lower()} the {name}"
        case goals.Slay(name) | goals.Rescue(name) | goals.Meet(name) | goals.Free(name):
            return f"{type(cue).__name__.lower()} {name}"
        case goals.Learn(subject):
            return f"learn about “{subject}”"
        case goals.Speak(subject):
            return f"learn “{subject}” and open its door"
        case goals.Escort(name, place):
            return f"escort {name} to the {place}"
        case goals.Hold(place, rounds):
            return f"hold {f'the {place}' if place else 'out'} for {counted(rounds, 'round')}"
        case goals.Assemble(item, parts, place):
            where = f" in the {place}" if place else ""
            return f"join the {listed(parts)} into the {item}{where}"
        case goals.Round(number):
            return f"round {number} begins"
        case goals.Near(square):
            return f"a hero comes near {square}"
        case goals.First(occasion):
            return occasion


def _verb(text: Text) -> tuple[Text, Text]:
    first, _, rest = text.words.partition(" ")
    return text.part(first), text.part(rest)


def _split(text: Text, joint: str, example: str, known: Sequence[str]) -> tuple[Text, Text]:
    """A name may hold the joining word itself, so the split that leaves a known name is taken."""
    halves = [
        (text.part(text.words[: found.start()]), text.part(text.words[found.end() :]))
        for found in re.finditer(rf"(?<=\s){joint}(?=\s)", text.words, re.IGNORECASE)
    ]
    if not halves:
        raise text.fault(f'This needs the word "{joint}", as in "{example}".')
    return next((pair for pair in halves if _is_among(pair[0], known)), halves[0])


def _is_among(text: Text, names: Sequence[str]) -> bool:
    return plain(text.words) in map(plain, names)


def _rounds(text: Text) -> int:
    return text.part(re.sub(r"(?i) rounds?$", "", text.words)).number(1, LONGEST_TIME)
