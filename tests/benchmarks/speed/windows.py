"""The real window, on a library on disk, and the time until it has painted."""

from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QTimer

from tabletop.storage.store import Store, library_path
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.shell.window import Window
from tests.benchmarks.speed.stopwatch import timed

SIZE = 1440, 900
FIRST_LOOK = 3
"""The seconds for which a person looks at a board before they do anything."""


@contextmanager
def open_window(size=SIZE):
    application()
    window = Window(Store(library_path()))
    window.resize(*size)
    painted(window.show)
    yield window
    window.close()
    window.store.close()


def painted(action, *arguments):
    """The lap until everything that `action` changed has been painted."""
    app = application()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def act_and_paint():
        action(*arguments)
        # The scene posts its changes, and only then is the repaint asked for.
        for _ in range(3):
            app.processEvents()

    return timed(act_and_paint)


def wait(seconds):
    """Asleep in the event loop, as the program is. `QTest.qWait` would poll."""
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def megabytes(field):
    """From Linux's account of this process: `VmRSS` is what is resident, and `VmHWM` its peak."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6
