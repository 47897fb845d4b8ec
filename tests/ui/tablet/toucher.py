"""A scripted user who has only fingers, and can work only what they can see."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from tabletop_ui.kit.controls import Picker
from tests.ui.games.dragonstrike.player import Player
from tests.ui.glass import middle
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

    def keys(self, *_):
        raise AssertionError("There is no keyboard.")

    type = keys


class TouchingPlayer(Player, Toucher):
    """At DragonStrike."""


def is_in_reach(widget, at):
    window = widget.window()
    under = window.childAt(widget.mapTo(window, at)) or window
    return under is widget or (widget.isAncestorOf(under) and not under.inherits("QAbstractButton"))


def bare_point(widget):
    """The nearest to its middle that nothing lies over."""
    centre = widget.rect().center()
    grid = (
        QPoint(x, y) for x in range(30, widget.width(), 40) for y in range(30, widget.height(), 40)
    )
    near = sorted(grid, key=lambda point: (point - centre).manhattanLength())
    return next(point for point in near if is_in_reach(widget, point))
