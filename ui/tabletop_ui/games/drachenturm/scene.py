"""The Drachenturm board: what it shows in each phase, and what a touch on it means."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QBrush, QColor

from tabletop.engine import run, values
from tabletop.engine.motion import Moment
from tabletop.engine.players import Player
from tabletop.games.drachenturm.events import LevelPlaced, TileTurned
from tabletop.games.drachenturm.moves import Place, Turn
from tabletop.games.drachenturm.pose import Figures, opening, unpack
from tabletop.games.drachenturm.state import Board, View
from tabletop_ui.games.drachenturm import building, prompts, side
from tabletop_ui.games.drachenturm.art.floors import MM
from tabletop_ui.games.drachenturm.art.landscape import sky_and_grass
from tabletop_ui.games.drachenturm.art.people import GRIP
from tabletop_ui.games.drachenturm.art.treetops import FAR_BELOW
from tabletop_ui.games.drachenturm.building import Spot
from tabletop_ui.games.drachenturm.endings import ending
from tabletop_ui.games.drachenturm.films import LEARNING, films_for
from tabletop_ui.games.drachenturm.lens import LENSES
from tabletop_ui.games.drachenturm.rescuing import GO, Rescuing, behind, is_dark
from tabletop_ui.games.drachenturm.steady_hands import CarriedPiece
from tabletop_ui.games.drachenturm.why_not import why_not
from tabletop_ui.kit import theme
from tabletop_ui.kit.keyed_scene import Arrangement
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.pointer import Pointer
from tabletop_ui.kit.presentation import Carried, Frame, Prompt, Target
from tabletop_ui.kit.run_scene import Grip, RunScene, Use

_NIGHT = "#120C1C"
_WITHIN_REACH = 50 * MM
_UPRIGHT = 1.25
"""Below this width over height, the tower from the side goes above the floor."""


class DrachenturmScene(RunScene[View]):
    uses: ClassVar[Mapping[Use, str]] = {"steer": "Slide", "act": "Lift"}
    least_scale = theme.TOUCH / building.PITCH

    def __init__(self, players: Sequence[Player], frame: Frame[View]) -> None:
        super().__init__(players, frame)
        self._upright = False
        self._is_topping_out = False
        """Someone alone has no slider to choose, and would never see the last level go on."""
        self._picture = self.board_rect()

    @property
    def board(self) -> Board:
        return self.frame.view.board

    @property
    def is_from_above(self) -> bool:
        return self.board.phase in ("readying", "rescuing") and not self._is_topping_out

    def fit_to(self, room: QSizeF) -> None:
        upright = room.width() < _UPRIGHT * room.height()
        if upright != self._upright:
            self._upright = upright
            self._picture = self.board_rect()
            if self.is_from_above:
                self.arrange(self._still())
                self.arrange_apart(self.moving(self.frame.moment) if self.frame.moment else {})

    def board_rect(self) -> QRectF:
        return self._rescuing().picture() if self.is_from_above else side.PICTURE

    def present(self) -> None:
        is_built_now = any(isinstance(event, LevelPlaced) for event in self.frame.news)
        self._is_topping_out = self.board.phase == "readying" and is_built_now
        self._show_films(self._lay_out())

    def moving(self, moment: Moment) -> Arrangement:
        if not self.is_from_above:
            return {}
        return self._rescuing().moving(unpack(moment.pose), moment.tick)

    def prompt(self) -> Prompt | None:
        return None if self.frame.actor is None else prompts.prompt_for(self)

    def run_hint(self) -> str:
        return prompts.run_hint(self.board)

    def caption(self) -> str:
        return "The rescue" if self.board.is_built else "Building"

    def verdict(self) -> str:
        return "Zaffira is free!" if self.board.phase == "saved" else "Tarax wins this time."

    def pointer(self, move: values.Move) -> Pointer | None:
        return next((Pointer(spot.at) for spot in self._spots() if spot.move == move), None)

    def targets(self) -> Sequence[Target]:
        return [
            Target(spot.label, spot.at, partial(self.play, spot.move))
            for spot in self._spots()
            if spot.move in self.frame.moves
        ]

    def tap(self, at: Point) -> bool:
        spot, reason = self._spot_at(at), why_not(self.board, at)
        if self.frame.actor is None:
            return spot is not None or reason is not None
        if spot is not None:
            self._tap_spot(spot)
        elif reason is not None:
            self.noticed.emit(reason)
        return spot is not None or reason is not None

    def pick_up(self, at: Point) -> Carried | None:
        if self.board.setting.steady_hands and self.frame.actor is not None:
            for piece, spot in zip(
                self.board.in_hand, building.piece_spots(self.board), strict=True
            ):
                if spot.box.contains(QPointF(*at)):
                    self.settle()
                    return CarriedPiece(self, piece, self._still)
        return None

    def grip(self, at: Point, stations: Sequence[int], busy: Collection[int]) -> Grip | None:
        """One finger a slider. While several are free, it must come down near the one it wants."""
        free = [station for station in stations if station not in busy]
        if not free:
            return None
        figures = self._figures()
        lens = LENSES[figures.princess.storey]

        def distance(station: int) -> float:
            slider = figures.sliders[self.board.slider_of(station)]
            return min(math.dist(at, behind(slider, GRIP * part / 3, lens)) for part in range(4))

        nearest = min(free, key=distance)
        if len(free) > 1 and distance(nearest) > _WITHIN_REACH:
            self.noticed.emit("Put your finger on your own slider, and drag it.")
            return None
        return Grip(nearest)

    def countdown_at(self) -> Point:
        return GO.at

    def in_run_units(self, at: Point) -> run.Spot:
        return LENSES[self._figures().princess.storey].in_millimetres(at)

    def _lay_out(self) -> side.Sprites:
        if self.board_rect() != self._picture:
            self._picture = self.board_rect()
            # What is about to go need not be painted again for the new scale.
            self.arrange_apart({})
            self.arrange({})
            self.reshaped.emit()
        if (background := self._background()) != self.backgroundBrush():
            self.setBackgroundBrush(background)
        still = self._still()
        self.arrange(still)
        return still

    def _rescuing(self) -> Rescuing:
        return Rescuing(self.frame, self.players, self._upright)

    def _figures(self) -> Figures:
        moment = self.frame.moment
        return unpack(moment.pose) if moment else opening(self.board.setting.sliders)

    def _background(self) -> QBrush:
        if not self.is_from_above:
            return QBrush(sky_and_grass())
        return QBrush(QColor(_NIGHT if is_dark(self.board) else FAR_BELOW))

    def _still(self) -> side.Sprites:
        if self.board.phase in ("saved", "lost"):
            return ending(self.board)
        if not self.is_from_above:
            return building.building(self.frame, self.players)
        rescuing = self._rescuing()
        waiting = {} if self.frame.moment else rescuing.moving(self._figures(), 0)
        return rescuing.still() | waiting

    def _show_films(self, still: side.Sprites) -> None:
        films = list(films_for(self.frame, still))
        length = (
            max((film.end for film in films), default=0) + theme.FLOURISH * self._is_topping_out
        )
        if not length:
            return

        def advance(progress: float) -> None:
            shot = dict(still)
            for film in films:
                shot |= film.at(progress * length)
            self.arrange(shot)
            if progress == 1 and self._is_topping_out:
                self._is_topping_out = False
                self._lay_out()

        advance(0)
        self.animate(advance, length)

    def _spots(self) -> Sequence[Spot]:
        match self.board.phase:
            case "turning" | "placing":
                return (*building.piece_spots(self.board), *building.tile_spots())
            case "choosing":
                return building.slider_spots()
            case "readying":
                return (GO,)
            case "rescuing" | "saved" | "lost":
                return ()

    def _spot_at(self, at: Point) -> Spot | None:
        spots = (*self._spots(), *building.ring_spots(self.board))
        return next((spot for spot in spots if spot.box.contains(QPointF(*at))), None)

    def _tap_spot(self, spot: Spot) -> None:
        board, turned = self.board, self.board.turned
        is_fresh = self.frame.seconds_since(TileTurned) * 1000 < LEARNING
        if isinstance(spot.move, Place) and board.setting.steady_hands:
            self.noticed.emit("Steady hands! Drag it from its card to the ring.")
        elif turned and turned.goes_back and is_fresh and spot.move == Turn(turned.square):
            # A child's second tap must not spend the next player's turn, or rouse Tarax twice.
            self.noticed.emit("That one has just been turned. Remember it, and try another.")
        else:
            self.play(spot.move)
