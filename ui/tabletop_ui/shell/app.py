"""Starting the window, on the user's library."""

import signal
from pathlib import Path

from PySide6.QtGui import QIcon

from tabletop.engine.errors import DamagedLibrary, StorageError
from tabletop.engine.ledger import Ledger
from tabletop.storage.database import set_aside
from tabletop.storage.store import Store, library_path
from tabletop_ui.kit.drawing import Art, rasterise
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.shell.dialogs import Question
from tabletop_ui.shell.window import Window


def run(start: Ledger | Path | None = None) -> int:
    """Open the lobby, a new table or a replay, and return the exit status in the end."""
    app = application()
    app.setWindowIcon(QIcon(rasterise(Art("icon"), 1).pixmap))
    # Python never sees Ctrl-C while Qt waits, and every move is saved, so let it end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    store = open_library()
    if store is None:
        return 1
    try:
        window = Window(store)
        window.show()
        if isinstance(start, Ledger):
            window.start_table(start)
        elif start is not None:
            window.open_replay(start)
        return app.exec()
    finally:
        store.close()


def open_library() -> Store | None:
    """The user's library; or if it cannot be opened, what they choose instead. None is to quit."""
    path = library_path()
    try:
        return Store(path)
    except DamagedLibrary as error:
        advice = "It can be kept under another name, beside a new, empty library."
        if not _agree(f"{error}\n\n{advice}", "Keep it and start afresh"):
            return None
    except StorageError as error:
        advice = "You can play all the same, but games will be gone when the window closes."
        return Store() if _agree(f"{error}\n\n{advice}", "Play without saving") else None
    try:
        kept = set_aside(path)
        store = Store(path)
    except StorageError as error:
        return Store() if _agree(str(error), "Play without saving") else None
    Question(None, "The old library is kept", f"It is now called {kept}.", "OK", None).exec()
    return store


def _agree(text: str, way_on: str) -> bool:
    return bool(Question(None, "Your saved games cannot be opened", text, way_on, "Quit").exec())
