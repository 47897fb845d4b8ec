"""The DragonStrike board: the terrain, the figures, and whichever mode gives taps their meaning."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QColor

from tabletop.engine import values
from tabletop.engine.players import Player
from tabletop.games.dragonstrike import moves, previews
from tabletop.games.dragonstrike.content.cards import Card
from tabletop.games.dragonstrike.content.grid import Edge, Square, between
from tabletop.games.dragonstrike.figures import Figure, Item, Name
from tabletop.games.dragonstrike.state import Known, View
from tabletop_ui.games.dragonstrike import flourishes, pointing, readings
from tabletop_ui.games.dragonstrike.art.highlights import SIGHT
from tabletop_ui.games.dragonstrike.choosing import Choosing
from tabletop_ui.games.dragonstrike.figures import centre, hand, tokens
from tabletop_ui.games.dragonstrike.modes import Mode
from tabletop_ui.games.dragonstrike.ordering import Ordering, ordering
from tabletop_ui.games.dragonstrike.overruling import Overruling
from tabletop_ui.games.dragonstrike.showing import goal_places, region
from tabletop_ui.games.dragonstrike.talking import Talking, seconds_left
from tabletop_ui.games.dragonstrike.terrain import geometry
from tabletop_ui.games.dragonstrike.terrain.geometry import SQUARE
from tabletop_ui.games.dragonstrike.terrain.layout import secret_markers, terrain
from tabletop_ui.games.dragonstrike.turned_up import turned_up
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.pointer import Pointer
from tabletop_ui.kit.presentation import Choice, Frame, GameScene, Prompt, Target, Tray
from tabletop_ui.kit.shapes import within
from tabletop_ui.kit.sprite import Placed
from tabletop_ui.kit.text import Run

_DOOR_REACH = 13
"""How near the line of a door a tap is a tap on it."""
_IN_SIGHT = 3.5 * SQUARE
"""Round the figure in hand."""


class DragonStrikeScene(GameScene[View]):
    least_scale = theme.TOUCH / SQUARE
    fills_corners: ClassVar[bool] = True

    def __init__(self, players: Sequence[Player], frame: Frame[View]) -> None:
        super().__init__(players, frame)
        self.setBackgroundBrush(QColor(theme.TABLE))
        self._mode = Mode(self, self._follow_mode)
        self._reading: Tray | None = None
        self._turned_up: Tray | None = None
        """The reading that came unasked with this frame."""
        self._inspected: Name | None = None
        self._tapped: Point | None = None
        """Where a finger picked out a figure. The view must not slide from under it."""
        self._shows_sight = self._was_watching = False
        self._story_is_due = frame.view.known.turn is None and not frame.is_secret
        self._minute = QTimer(self, interval=250)
        self._minute.timeout.connect(self._watch_the_minute)

    @property
    def known(self) -> Known:
        return self.frame.view.known

    @property
    def shown_figure(self) -> Figure | None:
        """Whose card and hand the panels show."""
        named, heroes = self.known.named, self.known.heroes
        figure = named.get(self._inspected or self._mode.figure or "")
        return figure or (heroes[-1] if heroes else None)

    def present(self) -> None:
        frame = self.frame
        if not (isinstance(self._mode, Overruling) and frame.may_overrule):
            self._mode = self._usual_mode()
        self._inspected = self._tapped = None
        self._story_is_due &= self.known.round <= 1
        is_starting = self._story_is_due and frame.awaited
        fresh = self._story() if is_starting else turned_up(frame, self._stop_reading)
        # A computer would otherwise move on before anyone had finished reading.
        kept = self._reading if self._was_watching and frame.news else None
        self._reading = fresh or (kept if kept and kept.text and not self.known.pending else None)
        self._turned_up, self._was_watching = self._reading, frame.actor is None
        if seconds_left(self) is None:
            self._minute.stop()
        else:
            self._minute.start()
        if frame.animated:
            self.glide(self._arrangement(), flourishes.motions(frame.news))
            flourishes.celebrate(self, self.known, frame.news)
        else:
            self.arrange(self._arrangement())

    def board_rect(self) -> QRectF:
        return geometry.board_rect(self.known.face.board)

    def focus(self) -> QRectF:
        if self._tapped is not None:
            return within(1).translated(*self._tapped)
        figure = self.shown_figure
        x, y = centre(figure) if figure else geometry.middle(self.known.face.start)
        return within(_IN_SIGHT).translated(x, y)

    def caption(self) -> str:
        return self.known.face.title

    def prompt(self) -> Prompt | None:
        prompt = self._mode.prompt()
        if prompt is None:
            return None
        if self._story_is_due:
            shortcuts = prompt.choices if isinstance(self._mode, Choosing) else ()
            choices = [replace(choice, main=False) for choice in shortcuts]
            begin = Choice("Begin", self._stop_reading, main=True)
            return Prompt("read the story aloud.", "", [*choices, begin])
        if (tray := self._reading) and tray is self._turned_up and tray.choices:
            # Cards cover the board, and whoever wants them gone reaches for the last button.
            choices = [replace(choice, main=False) for choice in prompt.choices]
            go_on = Choice("Continue", self._stop_reading, main=True)
            return replace(prompt, hint="", choices=[*choices, go_on])
        return prompt

    def tray(self) -> Tray | None:
        return self._reading or self._mode.tray()

    def pointer(self, move: values.Move) -> Pointer | None:
        return pointing.pointer(self.known, move)

    def point_out(self, sighting: values.Event) -> bool:
        if (name := pointing.subject(sighting)) is not None:
            self.inspect(name)
        return name is not None

    def targets(self) -> Sequence[Target]:
        return self._mode.targets()

    def tools(self) -> Sequence[Choice]:
        tools = [
            Choice("The story and the goal", lambda: self._read(self._story()), icon="script-text"),
            Choice("The cards in hand", self.show_hand, icon="cards"),
            Choice("Show what the figure sees", self._toggle_sight, icon="flashlight"),
        ]
        if self.frame.view.secrets is not None:
            tools.append(Choice("Your notes", self._show_notes, icon="notebook-outline"))
            tools.append(Choice("Overrule", self._toggle_overruling, icon="gavel"))
        return tools

    def tap(self, at: Point) -> bool:
        square = geometry.square_at(self.known.face.board, at)
        if square is None:
            return False
        if square in self.known.occupant or self._inspected is not None:
            self._tapped = at
        self._reading, self._inspected, self._story_is_due = None, None, False
        if not self._mode.tap(square, self._edge_at(square, at)):
            self._look_at(square)
        elif self._inspected is None and self._reading is None:
            self.reprompted.emit()
        return True

    def inspect(self, name: Name) -> None:
        self._inspected, self._tapped = name, None
        self._reselect()

    def show_hand(self) -> None:
        figure = self.shown_figure
        if figure is None:
            return
        choices = [
            Choice(
                face.title,
                partial(self._play_card, figure, held),
                picture=face,
                dimmed=self._in_hand(figure) is not None and not self.can_play(figure, held),
            )
            for held, face in hand(self.frame.view, figure)
        ]
        text = () if choices else [Run(figure.creature.text)]
        self._read(Tray(f"{figure.name}’s cards", text, choices, self._stop_reading))

    def can_play(self, figure: Figure, held: Card | Item) -> bool:
        mode = self._in_hand(figure)
        return mode is not None and mode.can_play(held)

    def tap_card(self, held: Card | Item | None) -> None:
        """One that can be played now is taken up. Any other lays out the hand to be read."""
        figure = self.shown_figure
        if figure is not None and held is not None and self.can_play(figure, held):
            self._play_card(figure, held)
        else:
            self.show_hand()

    def _usual_mode(self) -> Mode:
        if self.known.pending is not None and self.frame.awaited:
            return Talking(self, self._follow_mode)
        if self.frame.actor is None:
            return Mode(self, self._follow_mode)
        return (Choosing if self.known.turn is None else ordering)(self, self._follow_mode)

    def _arrangement(self) -> dict[Hashable, Placed]:
        view, known = self.frame.view, self.known
        sprites = terrain(known, veil=view.secrets is not None)
        if view.secrets is not None:
            sprites |= secret_markers(known, view.secrets)
        sprites.update(goal_places(known))
        sprites.update(tokens(view, self.players))
        sprites.update(self._mode.highlights())
        if self._shows_sight and (figure := self.shown_figure) and figure.in_play:
            sprites.update(region("sight", previews.sight(known, figure.name), SIGHT, 0.2))
        return sprites

    def _follow_mode(self) -> None:
        """Whatever was being read would hide the mode's own tray."""
        self._reading, self._story_is_due = None, False
        self._reselect()

    def _reselect(self) -> None:
        self.settle()
        self.arrange(self._arrangement())
        self.reprompted.emit()

    def _edge_at(self, square: Square, at: Point) -> Edge | None:
        known, secrets = self.known, self.frame.view.secrets
        passages = secrets.passages if secrets and isinstance(self._mode, Overruling) else ()
        for edge in (between(square, side) for side in square.sides()):
            axis = 0 if geometry.is_upright(edge) else 1
            is_near = abs(at[axis] - geometry.edge_middle(edge)[axis]) <= _DOOR_REACH
            if is_near and (known.door(edge) or known.portcullis(edge) or edge in passages):
                return edge
        return None

    def _look_at(self, square: Square) -> None:
        figure, secrets = self.known.occupant.get(square), self.frame.view.secrets
        self._inspected = figure.name if figure else None
        if secrets and (notes := readings.notes_on(self.known, secrets, square)):
            self._reading = Tray(*notes, close=self._stop_reading, secret=True)
        elif figure is None and (thing := self.known.fixture(square)):
            about = readings.about(self.known, thing)
            self._reading = Tray(thing.name, about, close=self._stop_reading)
        self._reselect()

    def _in_hand(self, figure: Figure) -> Ordering | None:
        mode = self._mode
        return mode if isinstance(mode, Ordering) and mode.figure == figure.name else None

    def _play_card(self, figure: Figure, held: Card | Item) -> None:
        if mode := self._in_hand(figure):
            mode.play_card(held)
        else:
            self.noticed.emit(f"It is not {figure.name}’s turn.")

    def _story(self) -> Tray:
        return Tray(self.known.face.title, readings.story(self.known), close=self._stop_reading)

    def _show_notes(self) -> None:
        secrets = self.frame.view.secrets
        assert secrets is not None
        tip = [Run("Tap anything on the map to read about it.", theme.QUIET)]
        notes = readings.paragraphs([readings.masters_notes(secrets), tip])
        self._read(Tray("Only you see this", notes, close=self._stop_reading, secret=True))

    def _read(self, tray: Tray) -> None:
        self._reading = tray
        self.reprompted.emit()

    def _stop_reading(self) -> None:
        self._reading, self._story_is_due = None, False
        self.reprompted.emit()

    def _toggle_sight(self) -> None:
        self._shows_sight = not self._shows_sight
        self._reselect()

    def _toggle_overruling(self) -> None:
        if isinstance(self._mode, Overruling):
            self._mode = self._usual_mode()
        elif self.frame.may_overrule:
            self._mode = Overruling(self, self._follow_mode, self._toggle_overruling)
            self._reading = None
        else:
            self.noticed.emit("Only a game that is being played can be overruled.")
        self._reselect()

    def _watch_the_minute(self) -> None:
        if seconds_left(self) == 0 and self.frame.actor is not None:
            self._minute.stop()
            self.play(moves.StopAsking())
            self.noticed.emit("The minute is up.")
        else:
            self.reprompted.emit()
