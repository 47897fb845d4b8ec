"""A copy of the library as it stood at one moment, taken while others may be writing to it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from tabletop.engine.errors import StorageError
from tabletop.storage import database
from tabletop.storage.atomic import drafting
from tabletop.storage.failures import code_of, damaged, explain

_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def back_up(library: Path, copy: Path) -> None:
    """The copy is one file, and replaces an earlier backup only once it is known to be sound."""
    library = Path(os.path.realpath(library))
    if not os.path.lexists(library):
        raise StorageError(f"There is no library at {library}, so there is nothing to back up.")
    uri = database.prepare(library).uri
    with drafting(copy) as draft:
        if cause := _why_kept(Path(os.path.realpath(copy)), library):
            raise StorageError(f"{copy} was not replaced: {cause}.")
        try:
            verdict = _copy(uri, draft)
        except sqlite3.Error as error:
            if code_of(error) in _NO_ROOM:
                raise OSError("the disk is full or failing") from error
            raise explain(error, library, "copied") from error
        if verdict != "ok":
            raise damaged(library, "a copy of it fails SQLite's check")


def _why_kept(path: Path, library: Path) -> str | None:
    if path in database.parts(library) or (path.exists() and path.samefile(library)):
        return "it is the library itself"
    if any(map(Path.exists, database.parts(path)[:-1])):
        # SQLite would play that log into the new file.
        return "a library of that name is open, or was never closed"
    if path.exists() and path.stat().st_size and not database.is_library(path):
        return "it is not an earlier backup"
    return None


def _copy(uri: str, draft: Path) -> str:
    """Returns SQLite's verdict on the copy."""
    with (
        closing(sqlite3.connect(uri, uri=True)) as source,
        closing(sqlite3.connect(draft)) as target,
    ):
        # Reading fixes the moment, and gives up on a lock where the copying would wait for ever.
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        target.execute("PRAGMA journal_mode = OFF")
        source.backup(target)
        return str(target.execute("PRAGMA integrity_check(1)").fetchone()[0])
