"""One screen's part in a run: its signs, its controls, and a camera that holds still."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QSize, Signal
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.keys import Keys
from tabletop_ui.kit.presentation import Choice
from tabletop_ui.kit.run_scene import AnyRunScene
from tabletop_ui.kit.text import Run
from tabletop_ui.shell.runs.conductor import Conductor, Phase
from tabletop_ui.shell.runs.controls_sheet import ControlsSheet
from tabletop_ui.shell.runs.run_input import RunInput
from tabletop_ui.shell.runs.signs import Countdown, PauseVeil
from tabletop_ui.shell.table.board_pane import BoardPane
from tabletop_ui.shell.table.prompt_bar import Cue
from tabletop_ui.shell.table.viewpoint import Viewpoint

COOLING_OFF = 0.6
"""The seconds after a run in which the board ignores hands that have not yet noticed its end."""


class Stage(QObject):
    keys_changed = Signal()

    def __init__(
        self,
        screen: QWidget,
        viewpoint: Viewpoint,
        conductor: Conductor,
        pane: BoardPane,
        scene: AnyRunScene,
    ) -> None:
        super().__init__(pane)
        self._viewpoint, self._conductor = viewpoint, conductor
        self._screen, self._pane, self._scene = screen, pane, scene
        self._clock = viewpoint.host.clock
        self._phase = Phase.NONE
        self._deaf_until = float("-inf")
        self._window_size = QSize()
        """As the run last went on."""
        self.countdown, self.veil = Countdown(pane), PauseVeil(pane, conductor.resume)
        for sign in (self.veil, self.countdown):
            sign.stackUnder(pane.prompt)
        self._input = RunInput(pane.view, scene, conductor, self._is_engaged)
        self._input.resume_asked.connect(conductor.resume)
        self._input.device_changed.connect(self.keys_changed)
        conductor.bindings.changed.connect(self.keys_changed)
        conductor.ticked.connect(self._tick)
        pane.installEventFilter(self)

    @property
    def keys(self) -> Mapping[int, Keys]:
        """Those to show on the board."""
        is_shown = self._viewpoint.is_live and not self._input.by_touch
        return self._conductor.bindings.keys if is_shown else {}

    def cue(self) -> Cue | None:
        """What the prompt says, if a run is under way on this screen."""
        if self._phase is Phase.NONE:
            return None
        if self._phase is Phase.PAUSED:
            choices = (
                Choice("Controls", self.show_controls, icon="keyboard-outline"),
                Choice("Resume", self._conductor.resume, main=True, icon="play"),
            )
            words = [Run("Paused.", bold=True), Run("  The clock has stopped.")]
            return Cue(words, "pause", choices, rim=theme.EMBER)
        pause = Choice("Pause", self._conductor.pause, icon="pause")
        return Cue([Run(self._scene.run_hint(), bold=True)], "timer-outline", [pause])

    def refresh(self) -> None:
        was = self._phase
        phase = self._phase = self._conductor.phase if self._viewpoint.is_live else Phase.NONE
        if phase is was:
            return
        view, is_going = self._pane.view, phase.is_going
        if was is Phase.PLAYING and phase is Phase.NONE and self._conductor.bindings.people:
            self._deaf_until = self._clock.now() + COOLING_OFF * self._viewpoint.is_live
        if is_going and was is not Phase.COUNTING:
            self._window_size = self._pane.window().size()
            view.gestures.let_go()
            view.fit()
            if view.isVisible():
                view.setFocus()
        view.holds_still = is_going
        view.viewport().setMouseTracking(is_going)
        self._pane.show_tools(not is_going)
        self.veil.setVisible(phase is Phase.PAUSED)
        self._tick()

    def show_controls(self) -> None:
        self._conductor.pause()
        ControlsSheet(self._screen, self._conductor.bindings, self._scene.uses).open()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.veil.setGeometry(self._pane.rect())
            self._mind_window()
        return False

    def _mind_window(self) -> None:
        """A tablet that is turned moves the board from under the fingers.

        The pane's own size would not do: it changes as a run begins in a review.
        """
        if self._pane.isVisible() and self._window_size != self._pane.window().size():
            self._conductor.look_away()

    def _is_engaged(self) -> bool:
        return self._phase is not Phase.NONE or self._clock.now() < self._deaf_until

    def _tick(self) -> None:
        at = self._pane.view.mapFromScene(*self._scene.countdown_at())
        self.countdown.move(at - self.countdown.rect().center())
        self.countdown.set_seconds(self._conductor.countdown if self._phase.is_going else None)
