"""Writing to the terminal or a pipe: plain text, as it was typed, that can steer nothing."""

import codecs
import errno
import io
import json
import os
import sys
from collections.abc import Iterable, Sequence
from typing import TextIO, TypeVar

import msgspec

from tabletop.engine.errors import StorageError
from tabletop.engine.textfile import reason
from tabletop.engine.words import printable

_T = TypeVar("_T")

# Windows reports a pipe with no reader as an invalid argument.
_READER_LEFT = (errno.EPIPE, errno.EINVAL)
_PLAINER = str.maketrans({"→": "->", "…": "...", "–": "-", "’": "'"})


def tolerate_any_encoding() -> None:
    """Have a character that the output's encoding lacks written as an escape."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(line: str = "") -> None:
    """Write a line to standard output.

    If the reader leaves, as `head` does, the command goes on unheard, so its status stays true.
    """
    try:
        _write(line, sys.stdout)
    except OSError as error:
        silence(sys.stdout)
        if error.errno not in _READER_LEFT:
            raise StorageError(f"The output cannot be written: {reason(error)}.") from error


def complain(line: object) -> None:
    """Write a line to standard error."""
    try:
        _write(str(line), sys.stderr)
    except OSError:
        silence(sys.stderr)


def say_json(value: object) -> None:
    """Write one line of JSON. It escapes in JSON's way whatever `say` would escape in Python's."""
    plain = msgspec.to_builtins(value)
    line = json.dumps(plain, ensure_ascii=False)
    say(line if line.isprintable() and _is_utf8(sys.stdout) else json.dumps(plain))


def say_columns(rows: Sequence[Sequence[str]], indent: str = "") -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say(indent + "  ".join(map(str.ljust, row, widths)).rstrip())


def showing_progress(items: Iterable[_T], doing: str, total: int) -> Iterable[_T]:
    """With a bar on standard error, if that is a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        return items
    # Importing rich would slow every other command, and the launch to the lobby.
    from rich.console import Console
    from rich.progress import track

    return track(items, doing, total=total, console=Console(stderr=True), transient=True)


def silence(stream: TextIO) -> None:
    """Give up on a stream that failed, which Python would flush again as it exits."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, stream.fileno())
    os.close(nowhere)


def _write(line: str, stream: TextIO | None) -> None:
    if stream is None:
        return
    if not line.isprintable():
        line = printable(line)
    print(line if _is_utf8(stream) else line.translate(_PLAINER), file=stream, flush=True)


def _is_utf8(stream: TextIO | None) -> bool:
    return stream is not None and codecs.lookup(stream.encoding).name == "utf-8"
