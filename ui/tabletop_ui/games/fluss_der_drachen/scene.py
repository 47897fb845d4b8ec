"""The board of Fluss der Drachen: what it shows, and what a tap or a finger on it means."""

import dataclasses
from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import partial
from math import dist, inf
from time import monotonic
from typing import ClassVar

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSizeF

from tabletop.engine import values
from tabletop.engine.motion import Moment
from tabletop.engine.players import Player
from tabletop.engine.run import Button, Spot
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.events import DragonShown
from tabletop.games.fluss_der_drachen.pose import Pose
from tabletop.games.fluss_der_drachen.state import Board, View
from tabletop_ui.games.fluss_der_drachen import layout, prompts, racing, rebuffs
from tabletop_ui.games.fluss_der_drachen.art.sky import backdrop
from tabletop_ui.games.fluss_der_drachen.choosing import Draft, Offer, Privacy, Result
from tabletop_ui.games.fluss_der_drachen.motions import Changes, Flight
from tabletop_ui.games.fluss_der_drachen.places import ISLAND, PER_MM, is_in_clearing, landscape_at
from tabletop_ui.games.fluss_der_drachen.seating import extent, seating
from tabletop_ui.games.fluss_der_drachen.stage import Staging, is_own_view
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Tag
from tabletop_ui.kit.keyed_scene import Arrangement, eased
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.pointer import Pointer
from tabletop_ui.kit.presentation import Frame, PeekSpot, Prompt, Target
from tabletop_ui.kit.run_scene import Grip, RunScene, Use
from tabletop_ui.kit.shapes import leap

SECOND_TAP = 0.7
"""For so many seconds after a tap has made a move, another on the same spot is not meant."""

_SAME_SPOT = 60
_USUAL_ROOM = QSizeF(3, 2)
"""The shape that the mats are laid out for until a view tells its own."""
_NOT_THAT = {
    "age": "Tap the small dragon if you are a child, or the big one if you are an adult.",
    "place": "Tap a glowing landscape, and the dragon in your hand goes there.",
    "return": "Tap a glowing landscape, and the dragon in your hand goes there.",
    "name": "Tap one of the glowing landscapes.",
    "go": "Wait for the start. Tap the green arrow when everyone is ready.",
    "act": "First do what your dragon’s picture says. Tap something that glows.",
}


class FlussScene(RunScene[View]):
    uses: ClassVar[Mapping[Use, str]] = {
        "steer": "Blow",
        "act": "Roll",
        "call": "Call",
        "breath": "Sail",
    }
    secret = "cave card"

    def __init__(self, players: Sequence[Player], frame: Frame[View]) -> None:
        super().__init__(players, frame)
        self.places = seating(players, _USUAL_ROOM)
        self.setBackgroundBrush(backdrop())
        self._draft, self._drafted_on = Draft(), frame.view.board
        self._staging = self._stage()
        self._rebuffs: dict[int, rebuffs.Rebuff] = {}
        self._last_move: tuple[Point, float] = (0, 0), -inf
        """Where and when a tap last made one."""

    @property
    def board(self) -> Board:
        return self.frame.view.board

    def present(self) -> None:
        if self.board != self._drafted_on:
            self._draft, self._drafted_on = Draft(), self.board
        if not self.board.in_run:
            self._rebuffs.clear()
        # The controls must answer at once, so nothing fades in the middle of a run.
        self._lay_out(self.frame.animated and not self.board.in_run, is_news=True)
        is_shown = any(isinstance(event, DragonShown) for event in self.frame.news)
        if is_shown and self.players[self.board.seat].computer:
            # A computer waits for animations, and a child needs time to take in its picture.
            self.animate(lambda progress: None, 2 * theme.FLOURISH)

    def moving(self, moment: Moment) -> Arrangement:
        board, pose = self.board, Pose(*moment.pose)
        sprites = dict(racing.ship(pose))
        if board.race is not None and board.in_run:
            colour, beat = self.players[board.seat].colour, moment.tick * self.motion_allowed
            sprites.update(racing.blowing(board.race, pose, beat, colour))
            guides = racing.Racing(self.frame, self.players, self.places)
            sprites.update(guides.sprites(pose, moment.tick, beat))
        self._rebuffs = {s: each for s, each in self._rebuffs.items() if each.lasts_to(moment.tick)}
        for seat, rebuff in self._rebuffs.items():
            tag = Tag(rebuff.words, self.players[seat].colour, 20)
            sprites["rebuff", seat] = self.places[seat].put(tag, 0, rebuffs.ABOVE_THE_PADS, 5)
        return sprites

    def board_rect(self) -> QRectF:
        return extent(self.places)

    def fit_to(self, room: QSizeF) -> None:
        places = seating(self.players, room)
        if places != self.places:
            self.places = places
            self.show(dataclasses.replace(self.frame, news=(), animated=False))

    def verdict(self) -> str:
        winner = self.board.winner
        return "" if winner is None else f"{self.players[winner].name} rules the dragons!"

    def prompt(self) -> Prompt | None:
        if self.frame.actor is None:
            return None
        return prompts.prompt_for(self, self._draft, self._take)

    def run_hint(self) -> str:
        return prompts.run_hint(self)

    def blower(self) -> int | None:
        race = self.board.race
        return self.board.seat if race and race.verdict is None else None

    def pointer(self, move: values.Move) -> Pointer | None:
        return next((Pointer(o.at) for o in self._staging.offers if o.outcome == move), None)

    def targets(self) -> Sequence[Target]:
        return [Target(o.label, o.at, partial(self._take, o.outcome)) for o in self._staging.offers]

    def peek_spots(self) -> Sequence[PeekSpot]:
        if racing.has_pads(self.board) or self.board.winner is not None:
            return ()
        return [
            PeekSpot(
                seat, place.point(-72, layout.CAVE_Y), 80 * place.scale, place.point(-72, -150)
            )
            for seat, place in enumerate(self.places)
            if not self.players[seat].computer
        ]

    def tap(self, at: Point) -> bool:
        """A child's double tap must not make the next player's move as well."""
        before, (spot, time) = self.board, self._last_move
        if dist(at, spot) < _SAME_SPOT and monotonic() - time < SECOND_TAP:
            return True
        is_taken = self._tap(at)
        if self.board != before:
            self._last_move = at, monotonic()
        return is_taken

    def _tap(self, at: Point) -> bool:
        board, offers = self.board, self._staging.offers
        is_on_stage = self._staging.covers(at)
        landscape = None if is_on_stage else landscape_at(at)
        mat = next((seat for seat, place in enumerate(self.places) if place.holds(at)), None)
        offer = next((offer for offer in offers if offer.holds(at)), None)
        if offer is None and landscape is not None:
            offer = next((offer for offer in offers if offer.landscape == landscape), None)
        if offer is None and landscape is None and mat is None and not is_on_stage:
            return False
        if self.frame.actor is None:
            return True
        if offer is not None:
            self._take(offer.outcome)
        elif board.phase == "name" and landscape is not None:
            self.play(m.NameMooring(landscape))
        elif board.phase == "go" and mat in board.rollers:
            self.play(m.Go())
        elif board.phase == "place" and not is_own_view(self.frame):
            self.noticed.emit(
                "Your dragons are a secret. Tap the green arrow when nobody else looks."
            )
        else:
            self.noticed.emit(_NOT_THAT[board.phase])
        return True

    def grip(self, at: Point, stations: Sequence[int], busy: Collection[int]) -> Grip | None:
        """A station is a seat. The pads are buttons, and all the rest is the blower's to aim on."""
        board, moment = self.board, self.frame.moment
        for seat, place in enumerate(self.places):
            if seat in stations and place.holds(at):
                is_call = place.own(at)[0] > 0
                if is_call or seat != board.seat:
                    return Grip(seat, "call" if is_call else "act")
                # The blower's breath is no button, so the shell would not report this press.
                self.pressed(seat, "act")
        if board.seat not in stations or board.race is None:
            return Grip(stations[0], "act") if len(stations) == 1 else None
        is_moorable = moment is not None and racing.can_call(board.race, Pose(*moment.pose))
        if is_moorable and is_in_clearing(board.race.goal, at):
            return Grip(board.seat, "call")
        is_on_a_mat = any(place.holds(at) for place in self.places)
        return None if is_on_a_mat or board.seat in busy else Grip(board.seat)

    def pressed(self, station: int, button: Button) -> None:
        moment = self.frame.moment
        if moment and (words := rebuffs.why_not(self.board, moment, station, button == "call")):
            self._rebuffs[station] = rebuffs.Rebuff(words, moment.tick)

    def countdown_at(self) -> Point:
        """Among the peaks, clear of the river."""
        return ISLAND.center().x(), ISLAND.top() + 70

    def in_run_units(self, at: Point) -> Spot:
        return at[0] / PER_MM, at[1] / PER_MM

    def _stage(self) -> Staging:
        staging, actor = Staging(self.frame, self.players, self._draft), self.frame.actor
        if self.board.phase == "go" and actor is not None:
            at = self.places[actor].point(-racing.PAD_X, racing.PAD_Y)
            staging.offers.append(Offer("Go!", at, m.Go(), urge="own"))
        return staging

    def _take(self, outcome: Result) -> None:
        if isinstance(outcome, Privacy):
            self.privacy_asked.emit(self.board.seat)
        elif isinstance(outcome, Draft):
            self.settle()
            self._draft = outcome
            self._lay_out(self.motion_allowed, is_news=False)
            self.reprompted.emit()
        else:
            self.play(outcome)

    def _lay_out(self, animated: bool, is_news: bool) -> None:
        self._staging = self._stage()
        wanted = layout.still(self.frame, self.players, self.places, self._staging)
        if not animated:
            self.arrange(wanted)
            return
        changes = Changes(self, self.places, wanted, self.frame.news if is_news else ())
        for key, placed in changes.starts.items():
            self.place(key, placed)
        self.glide(wanted, changes.motions)
        for flight in changes.flights:
            self.animate(partial(self._fly, object(), flight), flight.duration, flight.delay)

    def _fly(self, key: Hashable, flight: Flight, progress: float) -> None:
        if progress == 1:
            self.place(key, None)
            return
        start = flight.start
        share = eased(max(0, progress - flight.pause) / (1 - flight.pause))
        x, y = leap((start.x, start.y), flight.to, share, 70)
        size = 1 + (flight.shrunk - 1) * share
        self.place(key, replace(start, x=x, y=y, size=size))
