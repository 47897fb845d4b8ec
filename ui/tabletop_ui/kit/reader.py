"""How a game is put into words, for the list of moves and for a screen reader."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic

from tabletop.engine.values import Move, Seat
from tabletop_ui.kit.frame import V
from tabletop_ui.kit.game_scene import GameScene
from tabletop_ui.kit.listing import Entry
from tabletop_ui.kit.prompt import WordsWanted


class Reader(Generic[V]):
    """`Game.advise` names each move. This adds what a sighted player would take in at a glance.

    A `move` is always one of the game's own, and is listed in the view.
    """

    def moves(self, scene: GameScene[V], /) -> Iterable[Move]:
        """The frame's moves in their order, without any that would be pointless at this table."""
        return scene.frame.moves

    def label(self, view: V, move: Any, /) -> str:
        """A shorter name, if the advice is too long to tell from its neighbours."""
        return ""

    def headings(self, view: V, move: Any, names: Sequence[str], /) -> Sequence[str]:
        """What a move is filed under when there are many, from the broadest down."""
        return ()

    def detail(self, view: V, move: Any, names: Sequence[str], /) -> str:
        """What would come of a move, in whole sentences."""
        return ""

    def is_rash(self, view: V, move: Any, /) -> bool:
        """Whether a move is so seldom meant that it must be chosen twice."""
        return False

    def question(self, scene: GameScene[V], move: Any, /) -> WordsWanted | None:
        """Words to ask for first, if any. The answer makes the move."""
        return None

    def unlisted(self, scene: GameScene[V], /) -> Iterable[Entry]:
        """What else can be done on this screen, such as a game master's interventions."""
        return ()

    def survey(self, view: V, names: Sequence[str], /) -> Iterable[str]:
        """What lies on the board, a sentence each. The panels describe themselves."""
        return ()

    def small_secret(self, view: V, seat: Seat, /) -> str:
        """What the seat's peek spot shows, from the seat's own view."""
        return ""
