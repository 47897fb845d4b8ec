"""The lines of the list of moves, and how a long list is filed and searched."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from tabletop.engine.words import counted, fold
from tabletop_ui.kit.pointer import Pointer

SHORT = 12
"""So many lines are quicker to hear through than to look up."""


@dataclass(frozen=True)
class Entry:
    """Something to do, a further page, or with neither only something to read.

    There may be hundreds, so what is costly is worked out only for those that are looked at.
    """

    label: str
    act: Callable[[], object] | None = None
    inside: Callable[[], Sequence["Entry"]] | None = None
    describe: Callable[[], str] = str
    pointer: Callable[[], Pointer | None] = lambda: None
    headings: Sequence[str] = ()
    """What it is filed under in a long list, from the broadest down."""
    stays_open: bool = False
    """Whether its page outlasts a change to the table."""

    @cached_property
    def detail(self) -> str:
        return self.describe()


def saying(words: str) -> Callable[[], str]:
    return partial(str, words)


def filed(entries: Sequence[Entry]) -> list[Entry]:
    """If they are many, those that share a heading are folded into one line.

    A heading that covers everything there is to do would only be one more key to press.
    """
    if len(entries) <= SHORT:
        return list(entries)
    groups: dict[str | int, list[Entry]] = {}
    for index, entry in enumerate(entries):
        key = entry.headings[0] if entry.headings else index
        groups.setdefault(key, []).append(replace(entry, headings=entry.headings[1:]))
    headed = [key for key in groups if isinstance(key, str)]
    if len(headed) == 1 and all(entry.headings or not entry.act for entry in entries):
        return filed([replace(entry, headings=entry.headings[1:]) for entry in entries])
    return [_folder(str(key), group) if group[1:] else group[0] for key, group in groups.items()]


def matching(entries: Iterable[Entry], typed: str) -> list[Entry]:
    """Those in which each typed word begins some word. Whole words of a label count for most."""
    wanted = _words(typed)

    def begun_in(*texts: str) -> bool:
        words = _words(" ".join(texts))
        return all(any(word.startswith(start) for word in words) for start in wanted)

    found = (each for each in entries if begun_in(each.label, *each.headings, each.detail))
    return sorted(
        found, key=lambda each: (not wanted <= _words(each.label), not begun_in(each.label))
    )


def _folder(heading: str, entries: Sequence[Entry]) -> Entry:
    count = saying(counted(len(entries), "choice"))
    return Entry(heading, inside=lambda: entries, describe=count, pointer=partial(_shared, entries))


def _shared(entries: Sequence[Entry]) -> Pointer | None:
    """The first one's pointer, if they are all made in one place."""
    first, others = entries[0].pointer(), (entry.pointer() for entry in entries[1:])
    return first if first and all(other and other.at == first.at for other in others) else None


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", fold(text)))
