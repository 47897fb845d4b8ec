"""Writing a file whole or not at all."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from uuid import uuid4

from tabletop.engine.errors import StorageError
from tabletop.engine.textfile import reason


def write_whole(path: Path, data: bytes) -> None:
    with drafting(path) as draft:
        draft.write_bytes(data)


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """An empty file to fill, which then takes the name. A failure leaves an older one untouched."""
    with _guarding(path):
        real = Path(os.path.realpath(path))
        draft = real.parent / f".{uuid4().hex}.part"
        try:
            with draft.open("xb") as file:
                # There may be no older file, or a disk that keeps no modes.
                with suppress(OSError):
                    shutil.copymode(real, draft)
                yield draft
                os.fsync(file.fileno())
            draft.replace(real)
        finally:
            with suppress(OSError):
                draft.unlink()


def require_writable(path: Path) -> None:
    """Refuse now what `write_whole` would refuse after long work. Nothing is left behind."""
    with _guarding(path):
        TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()


@contextmanager
def _guarding(path: Path) -> Iterator[None]:
    try:
        if cause := why_not_a_file(path) or _why_protected(path):
            raise StorageError(f"{path} cannot be written: {cause}.")
        yield
    except OSError as error:
        raise StorageError(f"{path} cannot be written: {reason(error)}.") from error


def why_not_a_file(path: Path) -> str | None:
    """The reason, if something other than a file is at `path`."""
    try:
        # One look, since another process may make the file between two.
        mode = path.stat().st_mode
    except OSError:
        return None
    if stat.S_ISREG(mode):
        return None
    return "it is a folder" if stat.S_ISDIR(mode) else "it is not an ordinary file"


def _why_protected(path: Path) -> str | None:
    """A rename asks only the folder's permission, and would replace a read-only file."""
    return "permission denied" if path.exists() and not os.access(path, os.W_OK) else None
