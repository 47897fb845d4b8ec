"""The frames of a Drachenturm rescue by four fingers. Run it as a module for this figure alone."""

import os
import tempfile
from pathlib import Path

from tabletop.storage.store import Store
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.shell.runs.conductor import Phase
from tabletop_ui.shell.window import Window
from tests.benchmarks.figures import Figure, painted
from tests.ui.games.drachenturm.rescuers import WithFingers, readying
from tests.ui.real_time import FRAME, HandClock
from tests.ui.user import User


def measure(home):
    application()
    store = Store(home / "library.sqlite")
    window = Window(store)
    window.clock = HandClock(window)
    window.resize(1920, 1080)
    window.show()
    user = User(None, window)
    user.resume(readying(seats=4))
    team, frames = WithFingers(user), []
    user.settle()
    while team.controls.phase is Phase.PLAYING:
        team.act()
        for _ in range(2):
            frames.append(painted(window.clock.advance, FRAME))
    assert user.table.outcome.winners
    yield Figure("Drachenturm: a frame of the rescue, stepped, saved and painted", frames, 16)
    window.close()
    store.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DRAGON_TABLE_HOME"] = folder
        for figure in measure(Path(folder)):
            print(*figure.row(), sep=" | ")
