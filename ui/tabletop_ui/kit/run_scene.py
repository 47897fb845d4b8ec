"""The board of a real-time game. The shell keeps the time and reads the controls."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal

from PySide6.QtCore import Signal

from tabletop.engine.motion import Moment
from tabletop.engine.run import Button, Spot
from tabletop_ui.kit.keyed_scene import Arrangement
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import Frame, GameScene, V

Use = Literal["steer", "act", "call", "breath"]


@dataclass(frozen=True)
class Grip:
    """What a finger has come down on. It keeps hold until it is lifted."""

    station: int
    button: Button | None = None
    """With none, the finger steers: wherever it goes is the station's `Hand.at`."""


class RunScene(GameScene[V]):
    """`present` places what holds still, and `moving` the rest: live, in a replay or a picture."""

    moved = Signal()
    """The frame has a new moment, and nothing else has changed."""

    uses: ClassVar[Mapping[Use, str]]
    """The controls that the game has, each with a word or two for the controls sheet."""

    def show(self, frame: Frame[V]) -> None:
        super().show(frame)
        self.arrange_apart(self.moving(frame.moment) if frame.moment else {})

    def show_moment(self, moment: Moment) -> None:
        self.frame = replace(self.frame, moment=moment)
        self.arrange_apart(self.moving(moment))
        self.moved.emit()

    def moving(self, moment: Moment) -> Arrangement:
        """Whatever depends on the pose or the tick. It is asked for in every frame of a run."""
        raise NotImplementedError

    def grip(self, at: Point, stations: Sequence[int], busy: Collection[int]) -> Grip | None:
        """What a finger or the mouse takes hold of, for one of the `stations` that it may work.

        The `busy` ones are being steered by another finger already.
        """
        raise NotImplementedError

    def pressed(self, station: int, button: Button) -> None:
        """A person has pressed a button, by any means, whether or not it will do anything."""

    def blower(self) -> int | None:
        """In a game that uses breath, the station whose `Hand.effort` the microphone gives now."""
        return None

    def in_run_units(self, at: Point) -> Spot:
        """A point of the scene as the physics measures it."""
        return at

    def countdown_at(self) -> Point:
        """Where the countdown hides nothing that the players need to see."""
        middle = self.board_rect().center()
        return middle.x(), middle.y()

    def run_hint(self) -> str:
        """For the prompt during a run, such as "Blow the ship to the mountains!"."""
        raise NotImplementedError


AnyRunScene = RunScene[Any]
