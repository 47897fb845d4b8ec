"""The Dragon Master's last word: tap anything, and change it."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.engine.values import MASTER
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.figures import Name
from tabletop.games.dragonstrike.state import Secrets, View
from tabletop_ui.games.dragonstrike import interventions
from tabletop_ui.games.dragonstrike.interventions import (
    Change,
    Further,
    Option,
    Pager,
    Placing,
    on_edge,
    on_square,
)
from tabletop_ui.games.dragonstrike.modes import Aim, Mode
from tabletop_ui.games.dragonstrike.showing import point_of, ring
from tabletop_ui.kit import theme
from tabletop_ui.kit.presentation import Choice, GameScene, Prompt, Target, Tray
from tabletop_ui.kit.sprite import Sprites
from tabletop_ui.kit.text import Run


class Overruling(Mode):
    """Unlike other modes it lasts from frame to frame."""

    def __init__(
        self, scene: GameScene[View], changed: Callable[[], None], done: Callable[[], None]
    ) -> None:
        super().__init__(scene, changed)
        self._done = done
        self._aim: Aim | None = None
        self._page: Pager | None = None
        self._placing: Callable[[Square], moves.Overrule] | None = None

    @property
    def secrets(self) -> Secrets:
        assert self.view.secrets is not None
        return self.view.secrets

    @property
    def figure(self) -> Name | None:
        figure = self.known.occupant.get(self._aim) if isinstance(self._aim, Square) else None
        return figure.name if figure else super().figure

    def prompt(self) -> Prompt:
        if self._placing is not None:
            return Prompt("tap where it goes.", "", [Choice("Cancel", self._clear)], MASTER)
        hourglass = Choice(
            "Hourglass", partial(self._open, interventions.hourglass), icon="timer-sand"
        )
        choices = [hourglass, Choice("Done", self._done, main=True)]
        return Prompt("overrule.", "Tap a figure, a door or a square.", choices, MASTER)

    def tray(self) -> Tray | None:
        if self._page is None:
            return None
        title, options = self._page(self.known, self.secrets)
        choices = [self._choice(option) for option in options]
        text = () if choices else [Run("There is nothing here to change.")]
        return Tray(title, text, choices, self._clear, secret=True)

    def tap(self, square: Square, edge: Edge | None) -> bool:
        if (placing := self._placing) is not None:
            self._clear()
            self.scene.overruled.emit(placing(square))
        else:
            self._aim = edge or square
            self._open(partial(on_edge, edge) if edge else partial(on_square, square))
        return True

    def targets(self) -> Sequence[Target]:
        known = self.known
        squares = [s for s in known.face.board.ground if s in known.face.board.open_squares]
        edges = interventions.edges(known, self.secrets)
        return [
            *(Target(str(s), point_of(s), partial(self.tap, s, None)) for s in squares),
            *(Target(f"Door {e}", point_of(e), partial(self.tap, e.first, e)) for e in edges),
        ]

    def highlights(self) -> Sprites:
        if self._aim is not None:
            yield "aim", ring(self.known, self._aim, theme.SECRET)

    def _choice(self, option: Option) -> Choice:
        match option:
            case Change(label, _, is_on):
                return Choice(label, partial(self._change, option), is_on, picture=option.face)
            case Placing(label, move_to):
                return Choice(label, partial(self._place, move_to))
            case Further(label, page):
                return Choice(label, partial(self._open, page))

    def _change(self, change: Change) -> None:
        if change.is_last:
            self._clear()
        self.scene.overruled.emit(change.move)

    def _place(self, placing: Callable[[Square], moves.Overrule]) -> None:
        self._placing, self._page = placing, None
        self.changed()

    def _open(self, page: Pager) -> None:
        self._page = page
        self.changed()

    def _clear(self) -> None:
        self._aim = self._page = self._placing = None
        self.changed()
