"""A game's board, as the shell sees it."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from PySide6.QtCore import QObject, QRectF, QSizeF, Signal

from tabletop.engine.players import Player
from tabletop.engine.values import Event, Move
from tabletop_ui.kit.frame import Frame, V
from tabletop_ui.kit.keyed_scene import KeyedScene
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.places import Carried, CloseUp, Episode, PeekSpot, Target
from tabletop_ui.kit.pointer import Pointer
from tabletop_ui.kit.prompt import Choice, Prompt, Tray, WordsWanted


class GameScene(KeyedScene, Generic[V]):
    """A game's board. It owns no game state: live play, undo, scrubbing and pictures all `show`."""

    played = Signal(list)
    """Moves for the actor to make, in order. An illegal one is how a tap finds out why not."""
    overruled = Signal(object)
    """A move for the game master to make, whoever is awaited."""
    reprompted = Signal()
    """The prompt, tray or targets have changed though the frame has not: something was selected."""
    words_wanted = Signal(WordsWanted)
    taken_back = Signal()
    """The actor changed their mind about a move that revealed nothing."""
    privacy_asked = Signal(int)
    """The actor, in this seat, is ready for the curtain that a private prompt needs."""
    handed_over = Signal()
    """The actor would have the computer play for them, until another seat is awaited."""
    noticed = Signal(str)
    """Something to tell the actor that no move's refusal would."""
    reshaped = Signal()
    """The board has another shape, and is to be fitted anew. One that only grows need not say."""
    aids_switched = Signal()
    caught_up = Signal()
    """What was held back, or a part of it, has been played out."""

    least_scale: float = 0
    """Below this its spaces are too small for a finger, and the view follows `focus` instead."""
    fills_corners: ClassVar[bool] = False
    """Whether the viewing tools would cover part of the board, and so need a margin."""
    secret: ClassVar[str] = "secrets"
    """What a player keeps from the others, in the words that follow `your`."""

    def __init__(
        self, players: Sequence[Player], frame: Frame[V], parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.players = players
        self.frame = self._before = frame
        self.untold = 0
        """How many of the newest sightings the log is to keep back."""
        self.motion_allowed = True
        self.aids_off: frozenset[str] = frozenset()
        """The names of the game's aids that the players would rather do without."""

    @property
    def frame_beside(self) -> Frame[V]:
        """What the panels show, which is the last frame while news is held back."""
        return self._before if self.untold else self.frame

    def show(self, frame: Frame[V]) -> None:
        self.untold = 0
        self.settle()
        self._before, self.frame = self.frame, frame
        self.present()

    def hold_back(self, sightings: int, duration: int) -> None:
        """So that the panels and the log do not give a roll away before the board has shown it."""
        self.untold = sightings
        self.tell(0, duration)

    def tell(self, untold: int, delay: int) -> None:
        """After the delay, hold back no more than so many."""

        def release(progress: float) -> None:
            if progress == 1 and untold < self.untold:
                self.untold = untold
                self.caught_up.emit()

        self.animate(release, max(1, delay))

    def suspense(self) -> str:
        """What the prompt says while news is held back, if its usual words would give that away."""
        return ""

    def play(self, *moves: Move) -> None:
        self.played.emit(list(moves))

    def present(self) -> None:
        """Make the items match `frame`."""
        raise NotImplementedError

    def board_rect(self) -> QRectF:
        """What a fitted view shows."""
        raise NotImplementedError

    def fit_to(self, room: QSizeF) -> None:
        """The room that it is about to be fitted into, in case it has a layout for each shape."""

    def tap(self, at: Point) -> bool:
        """Answer a tap, and say whether there was anything there but empty table."""
        raise NotImplementedError

    def pick_up(self, at: Point) -> Carried | None:
        """What a press here begins to drag. With nothing, it is a tap or a pan as usual."""
        return None

    def peek_spots(self) -> Sequence[PeekSpot]:
        return ()

    def prompt(self) -> Prompt | None:
        """None if nobody at this screen has anything to do."""
        return None

    def tray(self) -> Tray | None:
        return None

    def focus(self) -> QRectF | None:
        """Where play is, to be kept in sight when the whole board is not."""
        return None

    def close_up(self) -> CloseUp | None:
        """The view closes in while there is one, and afterwards goes back to where it was."""
        return None

    def overview(self) -> QRectF | None:
        """Choices that may lie far apart. The view draws back for them, as it would close in."""
        return None

    def episodes(self) -> Sequence[Episode]:
        """What the view is to watch, in order, before it moves on to the focus."""
        return ()

    def point_out(self, sighting: Event) -> bool:
        """Show on the board what a line of the log is about, and say whether it was anything."""
        return False

    def pointer(self, move: Move) -> Pointer | None:
        """Where one of the actor's listed moves is made, if anywhere on the board."""
        return None

    def uncover(self, pointer: Pointer) -> None:
        """Turn the board, if something stands in front of what is about to be pointed at."""

    def repointed(self, pointer: Pointer) -> Pointer:
        """At the same place, from wherever the board is now seen."""
        return pointer

    def caption(self) -> str:
        """For the header, such as an adventure's title."""
        return ""

    def verdict(self) -> str:
        """A finished game's result in its own words, if naming the winners would not do."""
        return ""

    def targets(self) -> Sequence[Target]:
        raise NotImplementedError

    def tools(self) -> Sequence[Choice]:
        """Ways of looking at the board, each with an icon."""
        return ()


AnyScene = GameScene[Any]
