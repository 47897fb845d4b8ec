"""SQLite's errors, and the wrappers that `eventsourcing` puts round them, in plain words."""

import sqlite3
from pathlib import Path

from tabletop.engine.errors import DamagedLibrary, StorageError
from tabletop.engine.words import printable

READ_ONLY = "it or its folder is read-only"

# Our statements are sound, so a plain error means that the schema has been altered.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "access is denied, or its folder is read-only",
    sqlite3.SQLITE_BUSY: "another program has it locked",
}


def code_of(error: BaseException) -> int:
    """SQLite's primary result code, or 0 if the error is not one of its own."""
    return getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    # Python raises this one itself, with no code, on text that it cannot decode.
    return code_of(error) in _DAMAGE or str(error).startswith("Could not decode")


def explain(error: Exception, path: Path | None, verb: str) -> StorageError:
    if is_damage(error):
        return damaged(path, printable(str(error)[:80]))
    return cannot_be(verb, path, _CAUSES.get(code_of(error), str(error)))


def damaged(path: Path | None, sign: str) -> DamagedLibrary:
    return DamagedLibrary(f"{_named(path)} is damaged ({sign}). It has been left as it is.")


def cannot_be(verb: str, path: Path | None, cause: str) -> StorageError:
    return StorageError(f"{_named(path)} cannot be {verb}: {cause}.")


def _named(path: Path | None) -> str:
    return f"The library {path}" if path else "The library"
