"""Puts away what a fresh load would not show, such as a sheet, and mends nothing on the way."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.engine.ledger import Ledger
from tabletop.engine.records import Deleted
from tabletop_ui.shell.runs.stage import COOLING_OFF
from tabletop_ui.shell.teaching.coach import Coach
from tests.ui.pixels import on_screen


def close_sheets(user):
    while popup := QApplication.activePopupWidget():
        popup.close()
    while user.dialog:
        user.dialog.reject()
        user.settle()


def put_everything_away(monkey):
    monkey.glass.cancel()
    close_sheets(monkey)
    monkey.window.showNormal()
    room = monkey.window.page
    room.curtain.fall()
    screen, host = room.front, room.host
    screen.review.set_open(False)
    screen.moves.close()
    if screen.bar.inspect.isChecked():
        screen.bar.inspect.click()
    while "1×" not in (speeds := {n: b for n, b in monkey.buttons().items() if n.endswith("×")}):
        speeds.popitem()[1].click()
    screen.bar.go_to_end()
    if host.table.head.in_run:
        host.jump(host.table.head)
    # For a moment after a run, the board is deaf to keys.
    monkey.window.clock.advance(COOLING_OFF)
    # An undo that is redone keeps the computers waiting only until the table is loaded again.
    host.hold(host.table.ledger.tree.rest_after(host.table.head) is not None)
    host.stood_in_for = None


def look_as(fresh, worn):
    """A volcano stays as it was turned, and a figure's sight stays shown."""
    if getattr(worn.scene, "_shows_sight", False):
        fresh.buttons()["Show what the figure sees"].click()
    camera = getattr(worn.scene, "camera", None)
    for label in ("View from above", *["Turn the volcano left"] * 4) * 2:
        if getattr(fresh.scene, "camera", None) != camera:
            fresh.buttons()[label].click()


def picture(user):
    """After a step back and forth, which lets go of a half-made choice, with the board fitted."""
    screen = user.page
    user.window.activateWindow()
    screen.bar.back.click()
    screen.bar.go_to_end()
    screen.scene.settle()
    screen.show_result()
    user.settle()
    screen.pane.view.fit()
    screen.pane.view.setFocus()
    # A board shows its keys once one has been used.
    user.hit("Shift")
    for widget in user.window.findChildren(QWidget):
        if widget.underMouse():
            widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
            widget.update()
    # A tip would take its place in a moment, but then a computer would move too.
    screen.findChild(Coach)._settle()
    user.settle()
    return on_screen(user.window)


def undeleted(ledger):
    created, started, *records = ledger.records
    again = Ledger(ledger.game, created, started)
    for record in records:
        if not isinstance(record, Deleted):
            again.apply(record)
    return again
