"""Reading a text file as people save it: any Unicode encoding, with or without its mark."""

import codecs
import json
import re
from os import PathLike, fsencode
from pathlib import Path

from tabletop.engine.errors import BadFile, BadRequest
from tabletop.engine.words import printable, quote, uncapital

_FIRST_READ = 256 * 1024
_MARKS = re.compile(rb"\A(?:%s)*+" % codecs.BOM_UTF8)


def as_path(given: object) -> Path:
    """`given` as a path, with a leading `~` expanded."""
    if not isinstance(given, str | PathLike):
        raise BadRequest(f"A file is named by text or a path, not by {type(given).__name__}.")
    try:
        path = Path(given).expanduser()
        encoded = fsencode(path)
    except (TypeError, ValueError, RuntimeError) as error:
        raise BadRequest(f"{quote(given)} cannot name a file: {printable(str(error))}") from error
    if b"\0" in encoded:
        raise BadRequest(f"{quote(path)} cannot name a file.")
    return path


def read_utf8(path: Path, limit: int, limit_in_words: str) -> bytes:
    """The file's text as UTF-8, with no byte-order mark. It reads no more than `limit` bytes.

    A file that is not UTF-16 or UTF-32 comes back byte for byte, so that its reader can name the
    line of a bad one.
    """
    try:
        with path.open("rb") as file:
            # Python sets aside as much memory as is asked for, and most files are small.
            data = file.read(min(_FIRST_READ, limit + 1))
            if len(data) == _FIRST_READ:
                data += file.read(limit + 1 - _FIRST_READ)
    except OSError as error:
        raise BadFile(str(path), f"It cannot be read: {reason(error)}.") from error
    if len(data) > limit:
        raise BadFile(str(path), f"It is larger than the limit of {limit_in_words}.")
    # This tells the encodings apart by their marks, or else by where an ASCII start has zeros.
    encoding = json.detect_encoding(data)
    if not encoding.startswith("utf-8"):
        data = data.decode(encoding, "replace").encode()
    return _MARKS.sub(b"", data, count=1)


def read_typed_text(path: Path, limit: int, limit_in_words: str) -> str:
    """A file that a person typed, which older Windows editors save in their own code page."""
    data = read_utf8(path, limit, limit_in_words)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def reason(error: OSError) -> str:
    """The system's own words for `error`, to go inside a sentence."""
    return uncapital(error.strerror or str(error))
