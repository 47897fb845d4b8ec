"""The table screen, for one viewer. All of it is drawn again whenever their viewpoint changes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from tabletop.engine.values import MASTER, Event, Move
from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.presentation import Choice, Frame, WordsWanted
from tabletop_ui.kit.run_scene import RunScene
from tabletop_ui.kit.speech import announce
from tabletop_ui.shell.access.entries import Entries
from tabletop_ui.shell.access.move_list import MoveList
from tabletop_ui.shell.dialogs import WordsQuestion
from tabletop_ui.shell.inspector.dock import Dock
from tabletop_ui.shell.menus import Menus
from tabletop_ui.shell.page import Page
from tabletop_ui.shell.review.desk import Desk
from tabletop_ui.shell.runs.conductor import Conductor
from tabletop_ui.shell.runs.stage import Stage
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.table.board_pane import BoardPane
from tabletop_ui.shell.table.cues import Cues
from tabletop_ui.shell.table.going_back import GoingBack
from tabletop_ui.shell.table.hint import ICON, Hint
from tabletop_ui.shell.table.holding import Holding
from tabletop_ui.shell.table.log_panel import LogPanel
from tabletop_ui.shell.table.result_card import ResultCard, verdict
from tabletop_ui.shell.table.spread import Spread
from tabletop_ui.shell.table.timeline_bar import TimelineBar
from tabletop_ui.shell.table.viewpoint import Viewpoint


class TableScreen(Page):
    refreshed = Signal()
    prompted = Signal()
    rematch_asked = Signal()
    export_asked = Signal()
    privacy_asked = Signal(int)
    """With the seat that has a choice to make behind the curtain."""

    def __init__(
        self,
        viewpoint: Viewpoint,
        conductor: Conductor,
        settings: Settings,
        menus: Menus | None,
        *buttons: QWidget,
    ) -> None:
        table = viewpoint.table
        if conductor.bindings.people:
            buttons += (
                Button("Controls", self.show_controls, icon="keyboard-outline", kind="flat"),
            )
        self._hint_button = Button("Hint", icon=ICON, kind="flat")
        if any(player.computer is None for player in table.players):
            buttons += (self._hint_button,)
        self._moves_button = Button("Moves", icon="format-list-bulleted", kind="flat")
        buttons += (self._moves_button,)
        self._review_button = Button(
            "Review", self.toggle_review, icon="chart-timeline-variant", kind="flat"
        )
        self._review_button.setCheckable(True)
        super().__init__(menus, table.game.traits, *buttons, self._review_button)
        for button in (self._moves_button, self._review_button):
            button.setVisible(menus is not None)
        self.setAutoFillBackground(True)
        viewpoint.setParent(self)
        self.viewpoint, self._settings = viewpoint, settings
        self._presentation = looks = PRESENTATIONS[table.game.traits.id]
        self.scene = looks.scene(table.players, viewpoint.frame())
        self.scene.aids_off = frozenset(settings.aids_off.get(table.game.traits.id, ()))
        self.panels = looks.panels(self.scene)
        self.banner = looks.banner(self.scene)
        edges = {player.edge for player in table.players if not player.computer}
        self.pane = BoardPane(self.scene, edges, self.banner)
        self._holding = Holding(viewpoint, self.pane.view, looks)
        self.hint = Hint(viewpoint, self.pane.view, self._hint_button)
        self.stage: Stage | None = None
        if isinstance(self.scene, RunScene):
            self.stage = Stage(self, viewpoint, conductor, self.pane, self.scene)
            self.stage.keys_changed.connect(self._show_keys)
            conductor.turned.connect(self._turn)
        self.log = LogPanel(viewpoint, self.scene.point_out)
        self._going_back = GoingBack(viewpoint, self)
        self.bar = TimelineBar(viewpoint, self._going_back)
        self._cues = Cues(
            viewpoint,
            self.scene,
            looks,
            self._going_back.play_from_here,
            self.bar.go_to_end,
            self.show_result,
            self.privacy_asked.emit,
        )
        self._result_soon = QTimer(self, singleShot=True)
        self._result_soon.timeout.connect(self.show_result)
        self._head = table.head
        self.spread = spread = Spread(self.pane, (*self.panels, self.log))
        self.review = Desk(self, viewpoint, self._going_back, spread, self.pane, self.bar)
        described = [*filter(None, [self.banner]), *self.panels]
        entries = Entries(viewpoint, self.pane, described, looks)
        self.moves = MoveList(entries, spread, self._moves_button)
        self.dock = Dock(spread, viewpoint, self.bar.go_to)
        self.dock.said.connect(self.pane.say)
        self.bar.inspect.setVisible(menus is not None)
        self.column.addWidget(self.dock, 1)
        self.column.addSpacing(theme.GAP)
        self.column.addWidget(self.bar)
        self._connect()
        self._refresh(None)

    def enter(self) -> None:
        card = None if self.viewpoint.table.head.in_run else self.moves.card
        (card.lines if card else self.pane.view).setFocus()

    def leave(self) -> None:
        self._result_soon.stop()
        self.bar.pause()
        self.hint.close()
        self.scene.settle()
        self.scene.blockSignals(True)
        self.review.leave()
        self.dock.shut()
        self.viewpoint.close()

    def toggle_review(self) -> None:
        self.review.set_open(not self.review.is_open)

    def show_controls(self) -> None:
        if self.stage is not None:
            self.stage.show_controls()

    def show_result(self) -> None:
        table, view = self.viewpoint.table, self.scene.frame.view
        if table.outcome is None or not self.viewpoint.is_live:
            return
        portraits = [
            self._presentation.portrait(view, *seated) for seated in enumerate(table.players)
        ]
        choices = (
            Choice("Review", self._review_from_start, icon="chart-timeline-variant"),
            Choice("Rematch", self.rematch_asked.emit, main=True, icon="sword-cross"),
            Choice("Export", self.export_asked.emit, icon="tray-arrow-up"),
            Choice("See the board", partial(self.pane.set_card, None), icon="eye-outline"),
        )
        standings = self._presentation.standings(view)
        words = self.scene.verdict()
        if table.head is not table.ledger.ending:
            words = f"In this line: {words or verdict(table.outcome, table.players)}"
        card = ResultCard(table.outcome, table.players, standings, portraits, choices, words)
        self.pane.set_card(card)
        announce(card, card.accessibleDescription())

    def _review_from_start(self) -> None:
        self.review.set_open(True)
        self.bar.go_to_start()

    def _connect(self) -> None:
        viewpoint, scene = self.viewpoint, self.scene
        self.review.turned.connect(self._show_titles)
        self.review.export_asked.connect(self.export_asked)
        viewpoint.changed.connect(self._refresh)
        viewpoint.moved.connect(self._move)
        viewpoint.refused.connect(self.pane.say)
        viewpoint.host.failed.connect(self._report_failure)
        scene.played.connect(self._play)
        scene.overruled.connect(self._overrule)
        scene.privacy_asked.connect(self.privacy_asked)
        scene.handed_over.connect(self._hand_over)
        scene.noticed.connect(self.pane.say)
        scene.reprompted.connect(self._reprompt)
        scene.caught_up.connect(self._catch_up_with_board)
        self.hint.changed.connect(self._reprompt)
        self.review.reprompted.connect(self._reprompt)
        scene.words_wanted.connect(self._ask_for_words)
        scene.taken_back.connect(self._going_back.undo)
        scene.aids_switched.connect(self._remember_aids)
        self.pane.view.touched.connect(self._explain_waiting)

    def _refresh(self, news: Sequence[Event] | None) -> None:
        viewpoint, table = self.viewpoint, self.viewpoint.table
        self.scene.motion_allowed = not self._settings.reduced_motion
        animated = news is not None and self.scene.motion_allowed
        self._holding.interrupt()
        self.hint.forget()
        self.scene.show(self._with_keys(viewpoint.frame(news or (), animated)))
        if self.stage is not None:
            self.stage.refresh()
        self.pane.set_card(None)
        self.pane.notice.clear()
        self.pane.view.forget_cursor()
        self._reprompt()
        self.log.refresh(self.scene.untold)
        self.bar.refresh()
        self.review.refresh()
        self._show_titles()
        self._result_soon.stop()
        is_browsing = self.review.is_open and news is None
        if table.head is not self._head and table.outcome is not None and not is_browsing:
            ending = max(theme.FLOURISH, min(theme.PATIENCE, self.scene.still_in))
            self._result_soon.start(ending if animated else 0)
        self._head = table.head
        self.refreshed.emit()

    def _show_titles(self) -> None:
        viewpoint, table = self.viewpoint, self.viewpoint.table
        this_round = viewpoint.timeline.round_at(viewpoint.position)
        parts = (
            "In a variation" * self.review.is_in_variation,
            f"Round {this_round}" if this_round else "Setting up",
            table.ledger.title or self.scene.caption(),
        )
        self.header.set_titles(table.game.traits.title, " · ".join(filter(None, parts)))
        self._review_button.setChecked(self.review.is_open)

    def _move(self) -> None:
        if isinstance(self.scene, RunScene) and (moment := self.viewpoint.moment):
            self.scene.show_moment(moment)
        if not self.viewpoint.is_live:
            self.bar.show_place()

    def _turn(self) -> None:
        if self.stage is not None:
            self.stage.refresh()
        self._reprompt()
        self.bar.refresh()

    def _with_keys(self, frame: Frame[Any]) -> Frame[Any]:
        return frame if self.stage is None else replace(frame, keys=self.stage.keys)

    def _show_keys(self) -> None:
        self.scene.show(self._with_keys(replace(self.scene.frame, news=(), animated=False)))
        self._reprompt()

    def _reprompt(self) -> None:
        cue = self.stage.cue() if self.stage else None
        if cue is None:
            self.pane.view.follow(glide=self.scene.frame.animated)
        self.pane.set_cue(
            self.hint.cue() or self.review.cue() or cue or self._cues.now(),
            is_replay=not self.viewpoint.is_live,
        )
        self._refresh_panels()
        self.moves.refresh()
        self.prompted.emit()

    def _refresh_panels(self) -> None:
        for panel in filter(None, (*self.panels, self.banner)):
            panel.refresh()

    def _catch_up_with_board(self) -> None:
        self._reprompt()
        self.log.refresh(self.scene.untold)

    def _play(self, moves: Sequence[Move]) -> None:
        if self.viewpoint.actor is not None:
            self.viewpoint.play(self.viewpoint.actor, moves)

    def _hand_over(self) -> None:
        if self.viewpoint.actor is not None:
            self.viewpoint.host.hand_over(self.viewpoint.actor)

    def _overrule(self, move: Move) -> None:
        if self.scene.frame.may_overrule:
            self.viewpoint.play(MASTER, [move])

    def _ask_for_words(self, wanted: WordsWanted) -> None:
        WordsQuestion(self, wanted.title, wanted.text, "Done", wanted.take, wanted.longest).open()

    def _remember_aids(self) -> None:
        game = self.viewpoint.table.game.traits.id
        self._settings.aids_off[game] = tuple(sorted(self.scene.aids_off))
        self._settings.save()

    def _report_failure(self, cause: str) -> None:
        self.pane.say(cause, is_trouble=True)

    def _explain_waiting(self) -> None:
        table = self.viewpoint.table
        if not self.viewpoint.is_live:
            self.pane.say("This is a replay. Go back to the game, or play from here.")
        elif self.viewpoint.host.awaited:
            self.pane.say(f"It is {table.names[table.to_act[0]]}’s move.")
