"""How each side is shown: its name, its colour and its emblem."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainter

from tabletop.engine.players import Colour, Player
from tabletop.engine.sides import Side
from tabletop_ui.kit import theme
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import Point


class Team(NamedTuple):
    name: str
    colour: str
    mark: Colour | None = None
    """Of its player, if it has only one."""
    icon: str = ""

    def paint_emblem(self, painter: QPainter, centre: Point, radius: float) -> None:
        if self.mark is not None:
            paint_mark(painter, self.mark, centre, radius)
        else:
            paint_icon(painter, self.icon, centre, round(radius * 2.8), self.colour)


def teams_at(sides: Sequence[Side], players: Sequence[Player]) -> list[Team]:
    return [_team(side, players) for side in sides]


def _team(side: Side, players: Sequence[Player]) -> Team:
    if not side.seats:
        colour = theme.QUIET if players[0].colour in ("red", "pink") else theme.STOP
        return Team(side.name, colour, icon="fire")
    first = players[side.seats[0]]
    name, colour = side.name or first.name, theme.LIVERIES[first.colour].colour
    if len(side.seats) > 1:
        return Team(name, colour, icon="account-group")
    return Team(name, colour, first.colour)
