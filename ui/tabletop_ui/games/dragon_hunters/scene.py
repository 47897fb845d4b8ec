"""The Dragon Hunters board: what it shows, and what a tap on it means."""

import dataclasses
import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import accumulate, chain
from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from tabletop.engine import values
from tabletop.engine.players import Player
from tabletop.engine.values import Event
from tabletop.games.dragon_hunters import rules
from tabletop.games.dragon_hunters.base.acting import Acting
from tabletop.games.dragon_hunters.base.events import FinalScoringBegan
from tabletop.games.dragon_hunters.base.laying import Laying
from tabletop.games.dragon_hunters.grid import ORIGIN
from tabletop.games.dragon_hunters.hunters.events import ShotFired
from tabletop.games.dragon_hunters.hunters.shots import Aiming, Shooting
from tabletop.games.dragon_hunters.princess.flight import Flying, TakeOff
from tabletop.games.dragon_hunters.princess.volcano import Eruption
from tabletop.games.dragon_hunters.state import State, View
from tabletop_ui.games.dragon_hunters import aids, explanations, hunt, layout, pointing, trays
from tabletop_ui.games.dragon_hunters.explanations import Explanation
from tabletop_ui.games.dragon_hunters.modes.acting import ActingMode
from tabletop_ui.games.dragon_hunters.modes.flying import (
    AimingMode,
    PickingMode,
    ShootingMode,
    SteppingMode,
)
from tabletop_ui.games.dragon_hunters.modes.laying import LayingMode
from tabletop_ui.games.dragon_hunters.modes.mode import Mode
from tabletop_ui.games.dragon_hunters.places import extent, follower_at, spot_at, stand
from tabletop_ui.games.dragon_hunters.playback import Playback
from tabletop_ui.games.dragon_hunters.suspense import suspense
from tabletop_ui.games.dragon_hunters.table_top import table_brush
from tabletop_ui.games.dragon_hunters.tile_art.geometry import TILE
from tabletop_ui.kit import theme
from tabletop_ui.kit.keyed_scene import Arrangement
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.pointer import Pointer
from tabletop_ui.kit.presentation import (
    Choice,
    CloseUp,
    Episode,
    Frame,
    GameScene,
    Prompt,
    Target,
    Tray,
)
from tabletop_ui.kit.sight import middle_of_the_view
from tabletop_ui.kit.sprite import Placed

_MODES: dict[type, type[Mode]] = {
    Laying: LayingMode,
    Eruption: PickingMode,
    Acting: ActingMode,
    TakeOff: PickingMode,
    Flying: SteppingMode,
    Aiming: AimingMode,
    Shooting: ShootingMode,
}
_ON_A_FOLLOWER = 28
_FOR_A_FLIGHT = 0.85
"""The scale at which it is plain who stands in the dragon's way."""

_TrayMaker = Callable[["DragonHuntersScene"], Tray]


class DragonHuntersScene(GameScene[View]):
    fills_corners = True

    def __init__(self, players: Sequence[Player], frame: Frame[View]) -> None:
        super().__init__(players, frame)
        self.mode = Mode(self)
        self._explanation: Explanation | None = None
        self._tray: _TrayMaker | None = None
        self._held: tuple[object, Sequence[tuple[Hashable, Placed]]] = None, ()
        self._episodes: Sequence[Episode] = ()
        self._on_the_way: Sequence[Frame[View]] = ()
        self._extent = self._extent_now()
        self.least_scale = self._least_scale_now()
        self.reprompted.connect(self._rearrange)

    @property
    def board(self) -> State:
        return self.frame.view.board

    @property
    def frame_beside(self) -> Frame[View]:
        return self._on_the_way[-1 - self.untold] if self.untold else self.frame

    def present(self) -> None:
        is_acting = self.frame.actor is not None
        self.mode = (_MODES[type(rules.due(self.board))] if is_acting else Mode)(self)
        self._explanation, self._episodes = None, ()
        if self.frame.awaited or self.board.winners:
            self._extent, self.least_scale = self._extent_now(), self._least_scale_now()
        else:
            # In the past the frame never shrinks, so that the board holds still under a scrub.
            self._extent = self._extent | self._extent_now()
        if self.frame.animated:
            playback = Playback(self, self.sprites_wanted())
            playback.start(self.frame.news)
            self._episodes = playback.episodes
            if any(isinstance(event, ShotFired | FinalScoringBegan) for event in self.frame.news):
                self._keep_in_step(playback.shown_by)
        else:
            self.arrange(self.sprites_wanted())

    def set_resolution(self, resolution: float) -> None:
        self.setBackgroundBrush(table_brush(resolution))
        super().set_resolution(resolution)

    def board_rect(self) -> QRectF:
        return self._extent

    def focus(self) -> QRectF | None:
        if self._explanation and self._explanation.focus:
            return self._explanation.focus
        if self.board.ending:
            return None
        if flight := hunt.flight_under_way(self.board):
            return extent(flight.trail[-1:], 2)
        latest = self.board.latest_turn.square
        return self.mode.focus() or (extent([latest], 1) if latest else None)

    def close_up(self) -> CloseUp | None:
        return None if self._explains_elsewhere() else self.mode.close_up()

    def overview(self) -> QRectF | None:
        return None if self._explains_elsewhere() else self.mode.overview()

    def episodes(self) -> Sequence[Episode]:
        return self._episodes

    def prompt(self) -> Prompt | None:
        prompt = self.mode.prompt()
        if prompt is None or self._explanation is None:
            return prompt
        back = Choice("Back", partial(self._explain, None), main=True)
        return Prompt(f"this shows {self._explanation.subject}.", choices=[back])

    def suspense(self) -> str:
        return suspense(self.frame.news[-self.untold :], self.players, self.board.ending)

    def pointer(self, move: values.Move) -> Pointer | None:
        return pointing.pointer(self.board, move)

    def targets(self) -> Sequence[Target]:
        targets = self.mode.targets()
        if self._explanation is None:
            return targets
        return [dataclasses.replace(t, act=partial(self._go_back_to, t)) for t in targets]

    def tools(self) -> Sequence[Choice]:
        return (Choice("Aids", self._toggle_aids, icon="lightbulb-on-outline"),)

    def tray(self) -> Tray | None:
        return self._tray and self._tray(self)

    def tap(self, at: Point) -> bool:
        """Whatever the phase makes nothing of is explained instead."""
        shown = self._explanation
        self._explain(None)
        if (shown and shown.hides_moves) or self.mode.tap(at):
            return True
        board = self.board
        follower = follower_at(board, at, board.followers)
        is_on = follower and math.dist(at, stand(board.land, follower.spot)) < _ON_A_FOLLOWER
        spot = follower.spot if follower and is_on else spot_at(board.land, at)
        if spot is not None:
            # What was touched is in sight already.
            wanted = replace(explanations.of_spot(board, self.players, spot), focus=None)
            self._explain(None if wanted == shown else wanted)
        return spot is not None and self.frame.actor is not None

    def point_out(self, sighting: Event) -> bool:
        if isinstance(sighting, ShotFired):
            self._explain(explanations.of_shot(sighting, middle_of_the_view(self)))
        else:
            self._explain(explanations.of_sighting(self.board, self.players, sighting))
        return self._explanation is not None

    def shows(self, aid: aids.Aid) -> bool:
        return aid not in self.aids_off

    def switch(self, aid: aids.Aid) -> None:
        self.aids_off ^= {aid}
        self.aids_switched.emit()
        self.reprompted.emit()

    def open_tray(self, tray: _TrayMaker | None) -> None:
        self._tray = tray
        self.reprompted.emit()

    def show_where_it_fits(self, tile: str) -> None:
        self.open_tray(None)
        places = explanations.of_tile(self.board, tile)
        self._explain(places)
        if places is None:
            self.noticed.emit("That tile fits nowhere at the moment.")

    def _keep_in_step(self, shown_by: Sequence[int]) -> None:
        """The scores and the log take in each piece of news only once the board has shown it."""
        before, news = self._before, self.frame.news
        boards = accumulate(
            cast(Sequence[rules.Event], news), rules.evolve, initial=before.view.board
        )
        self._on_the_way = [dataclasses.replace(before, view=View(each, None)) for each in boards]
        self.hold_back(len(news) - shown_by.count(0), shown_by[-1])
        for time in sorted(set(shown_by)):
            self.tell(sum(later > time for later in shown_by), time)

    def _toggle_aids(self) -> None:
        self.open_tray(None if self._tray else trays.switches)

    def _explain(self, explanation: Explanation | None) -> None:
        if explanation != self._explanation:
            self._explanation = explanation
            self.reprompted.emit()

    def _go_back_to(self, target: Target) -> None:
        self._explain(None)
        target.act()

    def _explains_elsewhere(self) -> bool:
        return self._explanation is not None and self._explanation.focus is not None

    def _rearrange(self) -> None:
        self.settle()
        self._episodes = ()
        self.arrange(self.sprites_wanted())

    def sprites_wanted(self) -> Arrangement:
        board, players, shown = self.board, self.players, self._explanation
        # Under a token or beside an arrow, a cross would seem to forbid it.
        is_busy = self.mode.close_up() or hunt.flight_under_way(board)
        wanted = dict(
            chain(
                layout.tiles(board.land).items(),
                layout.latest_tile(board, players),
                aids.dead_ends(board) if self.shows("dead-ends") and not is_busy else (),
                self._holdings() if self.shows("fields") else (),
                hunt.trail(board, players),
                hunt.chase(board, players, self.shows("odds") and not self.mode.gives_odds),
                layout.pieces(board, players),
                () if shown and shown.hides_moves else self.mode.sprites(),
            )
        )
        if shown is not None:
            wanted |= shown.sprites
        return wanted

    def _holdings(self) -> Sequence[tuple[Hashable, Placed]]:
        """They are many, and most steps move neither a tile nor a follower."""
        ground = self.board.land, self.board.followers
        if ground != self._held[0]:
            self._held = ground, list(aids.holdings(self.board, self.players))
        return self._held[1]

    def _least_scale_now(self) -> float:
        """A board that nobody is to move on is shown whole, however small."""
        if not self.frame.awaited:
            return 0
        return _FOR_A_FLIGHT if hunt.flight_under_way(self.board) else theme.TOUCH / TILE

    def _extent_now(self) -> QRectF:
        """With room for the next tile, and never so small that the start tile looms."""
        margin = 1.1 if self.frame.awaited else 0.3
        return extent(self.board.land.tiles, margin) | extent([ORIGIN], 1.5)
