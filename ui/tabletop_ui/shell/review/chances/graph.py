"""The graph of winning chances. It is a slider too: a press or a key moves the timeline."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from tabletop.review.analysis import Swing
from tabletop_ui.kit import theme
from tabletop_ui.kit.layer import Layer, paint_knob
from tabletop_ui.kit.paint import (
    draw,
    faint,
    painting,
    polyline,
    rounded_rect,
)
from tabletop_ui.kit.speech import announce
from tabletop_ui.kit.text import write
from tabletop_ui.kit.time_axis import MARGIN, TimeAxis
from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.bands import Bands, paint_well
from tabletop_ui.shell.review.chances.marks import MEDAL, Marks
from tabletop_ui.shell.review.chances.words import percent

_FOOT = 5
_TAG = 40, 16
_KEYS = {
    Qt.Key.Key_Left: ("rests", -1),
    Qt.Key.Key_Right: ("rests", 1),
    Qt.Key.Key_Down: ("slips", -1),
    Qt.Key.Key_Up: ("slips", 1),
    Qt.Key.Key_PageUp: ("turning points", -1),
    Qt.Key.Key_PageDown: ("turning points", 1),
}


class Graph(TimeAxis):
    """The bands are painted once and kept, so a seek repaints only the cursor."""

    def __init__(self, analyst: Analyst) -> None:
        super().__init__("Winning chances")
        self._analyst, self._viewpoint = analyst, analyst.viewpoint
        self._bands, self._marks = Layer(), Layer()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.actionTriggered.connect(self._seek_to_handle)
        analyst.changed.connect(self._refresh)
        analyst.moved.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(720, 136)

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 72)

    def marks(self) -> Marks:
        return Marks(self._analyst.analysis, self._box(), self.x_of)

    def event(self, event: QEvent) -> bool:
        """While it has the focus, its keys come before the window's shortcuts."""
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if is_override and isinstance(event, QKeyEvent) and self._is_own(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._is_own(event):
            super().keyPressEvent(event)
            return
        kind, way = _KEYS[Qt.Key(event.key())]
        analysis = self._analyst.analysis
        stops: dict[int, Swing | None] = dict.fromkeys(rest.position for rest in analysis.rests)
        if kind != "rests":
            places = analysis.slips if kind == "slips" else analysis.turning_points
            stops = {analysis.swings[place].crux: analysis.swings[place] for place in places}
        ahead = (stop for stop in stops if (stop - self.value()) * way > 0)
        if (stop := min(ahead, key=lambda stop: stop * way, default=None)) is not None:
            self._analyst.seek(stop)
            self._analyst.visit(stops[stop])
            announce(self, self.accessibleDescription())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A medal leads to its turning point, and a notch to its better move."""
        if swing := self.marks().near(event.position().toTuple()):
            self._analyst.visit(swing)
        else:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self._analyst.seek(self.position_under(event))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self._analyst.analysis.rests:
                analysis = self._analyst.analysis
                line = analysis.rests, self.maximum()
                self._bands.paint(painter, self, line, self._paint_bands)
                marked = line, analysis.turning_points, analysis.slips
                self._marks.paint(painter, self, marked, self._paint_marks)
                self._paint_cursor(painter)
                self._paint_figures(painter)
                return
            box, is_working = self._box(), self._analyst.stage == "working"
            words = "Weighing every position…" if is_working else "The chances are not worked out."
            paint_well(painter, box)
            write(painter, box.center().toTuple(), words, theme.reading(), theme.QUIET, "centre")

    def _is_own(self, event: QKeyEvent) -> bool:
        is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        return is_plain and event.key() in _KEYS and bool(self._analyst.analysis.rests)

    def _seek_to_handle(self) -> None:
        self._analyst.seek(self.sliderPosition())

    def _refresh(self) -> None:
        analysis, position = self._analyst.analysis, self._viewpoint.position
        self.setMaximum(self._viewpoint.timeline.end)
        self.setValue(position)
        chances = analysis.odds_at(position) if analysis.rests else ()
        odds = zip(self._analyst.teams, chances, strict=False)
        self.setAccessibleDescription(", ".join(f"{t.name} {percent(p)}" for t, p in odds))
        self.update()

    def _box(self) -> QRectF:
        return QRectF(self.rect()).adjusted(MARGIN, MEDAL + 2, -MARGIN, -_FOOT)

    def _paint_bands(self, painter: QPainter) -> None:
        paint_well(painter, self._box())
        Bands(self._analyst.analysis, self._analyst.teams, self._box(), self.x_of).paint(painter)

    def _paint_marks(self, painter: QPainter) -> None:
        self.marks().paint(painter)

    def _paint_figures(self, painter: QPainter) -> None:
        """Beside the cursor, in each band that is deep enough."""
        box, x, font = self._box(), self.x_of(self.value()), theme.reading(theme.SMALL, bold=True)
        width, height = map(theme.enlarged, _TAG)
        left = x + 6 if x + 6 + width < box.right() else x - 6 - width
        top, clear_of_medals = box.top(), box.top() + MEDAL + 1
        for chance in self._analyst.analysis.odds_at(self.value()):
            first, top = max(top, clear_of_medals), top + box.height() * chance
            if top - first >= height:
                tag = QRectF(left, (first + top - height) / 2, width, height)
                draw(painter, rounded_rect(tag, 5), theme.PANEL)
                write(painter, tag.center().toTuple(), percent(chance), font, align="centre")

    def _paint_cursor(self, painter: QPainter) -> None:
        box, x = self._box(), self.x_of(self.value())
        needle = polyline([(x, box.top() + MEDAL + 2), (x, box.bottom())])
        draw(painter, needle, None, faint(theme.SHADOW, 0.55), 5)
        draw(painter, needle, None, theme.EMBER, 2)
        paint_knob(painter, (x, box.bottom() - 1), 4.5)
        if self.hasFocus():
            draw(painter, rounded_rect(box, 9), None, faint(theme.LEGAL, 0.7), 1.5)
