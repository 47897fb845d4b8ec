"""The controls sheet: each person's keys, which light when pressed and can be changed."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from tabletop.engine.players import Player
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label, Switch
from tabletop_ui.kit.keys import CAP, CONTROLS, Control, cap_width, paint_cap, spoken
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import moved, painting
from tabletop_ui.kit.run_scene import Use
from tabletop_ui.kit.text import fitted, write
from tabletop_ui.shell.runs.bindings import Bindings, can_bind
from tabletop_ui.shell.runs.controls_check import ControlsCheck
from tabletop_ui.shell.sheet import Sheet
from tabletop_ui.shell.sound.microphone_row import MicrophoneRow

_WIDTH = 680
_ENLARGED = 1.3
_HOW = "Tap a key to change it. Fingers always work, and P or Esc pauses."
_CENTRED = Qt.AlignmentFlag.AlignCenter


class _Name(QWidget):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        self.setAccessibleName(player.name)
        self.setMinimumWidth(90)

    def paintEvent(self, event: QPaintEvent) -> None:
        middle, font = self.height() / 2, theme.font(17, bold=True)
        with painting(self) as painter:
            paint_mark(painter, self._player.colour, (11, middle), 8)
            write(painter, (28, middle), fitted(self._player.name, font, self.width() - 30), font)


class KeyButton(Button):
    """A key as it looks on the keyboard."""

    def __init__(self, label: str) -> None:
        super().__init__(label, kind="bare")
        self.key = ""
        self.light: str | None = None

    def set_key(self, key: str, light: str | None) -> None:
        self.key, self.light = key, light
        self.setAccessibleDescription(spoken(key))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(max(theme.TOUCH, round(cap_width(self.key) * _ENLARGED) + 4), theme.TOUCH)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        width = cap_width(self.key)
        with moved(painter, box.center().x(), box.center().y(), _ENLARGED):
            paint_cap(painter, QRectF(-width / 2, -CAP / 2, width, CAP), self.key, self.light)


class ControlsSheet(Sheet):
    def __init__(self, parent: QWidget, bindings: Bindings, uses: Mapping[Use, str]) -> None:
        super().__init__(parent, "Controls")
        self._bindings = bindings
        self._changing: tuple[int, Control] | None = None
        self.caps: dict[tuple[int, Control], KeyButton] = {}
        self._mice: dict[int, Switch] = {}
        self.advice = Label(_HOW, tone="quiet")
        self.check = self.first_focus = ControlsCheck()
        self.check.changed.connect(self._refresh)
        self.check.key_pressed.connect(self._hear)
        self.card.setFixedWidth(_WIDTH)
        self.column.setSpacing(theme.GAP)
        self.column.addWidget(Label("Controls", 21, title=True))
        self.column.addWidget(self.advice)
        self.column.addLayout(self._rows(uses))
        self.column.addWidget(self.check)
        if "breath" in uses:
            self.column.addWidget(MicrophoneRow(bindings.settings))
        buttons = QHBoxLayout()
        buttons.addWidget(Button("Usual keys", self._reset, icon="restore"))
        buttons.addStretch()
        buttons.addWidget(Button("Done", self.accept, kind="main"))
        self.column.addLayout(buttons)
        self._refresh()

    def _rows(self, uses: Mapping[Use, str]) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(2)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(0, 1)
        columns: list[tuple[Control, str]] = []
        if "steer" in uses:
            grid.addWidget(_heading(uses["steer"]), 0, 1, 1, 4, _CENTRED)
            for direction in CONTROLS[:4]:
                columns.append((direction, direction))
                grid.addWidget(
                    Label(direction, theme.SMALL, tone="quiet"), 1, len(columns), _CENTRED
                )
        for button in ("act", "call"):
            if button in uses:
                columns.append((button, uses[button]))
                grid.addWidget(_heading(uses[button]), 0, len(columns), 2, 1, _CENTRED)
                grid.setColumnMinimumWidth(len(columns), 92)
        grid.addWidget(_heading("Mouse"), 0, len(columns) + 1, 2, 1, _CENTRED)
        for row, station in enumerate(self._bindings.keys, start=2):
            player = self._bindings.people[station]
            grid.addWidget(_Name(player), row, 0)
            for column, (control, use) in enumerate(columns, start=1):
                cap = self.caps[station, control] = KeyButton(f"{player.name}: {use}")
                cap.clicked.connect(partial(self._change, station, control))
                grid.addWidget(cap, row, column, _CENTRED)
            mouse = self._mice[station] = Switch(f"{player.name}: mouse", on=False)
            mouse.clicked.connect(partial(self._give_mouse, station))
            grid.addWidget(mouse, row, len(columns) + 1, _CENTRED)
        return grid

    def _refresh(self) -> None:
        keys = self._bindings.keys
        for (station, control), cap in self.caps.items():
            key = keys[station].of(control)
            colour = theme.LIVERIES[self._bindings.people[station].colour].colour
            if (station, control) == self._changing:
                cap.set_key("?", theme.LEGAL)
            else:
                cap.set_key(key, colour if key in self.check.held else None)
        for station, mouse in self._mice.items():
            mouse.setChecked(station == self._bindings.mouse)

    def _change(self, station: int, control: Control) -> None:
        self._changing = station, control
        self._say("Press the new key, or Esc to keep the old one.")

    def _hear(self, key: str) -> None:
        if self._changing is None:
            if key == "Esc":
                self.reject()
        elif key == "Esc":
            self._finish()
        elif can_bind(key):
            self._bindings.bind(*self._changing, key)
            self._finish()
        else:
            self._say("That key has another job. Press a different one, or Esc.")

    def _give_mouse(self, station: int) -> None:
        self._bindings.give_mouse(None if station == self._bindings.mouse else station)
        self._finish()
        if self._bindings.mouse is not None:
            self._say("The right button calls. A trackpad may switch off while keys are held.")

    def _reset(self) -> None:
        self._bindings.reset()
        self._finish()

    def _finish(self) -> None:
        self._changing = None
        self._say(_HOW)

    def _say(self, advice: str) -> None:
        self.advice.setText(advice)
        self.check.setFocus()
        self._refresh()


def _heading(text: str) -> Label:
    return Label(text, 15, title=True)
