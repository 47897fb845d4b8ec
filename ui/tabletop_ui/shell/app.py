"""Starting the window, on the user's library."""

import signal
import sys
import traceback
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon

from tabletop.engine.errors import DamagedLibrary, StorageError
from tabletop.engine.ledger import Ledger
from tabletop.storage.store import Store, library_path
from tabletop_ui.kit.drawing import Art, rasterise
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.shell.dialogs import Question
from tabletop_ui.shell.window import Window

_IF_DAMAGED = "It can be kept under another name, beside a new one.", "Keep it and start afresh"
_IF_UNAVAILABLE = "You can still play, but games will be gone when you quit.", "Play without saving"


def run(start: Ledger | Path | None = None) -> int:
    """Open the lobby, a new table or a replay, and return the exit status in the end."""
    app = application()
    app.setWindowIcon(QIcon(rasterise(Art("icon"), 1).pixmap))
    # Python never sees Ctrl-C while Qt waits, and every move is saved, so let it end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = open_window()
    if window is None:
        return 1
    usual_hook, sys.excepthook = sys.excepthook, partial(catch_fault, window, set())
    try:
        if isinstance(start, Ledger):
            window.start_table(start)
        elif start is not None:
            window.open_replay(start)
        return app.exec()
    finally:
        sys.excepthook = usual_hook
        window.store.close()


def catch_fault(
    window: Window,
    seen: set[tuple[str, ...]],
    kind: type[BaseException],
    error: BaseException,
    trace: TracebackType | None,
) -> None:
    """Qt hands over whatever a slot raises, and carries on. Few players have a terminal."""
    place = tuple(traceback.format_tb(trace)[-1:])
    # A fault in painting comes again with every frame, and so would a dialog.
    if place not in seen:
        seen.add(place)
        sys.__excepthook__(kind, error, trace)
        QTimer.singleShot(0, window, partial(window.report_fault, error))


def open_window() -> Window | None:
    """The lobby, on the user's library or on what they choose in its place. None is to quit."""
    is_damaged = False
    try:
        store = Store(library_path())
    except StorageError as error:
        is_damaged = isinstance(error, DamagedLibrary)
        advice, way_on = _IF_DAMAGED if is_damaged else _IF_UNAVAILABLE
        title = "Your saved games cannot be opened"
        if not Question(None, title, f"{error}\n\n{advice}", way_on, "Quit").exec():
            return None
        store = Store()
    window = Window(store)
    window.show()
    if is_damaged:
        window.renew_library()
    return window
