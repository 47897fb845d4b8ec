"""Writing a file whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from tabletop.engine.errors import StorageError
from tabletop.engine.textfile import reason


def write_whole(path: Path, data: bytes) -> None:
    """Write a temporary file and rename it, so that a failure leaves an older file untouched."""
    draft = path.parent / f".{uuid4().hex}.part"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise StorageError(f"{path} cannot be written: {reason(error)}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
