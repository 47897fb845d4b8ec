"""The library's file: made if it is new, and never touched if it is not ours."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from tabletop.engine.errors import DamagedLibrary, StorageError
from tabletop.engine.textfile import reason

FORMAT_VERSION = 1

_APPLICATION_ID = int.from_bytes(b"DrTb", "big")
_COMPANIONS = ("-wal", "-shm", "-journal")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened, or its folder is read-only",
    sqlite3.SQLITE_BUSY: "another program has it locked",
}


@dataclass(frozen=True)
class Access:
    """How to connect to a library."""

    uri: str
    write_error: StorageError | None = None
    """Why nothing can be saved, if the file could be opened only to be read."""


def prepare(path: Path) -> Access:
    """Check that `path` is a library that this version can read, making it if need be."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        has_content = path.is_file() and path.stat().st_size > 0
    except OSError as error:
        raise StorageError(f"The library {path} cannot be opened: {reason(error)}.") from error
    try:
        _claim(path, path.as_uri())
    except StorageError as error:
        # Even to read, SQLite makes files beside a library, which a full disk or a read-only
        # folder forbids. It can do without them, but would then miss moves in the write-ahead log.
        log = path.with_name(f"{path.name}-wal")
        if isinstance(error, DamagedLibrary) or not has_content or _holds_data(log):
            raise
        frozen = f"{path.as_uri()}?immutable=1"
        _claim(path, frozen)
        return Access(frozen, error)
    return Access(path.as_uri())


def _holds_data(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _claim(path: Path, uri: str) -> None:
    """Mark an empty file as ours, or check the mark. `eventsourcing` would adopt any database."""
    try:
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as connection:
            owner, version, tables = connection.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            if owner == 0 and tables == 0:
                connection.executescript(
                    f"BEGIN IMMEDIATE; PRAGMA application_id = {_APPLICATION_ID};"
                    f" PRAGMA user_version = {FORMAT_VERSION}; COMMIT;"
                )
            elif owner != _APPLICATION_ID:
                raise DamagedLibrary(
                    f"{path} is another program's database, not a Dragon Table library."
                    " It has been left as it is."
                )
            elif version > FORMAT_VERSION:
                raise StorageError(
                    f"The library {path} was saved by a newer Dragon Table. Update to open it."
                )
    except sqlite3.Error as error:
        raise explain(error, path, "opened") from error


def explain(error: Exception, path: Path | None, verb: str) -> StorageError:
    """An error of SQLite's, or the wrapper that `eventsourcing` put round one, in plain words."""
    code = getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF
    library = f"The library {path}" if path else "The library"
    if code in _DAMAGE:
        return DamagedLibrary(f"{library} is damaged ({error}). It has been left as it is.")
    return StorageError(f"{library} cannot be {verb}: {_CAUSES.get(code, error)}.")


def set_aside(path: Path) -> Path:
    """Give a damaged library, which must be closed, a name of its own. Returns that name."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    try:
        for suffix in (*_COMPANIONS, ""):
            if (part := path.with_name(path.name + suffix)).exists():
                part.rename(kept.with_name(kept.name + suffix))
    except OSError as error:
        raise StorageError(f"{path} cannot be renamed: {reason(error)}.") from error
    return kept
