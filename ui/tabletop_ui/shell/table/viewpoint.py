"""One screen's hold on a table: whose eyes it has, and where on their timeline it stands."""

from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from tabletop.engine.errors import IllegalMove
from tabletop.engine.motion import Moment, Motion
from tabletop.engine.reel import Reel
from tabletop.engine.table import Table
from tabletop.engine.timeline import Timeline
from tabletop.engine.values import MASTER, Audience, Event, Move, Seat, Viewer
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.shell.table.host import Host


class Viewpoint(QObject):
    """Its viewer never changes, so nothing built on a public one has ever been told a secret."""

    changed = Signal(object)
    """With the sightings that led here from the last position, or None after a jump."""
    moved = Signal()
    """Only the moment of a run has changed."""
    refused = Signal(str)

    def __init__(self, host: Host, viewer: Viewer) -> None:
        super().__init__()
        self.host, self.viewer = host, viewer
        self.position = self._end = self.timeline.end
        self._tick: int | None = None
        self._is_fresh = False
        """Whether play has just reached the head before the viewer's eyes."""
        self._head, self._newest = host.table.head, self.timeline.newest
        host.changed.connect(self._follow)
        host.moved.connect(self.moved)

    @property
    def table(self) -> Table:
        return self.host.table

    @property
    def timeline(self) -> Timeline:
        return self.table.timeline(self.viewer)

    @property
    def is_live(self) -> bool:
        """Whether the screen shows the head."""
        return self.position == self._end

    @property
    def actor(self) -> Seat | None:
        """The person who may move now."""
        if not self.is_live:
            return None
        table, viewer = self.table, self.viewer
        is_own_turn = viewer in self.host.awaited and not table.game.traits.master
        if isinstance(viewer, int) and is_own_turn and self.host.level_of(viewer) is None:
            return viewer
        return self.host.first_awaited(computer=False)

    @property
    def reel(self) -> Reel | None:
        return self.timeline.reel_at(self.position)

    @property
    def tick(self) -> int:
        """How far into its run the screen stands. It may be between two positions."""
        if self._tick is not None:
            return self._tick
        return reel.tick_at(self.position) if (reel := self.reel) else 0

    @property
    def moment(self) -> Moment | None:
        if self.is_live:
            return self.host.moment
        return reel.moment(self.tick) if (reel := self.reel) else None

    def sees_as(self, seat: Seat) -> bool:
        """Whether the screen may show all that the seat knows."""
        return self.viewer in (seat, Audience.ALL)

    def frame(self, news: Sequence[Event] = (), animated: bool = False) -> Frame[Any]:
        table, actor = self.table, self.actor
        try:
            view, moves = self._view_and_moves(actor)
        except Exception as error:
            if not self.is_live:
                raise
            self.host.fail_to_list(error)
            view, moves, actor = table.view(self.viewer).faded(), (), None
        is_masters = bool(table.game.traits.master) and self.sees_as(MASTER)
        return Frame(
            view,
            awaited=self.host.awaited if self.is_live else (),
            actor=actor,
            moves=moves,
            news=news,
            animated=animated,
            is_secret=self.viewer is not Audience.PUBLIC,
            may_overrule=is_masters and self.is_live and table.outcome is None,
            seconds_since=self.host.seconds_since,
            moment=self.moment,
        )

    def seek(self, position: int) -> None:
        position = min(max(position, 0), self._end)
        self._go(position, None, follows_on=position == self.position + 1)

    def seek_tick(self, tick: int, *, follows_on: bool = False) -> None:
        """Go to a moment of the run that the screen is in."""
        if (reel := self.reel) is not None:
            tick = min(max(tick, 0), reel.length)
            self._go(reel.position_at(tick), tick, follows_on)

    def play(self, seat: Seat, moves: Sequence[Move]) -> None:
        try:
            self.host.play(seat, moves)
        except IllegalMove as refusal:
            self.refused.emit(str(refusal))

    def close(self) -> None:
        self.host.changed.disconnect(self._follow)
        self.host.moved.disconnect(self.moved)
        self.host.note_looking(id(self), is_live=True)

    def _view_and_moves(self, actor: Seat | None) -> tuple[Any, Sequence[Move]]:
        table = self.table
        view = table.view(self.viewer) if self._is_fresh else self.timeline.view(self.position)
        if actor is None:
            return view, ()
        view = view.in_hands_of(actor)
        return view, table.game.legal_moves(view)

    def _go(self, position: int, tick: int | None, follows_on: bool) -> None:
        timeline, start, was_tick = self.timeline, self.position, self._tick
        self._tick = tick
        is_same_step = timeline.told_by(position) == timeline.told_by(start)
        if is_same_step and self.is_live == (position == self._end):
            self.position = position
            if (position, tick) != (start, was_tick):
                self.moved.emit()
            return
        passed = map(timeline.sighting, range(start + 1, position + 1))
        self._stand(position, _without_motion(passed) if follows_on else None)

    def _follow(self, follows_on: bool) -> None:
        timeline, seen, was_live = self.timeline, self._end, self.is_live
        has_moved = self.table.head is not self._head
        newest, self._newest = self._newest, timeline.newest
        self._head, self._end = self.table.head, timeline.end
        if has_moved and self._newest is newest:
            # As a move that they did not see is made or undone, their screen must not even flicker.
            return
        if has_moved:
            self._tick = None
        if not follows_on:
            self._stand(timeline.end if has_moved else self.position, None)
        elif timeline.end > seen and not was_live:
            self._stand(timeline.end, None, is_fresh=True)
        elif news := _without_motion(timeline.witnessed(after=seen)):
            self._stand(timeline.end, news, is_fresh=True)
        elif timeline.end > seen:
            self.position = timeline.end

    def _stand(self, position: int, news: Sequence[Event] | None, is_fresh: bool = False) -> None:
        self.position, self._is_fresh = position, is_fresh
        self.host.note_looking(id(self), self.is_live)
        self.changed.emit(news)


def _without_motion(sightings: Iterable[Event]) -> list[Event]:
    return [sighting for sighting in sightings if not isinstance(sighting, Motion)]
