"""A scripted user, who works a window only through clicks and keys."""

from PySide6.QtCore import QEvent, QPoint, Qt, QVariantAnimation
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from tabletop.engine.opening import new_ledger
from tabletop.engine.players import COLOURS, Player
from tabletop.games import GAMES
from tabletop_ui.kit.controls import Button
from tests.ui.glass import Glass


def wind(scene, time):
    """Show a scene's animation as it is this many milliseconds after it began."""
    scene.findChild(QVariantAnimation).setCurrentTime(time)


class User:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.glass = window.findChild(Glass) or Glass(window)

    @property
    def page(self):
        """At a table, the screen that is in front."""
        return getattr(self.window.page, "front", self.window.page)

    @property
    def table(self):
        return self.page.viewpoint.table

    @property
    def scene(self):
        return self.page.scene

    @property
    def prompt(self):
        return self.page.pane.prompt.cue.text

    @property
    def notice(self):
        return self.page.pane.notice.text

    @property
    def dialog(self):
        """The one that is open, if any."""
        return next((d for d in self.window.findChildren(QDialog) if d.isVisible()), None)

    def sit_down(self, *players, game="lava-dragon", seed=7, **options):
        """Start a table as `dragon-table play` would. A player is a name or a `Player`."""
        seated = [
            Player(player, COLOURS[seat]) if isinstance(player, str) else player
            for seat, player in enumerate(players or ("Ada", "Ben"))
        ]
        self.window.start_table(new_ledger(GAMES[game], seated, options, seed))
        self.settle()

    def resume(self, table):
        """Open a table that was prepared elsewhere."""
        self.window.start_table(table.ledger)
        self.settle()

    def settle(self):
        """A change of layout takes one pass of the event loop for each level that it climbs."""
        for _ in range(3):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def buttons(self):
        return {
            b.label: b for b in (self.dialog or self.page).findChildren(Button) if b.isVisible()
        }

    def press(self, label):
        button = self.buttons()[label]
        assert button.isEnabled(), f"{label} is disabled."
        self.click(button)

    def click(self, widget, at=None):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at or widget.rect().center())
        self.settle()

    def tap(self, at):
        """A point of the scene. Nothing may lie over it."""
        pane = self.page.pane
        pixel = pane.view.mapFromScene(*at)
        assert pane.childAt(pixel) is pane.view.viewport(), f"{at} cannot be reached."
        self.click(pane.view.viewport(), pixel)

    def keys(self, *shortcuts):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        for shortcut in shortcuts:
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(shortcut))
            self.settle()

    def type(self, field, text):
        field.selectAll()
        field.insert(text)

    def drag_timeline(self, *shares):
        """Press at the first share of its length, drag through the others, and let go."""
        track = self.page.bar.track
        points = [QPoint(round(share * (track.width() - 1)), 30) for share in shares]
        QTest.mousePress(track, Qt.MouseButton.LeftButton, pos=points[0])
        for point in points:
            QTest.mouseMove(track, point)
        QTest.mouseRelease(track, Qt.MouseButton.LeftButton, pos=points[-1])
        self.settle()

    def wait_for_a_person(self):
        host = self.page.viewpoint
        self.qtbot.waitUntil(lambda: host.actor is not None or host.table.outcome is not None)

    def board_picture(self):
        self.scene.settle()
        return self.page.pane.view.viewport().grab().toImage()
