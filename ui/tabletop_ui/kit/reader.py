"""How a game is put into words, for the list of moves and for a screen reader."""

from collections.abc import Sequence
from typing import Generic

from tabletop.engine.values import Move, Seat
from tabletop_ui.kit.frame import V
from tabletop_ui.kit.game_scene import GameScene
from tabletop_ui.kit.prompt import Tray, WordsWanted


class Reader(Generic[V]):
    """`Game.advise` names each move. This adds what a sighted player would take in at a glance."""

    def offers(self, scene: GameScene[V], move: Move, /) -> bool:
        """Whether a legal move can do anything at this table."""
        return True

    def headings(self, view: V, move: Move, /) -> Sequence[str]:
        """What a move is filed under when there are many, from the broadest down."""
        return ()

    def detail(self, view: V, move: Move, names: Sequence[str], /) -> str:
        """What would come of a move, in whole sentences."""
        return ""

    def question(self, scene: GameScene[V], move: Move, /) -> Tray | WordsWanted | None:
        """What to ask first, if anything. The answer makes the move."""
        return None

    def survey(self, view: V, names: Sequence[str], /) -> Sequence[str]:
        """What lies on the board, a sentence each. The panels describe themselves."""
        return ()

    def small_secret(self, view: V, seat: Seat, /) -> str:
        """What the seat's peek spot shows, from the seat's own view."""
        return ""
