"""One screen's hold on a table: whose eyes it has, and where on their timeline it stands."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from tabletop.engine.errors import IllegalMove
from tabletop.engine.table import Table
from tabletop.engine.timeline import Timeline
from tabletop.engine.values import MASTER, Audience, Event, Move, Seat, Viewer
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.shell.table.host import Host


class Viewpoint(QObject):
    """Its viewer never changes, so nothing built on a public one has ever been told a secret."""

    changed = Signal(object)
    """With the sightings that led here from the last position, or None after a jump."""
    refused = Signal(str)

    def __init__(self, host: Host, viewer: Viewer) -> None:
        super().__init__()
        self.host, self.viewer = host, viewer
        self.position = self._end = self.timeline.end
        self._head, self._newest = host.table.head, self._last_sighting()
        host.changed.connect(self._follow)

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
        return self.host.first_awaited(computer=False) if self.is_live else None

    def frame(self, news: Sequence[Event] = (), animated: bool = False) -> Frame[Any]:
        table, actor, view = self.table, self.actor, self.timeline.view(self.position)
        if actor is not None:
            view = view.in_hands_of(actor)
        is_masters = bool(table.game.traits.master) and self.viewer in (MASTER, Audience.ALL)
        return Frame(
            view,
            awaited=table.to_act if self.is_live else (),
            actor=actor,
            moves=() if actor is None else table.game.legal_moves(view),
            news=news,
            animated=animated,
            is_secret=self.viewer is not Audience.PUBLIC,
            may_overrule=is_masters and self.is_live and table.outcome is None,
            seconds_since=self.host.seconds_since,
        )

    def seek(self, position: int) -> None:
        position = min(max(position, 0), self._end)
        if position != self.position:
            is_next = position == self.position + 1
            self._stand(position, [self.timeline.sighting(position)] if is_next else None)

    def play(self, seat: Seat, moves: Sequence[Move]) -> None:
        try:
            self.host.play(seat, moves)
        except IllegalMove as refusal:
            self.refused.emit(str(refusal))

    def close(self) -> None:
        self.host.changed.disconnect(self._follow)
        self.host.note_looking(id(self), is_live=True)

    def _follow(self, follows_on: bool) -> None:
        timeline, seen, was_live = self.timeline, self._end, self.is_live
        has_moved = self.table.head is not self._head
        newest, self._newest = self._newest, self._last_sighting()
        self._head, self._end = self.table.head, timeline.end
        if has_moved and self._newest is newest:
            # As a move that they did not see is made or undone, their screen must not even flicker.
            return
        if not follows_on:
            self._stand(timeline.end if has_moved else self.position, None)
        elif timeline.end > seen:
            fresh = range(seen + 1, timeline.end + 1)
            self._stand(timeline.end, list(map(timeline.sighting, fresh)) if was_live else None)

    def _last_sighting(self) -> Event | None:
        timeline = self.timeline
        return timeline.sighting(timeline.end) if timeline.end else None

    def _stand(self, position: int, news: Sequence[Event] | None) -> None:
        self.position = position
        self.host.note_looking(id(self), self.is_live)
        self.changed.emit(news)
