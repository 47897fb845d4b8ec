"""What depends on how the board is being looked at."""

import math

from PySide6.QtWidgets import QGraphicsScene

from tabletop_ui.kit import theme
from tabletop_ui.kit.board_view import BoardView
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import AnyScene, Target


def target_under_finger(scene: AnyScene, at: Point) -> Target | None:
    """The nearest that a fingertip would cover, however small the board is shown."""
    reach = theme.TOUCH / 2 / _view(scene).scale_now
    near = (each for each in scene.targets() if math.dist(at, each.at) <= reach)
    return min(near, key=lambda target: math.dist(at, target.at), default=None)


def middle_of_the_view(scene: QGraphicsScene) -> Point:
    middle = _view(scene).in_sight.center()
    return middle.x(), middle.y()


def kept_in_sight(scene: QGraphicsScene, label: Drawing, at: Point) -> Point:
    """The nearest place at which all of a drawing that keeps its size is seen."""
    view, box = _view(scene), label.bounds()
    seen, scale = view.in_sight, view.scale_now
    return (
        _between(seen.left() - box.left() / scale, at[0], seen.right() - box.right() / scale),
        _between(seen.top() - box.top() / scale, at[1], seen.bottom() - box.bottom() / scale),
    )


def _between(least: float, wanted: float, most: float) -> float:
    return min(max(wanted, least), most) if least <= most else (least + most) / 2


def _view(scene: QGraphicsScene) -> BoardView:
    view = scene.views()[0]
    assert isinstance(view, BoardView)
    return view
