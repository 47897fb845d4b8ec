"""A replay file as numbered lines, within its limits."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from tabletop.engine.errors import BadFile, BadRecord
from tabletop.engine.textfile import read_utf8

LARGEST_FILE = 64 * 1024 * 1024
MOST_LINES = 500_000
LONGEST_LINE = 2 * 1024 * 1024
DEEPEST = 32

_STRINGS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_OPENERS = bytes(set(range(256)) - set(b"[{"))
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def read_lines(path: Path) -> Iterator[tuple[int, bytes]]:
    """Each line that is not blank, with its number. Only a line feed ends one."""
    data = read_utf8(path, LARGEST_FILE, "64 MB")
    if data.count(b"\n", 0, -1) >= MOST_LINES:
        raise BadFile(str(path), f"It has more than the limit of {MOST_LINES:,} lines.")
    numbered = enumerate(BytesIO(data), start=1)
    return ((number, text) for number, line in numbered if (text := line.strip()))


def check_line(line: bytes) -> None:
    """Refuse a line that is past a limit, before any parser sees it."""
    if len(line) > LONGEST_LINE:
        raise BadRecord("It is longer than the limit of 2 MB.")
    if len(line.translate(None, _NOT_OPENERS)) > DEEPEST and _is_too_deep(line):
        raise BadRecord(f"It is nested deeper than the limit of {DEEPEST} levels.")


def _is_too_deep(line: bytes) -> bool:
    brackets = _STRINGS.sub(b"", line).translate(_AS_SQUARE, _NOT_BRACKETS)
    for _ in range(DEEPEST):
        # Each pass peels off the innermost level.
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets or b"[" * (DEEPEST + 1) in brackets
