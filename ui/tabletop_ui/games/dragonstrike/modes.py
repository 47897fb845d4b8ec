"""A mode is what taps mean just now. This one, which the others extend, only watches."""

from collections.abc import Callable, Sequence

from tabletop.engine.players import Player
from tabletop.engine.values import MASTER
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.figures import Name
from tabletop.games.dragonstrike.state import Known, View
from tabletop_ui.kit.presentation import GameScene, Prompt, Target, Tray
from tabletop_ui.kit.sprite import Sprites

Aim = Square | Edge


def can_be_heard(players: Sequence[Player], move: moves.Listed) -> bool:
    """No computer hears a question asked aloud, and an `easy` one cannot read a Feat."""
    level = players[MASTER].computer
    if isinstance(move, moves.ProposeFeat):
        return level != "easy"
    return not (level and move == moves.Ask())


class Mode:
    """It holds a selection and nothing of the game, and is made anew for each frame."""

    def __init__(self, scene: GameScene[View], changed: Callable[[], None]) -> None:
        self.scene = scene
        self.changed = changed
        """To be called when the selection has changed."""

    @property
    def view(self) -> View:
        return self.scene.frame.view

    @property
    def known(self) -> Known:
        return self.view.known

    @property
    def figure(self) -> Name | None:
        """The one that the panels show and the view follows."""
        return self.known.turn.figure if self.known.turn else None

    def can_be_heard(self, move: moves.Listed) -> bool:
        return can_be_heard(self.scene.players, move)

    def prompt(self) -> Prompt | None:
        return None

    def tray(self) -> Tray | None:
        return None

    def tap(self, square: Square, edge: Edge | None) -> bool:
        """With the door or portcullis under the finger, if any. Says whether it meant anything."""
        return False

    def targets(self) -> Sequence[Target]:
        return ()

    def highlights(self) -> Sprites:
        return iter(())
