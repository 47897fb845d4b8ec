"""Keeps the window, its menus and the settings in step."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.stylesheet import set_text_size
from tabletop_ui.shell.menus import Menus
from tabletop_ui.shell.settings import Settings

_FULL_SCREEN = Qt.WindowState.WindowFullScreen


class Preferences(QObject):
    def __init__(self, window: QWidget, settings: Settings, menus: Menus) -> None:
        super().__init__(window)
        self._window, self._settings, self._menus = window, settings, menus
        window.installEventFilter(self)
        window.setMinimumSize(*theme.SMALLEST_WINDOW)
        # Qt brings back into sight a window whose screen has gone, or refuses to restore it.
        if not window.restoreGeometry(settings.window):
            room = window.screen().availableSize() * 0.94
            window.resize(QSize(*theme.FIRST_WINDOW).boundedTo(room))
            self._fill_screen(settings.full_screen)
        menus.full_screen.triggered.connect(self._fill_screen)
        menus.reduced_motion.triggered.connect(self._reduce_motion)
        menus.mute.triggered.connect(self._mute)
        menus.settings.triggered.connect(self._show_sheet)
        settings.saved.connect(self._obey)
        self._obey()

    def remember_window(self) -> None:
        self._settings.window = bytes(self._window.saveGeometry().data())
        self._settings.full_screen = self._window.isFullScreen()
        self._settings.save()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowStateChange:
            self._menus.full_screen.setChecked(self._window.isFullScreen())
        return False

    def _obey(self) -> None:
        set_text_size(self._settings.text_size)
        theme.is_still = self._settings.reduced_motion
        self._menus.reduced_motion.setChecked(self._settings.reduced_motion)
        self._menus.mute.setChecked(self._settings.sound.muted)

    def _show_sheet(self) -> None:
        # The lobby does not wait for it, or for the sound that it asks about.
        from tabletop_ui.shell.settings_sheet import SettingsSheet

        if not any(sheet.isVisible() for sheet in self._window.findChildren(SettingsSheet)):
            SettingsSheet(self._window, self._settings, self._menus).open()

    def _fill_screen(self, fills: bool) -> None:
        state = self._window.windowState()
        self._window.setWindowState(state | _FULL_SCREEN if fills else state & ~_FULL_SCREEN)

    def _reduce_motion(self, reduced: bool) -> None:
        self._settings.reduced_motion = reduced
        self._settings.save()

    def _mute(self, muted: bool) -> None:
        self._settings.sound.muted = muted
        self._settings.save()
