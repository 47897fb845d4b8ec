"""The names of places inside a view, such as `board.knights[0]`. They are matched, never run."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from tabletop.engine.errors import BadRequest
from tabletop.engine.words import listed, quote
from tabletop.review.parts import parts

Path = tuple[str, ...]
"""The names that lead to a place. In a pattern, `*` and `[*]` each stand for any one name."""

_NAME = r'\w+|\*|\[(?:"(?:[^"\\]|\\.)*"|[^]["])+\]'
_PATH = re.compile(rf"(?:{_NAME})(?:\.(?:\w+|\*)|(?=\[)(?:{_NAME}))*")
_ANY = ("*", "[*]")
_VIEWS_SAMPLED = 16


def spelled(path: Path) -> str:
    return "".join(name if name[0] == "[" else f".{name}" for name in path).removeprefix(".")


def is_match(wanted: str, name: str) -> bool:
    """Letter case and spaces make no difference."""
    return wanted == name or wanted in _ANY or _plain(wanted) == _plain(name)


def find_path(typed: str, views: Sequence[object]) -> Path:
    """The pattern that was typed, if any of the views has such a place. Raises `BadRequest`."""
    text = typed.strip()
    if not _PATH.fullmatch(text):
        example = f" such as {_outermost(views[-1])[0]}"
        raise BadRequest(f"{quote(typed)} is not a path. Give names, dots and brackets,{example}.")
    pattern = tuple(re.findall(_NAME, text))
    for view in reversed(views):
        if (found := _as_in(view, pattern)) is not None:
            return found
    raise BadRequest(f"There is no path {quote(text)}. {_suggestion(pattern, views)}")


def _plain(name: str) -> str:
    return name.casefold().replace(" ", "")


def _as_in(value: object, pattern: Path) -> Path | None:
    """The pattern as `value` spells it, if it leads anywhere."""
    if not pattern:
        return ()
    wanted = pattern[0]
    for name, inner in parts(value):
        if is_match(wanted, name) and (rest := _as_in(inner, pattern[1:])) is not None:
            return (wanted if wanted in _ANY else name, *rest)
    return None


def _suggestion(pattern: Path, views: Sequence[object]) -> str:
    """The nearest path, allowing for a slip, a missing beginning, or an item that never was."""
    sample = [*views[:: max(1, len(views) // _VIEWS_SAMPLED)], views[-1]]
    shapes = sorted(
        {shape for view in sample for shape in _shapes(view, ())}, key=lambda s: (len(s), s)
    )
    endings: dict[str, Path] = {}
    for shape in shapes:
        for start in range(len(shape)):
            endings.setdefault(spelled(shape[start:]), shape)
    typed = spelled(tuple("[*]" if name[0] == "[" else name.casefold() for name in pattern))
    for near in get_close_matches(typed, endings, n=1, cutoff=0.7):
        keys = (name for name in pattern if name[0] == "[")
        exact = tuple(next(keys, name) if name == "[*]" else name for name in endings[near])
        is_there = any(_as_in(view, exact) for view in sample)
        return f'Did you mean "{spelled(exact if is_there else endings[near])}"?'
    return f"Paths begin with {listed(_outermost(views[-1]), 'or')}."


def _shapes(value: object, path: Path) -> Iterator[Path]:
    """The paths inside `value`, with `[*]` for every key. One item of each type stands for all."""
    sampled = set()
    for name, inner in parts(value):
        general = "[*]" if name[0] == "[" else name
        if (general, type(inner)) not in sampled:
            sampled.add((general, type(inner)))
            yield (*path, general)
            yield from _shapes(inner, (*path, general))


def _outermost(view: object) -> list[str]:
    return [name for name, _ in parts(view)]
