"""The Lava Dragon board: what it shows, and what a tap on it means."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from tabletop.engine import values
from tabletop.engine.players import Player
from tabletop.engine.words import counted
from tabletop.games.lava_dragon.die import ORANGE_FACES
from tabletop.games.lava_dragon.events import DutiesGiven, KnightKnockedOff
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
from tabletop_ui.games.lava_dragon.layout import SKY, Layout
from tabletop_ui.games.lava_dragon.motions import motions_for
from tabletop_ui.games.lava_dragon.offers import offers_in
from tabletop_ui.games.lava_dragon.pieces import LavaStick
from tabletop_ui.games.lava_dragon.prompts import prompt_for
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Tag
from tabletop_ui.kit.keyed_scene import eased
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.pointer import Pointer
from tabletop_ui.kit.presentation import Choice, Frame, GameScene, Prompt, Target
from tabletop_ui.kit.sprite import Placed

_DIE_REACH = 72


class LavaDragonScene(GameScene[View]):
    def __init__(self, players: Sequence[Player], frame: Frame[View]) -> None:
        super().__init__(players, frame)
        self.setBackgroundBrush(QColor(NIGHT))
        self._quarters = 0
        self._above = False
        self._offers = offers_in(frame)

    @property
    def board(self) -> State:
        return self.frame.view.board

    @property
    def camera(self) -> Camera:
        return self._camera_after(0)

    def present(self) -> None:
        self._offers = offers_in(self.frame)
        turn = self._turn_needed()
        if not self.frame.animated:
            self._quarters += turn
            self.arrange(self._layout().sprites())
            return
        layout = self._layout()
        wanted = layout.sprites()
        self._flourish(layout)
        self.glide(wanted, motions_for(self.frame.news, self.board, layout, wanted))
        if turn:
            self._turn(turn, delay=theme.TUMBLE)

    def board_rect(self) -> QRectF:
        return self.camera.frame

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

    def toggle_above(self) -> None:
        self.settle()
        self._above = not self._above
        self.arrange({})
        self.reshaped.emit()
        self.arrange(self._layout().sprites())

    def pointer(self, move: values.Move) -> Pointer | None:
        match move:
            case Step(space) | Climb(space) | LiftLava(space) | DropLava(space):
                return Pointer(self.camera.top(space))
            case KnockOff(victim):
                return Pointer(self.camera.top(self.board.knights[victim]))
            case AddSquare(face):
                return Pointer(self._layout().die_spot(right=face == ORANGE_FACES[1]))
            case _:
                return Pointer(self._layout().die_spot()) if move == Roll() else None

    def targets(self) -> Sequence[Target]:
        layout, offers = self._layout(), self._offers
        targets = [
            Target(offer.label, self.camera.top(space), partial(self.play, *offer.moves))
            for space, offer in offers.spaces.items()
        ]
        for face in offers.faces:
            at = layout.die_spot(right=face == ORANGE_FACES[1])
            targets.append(Target("Put a square here", at, partial(self.play, AddSquare(face))))
        if offers.roll:
            targets.append(Target("Roll", layout.die_spot(), partial(self.play, Roll())))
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
        layout = self._layout()
        if self.board.roller is not None:
            return Roll() if math.dist(at, layout.die_spot()) < _DIE_REACH else None
        for right, face in zip((False, True), ORANGE_FACES, strict=True):
            if math.dist(at, layout.die_spot(right)) < _DIE_REACH:
                return AddSquare(face)
        return None

    def space_at(self, at: Point) -> Space | None:
        """A piece stands in front of the spaces behind it, unless one of those is on offer."""
        ground, piece = self.camera.space_under(at), self._piece_at(at)
        wanted = (*self._offers.spaces, self.board.lifted)
        if piece is not None and (piece in wanted or ground not in self._offers.spaces):
            return piece
        return ground

    def _piece_at(self, at: Point) -> Space | None:
        board, camera, layout = self.board, self.camera, self._layout()
        ground = camera.space_under(at)
        for space in sorted((*board.knights, *board.lava), key=camera.depth, reverse=True):
            x, y = layout.feet(space)
            lifted, is_knight = space == board.lifted, space in board.knights
            top, bottom = (92, 36) if lifted else (72, -8) if is_knight else (48, -8)
            # Knights and a lifted block show through the mountain; other blocks do not.
            shows = lifted or is_knight or not ground or camera.depth(ground) <= camera.depth(space)
            if shows and abs(at[0] - x) <= 22 and bottom <= y - at[1] <= top:
                return space
        return None

    def _layout(self, camera: Camera | None = None) -> Layout:
        return Layout(camera or self.camera, self.board, self.players, self._offers)

    def _camera_after(self, turn: int) -> Camera:
        return still_camera(self.board.volcano, (self._quarters + turn) % 4, self._above)

    def _turn_needed(self) -> int:
        """The least turn that best shows a person their knight and where he can go."""
        places = [space for space, offer in self._offers.spaces.items() if offer.badge]
        if self.frame.actor is None or not (places or self._offers.roll):
            return 0
        places.append(self.board.knights[self.frame.actor])
        return min((0, 1, -1, 2), key=lambda t: len(self._camera_after(t).hidden & set(places)))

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

    def _flourish(self, layout: Layout) -> None:
        """Steps float up from the knights that won them, and the stick shows where it struck."""
        for event in self.frame.news:
            if isinstance(event, DutiesGiven):
                for duty in (duty for duty in event.duties if duty.steps):
                    x, y = layout.feet(self.board.knights[duty.seat])
                    tag = Tag(f"+{counted(duty.steps, 'step')}", self.players[duty.seat].colour, 16)
                    self.float_up(Placed(tag, x, y - 84, SKY + 3), delay=theme.FADE)
            elif isinstance(event, KnightKnockedOff) and (
                knight := self.placed(("knight", event.victim))
            ):
                self.float_up(Placed(LavaStick(), knight.x, knight.y, SKY))
