"""The list of moves on one screen: it opens beside the board, and points at the line in hand."""

from PySide6.QtCore import QEvent, QObject

from tabletop_ui.kit.controls import Button
from tabletop_ui.shell.access.entries import POSITION, Entries
from tabletop_ui.shell.access.list_card import ListCard
from tabletop_ui.shell.table.spread import Spread


class MoveList(QObject):
    """While it is shut it costs nothing."""

    def __init__(self, entries: Entries, spread: Spread, button: Button) -> None:
        super().__init__(spread)
        self._entries, self._spread, self._button = entries, spread, button
        self._view = entries.pane.view
        self.card: ListCard | None = None
        self._listed_at: object = None
        button.setCheckable(True)
        button.clicked.connect(self.toggle)

    @property
    def has_focus(self) -> bool:
        return self.card is not None and self.card.isAncestorOf(self.card.window().focusWidget())

    def open(self) -> ListCard:
        if self.card is None:
            self.card, self._listed_at = ListCard(), None
            self.card.close_asked.connect(self.close)
            self.card.lines.currentRowChanged.connect(self._point)
            self.card.lines.installEventFilter(self)
            self._spread.cover(self.card)
            self._button.setChecked(True)
            self.refresh()
        return self.card

    def close(self) -> None:
        if self.card is not None:
            if self.has_focus:
                self._view.setFocus()
            card, self.card = self.card, None
            self._spread.cover(None)
            self._button.setChecked(False)
            card.deleteLater()

    def toggle(self) -> None:
        if self.card is None:
            self.go_to_moves()
        else:
            self.close()

    def go_to_moves(self) -> None:
        self._go_to()

    def go_to_position(self) -> None:
        self._go_to(POSITION)

    def refresh(self) -> None:
        """The table or the prompt has changed."""
        if self.card is None:
            return
        entries, viewpoint = self._entries, self._entries.viewpoint
        was, self._listed_at = self._listed_at, (viewpoint.position, viewpoint.timeline.newest)
        name = "Moves"
        if (seat := entries.mover) is not None:
            name = f"{viewpoint.table.names[seat]}’s moves"
        self.card.show_entries(name, entries.first_page(), has_moved_on=was != self._listed_at)
        self._point()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._point()
        elif event.type() == QEvent.Type.FocusOut:
            self._view.show_pointer(None)
        return False

    def _go_to(self, *path: str) -> None:
        card = self.open()
        card.turn_to(*path)
        card.lines.setFocus()

    def _point(self) -> None:
        if self.card is not None and self.card.lines.hasFocus():
            entry = self.card.lines.current
            self._view.show_pointer(entry.pointer() if entry else None)
