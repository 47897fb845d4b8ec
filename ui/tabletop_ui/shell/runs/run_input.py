"""Reads the board's fingers, mouse and keys during a run."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QEvent, QObject, QPointF, Signal
from PySide6.QtGui import QKeyEvent

from tabletop.engine.run import Spot
from tabletop_ui.kit.board_view import BoardView
from tabletop_ui.kit.gestures import Hold
from tabletop_ui.kit.keys import CONTROLS, Control
from tabletop_ui.kit.run_scene import AnyRunScene
from tabletop_ui.kit.touch.router import was_touched_last
from tabletop_ui.shell.runs.bindings import PAUSE_KEYS, can_bind, is_command, key_name
from tabletop_ui.shell.runs.conductor import Conductor, Phase
from tabletop_ui.shell.runs.hands import Hands

_RESUME_KEYS = (*PAUSE_KEYS, "Space", "Return", "Enter")


class _Steering(Hold):
    def __init__(self, hands: Hands, station: int, spot: Callable[[QPointF], Spot]) -> None:
        self._hands, self._station, self._spot = hands, station, spot

    def move(self, at: QPointF) -> None:
        self._hands.steered[self._station] = self._spot(at)

    def cancel(self) -> None:
        spot = self._hands.steered.pop(self._station)
        if self._station in self._hands.hovering:
            self._hands.hovering[self._station] = spot


class _Pressing(Hold):
    def __init__(self, hands: Hands) -> None:
        self._hands = hands

    def cancel(self) -> None:
        self._hands.release(self)


class RunInput(QObject):
    """While it is engaged, nothing reaches the board as a tap, a pan or a shortcut."""

    device_changed = Signal()
    """`by_touch` has changed."""
    resume_asked = Signal()

    def __init__(
        self,
        view: BoardView,
        scene: AnyRunScene,
        conductor: Conductor,
        is_engaged: Callable[[], bool],
    ) -> None:
        super().__init__(view)
        self._view, self._scene = view, scene
        self._conductor, self._is_engaged = conductor, is_engaged
        self.by_touch = False
        """Whether fingers were used last, so that keys need not be shown."""
        self._claim_otherwise = view.gestures.claim
        view.gestures.claim = self._claim
        view.gestures.hovered.connect(self._hover)
        view.gestures.right_button.connect(self._right_button)
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A secret screen loses the focus as the curtain falls for the run.
        if event.type() == QEvent.Type.FocusOut and not self._scene.frame.is_secret:
            self._conductor.look_away()
        elif isinstance(event, QKeyEvent) and self._is_engaged():
            return self._key(event)
        elif event.type() == QEvent.Type.KeyPress:
            self._note_device(by_touch=False)
        elif event.type() == QEvent.Type.Show:
            self._note_device(by_touch=was_touched_last(self._view))
        return False

    def _key(self, event: QKeyEvent) -> bool:
        key, conductor = key_name(event), self._conductor
        if event.type() == QEvent.Type.KeyRelease:
            if not event.isAutoRepeat():
                conductor.hands.release(key)
            return False
        is_paused = conductor.phase is Phase.PAUSED
        is_ours = key in _RESUME_KEYS or (can_bind(key) and not is_paused)
        if is_command(event) or not is_ours:
            return False
        # For a shortcut's override, this is what has the key sent as a press.
        event.accept()
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            if is_paused:
                self.resume_asked.emit()
            elif key in PAUSE_KEYS:
                conductor.pause()
            elif conductor.is_going:
                self._press_key(key)
        return True

    def _press_key(self, key: str) -> None:
        for station, keys in self._conductor.bindings.keys.items():
            for control in CONTROLS:
                if keys.of(control) == key:
                    self._press(key, station, control)
        self._note_device(by_touch=False)

    def _claim(self, at: QPointF, is_mouse: bool) -> Hold | None:
        self._note_device(by_touch=not is_mouse)
        if not self._is_engaged():
            return self._claim_otherwise(at, is_mouse)
        if not self._conductor.is_going:
            return Hold()
        hands, owner = self._conductor.hands, self._conductor.bindings.mouse
        stations = (owner,) if is_mouse and owner is not None else hands.stations
        busy = frozenset(hands.steered)
        grip = self._scene.grip(self._view.in_scene(at), stations, busy) if stations else None
        if grip is None or grip.station not in stations:
            return Hold()
        if grip.button is not None:
            pressing = _Pressing(hands)
            self._press(pressing, grip.station, grip.button)
            return pressing
        if grip.station in busy:
            return Hold()
        steering = _Steering(hands, grip.station, self._spot)
        steering.move(at)
        return steering

    def _hover(self, at: QPointF) -> None:
        if self._conductor.is_going and (owner := self._conductor.bindings.mouse) is not None:
            self._conductor.hands.hovering[owner] = self._spot(at)

    def _right_button(self, is_down: bool) -> None:
        hands, owner = self._conductor.hands, self._conductor.bindings.mouse
        if is_down and self._conductor.is_going and owner is not None:
            self._press(self, owner, "call")
        else:
            hands.release(self)

    def _press(self, source: Hashable, station: int, control: Control) -> None:
        self._conductor.hands.press(source, station, control)
        if control == "act" or control == "call":
            self._scene.pressed(station, control)

    def _spot(self, at: QPointF) -> Spot:
        return self._scene.in_run_units(self._view.in_scene(at))

    def _note_device(self, by_touch: bool) -> None:
        if by_touch != self.by_touch:
            self.by_touch = by_touch
            self.device_changed.emit()
