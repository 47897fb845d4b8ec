"""The lobby: the games' boxes, and below them the tables in progress and finished."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout

from tabletop.engine.errors import TabletopError
from tabletop.engine.words import quote
from tabletop.games import traits_of
from tabletop.storage.catalogue import Catalogue, Entry
from tabletop.storage.store import Store
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label
from tabletop_ui.shell.dialogs import ask, ask_name, tell
from tabletop_ui.shell.lobby.boxes import Boxes
from tabletop_ui.shell.lobby.saved_tables import SavedTables, name_of
from tabletop_ui.shell.lobby.shelf import Shelf
from tabletop_ui.shell.menus import Menus
from tabletop_ui.shell.page import Page
from tabletop_ui.shell.teaching.invitation import show_primer

_SHARE_FOR_BOXES = 0.5
_SHARE_IN_PORTRAIT = 0.56
_SHARE_WITH_NO_GAMES = 0.66


class Lobby(Page):
    game_chosen = Signal(str)
    table_chosen = Signal(str)
    new_library_asked = Signal()

    def __init__(self, store: Store, menus: Menus) -> None:
        super().__init__(
            menus,
            None,
            Button("Open a replay", menus.open.trigger, icon="folder-open-outline", kind="flat"),
        )
        self._store = store
        self._catalogue: Catalogue | None = None
        self.header.set_titles("Dragon Table", "Choose a game")
        self.boxes = Boxes()
        self.boxes.chosen.connect(self.game_chosen)
        self.boxes.primer_asked.connect(self._teach)
        self.tables = SavedTables(store, self)
        self.shelf = Shelf(self.tables)
        self.shelf.opened.connect(lambda entry: self.table_chosen.emit(entry.id))
        self.shelf.rename_asked.connect(self._ask_name)
        self.shelf.delete_asked.connect(self._confirm_delete)
        self.in_progress = Button("In progress", self._fill_shelf, kind="flat")
        self.finished = Button("Finished", self._fill_shelf, kind="flat")
        self.trouble = Label(tone="trouble", wrap=True)
        tabs, group = QHBoxLayout(), QButtonGroup(self)
        tabs.setContentsMargins(0, theme.MARGIN, 0, 10)
        tabs.setSpacing(6)
        tabs.addWidget(Label("Your games", 21, title=True))
        tabs.addSpacing(theme.GAP)
        for tab in (self.in_progress, self.finished):
            tab.setCheckable(True)
            group.addButton(tab)
            tabs.addWidget(tab)
        tabs.addSpacing(theme.GAP)
        tabs.addWidget(self.trouble, 1)
        self.start_afresh = Button("Start afresh…", self._confirm_new_library)
        self.start_afresh.hide()
        tabs.addWidget(self.start_afresh)
        self.in_progress.setChecked(True)
        self.column.addWidget(self.boxes)
        self.column.addLayout(tabs)
        self.column.addWidget(self.shelf, 1)

    def enter(self) -> None:
        self.catch_up()
        self.boxes.boxes[0].setFocus()

    def leave(self) -> None:
        self.tables.stop()

    def catch_up(self) -> None:
        try:
            catalogue = self._store.catalogue()
        except TabletopError as error:
            self.trouble.setText(str(error))
            return
        if self._store.path is None:
            self.trouble.setText("Games are not being saved.")
        elif not catalogue.whole:
            damage = f"Part of {self._store.path} is damaged, so some games may be missing."
            self.trouble.setText(damage)
            self.start_afresh.show()
        else:
            self.trouble.clear()
        self.tables.look_again()
        if catalogue != self._catalogue:
            self._catalogue = catalogue
            self._fill_shelf()
            self._arrange_boxes()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange_boxes()

    def _arrange_boxes(self) -> None:
        share = _SHARE_IN_PORTRAIT if self.height() > self.width() else _SHARE_FOR_BOXES
        if not (self._catalogue and self._catalogue.entries):
            share = _SHARE_WITH_NO_GAMES
        self.boxes.arrange(self.width() - 2 * theme.MARGIN, round(self.height() * share))

    def _teach(self, game: str) -> None:
        show_primer(self, traits_of(game), partial(self.game_chosen.emit, game))

    def _fill_shelf(self) -> None:
        newest_first = self._catalogue.entries[::-1] if self._catalogue else ()
        going = [entry for entry in newest_first if entry.result is None]
        over = [entry for entry in newest_first if entry.result is not None]
        self.in_progress.relabel(f"In progress ({len(going):,})")
        self.finished.relabel(f"Finished ({len(over):,})")
        if self.finished.isChecked():
            self.shelf.when_empty = "Finished games wait here, to be watched again."
            self.tables.set_entries(over)
        else:
            self.shelf.when_empty = (
                "Tap a box to play. Every move is saved, and your game waits here."
            )
            self.tables.set_entries(going)
        self.shelf.setAccessibleDescription("" if self.tables.entries else self.shelf.when_empty)

    def _confirm_new_library(self) -> None:
        text = (
            "The damaged library will be kept under another name, and a new, empty one begun."
            " Export any game that you want to go on with first."
        )
        agreed = self.new_library_asked.emit
        ask(self, "Start a new library?", text, "Start afresh", agreed).prefer_no()

    def _ask_name(self, entry: Entry) -> None:
        ask_name(self, name_of(entry), partial(self._rename, entry))

    def _rename(self, entry: Entry, title: str) -> None:
        self._store.open(entry.id).rename(title)
        self.catch_up()

    def _confirm_delete(self, entry: Entry) -> None:
        text = f"{quote(name_of(entry))} will be taken off the shelf. This cannot be undone."
        question = ask(
            self, "Delete this game?", text, "Delete", partial(self._delete, entry), "Keep it"
        )
        question.prefer_no()

    def _delete(self, entry: Entry) -> None:
        try:
            self._store.delete(entry.id)
        except TabletopError as error:
            tell(self, "The game was not deleted", str(error))
        self.catch_up()
