"""The settings. Each takes effect as it is changed, so there is nothing to confirm."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QVBoxLayout, QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label, Switch
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import draw, ellipse, faint, painting, rounded_rect
from tabletop_ui.kit.setting_row import SettingRow
from tabletop_ui.kit.text import write
from tabletop_ui.shell.menus import Menus
from tabletop_ui.shell.scrolling import scrolling
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.sheet import Sheet
from tabletop_ui.shell.sound.audio import Audio
from tabletop_ui.shell.sound.section import SoundSection
from tabletop_ui.shell.teaching.section import TipsSection

_WIDTH = 660
_BADGE = 40


class _SizeButton(Button):
    """It shows the size that it sets, and so does not itself change with it."""

    def __init__(self, size: theme.TextSize) -> None:
        super().__init__(f"{size.title()} text")
        self._size = size
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        return QSize(74, 60)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        x, is_chosen = box.center().x(), self.isChecked()
        sample = theme.font(round(19 * theme.TEXT_SIZES[self._size]), bold=True, serif=True)
        write(painter, (x, 22), "Aa", sample, theme.EMBER if is_chosen else theme.TEXT, "centre")
        small = theme.font(13, bold=is_chosen)
        write(painter, (x, 46), self._size.title(), small, theme.TEXT, "centre")


class _Group(QWidget):
    """Settings of one kind, in a well beside their badge."""

    def __init__(self, name: str, icon: str, *rows: QWidget) -> None:
        super().__init__()
        self._icon = icon
        self.setAccessibleName(name)
        column = QVBoxLayout(self)
        column.setContentsMargins(_BADGE + 2 * theme.MARGIN, 14, theme.MARGIN, 14)
        column.setSpacing(theme.GAP)
        for row in rows:
            column.addWidget(row)

    def paintEvent(self, event: QPaintEvent) -> None:
        centre = theme.MARGIN + _BADGE / 2, 18 + _BADGE / 2
        with painting(self) as painter:
            well = rounded_rect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme.RADIUS)
            draw(painter, well, faint(theme.TABLE, 0.55), faint(theme.WHITE, 0.06), 1)
            draw(painter, ellipse(*centre, _BADGE / 2), faint(theme.EMBER, 0.14))
            paint_icon(painter, self._icon, centre, 22, theme.EMBER)


class SettingsSheet(Sheet):
    def __init__(self, parent: QWidget, settings: Settings, menus: Menus) -> None:
        super().__init__(parent, "Settings")
        self._settings = settings
        heading = QHBoxLayout()
        heading.addWidget(Label("Settings", theme.TITLE, title=True), 1)
        done = Button("Done", self.accept, kind="main")
        heading.addWidget(done)
        self._groups = QVBoxLayout()
        self._groups.setSpacing(theme.GAP)
        for group in (
            _Group(
                "Display",
                "eye-outline",
                SettingRow("Text size", "Of all but the board, which zooms.", *self._sizes()),
                _switch_for(menus.reduced_motion, "Nothing slides, tumbles or pulses."),
                _switch_for(menus.full_screen, "The table fills the display."),
            ),
            _Group("Sound", "volume-high", SoundSection(settings)),
            _Group("Tips", "lightbulb-on-outline", TipsSection(settings)),
        ):
            self._groups.addWidget(group)
        self._groups.addStretch()
        self.column.addLayout(heading)
        self.column.addWidget(scrolling(self._groups))
        # What is said of sound comes later, and may take more lines.
        Audio.shared().changed.connect(self._fit, Qt.ConnectionType.QueuedConnection)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        room = self.size() - QSize(2 * theme.MARGIN, 2 * theme.MARGIN)
        width = min(theme.enlarged(_WIDTH), room.width())
        height = self._groups.totalHeightForWidth(width - 66) + theme.TOUCH + 70
        self.card.setFixedSize(width, min(height, room.height()))

    def _sizes(self) -> list[Button]:
        group, buttons = QButtonGroup(self), list[Button]()
        for size in theme.TEXT_SIZES:
            buttons.append(button := _SizeButton(size))
            group.addButton(button)
            if size == self._settings.text_size:
                button.setChecked(True)
                self.first_focus = button
            button.toggled.connect(partial(self._set_size, size))
        return buttons

    def _set_size(self, size: theme.TextSize, is_chosen: bool) -> None:
        if is_chosen:
            self._settings.text_size = size
            self._settings.save()


def _switch_for(action: QAction, meaning: str) -> SettingRow:
    """So that the sheet and the menu cannot disagree."""
    switch = Switch(action.iconText(), action.isChecked())
    switch.clicked.connect(action.trigger)
    action.toggled.connect(switch.setChecked)
    return SettingRow(action.iconText(), meaning, switch)
