"""Along the bottom: undo and redo, and the timeline with its steps, playback and speed."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Kind, Label, Panel
from tabletop_ui.kit.text import width_of
from tabletop_ui.shell.menus import Menus
from tabletop_ui.shell.table.host import Host
from tabletop_ui.shell.table.track import Track

_SPEEDS = (1, 2, 4, 0.5)


class TimelineBar(Panel):
    def __init__(self, host: Host, menus: Menus) -> None:
        super().__init__()
        self._host, self._menus = host, menus
        self._speed: float = _SPEEDS[0]
        self._playback = QTimer(self)
        self._playback.timeout.connect(self._play_on)
        self._buttons: dict[QAction, Button] = {}
        self.track = Track(host.table.players)
        self.track.valueChanged.connect(self.go_to)
        self._counter = Label(size=14)
        self._counter.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._speed_button = Button("1×", self._change_speed, kind="flat")
        self._speed_button.setFixedWidth(54)
        self._speed_button.setToolTip("Speed of playback")
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 3, 8, 3)
        row.setSpacing(1)
        row.addWidget(self._button(menus.undo, "undo-variant"))
        row.addWidget(self._button(menus.redo, "redo-variant"))
        row.addSpacing(14)
        row.addWidget(self._button(menus.first, "skip-previous"))
        row.addWidget(self._button(menus.back, "chevron-left"))
        row.addWidget(self._button(menus.play, "play", "round"))
        row.addWidget(self._button(menus.forward, "chevron-right"))
        row.addWidget(self._button(menus.last, "skip-next"))
        row.addSpacing(8)
        for widget in (self.track, self._counter, self._speed_button):
            row.addWidget(widget)

    @property
    def is_playing(self) -> bool:
        return self._playback.isActive()

    def refresh(self) -> None:
        host, menus, timeline = self._host, self._menus, self._host.timeline
        if host.is_live:
            self.pause()
        self.track.blockSignals(True)
        self.track.set_line(timeline.end, timeline.turns)
        self.track.setValue(host.position)
        self.track.blockSignals(False)
        # As wide as it will ever be, so that the track holds still under a finger.
        widest = "0" * max(2, len(str(timeline.end)))
        self._counter.setFixedWidth(round(width_of(f"{widest} / {widest}", theme.font(14))) + 16)
        self._counter.setText(f"{host.position} / {timeline.end}")
        for action in (menus.first, menus.back):
            action.setEnabled(host.position > 0)
        for action in (menus.forward, menus.last):
            action.setEnabled(not host.is_live)
        menus.play.setEnabled(timeline.end > 0)
        for action, button in self._buttons.items():
            button.setEnabled(action.isEnabled())

    def go_to(self, position: int) -> None:
        self.pause()
        self._host.seek(position)

    def go_to_start(self) -> None:
        self.go_to(0)

    def go_to_end(self) -> None:
        self.go_to(self._host.timeline.end)

    def step_back(self) -> None:
        self.go_to(self._host.position - 1)

    def step_forward(self) -> None:
        self.go_to(self._host.position + 1)

    def toggle_playback(self) -> None:
        if self.is_playing:
            self.pause()
            return
        if self._host.is_live:
            self._host.seek(0)
        self._playback.start(round(theme.REPLAY_STEP / self._speed))
        self._buttons[self._menus.play].relabel("Pause", "pause")

    def pause(self) -> None:
        if self.is_playing:
            self._playback.stop()
            self._buttons[self._menus.play].relabel("Play", "play")

    def _play_on(self) -> None:
        self._host.seek(self._host.position + 1)

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]
        self._speed_button.relabel(f"{self._speed:g}×")
        self._playback.setInterval(round(theme.REPLAY_STEP / self._speed))

    def _button(self, action: QAction, icon: str, kind: Kind = "flat") -> Button:
        label = action.text().replace("&", "")
        self._buttons[action] = Button(label, action.trigger, icon=icon, kind=kind, icon_only=True)
        return self._buttons[action]
