"""The main window: it holds one screen at a time, and goes between them."""

import gc
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow

from tabletop.engine.errors import StorageError, TabletopError
from tabletop.engine.ledger import Ledger
from tabletop.engine.table import Table
from tabletop.games import GAMES
from tabletop.storage.database import set_aside
from tabletop.storage.replay import SUFFIX, BadReplay, read_replay
from tabletop.storage.store import Store, library_path
from tabletop_ui.kit.clock import Clock
from tabletop_ui.kit.touch.router import attend
from tabletop_ui.shell.dialogs import ask, pick_file, tell
from tabletop_ui.shell.fault import show_fault, version
from tabletop_ui.shell.lobby.lobby import Lobby
from tabletop_ui.shell.lobby.new_game import NewGame
from tabletop_ui.shell.menus import Menus
from tabletop_ui.shell.page import Page
from tabletop_ui.shell.preferences import Preferences
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.table.curtain import Curtain
from tabletop_ui.shell.table.host import Host
from tabletop_ui.shell.teaching.invitation import show_primer

if TYPE_CHECKING:
    from tabletop_ui.shell.table.room import Room

TITLE = "Dragon Table"

_ABOUT = (
    "An unofficial table for dragon board games. The games belong to their publishers, who have"
    " not endorsed it. Its art, boards and rules pages are its own.\n\n{saving}"
)


class Window(QMainWindow):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.clock = Clock(self)
        self.store = store
        self.settings = Settings.load()
        self.menus = menus = Menus(self)
        self.page: Page | Room | None = None
        self._was_behind = False
        self._opening: Host | None = None
        """That of a table whose screen is being built, or could not be."""
        self._collect_soon = QTimer(self, singleShot=True, interval=0)
        self._collect_soon.timeout.connect(lambda: gc.collect())
        self.setAcceptDrops(True)
        self.preferences = Preferences(self, self.settings, menus)
        menus.new.triggered.connect(self._new_game)
        menus.open.triggered.connect(self._choose_replay)
        menus.leave.triggered.connect(self.show_lobby)
        menus.quit.triggered.connect(self.close)
        menus.primer.triggered.connect(self._show_primer)
        menus.rules.triggered.connect(lambda: self.page and self.page.show_rules())
        menus.about.triggered.connect(self._show_about)
        menus.show_menu.triggered.connect(lambda: self.page and self.page.show_menu())
        self.show_lobby()

    def show_lobby(self) -> None:
        lobby = Lobby(self.store, self.menus)
        lobby.game_chosen.connect(self.set_up)
        lobby.table_chosen.connect(self.resume)
        lobby.new_library_asked.connect(self.renew_library)
        if not isinstance(self.page, Page | None):
            # A table's screen is full of cycles, and the collector seldom looks by itself.
            self.page.destroyed.connect(self._collect_soon.start)
        self._show(lobby)

    def renew_library(self) -> None:
        """Keep a damaged library under another name, and begin an empty one."""
        self.store.close()
        try:
            kept = set_aside(library_path())
            self.store = Store(library_path())
            tell(self, "The old library is kept", f"It is now called {kept}.")
        except StorageError as error:
            self.store = Store()
            tell(self, "Games will not be saved", str(error))
        self.show_lobby()

    def set_up(self, game: str) -> None:
        form = NewGame(GAMES[game], self.settings, self.menus, self.store)
        form.ready.connect(self.start_table)
        self._show(form)

    def start_table(self, ledger: Ledger) -> None:
        try:
            self._show_table(self.store.add(ledger))
        except TabletopError as error:
            tell(self, "The game cannot be started", str(error))

    def resume(self, table_id: str) -> None:
        try:
            self._show_table(self.store.open(table_id))
        except TabletopError as error:
            tell(self, "The game cannot be opened", str(error))

    def open_replay(self, path: Path) -> None:
        try:
            self._watch(read_replay(path))
        except TabletopError as error:
            if isinstance(error, BadReplay) and error.whole is not None:
                text = f"{error}\n\nEverything before that is whole. The file will not be changed."
                watch = partial(self._watch, error.whole)
                ask(self, "This replay is damaged", text, "Open what is whole", watch)
            else:
                tell(self, "The replay cannot be opened", str(error))

    def report_fault(self, error: BaseException) -> None:
        """Of an error that nothing else has caught."""
        host, self._opening = self._opening, None
        if host is not None:
            curtain = Curtain(host, self.settings, self)
            show_fault(self, error, "as the game was being opened", host.table.ledger, curtain)
        elif self.page is not None and not isinstance(self.page, Page):
            self.page.report_fault(error, "while the table was being shown")
        else:
            show_fault(self, error, "outside a game")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            # As a copy: after a move, the file manager would delete the original.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.open_replay(path)

    def showEvent(self, event: QShowEvent) -> None:
        attend(self)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange:
            if self._was_behind and self.page:
                # Another window may have played on meanwhile.
                self.page.catch_up()
            self._was_behind = not self.isActiveWindow()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.page:
            self.page.leave()
        self.preferences.remember_window()
        super().closeEvent(event)

    def _watch(self, ledger: Ledger) -> None:
        self._show_table(Table(ledger), from_start=True)

    def _show_table(self, table: Table, from_start: bool = False) -> None:
        # The lobby does not wait for five games' scenes to load.
        from tabletop_ui.shell.table.room import Room

        self._opening = Host(table, self.store, self.clock)
        room = Room(self._opening, self.settings, self.menus, from_start)
        room.keeping.rematch_ready.connect(self.start_table)
        self._show(room)

    def _show(self, page: "Page | Room") -> None:
        if self.page is not None:
            self.page.leave()
            # Its own button may have asked for this, so it must outlive that signal.
            self.takeCentralWidget()
            self.page.setParent(self)
            self.page.deleteLater()
        self.page, self._opening = page, None
        self.setCentralWidget(page)
        self.setWindowTitle(TITLE if page.traits is None else f"{page.traits.title} – {TITLE}")
        for action in (self.menus.leave, self.menus.primer, self.menus.rules):
            action.setEnabled(page.traits is not None)
        for action in self.menus.for_a_table:
            action.setEnabled(not isinstance(page, Page))
        # Now, so that a sheet opened next lies over the page and not under it.
        page.show()
        page.enter()

    def _new_game(self) -> None:
        traits = self.page.traits if self.page else None
        self.set_up(traits.id if traits else next(iter(GAMES)))

    def _choose_replay(self) -> None:
        if path := pick_file(self, "Open a replay", f"Replays (*{SUFFIX})"):
            self.open_replay(path)

    def _show_about(self) -> None:
        path = self.store.path
        saving = f"Games are saved in {path}." if path else "Games are not being saved."
        tell(self, f"{TITLE} {version()}", _ABOUT.format(saving=saving))

    def _show_primer(self) -> None:
        if self.page is not None and self.page.traits is not None:
            show_primer(self.page, self.page.traits)


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
