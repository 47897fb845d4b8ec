"""The menus and their shortcuts."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QMainWindow, QMenu

_Key = QKeySequence.StandardKey


class Menus(QObject):
    """In the system's menu bar where there is one, and always behind each screen's "…" button."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.popup = QMenu(window)
        self.popup.aboutToHide.connect(self._unlight_buttons)
        bar = window.menuBar()
        bar.setVisible(bar.isNativeMenuBar())

        file = self._menu("&File")
        self.new = self._add(file, "&New game…", _Key.New)
        self.open = self._add(file, "&Open a replay…", _Key.Open)
        self.export = self._add(file, "&Export…", _Key.Save)
        self.rename = self._add(file, "&Rename…", "F2")
        file.addSeparator()
        self.leave = self._add(file, "&Back to the games", _Key.Close, "Ctrl+W")
        self.quit = self._add(file, "&Quit", _Key.Quit, "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

        edit = self._menu("&Edit")
        self.undo = self._add(edit, "&Undo", _Key.Undo)
        self.redo = self._add(edit, "&Redo", _Key.Redo, "Ctrl+Y")
        edit.addSeparator()
        self.settings = self._add(edit, "&Settings…", "Ctrl+,")
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)

        timeline = self._menu("&Timeline")
        self.first = self._add(timeline, "Go to the &start", "Home")
        self.back = self._add(timeline, "Step &back", ",", "PgUp")
        self.play = self._add(timeline, "&Play or pause", "P")
        self.forward = self._add(timeline, "Step &forward", ".", "PgDown")
        self.last = self._add(timeline, "Go to the &end", "End")
        self.result = self._add(timeline, "Back to how it e&nded")

        review = self._menu("&Review")
        self.review = self._add(review, "&Open or close the review", "Ctrl+R")
        self.earlier = self._add(review, "&Earlier key moment", "[", "Ctrl+PgUp")
        self.later = self._add(review, "&Later key moment", "]", "Ctrl+PgDown")
        self.note = self._add(review, "&Note on this step…", "Ctrl+T")
        self.bookmark = self._add(review, "&Bookmark this step", "Ctrl+B")

        inspector = self._menu("&Inspector")
        self.inspect = self._add(inspector, "&Open or close the inspector", "F12")
        self.find = self._add(inspector, "&Search the events", _Key.Find)
        self.previous_move = self._add(inspector, "&Previous move", "Shift+PgUp")
        self.next_move = self._add(inspector, "&Next move", "Shift+PgDown")
        self.run_backwards = self._add(inspector, "Run &backwards", "Shift+F8")
        self.run_forwards = self._add(inspector, "Run &forwards", "F8")
        self.copy_test = self._add(inspector, "&Copy as test", "Ctrl+Shift+C")

        view = self._menu("&View")
        self.moves = self._add(view, "&List of moves", "M", "Ctrl+L")
        self.position = self._add(view, "The position in &words", "W", "Ctrl+I")
        view.addSeparator()
        self.zoom_in = self._add(view, "Zoom &in", _Key.ZoomIn, "Ctrl+=")
        self.zoom_out = self._add(view, "Zoom &out", _Key.ZoomOut)
        self.fit = self._add(view, "Fit the &board", "Ctrl+0")
        view.addSeparator()
        self.full_screen = self._add(view, "&Full screen", _Key.FullScreen, "F11")
        self.full_screen.setCheckable(True)
        self.reduced_motion = self._add(view, "&Reduced motion")
        self.reduced_motion.setCheckable(True)
        self.mute = self._add(view, "&Mute", "Ctrl+Shift+M")
        self.mute.setCheckable(True)

        help_menu = self._menu("&Help")
        self.primer = self._add(help_menu, "&How to play", "Shift+F1")
        self.rules = self._add(help_menu, "&Rules", _Key.HelpContents, "F1")
        self.about = self._add(help_menu, "&About Dragon Table")
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

        self.popup.addSeparator()
        self.popup.addActions([self.full_screen, self.settings])

        self.show_menu = QAction("Menu", window, shortcut=QKeySequence("F10"))
        window.addAction(self.show_menu)
        self.for_a_table = (
            *(self.export, self.rename, self.undo, self.redo),
            *(self.moves, self.position, self.zoom_in, self.zoom_out, self.fit),
            *timeline.actions(),
            *review.actions(),
            *inspector.actions(),
        )

    def _unlight_buttons(self) -> None:
        """One that was under the mouse gets no leave event from Qt when a menu opens."""
        for button in self._window.findChildren(QAbstractButton):
            button.update()

    def _menu(self, title: str) -> QMenu:
        menu = QMenu(title, self._window)
        self._window.menuBar().addMenu(menu)
        self.popup.addMenu(menu)
        return menu

    def _add(self, menu: QMenu, text: str, *keys: QKeySequence.StandardKey | str) -> QAction:
        """A standard key is whatever the platform uses for it, which on some is nothing."""
        shortcuts: list[QKeySequence] = []
        for key in keys:
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            shortcuts += [sequence for sequence in bound if sequence not in shortcuts]
        action = QAction(text, self._window)
        action.setShortcuts(shortcuts)
        menu.addAction(action)
        # The shortcuts of a hidden menu bar work only if the window holds its actions too.
        self._window.addAction(action)
        return action
