"""The contract between the shell and a game's looks. A game is given views, and nothing else.

Every part of the contract can be imported from here.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from tabletop.engine.players import Player
from tabletop.engine.values import Seat
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.frame import Frame, V
from tabletop_ui.kit.game_panel import GamePanel
from tabletop_ui.kit.game_scene import AnyScene, GameScene
from tabletop_ui.kit.places import Carried, CloseUp, Episode, PeekSpot, Target
from tabletop_ui.kit.prompt import Choice, Prompt, Tray, WordsWanted
from tabletop_ui.kit.reader import Reader
from tabletop_ui.kit.soundtrack import Soundtrack
from tabletop_ui.kit.teacher import Teacher

__all__ = [
    "AnyPresentation",
    "AnyScene",
    "Carried",
    "Choice",
    "CloseUp",
    "Episode",
    "Frame",
    "GamePanel",
    "GameScene",
    "PeekSpot",
    "Presentation",
    "Prompt",
    "Standing",
    "Target",
    "Tray",
    "V",
    "WordsWanted",
]


@dataclass(frozen=True)
class Standing:
    """A player's line on the result screen."""

    seat: Seat
    figures: Sequence[tuple[str, str]]
    """A heading and a value for each column."""


class Presentation(Protocol[V]):
    """How one game looks and sounds, and how it is taught and read out."""

    soundtrack: Soundtrack[V] = Soundtrack()
    teacher: Teacher = Teacher()
    reader: Reader[V] = Reader()

    def scene(self, players: Sequence[Player], frame: Frame[V], /) -> GameScene[V]: ...

    def panels(self, scene: GameScene[V], /) -> Sequence[GamePanel[V]]: ...

    def banner(self, scene: GameScene[V], /) -> GamePanel[V] | None:
        """A strip along the top of the board, if the game has one."""
        return None

    def portrait(self, view: V, seat: Seat, player: Player, /) -> Drawing:
        """A round picture of the player, 22 units in radius, about the origin."""

    def small_secret(self, view: V, seat: Seat, /) -> Drawing | None:
        """What the seat's peek spot shows, from the seat's own view. No scene ever holds it."""
        return None

    def standings(self, view: V, /) -> Sequence[Standing]:
        """A finished game's breakdown, best first."""


AnyPresentation = Presentation[Any]
