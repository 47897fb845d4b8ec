"""The Lava Dragon board: what it shows, and what a tap on it means."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor

from tabletop.engine import values
from tabletop.engine.players import Player
from tabletop.engine.words import counted
from tabletop.games.lava_dragon.die import ORANGE_FACES
from tabletop.games.lava_dragon.events import DieRolled
from tabletop.games.lava_dragon.moves import (
    AddSquare,
    Climb,
    DropLava,
    KnockOff,
    LiftLava,
    Move,
    Roll,
    Step,
)
from tabletop.games.lava_dragon.state import State, View
from tabletop.games.lava_dragon.volcano import Space, distance
from tabletop_ui.games.lava_dragon.backdrop import NIGHT
from tabletop_ui.games.lava_dragon.camera import Camera, still_camera
from tabletop_ui.games.lava_dragon.framing import best_turn, close_up_on, sight_of, turn_to_show
from tabletop_ui.games.lava_dragon.layout import Layout, die_spot
from tabletop_ui.games.lava_dragon.motions import flourish, motions_for
from tabletop_ui.games.lava_dragon.offers import offers_in
from tabletop_ui.games.lava_dragon.picking import space_meant
from tabletop_ui.games.lava_dragon.pointing import pointer_at
from tabletop_ui.games.lava_dragon.prompts import prompt_for
from tabletop_ui.kit import theme
from tabletop_ui.kit.keyed_scene import eased
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.pointer import Pointer
from tabletop_ui.kit.presentation import Choice, CloseUp, Episode, Frame, GameScene, Prompt, Target

_DIE_REACH = 72


class LavaDragonScene(GameScene[View]):
    def __init__(self, players: Sequence[Player], frame: Frame[View]) -> None:
        super().__init__(players, frame)
        self.setBackgroundBrush(QColor(NIGHT))
        self._quarters = 0
        self._above = self._is_rolling = False
        self._room = QSizeF()
        self._offers = offers_in(frame)

    @property
    def board(self) -> State:
        return self.frame.view.board

    @property
    def camera(self) -> Camera:
        return self._camera_after(0)

    def present(self) -> None:
        self._offers = offers_in(self.frame)
        self._is_rolling = any(isinstance(event, DieRolled) for event in self.frame.news)
        turn = self._turn_needed()
        if not self.frame.animated:
            self._quarters += turn
            self.arrange(self._layout().sprites())
            return
        layout = self._layout()
        wanted = layout.sprites()
        flourish(self, layout)
        self.glide(wanted, motions_for(self.frame.news, self.board, layout, wanted))
        if turn:
            self._turn(turn, delay=theme.TUMBLE)

    def board_rect(self) -> QRectF:
        return self.camera.frame

    def fit_to(self, room: QSizeF) -> None:
        if room == self._room:
            return
        self._room = room
        if self.is_moving:
            self.animate(lambda _: self._move_tags(), 1, self.still_in)
        else:
            self._move_tags()

    def close_up(self) -> CloseUp | None:
        spaces = [*self._offers.spaces]
        if spaces and not self._offers.has_ways:
            # Where lava is best put depends on where the knights stand.
            spaces += self.board.knights
        return close_up_on(self.camera, spaces, self._room)

    def episodes(self) -> Sequence[Episode]:
        """The die comes to rest before a close-up leaves it out of sight."""
        if not (self._is_rolling and self.close_up()):
            return ()
        x, y = die_spot(self.camera)
        return [Episode(QRectF(x, y, 1, 1), 0, 2 * theme.TUMBLE)]

    def prompt(self) -> Prompt | None:
        return None if self.frame.actor is None else prompt_for(self)

    def tools(self) -> Sequence[Choice]:
        return (
            Choice("Turn the volcano left", partial(self.turn, -1), icon="rotate-left"),
            Choice("Turn the volcano right", partial(self.turn, 1), icon="rotate-right"),
            Choice("View from above", self.toggle_above, icon="grid"),
        )

    def turn(self, quarters: int) -> None:
        self.settle()
        self._turn(quarters)
        self._reframe()

    def toggle_above(self) -> None:
        self.settle()
        self._above = not self._above
        self.arrange({})
        self.reshaped.emit()
        self.arrange(self._layout().sprites())
        self._reframe()

    def pointer(self, move: values.Move) -> Pointer | None:
        match move:
            case Step(space) | Climb(space) | LiftLava(space) | DropLava(space):
                return pointer_at(self.camera, space)
            case KnockOff(victim):
                return pointer_at(self.camera, self.board.knights[victim])
            case AddSquare(face):
                return Pointer(die_spot(self.camera, face))
            case _:
                return Pointer(die_spot(self.camera)) if move == Roll() else None

    def uncover(self, pointer: Pointer) -> None:
        if pointer.place and (quarters := turn_to_show(self._camera_after, pointer.place)):
            self.turn(quarters)

    def repointed(self, pointer: Pointer) -> Pointer:
        return pointer_at(self.camera, pointer.place) if pointer.place else pointer

    def targets(self) -> Sequence[Target]:
        offers = self._offers
        targets = [
            Target(offer.label, self.camera.top(space), partial(self.play, *offer.moves))
            for space, offer in offers.spaces.items()
        ]
        for face in offers.faces:
            at = die_spot(self.camera, face)
            targets.append(Target("Put a square here", at, partial(self.play, AddSquare(face))))
        if offers.roll:
            targets.append(Target("Roll", die_spot(self.camera), partial(self.play, Roll())))
        return targets

    def tap(self, at: Point) -> bool:
        die_move, space = self._die_move_at(at), self.space_at(at)
        if die_move is None and space is None:
            return False
        if self.frame.actor is None:
            return True
        if die_move is not None:
            self.play(die_move)
        elif space is not None:
            self._tap_space(space)
        return True

    def _tap_space(self, space: Space) -> None:
        if space in self._offers.spaces:
            self.play(*self._offers.spaces[space].moves)
        elif space == self.board.lifted:
            self.taken_back.emit()
        else:
            self._refuse(space)

    def _refuse(self, space: Space) -> None:
        """Ask for the move that the tap most likely meant, so that the rules say why not."""
        board, duty = self.board, self.board.duties[0]
        here = board.knights[duty.seat]
        if duty.kind in ("steps", "rope") and space == here:
            self.noticed.emit("That is your knight. Tap a glowing space, or Stay.")
        elif duty.kind == "steps" and duty.steps > 1 and distance(here, space) > 1:
            self.noticed.emit(f"Your knight cannot get there in {counted(duty.steps, 'step')}.")
        else:
            self.play(self._likely_move(space))

    def _likely_move(self, space: Space) -> Move:
        board, kind = self.board, self.board.duties[0].kind
        if kind == "lava" and board.lifted:
            return DropLava(space)
        if kind == "lava":
            aims_stick = board.explosion and space in board.knights
            return KnockOff(board.knights.index(space)) if aims_stick else LiftLava(space)
        return Climb(space) if kind == "rope" else Step(space)

    def _die_move_at(self, at: Point) -> Move | None:
        if self.board.roller is not None:
            return Roll() if math.dist(at, die_spot(self.camera)) < _DIE_REACH else None
        for face in ORANGE_FACES:
            if math.dist(at, die_spot(self.camera, face)) < _DIE_REACH:
                return AddSquare(face)
        return None

    def space_at(self, at: Point) -> Space | None:
        board = self.board
        keys = [(space, ("lava", block)) for block, space in enumerate(board.lava)]
        for seat, space in enumerate(board.knights):
            keys += [(space, ("knight", seat)), (space, ("ghost", seat))]
        pieces = ((space, piece) for space, key in keys if (piece := self.placed(key)))
        wanted = [*self._offers.spaces, *filter(None, [board.lifted])]
        return space_meant(at, self.camera, pieces, wanted)

    def _layout(self, camera: Camera | None = None) -> Layout:
        sight = sight_of(self.close_up(), self._room)
        return Layout(camera or self.camera, self.board, self.players, self._offers, sight)

    def _move_tags(self) -> None:
        for key, tag in self._layout().tags():
            if self.placed(key):
                self.place(key, tag)

    def _reframe(self) -> None:
        self._is_rolling = False
        self.reprompted.emit()

    def _camera_after(self, turn: int) -> Camera:
        return still_camera(self.board.volcano, (self._quarters + turn) % 4, self._above)

    def _turn_needed(self) -> int:
        """To show a person their knight, and where he can go."""
        places = [space for space, offer in self._offers.spaces.items() if offer.badge]
        if self.frame.actor is None or not (places or self._offers.roll):
            return 0
        return best_turn(self._camera_after, [*places, self.board.knights[self.frame.actor]])

    def _turn(self, by: int, delay: int = 0) -> None:
        start, volcano = self._quarters, self.board.volcano
        self._quarters += by

        def advance(progress: float) -> None:
            turning = Camera(volcano, (start + by * eased(progress)) % 4, above=False)
            self.arrange(self._layout(turning if progress < 1 else None).sprites())

        if self.motion_allowed and not self._above:
            self.animate(advance, theme.TUMBLE, delay)
        else:
            advance(1)
