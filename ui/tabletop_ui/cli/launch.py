"""The commands that open the window."""

import gc
from pathlib import Path

from tabletop.engine.collector import collector_paused
from tabletop.engine.ledger import Ledger
from tabletop.storage.replay import BadReplay, read_replay
from tabletop_ui.cli import display
from tabletop_ui.cli.terminal import complain


def open_window(start: Ledger | Path | None) -> int:
    """Show the lobby, a new table or a replay until the window closes. Returns the exit status."""
    with collector_paused():
        display.start_on_screen()
        from tabletop_ui.shell.app import run

        # What has been imported stays to the end, so no collection need stall a frame to walk it.
        gc.freeze()
    return run(start)


def open_replay(path: Path) -> int:
    """A file with a whole part goes on to the window, which offers that part."""
    try:
        read_replay(path)
    except BadReplay as error:
        if error.whole is None:
            raise
        complain(error)
    return open_window(path)
