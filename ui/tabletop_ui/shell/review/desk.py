"""The review of one screen: it lays out its parts, and keeps them up with the table."""

from bisect import bisect_right
from functools import cached_property

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.engine.errors import TabletopError
from tabletop.engine.records import NoteWritten
from tabletop.review.variations import Line, Variations
from tabletop_ui.shell.review import pages
from tabletop_ui.shell.review.annotating import JOINED, Annotating
from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.commentary import Commentary
from tabletop_ui.shell.review.furniture import Furniture
from tabletop_ui.shell.review.landmarks import Landmarks
from tabletop_ui.shell.review.note_card import NoteCard
from tabletop_ui.shell.review.tabs import Tab
from tabletop_ui.shell.table.board_pane import BoardPane
from tabletop_ui.shell.table.going_back import GoingBack
from tabletop_ui.shell.table.prompt_bar import Cue
from tabletop_ui.shell.table.spread import Spread
from tabletop_ui.shell.table.timeline_bar import TimelineBar
from tabletop_ui.shell.table.viewpoint import Viewpoint

_NO_MOMENTS = "None yet. Kills, falls and big scores will be listed here as they happen."
_NO_NOTES = "Go to any step, and add a note or a bookmark. They are kept with the game."
_ONE_LINE = "Go to any step and choose Play from here. What you try is kept as a variation."
_MANY_LINES = "Tap a line to enter it, or its arrow to make it the main line."
_WAY_BACK = "This is a variation. Lines leads back to the main line."
_RESULT_STANDS = " Whatever you try, the game’s result stands."


class Desk(QObject):
    """Everything on it is made from its viewpoint's own timeline."""

    export_asked = Signal()
    turned = Signal()
    """It has been opened or closed, or the head has come on to or off the main line."""
    reprompted = Signal()

    def __init__(
        self,
        screen: QWidget,
        viewpoint: Viewpoint,
        going_back: GoingBack,
        spread: Spread,
        pane: BoardPane,
        bar: TimelineBar,
    ) -> None:
        super().__init__(screen)
        self._viewpoint, self._going_back = viewpoint, going_back
        self._spread, self._pane, self._bar = spread, pane, bar
        self.is_open = False
        self.tab: Tab = "Moments"
        self.annotating = Annotating(viewpoint, screen, pane.say)
        self._variations = Variations(viewpoint.table.ledger, viewpoint.viewer)
        self._landmarks = Landmarks(viewpoint.timeline, self._variations)
        self._known: object = None
        self._filled: set[Tab] = set()
        self.card = NoteCard(self._read_note)
        pane.pin_up(self.card)
        self.analyst = Analyst(viewpoint, bar.go_to, self)
        self._commentary = Commentary(self.analyst, pane.view, bar, going_back)
        self._commentary.changed.connect(self.reprompted)
        self._pointed_out: int | None = None
        viewpoint.host.annotated.connect(self._follow_annotation)
        viewpoint.moved.connect(self.refresh)
        going_back.resumed.connect(self._play_on)

    @cached_property
    def furniture(self) -> Furniture:
        return Furniture(self, self.analyst)

    @property
    def landmarks(self) -> Landmarks:
        table, timeline = self._viewpoint.table, self._viewpoint.timeline
        now = table.head, len(table.ledger.records)
        if now != self._known:
            self._known, self._landmarks = now, Landmarks(timeline, self._variations)
            self._filled.clear()
        return self._landmarks

    @property
    def is_in_variation(self) -> bool:
        is_at_rest = self.is_open and not self._viewpoint.table.head.in_run
        return is_at_rest and not self.landmarks.lines[0].has_head

    def cue(self) -> Cue | None:
        """What the prompt is to say in place of its own words."""
        return self._commentary.cue()

    def set_open(self, is_open: bool) -> None:
        if is_open == self.is_open:
            return
        self.is_open = is_open
        self._bar.review(self.furniture.parts if is_open else None)
        if is_open:
            self._pane.set_card(None)
            self.analyst.start()
            self.turn_to(self.tab)
        else:
            self.analyst.stop()
            self.analyst.visit(None)
            self._spread.review(None, None)
            self.refresh()
        self.turned.emit()

    def turn_to(self, tab: Tab) -> None:
        self.tab = tab
        if self.is_open:
            self.furniture.tabs.mark(tab)
            self._spread.review(self.furniture.tabs, self.furniture.pages.get(tab))
            self.refresh()

    def leave(self) -> None:
        self.analyst.stop()
        self._viewpoint.host.annotated.disconnect(self._follow_annotation)

    def go_earlier(self) -> None:
        self._go(self.landmarks.before(self._viewpoint.position))

    def go_later(self) -> None:
        self._go(self.landmarks.after(self._viewpoint.position))

    def edit_note(self) -> None:
        self._bar.pause()
        self.set_open(True)
        self.annotating.edit_here()

    def toggle_bookmark(self) -> None:
        """The review opens, since only there would the bookmark be seen."""
        self.set_open(True)
        self.annotating.toggle_bookmark()

    def export(self) -> None:
        self.export_asked.emit()

    def refresh(self) -> None:
        viewpoint = self._viewpoint
        if viewpoint.is_live and (viewpoint.table.head.in_run or not self.is_open):
            # A note would lie over the game in play.
            self.card.hide()
            return
        landmarks, position = self.landmarks, viewpoint.position
        notes = landmarks.notes_at(position)
        self.card.show_notes(() if self.is_open and self.tab == "Notes" else notes)
        if not self.is_open:
            return
        furniture = self.furniture
        self._bar.track.set_pins(landmarks.pins)
        furniture.earlier.setEnabled(landmarks.before(position) is not None)
        furniture.later.setEnabled(landmarks.after(position) is not None)
        is_marked = any(note.bookmark and landmarks.timeline.may_change(note) for note in notes)
        looks = (
            ("Remove the bookmark", "bookmark") if is_marked else ("Bookmark", "bookmark-outline")
        )
        if furniture.bookmark.label != looks[0]:
            furniture.bookmark.relabel(*looks)
        if self.tab not in self._filled:
            self._filled.add(self.tab)
            self._fill(landmarks)
        self._point(landmarks, position)
        self._point_out(landmarks, position)

    def _fill(self, landmarks: Landmarks) -> None:
        ledger, furniture = self._viewpoint.table.ledger, self.furniture
        if self.tab == "Moments":
            entries = list(pages.moment_entries(ledger, landmarks, self._go))
            furniture.moments.fill(entries, "" if entries else _NO_MOMENTS)
        elif self.tab == "Notes":
            entries = list(pages.note_entries(ledger, landmarks, self._visit, self.annotating.edit))
            furniture.notes.fill(entries, "" if entries else _NO_NOTES)
        elif self.tab == "Lines":
            entries = list(pages.line_entries(ledger, landmarks.lines, self._enter, self._promote))
            advice = _ONE_LINE if len(entries) == 1 else _MANY_LINES
            furniture.lines.fill(entries, advice + _RESULT_STANDS * bool(ledger.result))

    def _point(self, landmarks: Landmarks, position: int) -> None:
        if self.tab == "Moments":
            passed = bisect_right(landmarks.key_moments, position, key=lambda moment: moment[0])
            self.furniture.moments.point_at(passed - 1 if passed else None)
        elif self.tab == "Notes":
            here = (row for row, (at, _) in enumerate(landmarks.notes) if at == position)
            self.furniture.notes.point_at(next(here, None))
        elif self.tab == "Lines":
            self.furniture.lines.point_at([line.has_head for line in landmarks.lines].index(True))

    def _point_out(self, landmarks: Landmarks, position: int) -> None:
        """On arriving at a key moment, the board shows where it happened."""
        was, self._pointed_out = self._pointed_out, position
        is_passing = self._bar.is_playing or self._bar.track.isSliderDown()
        is_arrival = position != was and not (is_passing or self._viewpoint.is_live)
        if is_arrival and position in landmarks.key_positions:
            self._pane.view.board.point_out(landmarks.timeline.sighting(position))

    def _go(self, position: int | None) -> None:
        if position is not None:
            self._bar.go_to(position)

    def _enter(self, line: Line) -> None:
        """The screen goes to where the line parts from the one that it was on."""
        tree, timeline = self._viewpoint.table.ledger.tree, self._viewpoint.timeline
        shared = timeline.position_after(tree.fork(line.tip))
        arrival = line.position if line.depth else shared + 1
        self._bar.pause()
        self._going_back.enter(self._variations.entrance(line), lambda: self._go(arrival))

    def _visit(self, note: NoteWritten) -> None:
        def arrive() -> None:
            self._go(self._viewpoint.timeline.position_of(note))

        if self._viewpoint.timeline.position_of(note) is not None:
            arrive()
        elif line := self._variations.line_through(self._viewpoint.table.ledger.node(note.at)):
            self._going_back.enter(self._variations.entrance(line), arrive)
        else:
            self._pane.say("That note is on a step that no line leads to.")

    def _promote(self, line: Line) -> None:
        host = self._viewpoint.host
        was_loose = host.table.journal is None
        try:
            host.annotate(lambda table: table.choose_main_line(line.tip))
        except TabletopError as error:
            self._pane.say(str(error), is_trouble=True)
        else:
            self._pane.say(JOINED if was_loose else "That is now the main line.")

    def _play_on(self) -> None:
        """The game's own panels hold what a player needs, such as the tile in hand."""
        if self.is_open:
            self.turn_to("Game")
            if self.is_in_variation:
                self._pane.say(_WAY_BACK)

    def _read_note(self) -> None:
        self.set_open(True)
        self.turn_to("Notes")

    def _follow_annotation(self) -> None:
        self.refresh()
        self.turned.emit()
