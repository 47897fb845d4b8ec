"""Where the knights' names go: each whole, in sight, and clear of the others."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from tabletop.engine.values import Seat
from tabletop_ui.kit.drawing import Tag
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.shapes import box_round, shifted

TAG_DROP = 26
"""From a knight's feet to his name."""

_OVERHEAD, _CHEST, _HALF_WIDTH = 90, 34, 22
_LINE = 30


class Name(NamedTuple):
    seat: Seat
    tag: Tag
    places: Sequence[Point]
    """The best first."""


def round_a_knight(tag: Tag, feet: Point, drop: float) -> list[Point]:
    aside = tag.bounds().width() / 2 + _HALF_WIDTH
    ways = (0, drop), (0, -_OVERHEAD), (-aside, -_CHEST), (aside, -_CHEST)
    further = (0, -_OVERHEAD - _LINE), (0, drop + _LINE)
    return [shifted(feet, *way) for way in (*ways, *further)]


def in_the_sky(tag: Tag, at: Point, sight: QRectF) -> list[Point]:
    """A line for each of four knights."""
    first = _inside(sight, tag, at)
    return [shifted(first, 0, line * _LINE) for line in (0, 1, -1, 2, -2, 3)]


def settled(
    names: Iterable[Name], knights: Sequence[Point], sight: QRectF
) -> Iterator[tuple[Name, Point]]:
    """`knights` are the feet of those who can be seen. The nearest name has the first choice."""
    bodies = [box_round(shifted(feet, 0, -_CHEST), 30, 50) for feet in knights]
    taken: list[QRectF] = []
    for name in sorted(names, key=lambda name: -name.places[0][1]):
        at = _clearest(name, taken, bodies, sight)
        taken.append(plate(name.tag, at))
        yield name, at


def plate(tag: Tag, at: Point) -> QRectF:
    """What it covers, without its shadow."""
    return tag.bounds().adjusted(5, 5, -5, -7).translated(*at)


def _clearest(
    name: Name, taken: Sequence[QRectF], bodies: Sequence[QRectF], sight: QRectF
) -> Point:
    def hidden(at: Point) -> tuple[int, int]:
        covers = plate(name.tag, at).intersects
        return sum(map(covers, taken)), sum(map(covers, bodies))

    # A name that is wholly out of sight stays with its knight.
    is_seen = plate(name.tag, name.places[0]).intersects(sight)
    return min((_inside(sight, name.tag, at) if is_seen else at for at in name.places), key=hidden)


def _inside(sight: QRectF, tag: Tag, at: Point) -> Point:
    box = tag.bounds()
    return (
        min(max(at[0], sight.left() - box.left()), sight.right() - box.right()),
        min(max(at[1], sight.top() - box.top()), sight.bottom() - box.bottom()),
    )
