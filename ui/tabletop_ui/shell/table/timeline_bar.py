"""Along the bottom: undo and redo, and the timeline with its steps, playback and speed."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QHBoxLayout, QWidget

from tabletop_ui.kit.controls import Button, icon_button
from tabletop_ui.kit.panel import Panel
from tabletop_ui.kit.readout import Readout
from tabletop_ui.shell.runs.playback import Playback
from tabletop_ui.shell.runs.run_strip import RunStrip
from tabletop_ui.shell.table.going_back import GoingBack
from tabletop_ui.shell.table.track import Track
from tabletop_ui.shell.table.viewpoint import Viewpoint

_SPEEDS = (1, 2, 4, 0.5)
_ROOM_BESIDE = 940
"""In a narrower bar, a review's graph and track go above the buttons."""
_ROOM_FOR_WORDS = 1100
_GRAPH_HEIGHTS = 90, 140


class ReviewParts(NamedTuple):
    legend: QWidget
    graph: QWidget
    tools: QWidget


class TimelineBar(Panel):
    def __init__(self, viewpoint: Viewpoint, going_back: GoingBack) -> None:
        super().__init__()
        self._viewpoint, self._going_back = viewpoint, going_back
        self._playback = Playback(viewpoint, self)
        self._until: int | None = None
        self.strip = RunStrip(viewpoint, self.pause)
        self.track = Track(viewpoint.table.players)
        self.track.valueChanged.connect(self.go_to)
        self._counter = Readout()
        self._speed_button = Button("1×", self._change_speed, kind="flat")
        self._speed_button.setFixedWidth(54)
        self._speed_button.setToolTip("Speed of playback")
        self.undo = icon_button("Undo", going_back.undo, "undo-variant")
        self.redo = icon_button("Redo", going_back.redo, "redo-variant")
        self.first = icon_button("Go to the start", self.go_to_start, "skip-previous")
        self.back = icon_button("Step back", partial(self._step, -1), "chevron-left")
        self.play = icon_button("Play", self.toggle_playback, "play", "round")
        self.forward = icon_button("Step forward", partial(self._step, 1), "chevron-right")
        self.last = icon_button("Go to the end", self.go_to_end, "skip-next")
        transport = self.first, self.back, self.play, self.forward, self.last
        self._transport = _side_by_side(self.undo, self.redo, 13, *transport, 8)
        self.inspect = Button("Inspect", icon="magnify", kind="flat")
        self.inspect.setCheckable(True)
        self._tail = _side_by_side(self._counter, self._speed_button, self.inspect)
        self._review: ReviewParts | None = None
        self._shape: object = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(8, 3, 8, 3)
        self._grid.setSpacing(0)
        self._grid.setColumnStretch(1, 1)
        # Above the track, which then holds still under a finger as the strip comes and goes.
        self._grid.addWidget(self.strip, 0, 0, 1, 3)
        self._arrange()

    def review(self, parts: ReviewParts | None) -> None:
        """Make room for a review's graph and tools, or take it back."""
        for widget in self._review or ():
            widget.hide()
        self._review = parts
        self.track.set_pins(None if parts is None else ())
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.inspect.shorten(self.width() < _ROOM_FOR_WORDS)
        self._arrange()

    @property
    def is_playing(self) -> bool:
        return self._playback.is_on

    def refresh(self) -> None:
        viewpoint, timeline = self._viewpoint, self._viewpoint.timeline
        if viewpoint.is_live:
            self.pause()
        self.track.blockSignals(True)
        self.track.set_line(timeline.end, timeline.turns)
        self.track.blockSignals(False)
        # As wide as it will ever be, so that the track holds still under a finger.
        widest = "0" * max(2, len(str(timeline.end)))
        self._counter.make_room_for(f"{widest} / {widest}")
        self.undo.setEnabled(self._going_back.undo_target is not None)
        self.redo.setEnabled(self._going_back.redo_target is not None)
        for button in (self.first, self.back):
            button.setEnabled(viewpoint.position > 0)
        for button in (self.forward, self.last):
            button.setEnabled(not viewpoint.is_live)
        is_in_run = viewpoint.is_live and viewpoint.table.head.in_run
        self.play.setEnabled(timeline.end > 0 and not is_in_run)
        self.show_place()

    def show_place(self) -> None:
        """All that changes from one moment of a run to the next."""
        position = self._viewpoint.position
        if self._until is not None and position >= self._until:
            self.pause()
        self.track.blockSignals(True)
        self.track.setValue(position)
        self.track.blockSignals(False)
        self._counter.setText(f"{position} / {self.track.maximum()}")
        self.strip.refresh()

    def go_to(self, position: int) -> None:
        self.pause()
        self._viewpoint.seek(position)

    def go_to_start(self) -> None:
        self.go_to(0)

    def go_to_end(self) -> None:
        self.go_to(self._viewpoint.timeline.end)

    def toggle_playback(self) -> None:
        if self.is_playing:
            self.pause()
            return
        if self._viewpoint.is_live:
            self._viewpoint.seek(0)
        self._playback.start()
        self.play.relabel("Pause", "pause")

    def play_until(self, position: int) -> None:
        self.pause()
        self.toggle_playback()
        self._until = position

    def pause(self) -> None:
        self._until = None
        if self.is_playing:
            self._playback.stop()
            self.play.relabel("Play", "play")

    def _arrange(self) -> None:
        """The graph lies over the track, so that a step is at one place on both."""
        parts, grid = self._review, self._grid
        is_narrow = parts is not None and self.width() < _ROOM_BESIDE
        height = min(max(self.window().height() // 7, _GRAPH_HEIGHTS[0]), _GRAPH_HEIGHTS[1])
        if self._shape == (parts, is_narrow, height):
            return
        self._shape = parts, is_narrow, height
        grid.addWidget(self._transport, 3 if is_narrow else 2, 0)
        grid.addWidget(self.track, *((2, 0, 1, 3) if is_narrow else (2, 1, 1, 1)))
        grid.addWidget(self._tail, 3 if is_narrow else 2, 2)
        if parts is None:
            return
        grid.addWidget(parts.legend, 1, 0)
        grid.addWidget(parts.graph, *((1, 0, 1, 3) if is_narrow else (1, 1, 1, 1)))
        grid.addWidget(
            parts.tools, *((3, 1) if is_narrow else (1, 2)), Qt.AlignmentFlag.AlignCenter
        )
        layout = parts.tools.layout()
        assert isinstance(layout, QBoxLayout)
        ways = QBoxLayout.Direction
        layout.setDirection(ways.LeftToRight if is_narrow else ways.TopToBottom)
        for widget in parts:
            widget.setVisible(widget is not parts.legend or not is_narrow)
        parts.graph.setFixedHeight(height)
        parts.legend.setFixedSize(self._transport.sizeHint().width(), height)

    def _change_speed(self) -> None:
        speed = _SPEEDS[(_SPEEDS.index(self._playback.speed) + 1) % len(_SPEEDS)]
        self._playback.speed = speed
        self._speed_button.relabel(f"{speed:g}×")

    def _step(self, by: int) -> None:
        self.go_to(self._viewpoint.position + by)


def _side_by_side(*parts: QWidget | int) -> QWidget:
    """A number is a gap."""
    group = QWidget()
    row = QHBoxLayout(group)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(1)
    for part in parts:
        if isinstance(part, int):
            row.addSpacing(part)
        else:
            row.addWidget(part)
    return group
