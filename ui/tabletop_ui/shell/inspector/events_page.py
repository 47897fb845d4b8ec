"""The events under their moves, with the search and filters above them."""

from bisect import bisect_left
from itertools import groupby

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from tabletop.review.breakpoints import OnKind
from tabletop.review.outline import Sieve
from tabletop.review.parts import shown
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Picker
from tabletop_ui.kit.text import Run
from tabletop_ui.shell.inspector.probe import Probe
from tabletop_ui.shell.inspector.row import Row
from tabletop_ui.shell.inspector.rows import Rows
from tabletop_ui.shell.table.log_panel import sentence_runs

_LONGEST_SEARCH = 200


class EventList(Rows):
    def __init__(self, probe: Probe) -> None:
        super().__init__("Events")
        self._probe = probe
        self.if_empty = "No event matches the search and filters."
        self._entries: list[tuple[int, bool]] = []
        """A position, and whether this is its event or else the heading of its move."""
        self._made: dict[tuple[int, bool], Row] = {}
        probe.listed.connect(self._list)
        probe.moved.connect(self._mark)
        probe.breakpoints_changed.connect(self._list)
        self._list()

    def count(self) -> int:
        return len(self._entries)

    def row(self, index: int) -> Row:
        position, is_event = entry = self._entries[index]
        if entry not in self._made:
            self._made[entry] = self._event(position) if is_event else self._heading(position)
        return self._made[entry]

    def pick(self, index: int) -> None:
        self._probe.go_to(self._entries[index][0])

    def step(self, by: int) -> None:
        self._probe.step_event(1 if by > 0 else -1)

    def _list(self) -> None:
        self._entries, self._made = [], {}
        for _, group in groupby(self._probe.found, self._probe.outline.move_number):
            events = [(position, True) for position in group]
            self._entries += [(events[0][0], False), *events]
        self._mark()

    def _mark(self) -> None:
        entry = self._probe.position, True
        index = bisect_left(self._entries, entry)
        self.show_row(min(index, self.count() - 1) if self._entries else None, margin=2)
        if self._entries[index : index + 1] != [entry]:
            # The chosen event is filtered out, so its neighbours stay in sight with none marked.
            self.show_row(None)

    def _heading(self, position: int) -> Row:
        outline = self._probe.outline
        position = outline.start_of_move(position)
        seat, move = outline.mover(position), outline.move(position)
        if seat is None:
            return Row((Run("Setting up", bold=True),), wraps=False)
        player = outline.table.players[seat]
        runs = (
            Run(player.name, theme.LIVERIES[player.colour].colour, bold=True),
            Run("" if move is None else f"  {shown(move)}", theme.QUIET),
        )
        aside = Run(f"Move {outline.move_number(position)}", theme.TEXT)
        return Row(runs, 28, mark=player.colour, aside=aside, wraps=False, is_ruled=True)

    def _event(self, position: int) -> Row:
        outline, kind = self._probe.outline, self._probe.outline.kind(position)
        is_watched = self._probe.breakpoints.get(OnKind(kind), False)
        aside = Run(f"● {kind}", theme.TROUBLE) if is_watched else Run(kind, theme.QUIET)
        runs = sentence_runs(outline.sentence(position), outline.table.players)
        indent = 24 + 7 * max(3, len(str(outline.end)))
        return Row(
            tuple(run._replace(bold=False) for run in runs), indent, str(position), aside=aside
        )


class EventsPage(QWidget):
    def __init__(self, probe: Probe) -> None:
        super().__init__()
        self._probe = probe
        self.list = EventList(probe)
        self.setFocusProxy(self.list)
        self.search = QLineEdit(placeholderText="Search", maxLength=_LONGEST_SEARCH)
        self.search.setAccessibleName("Search the events")
        self.search.textChanged.connect(self._sift)
        self.search.returnPressed.connect(self._go_to_next)
        self.seats, self.kinds = Picker("Whose events"), Picker("Which kind of event")
        self.seats.addItem("Any seat", None)
        for seat, name in enumerate(probe.outline.table.names):
            self.seats.addItem(name, seat)
        self._kinds: list[str] | None = None
        self._offer_kinds()
        probe.listed.connect(self._offer_kinds)
        filters = QHBoxLayout()
        filters.addWidget(self.search, 6)
        for picker, share in ((self.seats, 5), (self.kinds, 6)):
            picker.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            picker.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            picker.view().setMinimumWidth(theme.enlarged(220))
            picker.activated.connect(self._sift)
            filters.addWidget(picker, share)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        column.addLayout(filters)
        column.addWidget(self.list)

    def _offer_kinds(self) -> None:
        chosen = self._probe.sieve.kind
        kinds = sorted({*self._probe.outline.kinds_seen(), *filter(None, [chosen])})
        if kinds != self._kinds:
            self._kinds = kinds
            self.kinds.clear()
            self.kinds.addItem("Any kind", None)
            for kind in kinds:
                self.kinds.addItem(kind, kind)
            self.kinds.choose(chosen)

    def _sift(self) -> None:
        words, seat, kind = self.search.text(), self.seats.currentData(), self.kinds.currentData()
        self._probe.sift(Sieve(words, seat, kind))

    def _go_to_next(self) -> None:
        """After the last that was found comes the first."""
        probe = self._probe
        if probe.found:
            probe.go_to(probe.next_event(1) or probe.found[0])
