"""Where a tip lies: clear of the board, and of the panels that are played with."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.shell.table.screen import TableScreen
from tabletop_ui.shell.teaching.tip_card import TipCard

_SLIVER = 44
"""Less than this of a panel, left showing beside a card, would be half a line of its words."""
_LATEST = 92
"""How far down the log its newest entry reaches, if that has two lines."""


class Place(NamedTuple):
    box: QRect
    is_tight: bool


def place_for(card: TipCard, screen: TableScreen) -> Place:
    """The first place that hides nothing needed, or else the one that hides least."""
    needed = [_in_sight(part, screen) for part in (screen.pane, *screen.panels[1:])]
    result = _own_result(screen)

    def harm(place: Place) -> tuple[int, bool]:
        lost = _area(place.box) - _area(place.box & screen.rect())
        return lost + sum(_area(place.box & part) for part in needed), place.box.intersects(result)

    return min(_places(card, screen), key=harm)


def _own_result(screen: TableScreen) -> QRect:
    """The head of the log, while it tells the tip's reader what came of their last move."""
    frame, log = screen.scene.frame, _in_sight(screen.log, screen)
    if screen.viewpoint.table.head.seat != frame.actor:
        return QRect()
    return log & QRect(log.left(), log.top(), log.width(), theme.enlarged(_LATEST))


def _places(card: TipCard, screen: TableScreen) -> Iterator[Place]:
    """On the log; on the log and the end of the timeline; or on the list of players."""
    log, players = (_in_sight(panel, screen) for panel in (screen.log, screen.panels[0]))
    foot = screen.bar.geometry().bottom()
    if not log.isEmpty():
        for is_tight, bottom in ((False, log.bottom()), (True, log.bottom()), (True, foot)):
            box = QRect(QPoint(), card.size_in(log.size(), is_tight))
            box.moveBottomRight(QPoint(log.right(), bottom))
            if box.top() >= log.top():
                yield Place(_leaving_no_sliver(box, log), is_tight)
    # The panels may have been scrolled, so this is wherever the first in sight begins.
    first = players if not players.isEmpty() else _in_sight(screen.panels[-1], screen)
    for is_tight in (False, True):
        box = QRect(first.topLeft(), card.size_in(first.size(), is_tight))
        yield Place(_leaving_no_sliver(box, first), is_tight)
    # With no room there either, it hides the header's buttons sooner than any part of the game.
    box = QRect(first.topLeft(), card.size_in(first.size(), True))
    box.moveTop(max(theme.GAP // 2, first.bottom() + theme.GAP - box.height()))
    yield Place(box, True)


def _leaving_no_sliver(box: QRect, panel: QRect) -> QRect:
    left_over = box.top() - panel.top(), panel.bottom() - box.bottom()
    above, below = (gap if 0 < gap < theme.enlarged(_SLIVER) else 0 for gap in left_over)
    return box.adjusted(0, -above, 0, below)


def _in_sight(part: QWidget, screen: TableScreen) -> QRect:
    def box(widget: QWidget) -> QRect:
        return QRect(widget.mapTo(screen, QPoint()), widget.size())

    return box(part) & box(screen.spread)


def _area(box: QRect) -> int:
    return box.width() * box.height()
