"""What every game's panels have in common."""

from collections.abc import Sequence
from typing import Generic

from PySide6.QtCore import QSize

from tabletop_ui.kit import theme
from tabletop_ui.kit.frame import Frame, V
from tabletop_ui.kit.game_scene import GameScene
from tabletop_ui.kit.magnified import Magnified


class GamePanel(Magnified, Generic[V]):
    """A card beside the board."""

    def __init__(self, scene: GameScene[V]) -> None:
        super().__init__()
        self.scene = scene
        self.players = scene.players
        self.column = QSize(theme.SIDE_COLUMN, theme.FIRST_WINDOW[1])
        """The room that all the panels share, in their own units."""

    @property
    def frame(self) -> Frame[V]:
        return self.scene.frame_beside

    def refresh(self) -> None:
        """The scene has a new frame."""
        self.update()

    def describe(self) -> Sequence[str]:
        """What it shows, a sentence each, for whoever cannot see it."""
        return ()
