"""A table in the window: the open screen, a secret one while the curtain is up, and the menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QHideEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.engine.values import Audience, Viewer
from tabletop_ui.kit.controls import Button
from tabletop_ui.shell.access.announcer import Announcer
from tabletop_ui.shell.export.exporting import Exporting
from tabletop_ui.shell.fault import show_fault
from tabletop_ui.shell.inspector.inspection import Inspection
from tabletop_ui.shell.menus import Menus
from tabletop_ui.shell.runs.bindings import Bindings
from tabletop_ui.shell.runs.conductor import Conductor
from tabletop_ui.shell.runs.reopening import Reopening
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.sheet import Sheet
from tabletop_ui.shell.sound.accompaniment import accompany
from tabletop_ui.shell.table.computers import Computers
from tabletop_ui.shell.table.curtain import Curtain
from tabletop_ui.shell.table.displays import Displays
from tabletop_ui.shell.table.handover import Handover
from tabletop_ui.shell.table.host import Host
from tabletop_ui.shell.table.keeping import Keeping
from tabletop_ui.shell.table.screen import TableScreen
from tabletop_ui.shell.table.viewer_buttons import viewer_buttons
from tabletop_ui.shell.table.viewpoint import Viewpoint
from tabletop_ui.shell.teaching.coach import Coach


class Room(QWidget):
    """A secret screen is built when the curtain lifts and destroyed when it falls."""

    def __init__(self, host: Host, settings: Settings, menus: Menus, from_start: bool) -> None:
        super().__init__()
        host.setParent(self)
        self.host, self.traits = host, host.table.game.traits
        self._settings, self._menus = settings, menus
        stations = host.table.game.stations(host.table.view())
        self.conductor = Conductor(host, Bindings(settings, stations, host.table.players))
        self.conductor.is_unattended = self._is_unattended
        self._is_behind = False
        self.curtain = Curtain(host, settings, self)
        self._handover = Handover(host)
        self.displays = Displays(self.curtain, self, partial(self._screen, Audience.PUBLIC, None))
        self.keeping = Keeping(host, self)
        self.exporting = Exporting(host, self.curtain, self)
        self.exporting.done.connect(lambda text: self.front.pane.say(text))
        host.broke.connect(self.report_fault, Qt.ConnectionType.QueuedConnection)
        self._computers = Computers(host)
        self._wiring: list[tuple[QAction, Callable[[], object]]] = []
        self._open = self._screen(Audience.PUBLIC, menus)
        self.front: TableScreen = self._open
        self._open.setParent(self)
        self._inspection = Inspection(self.curtain, self, self._open)
        # A computer that shares a person's turn gives them time to read their tip.
        host.is_animating = lambda: self.front.scene.is_moving or Coach.is_speaking_on(self.front)
        host.changed.connect(self._mind_curtain, Qt.ConnectionType.QueuedConnection)
        if from_start:
            self._open.viewpoint.seek(0)
        self.curtain.moved.connect(self._change_screen)
        QShortcut(QKeySequence("Esc"), self).activated.connect(self._escape)

    def enter(self) -> None:
        menus = self._menus
        self._wiring = [
            *((action, partial(self._press, action)) for action in self._timeline_buttons()),
            (menus.export, lambda: self._export()),
            (menus.review, lambda: self.front.toggle_review()),
            (menus.earlier, lambda: self.front.review.go_earlier()),
            (menus.later, lambda: self.front.review.go_later()),
            (menus.note, lambda: self.front.review.edit_note()),
            (menus.bookmark, lambda: self.front.review.toggle_bookmark()),
            *self._inspection.commands(menus),
            (menus.rename, lambda: self.keeping.rename()),
            (menus.result, lambda: self.keeping.return_to_result()),
            (menus.moves, lambda: self.front.moves.go_to_moves()),
            (menus.position, lambda: self.front.moves.go_to_position()),
            (menus.fit, lambda: self.front.pane.view.fit()),
            (menus.zoom_in, lambda: self.front.pane.view.zoom_in()),
            (menus.zoom_out, lambda: self.front.pane.view.zoom_out()),
        ]
        for action, slot in self._wiring:
            action.triggered.connect(slot)
        self._update_menus()
        self._open.enter()
        self._open.show_result()
        Reopening(self.host, lambda text: self.front.pane.say(text)).explain()
        self._computers.reconsider()

    def leave(self) -> None:
        if not self._wiring:
            return
        for action, slot in self._wiring:
            action.triggered.disconnect(slot)
        self._wiring = []
        self._computers.stop()
        self.conductor.stop()
        self.displays.stop()
        self.curtain.fall()
        self._open.leave()

    def catch_up(self) -> None:
        self.host.catch_up()

    def show_menu(self) -> None:
        self.front.show_menu()

    def show_rules(self) -> None:
        self.front.show_rules()

    def report_fault(self, error: BaseException, when: str) -> None:
        self.front.bar.pause()
        show_fault(self, error, when, self.host.table.ledger, self.curtain)

    def event(self, event: QEvent) -> bool:
        is_handled = super().event(event)
        # Not ActivationChange, which only the window itself is sent.
        if event.type() == QEvent.Type.WindowDeactivate:
            self._is_behind = True
            self._look_away()
        elif event.type() == QEvent.Type.WindowActivate:
            self._is_behind = False
        return is_handled

    def hideEvent(self, event: QHideEvent) -> None:
        self._look_away()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for screen in (self._open, self.front):
            screen.setGeometry(self.rect())

    def _export(self) -> None:
        self.front.bar.pause()
        self.exporting.offer(self.front.viewpoint)

    def _escape(self) -> None:
        if self.front is self._open and self.front.moves.has_focus:
            self.front.moves.close()
            return
        self.front.pane.tray.dismiss()
        self.curtain.fall()

    def _look_away(self) -> None:
        """With two displays the focus passes to and fro, and the game master's stays private."""
        self.conductor.look_away()
        if self.curtain.guards and (self.displays.window is None or self.curtain.is_peek):
            self.curtain.fall()

    def _is_unattended(self) -> bool:
        has_sheet = any(sheet.isVisible() for sheet in self.window().findChildren(Sheet))
        return self._is_behind or has_sheet or QApplication.activePopupWidget() is not None

    def _mind_curtain(self) -> None:
        """It falls for people's run, once its choice is made, and as the device changes hands."""
        front, curtain, taker = self.front, self.curtain, self._handover.follow()
        shows_secrets = curtain.guards and front is not self._open and not curtain.is_peek
        if self.conductor.is_going and self.conductor.bindings.people:
            curtain.fall()
        elif taker is not None and shows_secrets and self.displays.window is None:
            curtain.fall()
            self.front.pane.say(f"The secrets are hidden. Pass to {self.host.table.names[taker]}.")
        elif curtain.is_for_a_choice and front.viewpoint.is_live:
            prompt = front.scene.prompt() if front.viewpoint.actor == curtain.viewer else None
            if prompt is None or not prompt.private:
                curtain.fall()

    def _screen(self, viewer: Viewer, menus: Menus | None) -> TableScreen:
        table = self.host.table
        buttons = viewer_buttons(table, viewer, self.curtain, self.displays) if menus else ()
        screen = TableScreen(
            Viewpoint(self.host, viewer), self.conductor, self._settings, menus, *buttons
        )
        if menus:
            accompany(screen, self.conductor, self._settings)
        if menus and not self.curtain.is_peek:
            Coach(screen, self._settings)
            announcer = Announcer(screen.viewpoint, screen.pane, self.conductor)
            screen.prompted.connect(announcer.follow_prompt)
        screen.refreshed.connect(self._update_menus)
        screen.rematch_asked.connect(self.keeping.rematch)
        screen.privacy_asked.connect(self.curtain.lift_for_a_choice)
        screen.export_asked.connect(self._export)
        return screen

    def _change_screen(self) -> None:
        old, viewer = self.front, self.curtain.viewer
        new = self._open if viewer is Audience.PUBLIC else self._screen(viewer, self._menus)
        if new is old:
            return
        self.front = new
        was = old.viewpoint
        new.viewpoint.seek(was.timeline.carried_to(was.position, new.viewpoint.timeline))
        if new is not self._open:
            self.conductor.look_away()
            new.setParent(self)
            new.setGeometry(self.rect())
        new.review.turn_to(old.review.tab)
        new.review.set_open(old.review.is_open)
        (new.moves.open if old.moves.card else new.moves.close)()
        self._inspection.turn_to(new)
        new.show()
        new.pane.view.look_as(old.pane.view)
        if not self.curtain.is_peek:
            new.enter()
            self._put_away(old)
        self._update_menus()
        if old is not self._open:
            # Secrets go at once: the system may be about to take a picture for its task switcher.
            self.repaint()

    def _put_away(self, screen: TableScreen) -> None:
        screen.hide()
        if screen is self._open:
            screen.bar.go_to_end()
        else:
            screen.leave()
            screen.deleteLater()

    def _timeline_buttons(self) -> dict[QAction, Button]:
        menus, bar = self._menus, self.front.bar
        return {
            menus.undo: bar.undo,
            menus.redo: bar.redo,
            menus.first: bar.first,
            menus.back: bar.back,
            menus.play: bar.play,
            menus.forward: bar.forward,
            menus.last: bar.last,
        }

    def _press(self, action: QAction) -> None:
        self._timeline_buttons()[action].click()

    def _update_menus(self) -> None:
        table = self.host.table
        self._menus.result.setEnabled(table.ledger.ending not in (None, table.head))
        for action, button in self._timeline_buttons().items() if self._wiring else ():
            action.setEnabled(button.isEnabled())
