"""A scripted user who has only fingers, and can work only what they can see."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from tabletop_ui.kit.controls import Picker
from tests.ui.games.dragonstrike.player import Player
from tests.ui.glass import middle
from tests.ui.reach import bare_point, is_in_reach
from tests.ui.user import User


class Toucher(User):
    def click(self, widget, at=None):
        at = widget.rect().center() if at is None else at
        self.scroll_to(widget, at)
        self.glass.tap(middle(widget, at))
        self.settle()

    def tap(self, at):
        """After dragging the board, if the point is out of sight."""
        self.scene.settle()
        view = self.page.pane.view
        for _ in range(6):
            pixel = view.mapFromScene(*at)
            if is_in_reach(view.viewport(), pixel):
                break
            bare = bare_point(view.viewport())
            self.glass.drag(
                middle(view.viewport(), bare), middle(view.viewport(), 2 * bare - pixel)
            )
        super().tap(at)

    def scroll_to(self, widget, at):
        for _ in range(12):
            if is_in_reach(widget, at):
                return
            area = widget.parentWidget()
            while area is not None and not isinstance(area, QAbstractScrollArea):
                area = area.parentWidget()
            assert area, f"{widget.accessibleName()!r} is covered, or out of the window."
            start = middle(area.viewport())
            off = (middle(widget, at) - start).y()
            self.glass.drag(start, start - QPoint(0, max(-200, min(200, off))))
            self.settle()
        raise AssertionError(f"{widget.accessibleName()!r} cannot be scrolled to.")

    def choose(self, picker, words):
        """A picker may be given by its name."""
        if isinstance(picker, str):
            pickers = self.page.findChildren(Picker)
            picker = next(each for each in pickers if each.accessibleName() == picker)
        self.click(picker)
        rows, row = picker.view(), picker.findText(words, Qt.MatchFlag.MatchContains)
        index = picker.model().index(row, 0)
        self.click(rows.viewport(), rows.visualRect(index).center())
        assert (picker.currentIndex(), rows.isVisible()) == (row, False)

    def pick_from_menu(self, *path):
        """In the menu that is open. Each label but the last opens another."""
        for words in path:
            menu = QApplication.activePopupWidget()
            action = next(a for a in menu.actions() if words in a.text().replace("&", ""))
            self.click(menu, menu.actionGeometry(action).center())
            if words != path[-1]:
                self.qtbot.waitUntil(action.menu().isVisible)

    def switch(self, name, on):
        """An option of the set-up."""
        control = next(row.control for row in self.page.options if row.option.name == name)
        if control.isChecked() != on:
            self.click(control)

    def type(self, field, text):
        """Over what is there, as the system's on-screen keyboard would."""
        self.click(field)
        event, cursor = QInputMethodEvent(), field.cursorPosition()
        event.setCommitString(text, -cursor, len(field.text()))
        QApplication.sendEvent(self.window.focusWidget(), event)

    def keys(self, *_):
        raise AssertionError("There is no keyboard.")


class TouchingPlayer(Player, Toucher):
    """At DragonStrike."""
