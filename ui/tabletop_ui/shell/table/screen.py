"""The table screen. Everything on it is drawn again from the host whenever the host changes."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction

from tabletop.engine.takeback import redo_target, undo_target
from tabletop.engine.values import Event, Move
from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.kit import theme
from tabletop_ui.kit.presentation import Choice
from tabletop_ui.shell.menus import Menus
from tabletop_ui.shell.page import Page
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.table.board_pane import BoardPane
from tabletop_ui.shell.table.commands import Commands
from tabletop_ui.shell.table.computers import Computers
from tabletop_ui.shell.table.cues import Cues
from tabletop_ui.shell.table.host import Host
from tabletop_ui.shell.table.log_panel import LogPanel
from tabletop_ui.shell.table.result_card import ResultCard
from tabletop_ui.shell.table.spread import Spread
from tabletop_ui.shell.table.timeline_bar import TimelineBar


class TableScreen(Page):
    rematch_ready = Signal(object)

    def __init__(self, host: Host, settings: Settings, menus: Menus) -> None:
        table = host.table
        super().__init__(menus, table.game.traits)
        host.setParent(self)
        self.host, self._settings, self._menus = host, settings, menus
        self._presentation = PRESENTATIONS[table.game.traits.id]
        self.scene = self._presentation.scene(table.players, host.frame())
        self.pane = BoardPane(self.scene, {p.edge for p in table.players if not p.computer})
        self.panels = self._presentation.panels(self.scene)
        self.log = LogPanel(host)
        self.bar = TimelineBar(host, menus)
        self.commands = Commands(host, self)
        self._cues = Cues(
            host,
            self.scene,
            self._presentation,
            self.commands.play_from_here,
            self.bar.go_to_end,
            self.show_result,
        )
        self._result_soon = QTimer(self, singleShot=True)
        self._result_soon.timeout.connect(self.show_result)
        self._head = table.head
        self._wiring: list[tuple[QAction, Callable[[], object]]] = []
        self.column.addWidget(Spread(self.pane, (*self.panels, self.log)), 1)
        self.column.addSpacing(theme.GAP)
        self.column.addWidget(self.bar)
        self._connect()
        self._computers = Computers(host)

    def enter(self) -> None:
        self._refresh(None)
        self.pane.view.setFocus()
        self._computers.reconsider()
        self.show_result()

    def leave(self) -> None:
        self._computers.stop()
        self._result_soon.stop()
        self.bar.pause()
        self.scene.settle()
        for action, slot in self._wiring:
            action.triggered.disconnect(slot)
        self._wiring = []

    def catch_up(self) -> None:
        self.host.catch_up()

    def show_result(self) -> None:
        table, view = self.host.table, self.scene.frame.view
        if table.outcome is None or not self.host.is_live:
            return
        portraits = [
            self._presentation.portrait(view, *seated) for seated in enumerate(table.players)
        ]
        choices = (
            Choice("Review", self.bar.go_to_start, icon="history"),
            Choice("Rematch", self.commands.rematch, main=True, icon="sword-cross"),
            Choice("Export", self.commands.export, icon="tray-arrow-up"),
        )
        standings = self._presentation.standings(view)
        self.pane.set_card(ResultCard(table.outcome, table.players, standings, portraits, choices))

    def _connect(self) -> None:
        host, menus, bar, view = self.host, self._menus, self.bar, self.pane.view
        host.changed.connect(self._refresh)
        host.refused.connect(self.pane.say)
        host.failed.connect(self._report_failure)
        self.scene.played.connect(self._play)
        self.scene.noticed.connect(self.pane.say)
        self.scene.taken_back.connect(self.commands.undo)
        self.commands.done.connect(self.pane.say)
        self.commands.rematch_ready.connect(self.rematch_ready)
        view.touched.connect(self._explain_waiting)
        self._wiring = [
            (menus.undo, self.commands.undo),
            (menus.redo, self.commands.redo),
            (menus.export, self.commands.export),
            (menus.rename, self.commands.rename),
            (menus.first, bar.go_to_start),
            (menus.back, bar.step_back),
            (menus.play, bar.toggle_playback),
            (menus.forward, bar.step_forward),
            (menus.last, bar.go_to_end),
            (menus.fit, view.fit),
            (menus.zoom_in, view.zoom_in),
            (menus.zoom_out, view.zoom_out),
        ]
        for action, slot in self._wiring:
            action.triggered.connect(slot)

    def _refresh(self, news: Sequence[Event] | None) -> None:
        host, table = self.host, self.host.table
        self.scene.motion_allowed = not self._settings.reduced_motion
        animated = news is not None and self.scene.motion_allowed
        self.scene.show(host.frame(news or (), animated))
        self.pane.view.forget_cursor()
        self.pane.set_card(None)
        self.pane.set_cue(self._cues.now(), is_replay=not host.is_live)
        for panel in self.panels:
            panel.refresh()
        self.log.refresh()
        self._menus.undo.setEnabled(undo_target(table) is not None)
        self._menus.redo.setEnabled(redo_target(table) is not None)
        self.bar.refresh()
        this_round = host.timeline.round_at(host.position)
        parts = table.ledger.title, f"Round {this_round}" if this_round else "Setting up"
        self.header.set_titles(table.game.traits.title, " · ".join(filter(None, parts)))
        self._result_soon.stop()
        if table.head is not self._head and table.outcome is not None:
            self._result_soon.start(theme.FLOURISH if animated else 0)
        self._head = table.head

    def _play(self, moves: Sequence[Move]) -> None:
        if self.host.actor is not None:
            self.host.play(self.host.actor, moves)

    def _report_failure(self, cause: str) -> None:
        self.pane.say(f"That was not saved, so it did not happen. {cause}", is_trouble=True)

    def _explain_waiting(self) -> None:
        table = self.host.table
        if not self.host.is_live:
            self.pane.say("This is a replay. Go back to the game, or play from here.")
        elif table.outcome is None:
            self.pane.say(f"It is {table.names[table.to_act[0]]}’s move.")
