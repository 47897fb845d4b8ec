"""`log`: a game, an event a line. It is given a viewer's outline, so it can show no secret.

Motion is left out unless it is asked for, but keeps its step numbers, which `render --at` takes.
"""

from collections.abc import Sequence

from msgspec import UNSET

from tabletop.engine.motion import Motion
from tabletop.review.diff import Change
from tabletop.review.outline import Outline
from tabletop.review.paths import Path, spelled
from tabletop_ui.cli.terminal import say, say_json


def print_log(
    outline: Outline,
    *,
    kinds: Sequence[str],
    paths: Sequence[str],
    with_changes: bool,
    as_json: bool,
) -> None:
    """An event is printed if it is of any of the kinds, and changed any of the paths."""
    wanted = {outline.find_kind(kind) for kind in kinds}
    patterns = [outline.find_path(path) for path in paths]
    print_step = _print_json if as_json else _print_text
    for position in range(1, outline.end + 1):
        if wanted and outline.kind(position) not in wanted:
            continue
        if isinstance(outline.event(position), Motion) and not (wanted or patterns):
            continue
        changed = _changes_within(outline, position, patterns) if patterns else None
        if changed != []:
            print_step(outline, position, outline.changes(position) if with_changes else changed)


def _changes_within(outline: Outline, position: int, patterns: Sequence[Path]) -> list[Change]:
    found = (change for pattern in patterns for change in outline.changes(position, pattern))
    return list({str(change): change for change in found}.values())


def _print_text(outline: Outline, position: int, changed: list[Change] | None) -> None:
    width = len(str(outline.end))
    say(f"{position:>{width}}  {outline.sentence(position).text}")
    for change in changed or ():
        say(f"{'':{width}}    {change}")


def _print_json(outline: Outline, position: int, changed: list[Change] | None) -> None:
    sentence = outline.sentence(position)
    line = {
        "step": position,
        "round": outline.round_at(position),
        "seat": sentence.seat,
        "text": sentence.text,
        "event": outline.event(position),
    }
    say_json(line if changed is None else {**line, "changes": list(map(_as_json, changed))})


def _as_json(change: Change) -> dict[str, object]:
    fields = {"path": spelled(change.path), "old": change.old, "new": change.new}
    return {name: value for name, value in fields.items() if value is not UNSET}
