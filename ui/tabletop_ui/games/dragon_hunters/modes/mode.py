"""What every phase's mode has in common."""

from typing import TypeVar

from PySide6.QtCore import QRectF

from tabletop.engine.values import Move
from tabletop.games.dragon_hunters.state import View
from tabletop_ui.games.dragon_hunters.places import extent, square_at
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import CloseUp, GameScene, Prompt, Target
from tabletop_ui.kit.sprite import Sprites

_M = TypeVar("_M", bound=Move)


class Mode:
    """It lasts for one frame, and holds only what the actor has selected. This one just watches."""

    gives_odds = False
    """Whether its own marks show the odds that matter."""

    def __init__(self, scene: GameScene[View]) -> None:
        self.scene, self.board = scene, scene.frame.view.board

    def offered(self, kind: type[_M]) -> list[_M]:
        return [move for move in self.scene.frame.moves if isinstance(move, kind)]

    def changed(self) -> None:
        """Something was selected."""
        self.scene.reprompted.emit()

    def prompt(self) -> Prompt | None:
        return None

    def sprites(self) -> Sprites:
        return iter(())

    def targets(self) -> list[Target]:
        return []

    def tap(self, at: Point) -> bool:
        """Whether the tap meant something in this phase."""
        return False

    def focus(self) -> QRectF | None:
        return None

    def close_up(self) -> CloseUp | None:
        return None

    def overview(self) -> QRectF | None:
        return None

    def around_the_targets(self) -> QRectF:
        return extent((square_at(target.at) for target in self.targets()), 1.5)
