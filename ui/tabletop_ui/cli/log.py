"""`log`: a game, an event a line. It is given a viewer's timeline, so it can show no secret.

Motion is left out, but keeps its step numbers, which `render --at` takes.
"""

from tabletop.engine.timeline import Timeline
from tabletop.review.diff import Change, changes
from tabletop_ui.cli.terminal import say, say_json


def print_log(timeline: Timeline, *, with_changes: bool, as_json: bool) -> None:
    print_step = _print_json if as_json else _print_text
    for position in timeline.told[1:]:
        print_step(timeline, position, _changes_at(timeline, position) if with_changes else None)


def _changes_at(timeline: Timeline, position: int) -> list[Change]:
    return changes(timeline.view(position - 1), timeline.view(position))


def _print_text(timeline: Timeline, position: int, changed: list[Change] | None) -> None:
    width = len(str(timeline.end))
    say(f"{position:>{width}}  {timeline.sentence(position).text}")
    for change in changed or ():
        say(f"{'':{width}}    {change}")


def _print_json(timeline: Timeline, position: int, changed: list[Change] | None) -> None:
    sentence = timeline.sentence(position)
    line = {
        "step": position,
        "round": timeline.round_at(position),
        "seat": sentence.seat,
        "text": sentence.text,
        "event": timeline.sighting(position),
    }
    say_json(line if changed is None else {**line, "changes": changed})
