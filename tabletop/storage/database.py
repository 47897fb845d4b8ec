"""The library's file: made if it is new, and never touched if it is not ours."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from tabletop.engine.errors import DamagedLibrary, StorageError
from tabletop.engine.textfile import reason
from tabletop.storage.atomic import why_not_a_file
from tabletop.storage.failures import READ_ONLY, cannot_be, code_of, damaged, explain, is_damage

FORMAT_VERSION = 1

_APPLICATION_ID = int.from_bytes(b"DrTb", "big")
_PARTS = ("-wal", "-shm", "-journal", "")
_PATIENCE_IN_SECONDS = 5
_ROW = "SELECT originator_id, originator_version, topic, state FROM stored_events WHERE rowid = ?"


@dataclass(frozen=True)
class Access:
    """How to connect to a library."""

    uri: str
    write_error: StorageError | None = None
    """Why nothing can be saved, if the file could be opened only to be read."""


def prepare(path: Path) -> Access:
    """Check that `path` is a library that this version can read, making it if need be."""
    size, has_log = _measure(path)
    uri = _uri(path)
    # SQLite would open a read-only file, and leave read-only files beside it that outlast the ban.
    if path.exists() and not os.access(path, os.W_OK):
        return _only_to_read(path, uri, has_log, cannot_be("written", path, READ_ONLY))
    try:
        if has_log:
            # A connection that may write moves the log into the file, whoever's it is.
            _inspect(path, f"{uri}?mode=ro")
        _claim(path, uri)
    except sqlite3.Error as error:
        if size == 0 or is_damage(error) or code_of(error) == sqlite3.SQLITE_BUSY:
            raise explain(error, path, "opened") from error
        return _only_to_read(path, uri, has_log, explain(error, path, "written"))
    return Access(uri)


def _uri(path: Path) -> str:
    uri = path.as_uri()
    # A Windows share has its server in the address, where SQLite wants it in the path.
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _measure(path: Path) -> tuple[int, bool]:
    """The file's size, and whether its write-ahead log holds anything."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if cause := why_not_a_file(path):
            raise cannot_be("opened", path, cause)
        has_log = _size(_part(Path(os.path.realpath(path)), "-wal")) > 0
        size = _size(path)
    except OSError as error:
        raise cannot_be("opened", path, reason(error)) from error
    # SQLite takes both of these for a new library, and would write over them.
    if size == 1 or (size == 0 and has_log):
        raise damaged(path, "it is cut off")
    return size, has_log


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _only_to_read(path: Path, uri: str, has_log: bool, write_error: StorageError) -> Access:
    """Even to read, SQLite writes beside a library, unless it is told in one of these two ways.

    An immutable library's log is ignored, so that way would lose the moves made before a crash.
    """
    uri += "?mode=ro&readonly_shm=1" if has_log else "?immutable=1"
    try:
        has_rows = _inspect(path, uri)
    except sqlite3.Error as error:
        raise explain(error, path, "opened") from error
    if not has_rows:
        raise write_error
    return Access(uri, write_error)


def _claim(path: Path, uri: str) -> None:
    """Mark an empty file as ours. `eventsourcing` would adopt any database."""
    if _inspect(path, uri):
        return
    deadline = time.monotonic() + _PATIENCE_IN_SECONDS
    while True:
        try:
            with _connect(path, uri) as connection:
                connection.executescript(
                    f"BEGIN IMMEDIATE; PRAGMA application_id = {_APPLICATION_ID};"
                    f" PRAGMA user_version = {FORMAT_VERSION}; COMMIT; PRAGMA journal_mode = WAL;"
                )
            return
        except sqlite3.OperationalError as error:
            # A change of journal does not wait for another process's lock, as all else does.
            if code_of(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _inspect(path: Path, uri: str) -> bool:
    """Refuse what is foreign, newer or ruined. Says whether the table of rows has been made."""
    with _connect(path, uri) as connection:
        owner, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if owner != _APPLICATION_ID and (owner or tables):
            raise DamagedLibrary(
                f"{path} is another program's database, not a Dragon Table library."
                " It has been left as it is."
            )
        if version > FORMAT_VERSION:
            raise StorageError(
                f"The library {path} was saved by a newer Dragon Table. Update to open it."
            )
        if tables:
            _reach_either_end(connection)
    return bool(tables)


def _reach_either_end(connection: sqlite3.Connection) -> None:
    """One ruined page is no reason to refuse a library. With neither end left, its root is gone."""
    try:
        connection.execute(_ROW, [0])
    except sqlite3.DatabaseError:
        connection.execute(_ROW, [2**63 - 1])


@contextmanager
def _connect(path: Path, uri: str) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(uri, timeout=_PATIENCE_IN_SECONDS, uri=True)) as connection:
        try:
            yield connection
        except UnicodeDecodeError as error:
            # SQLite's complaint quotes the garbled bytes, and Python fails to decode it.
            raise damaged(path, "its schema is garbled") from error


def is_library(path: Path) -> bool:
    """By its header alone, so that the file is neither locked nor changed."""
    with path.open("rb") as file:
        return int.from_bytes(file.read(72)[68:], "big") == _APPLICATION_ID


def parts(path: Path) -> list[Path]:
    """The files that SQLite may keep beside a library, and last the library itself."""
    return [_part(path, suffix) for suffix in _PARTS]


def set_aside(path: Path) -> Path:
    """Give a damaged library, which must be closed, a name of its own. Returns that name."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    try:
        kept = next(name for name in names if not any(map(Path.exists, parts(name))))
        for part, renamed in zip(parts(path), parts(kept), strict=True):
            if part.exists():
                part.rename(renamed)
    except OSError as error:
        raise StorageError(f"{path} cannot be renamed: {reason(error)}.") from error
    return kept


def _part(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)
