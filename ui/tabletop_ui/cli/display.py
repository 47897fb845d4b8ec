"""Starting Qt. Where it cannot start, this says what to do and exits, since Qt would abort."""

import os
import sys
from typing import NoReturn

from tabletop.engine.words import quote
from tabletop_ui.cli.terminal import complain

_PLATFORM = "QT_QPA_PLATFORM"
_DISPLAYS = {"xcb": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
_WITHOUT_A_WINDOW = "Every command but play and open works without one: see dragon-table --help."
_NO_DISPLAY = (
    "There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n"
    f"Run Dragon Table from a desktop, or connect with ssh -X.\n{_WITHOUT_A_WINDOW}"
)


def start_on_screen() -> None:
    """Create the `QApplication` for a window, unless there is one already."""
    if sys.platform == "linux" and not _platforms():
        _give_up(_NO_DISPLAY)
    _start()


def start_offscreen() -> None:
    """Create the `QApplication` for a picture, unless there is one already."""
    os.environ[_PLATFORM] = "offscreen"
    # GTK's theme looks for a display even so, and ends the process if it finds none.
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    _start()


def _start() -> None:
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        reinstall = "Install what that names, or install Dragon Table again."
        _give_up(_missing_libraries() or f"Qt cannot be loaded: {error}\n{reinstall}")
    if QApplication.instance() is not None:
        return
    heard: list[str] = []

    def listen(kind: QtMsgType, _context: object, message: str) -> None:
        heard.extend(line for line in message.splitlines() if line)
        if kind == QtMsgType.QtFatalMsg:
            _explain(_diagnose(heard))
            # Qt aborts as soon as this returns, and no exception can pass through it.
            os._exit(1)

    usual = qInstallMessageHandler(listen)
    application = QApplication(["dragon-table"])
    qInstallMessageHandler(usual)
    if not application.screens():
        _give_up(_diagnose(heard))
    for line in heard:
        complain(line)


def _platforms() -> list[str]:
    """The plugins that Qt will try on Linux: those named, or else those that have a display."""
    if named := os.environ.get(_PLATFORM):
        return [choice.partition(":")[0].lower() for choice in named.split(";")]
    return [platform for platform, variable in _DISPLAYS.items() if os.environ.get(variable)]


def _diagnose(heard: list[str]) -> str:
    """The likeliest reason that Qt did not start, given what it said."""
    if advice := _missing_libraries():
        return advice
    variables = [_DISPLAYS[platform] for platform in _platforms() if platform in _DISPLAYS]
    if sys.platform == "linux" and variables:
        if dead := [f"{name}={os.environ[name]}" for name in variables if os.environ.get(name)]:
            return (
                f"No display answers at {' or '.join(dead)}, or it will not let this user in.\n"
                f"Run Dragon Table from a desktop, or connect with ssh -X.\n{_WITHOUT_A_WINDOW}"
            )
        if not any(map(os.environ.get, _DISPLAYS.values())):
            return _NO_DISPLAY
    if named := os.environ.get(_PLATFORM):
        offered = [line for line in heard if line.startswith("Available platform")]
        advice = f"Qt cannot start with {_PLATFORM} set to {quote(named)}. Unset it and try again."
        return "\n".join([advice, *offered])
    return "\n".join(["Qt cannot start. Install Dragon Table again. Qt said:", *heard])


def _missing_libraries() -> str | None:
    if sys.platform != "linux":
        return None
    # Imported only now, because ctypes would slow every launch that goes well.
    from tabletop_ui.cli.system_libraries import ALWAYS, FOR_WAYLAND, FOR_X11, advice_on_missing

    needs = {"xcb": FOR_X11, "wayland": FOR_WAYLAND}
    further = (library for platform in _platforms() for library in needs.get(platform, ()))
    return advice_on_missing([*ALWAYS, *further])


def _explain(advice: str) -> None:
    for line in advice.split("\n"):
        complain(line)


def _give_up(advice: str) -> NoReturn:
    _explain(advice)
    sys.exit(1)
