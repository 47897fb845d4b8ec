"""`backup`: the library, copied to one file."""

from pathlib import Path

from tabletop.storage.backup import back_up
from tabletop.storage.store import library_path
from tabletop_ui.cli.terminal import say


def backup(copy: Path) -> None:
    library = library_path()
    back_up(library, copy)
    say(f"{copy}: a checked copy of {library}.")
