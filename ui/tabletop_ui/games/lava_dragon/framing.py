"""Showing a person their choices: which way to turn the volcano, and when to close in."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tabletop.games.lava_dragon.volcano import Space
from tabletop_ui.games.lava_dragon.camera import HALF_DEPTH, SQUARE, Camera
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import polyline
from tabletop_ui.kit.presentation import CloseUp

_WORTH_A_TURN = 0.3
"""The share of a space that each quarter turn must bring into sight."""
_BARELY_HIDDEN = 0.2
_WORTH_CLOSING_IN = 1.12
_MARGIN = 20
_TOOLS = theme.TOUCH + theme.MARGIN
"""The width of the viewing tools, which lie over the right of the room."""


def best_turn(camera_after: Callable[[int], Camera], spaces: Collection[Space]) -> int:
    """In quarters. Turning is disorienting, so it must show a good deal more."""

    def nuisance(turn: int) -> float:
        camera = camera_after(turn)
        unseen = sum(map(camera.share_hidden, spaces)) + len(camera.hidden.intersection(spaces))
        return unseen + _WORTH_A_TURN * abs(turn)

    return min((0, 1, -1, 2), key=nuisance)


def turn_to_show(camera_after: Callable[[int], Camera], space: Space) -> int:
    """In quarters: the least that leaves it in plain sight, or else as much of it as can be."""

    def unseen(turn: int) -> tuple[bool, float]:
        camera = camera_after(turn)
        is_covered = space in camera.hidden or camera.space_under(camera.top(space)) != space
        return is_covered, max(camera.share_hidden(space), _BARELY_HIDDEN)

    return min((0, 1, -1, 2), key=unseen)


def close_up_on(camera: Camera, spaces: Collection[Space], room: QSizeF) -> CloseUp | None:
    """Until a space is a finger deep, or as near to that as keeps all of these in sight."""
    if not spaces or room.isEmpty():
        return None
    area = polyline(map(camera.top, spaces)).controlPointRect()
    area.adjust(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
    clear = room - QSizeF(_TOOLS, 0)
    for_a_finger = theme.TOUCH / (SQUARE if camera.above else 2 * HALF_DEPTH)
    scale = min(for_a_finger, _fitting(area.size(), clear))
    if scale < _fitting(camera.frame.size(), room) * _WORTH_CLOSING_IN:
        return None
    # The view stays as near to the middle of the board as it can, with a space to spare all round.
    middle, slack = area.center(), (clear / scale - area.size()) / 2
    across, down = (max(0, side - SQUARE) for side in (slack.width(), slack.height()))
    off = camera.frame.center() - middle
    x, y = min(max(off.x(), -across), across), min(max(off.y(), -down), down)
    return CloseUp((middle.x() + x + _TOOLS / 2 / scale, middle.y() + y), scale)


def sight_of(close_up: CloseUp | None, room: QSizeF) -> QRectF | None:
    """What a close-up shows, clear of the viewing tools."""
    if close_up is None:
        return None
    sight = QRectF(QPointF(), room / close_up.scale)
    sight.moveCenter(QPointF(*close_up.at))
    return sight.adjusted(0, 0, -_TOOLS / close_up.scale, 0)


def _fitting(size: QSizeF, room: QSizeF) -> float:
    return min(room.width() / size.width(), room.height() / size.height())
