"""A second timeline that spans one run, so that a finger can find any moment in a long game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tabletop.engine.motion import SECOND
from tabletop.engine.players import Colour
from tabletop.engine.reel import Reel
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import icon_button
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import draw, ellipse, faint, polyline
from tabletop_ui.kit.readout import Readout
from tabletop_ui.kit.text import write
from tabletop_ui.shell.table.track import LINE, Slider
from tabletop_ui.shell.table.viewpoint import Viewpoint

NUDGE = SECOND // 30

_LABEL_ROOM = 46

_Happening = tuple[int, Colour | None]


class RunTrack(Slider):
    """In ticks, marked with seconds and with what happened."""

    def __init__(self) -> None:
        super().__init__("Moment in the run")
        self._happenings: Sequence[_Happening] = ()
        self.setSingleStep(NUDGE)
        self.setPageStep(SECOND)

    def set_run(self, length: int, happenings: Sequence[_Happening]) -> None:
        self._happenings = happenings
        self.remark(length)

    def paint_marks(self, painter: QPainter) -> None:
        second = self.x_of(SECOND) - self.x_of(0)
        room, font = theme.enlarged(_LABEL_ROOM), theme.reading(11)
        every = next((n for n in (1, 2, 5, 10, 30) if n * second >= room), 60)
        for tick in range(0, self.maximum(), every * SECOND):
            x = round(self.x_of(tick)) + 0.5
            draw(painter, polyline([(x, LINE - 24), (x, LINE)]), None, faint(theme.QUIET, 0.45), 1)
            if x < self.width() - room:
                write(painter, (x + 6, LINE - 19), f"{tick // SECOND} s", font, theme.QUIET)
        for tick, colour in self._happenings:
            if colour is None:
                draw(painter, ellipse(self.x_of(tick), LINE, 4.5), theme.TEXT, theme.PANEL)
            else:
                paint_mark(painter, colour, (self.x_of(tick), LINE), 5.5, None, theme.PANEL)


class RunStrip(QWidget):
    def __init__(self, viewpoint: Viewpoint, stop_playback: Callable[[], object]) -> None:
        super().__init__()
        self._viewpoint, self._stop_playback = viewpoint, stop_playback
        self._marked: tuple[Reel | None, int] = (None, -1)
        self.track = RunTrack()
        self.track.valueChanged.connect(self._go_to_tick)
        self._which, self._time = Readout("Run 000 of 000"), Readout("000.00 / 000.0 s")
        self._earlier = icon_button(
            "Run before", partial(self._go_to_run, -1), "chevron-double-left"
        )
        self._later = icon_button("Next run", partial(self._go_to_run, 1), "chevron-double-right")
        self._back = icon_button("A moment back", partial(self._nudge, -NUDGE), "step-backward")
        self._on = icon_button("A moment on", partial(self._nudge, NUDGE), "step-forward")
        for button in (self._back, self._on):
            button.setAutoRepeat(True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(1)
        runs = self._earlier, self._which, self._later
        for widget in (*runs, self._back, self.track, self._on, self._time):
            row.addWidget(widget)
        self.hide()

    def refresh(self) -> None:
        viewpoint, reels = self._viewpoint, self._viewpoint.timeline.reels
        self.setVisible(bool(reels) and not viewpoint.is_live)
        if self.isHidden():
            return
        reel, tick = viewpoint.reel, viewpoint.tick
        length = reel.length if reel else 0
        self.track.blockSignals(True)
        if reel is not self._marked[0] or length != self._marked[1]:
            self._marked = reel, length
            self.track.set_run(length, self._happenings(reel) if reel else ())
        self.track.setValue(tick)
        self.track.blockSignals(False)
        begun = sum(other.first <= viewpoint.position for other in reels)
        self._which.setText(f"Run {begun} of {len(reels)}" if reel else "Between runs")
        self._time.setText(f"{tick / SECOND:.2f} / {length / SECOND:.1f} s" if reel else "")
        self.track.setEnabled(length > 0)
        self._back.setEnabled(tick > 0)
        self._on.setEnabled(tick < length)
        self._earlier.setEnabled(self._neighbour(-1) is not None)
        self._later.setEnabled(self._neighbour(1) is not None)

    def _happenings(self, reel: Reel) -> list[_Happening]:
        timeline, players = self._viewpoint.timeline, self._viewpoint.table.players
        told = (at for at in timeline.told if reel.first < at <= reel.last)
        seats = ((reel.tick_at(at), timeline.sentence(at).seat) for at in told)
        return [(tick, None if seat is None else players[seat].colour) for tick, seat in seats]

    def _neighbour(self, way: int) -> Reel | None:
        reels, position = self._viewpoint.timeline.reels, self._viewpoint.position
        if way > 0:
            return next((reel for reel in reels if reel.first > position), None)
        return next((reel for reel in reversed(reels) if reel.last < position), None)

    def _go_to_run(self, way: int) -> None:
        if reel := self._neighbour(way):
            self._stop_playback()
            self._viewpoint.seek(reel.first)

    def _go_to_tick(self, tick: int) -> None:
        self._stop_playback()
        self._viewpoint.seek_tick(tick)

    def _nudge(self, by: int) -> None:
        self._go_to_tick(self._viewpoint.tick + by)
