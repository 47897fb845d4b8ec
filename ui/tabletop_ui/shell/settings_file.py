"""The file that holds the settings, which people may edit and several windows may write."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
from PySide6.QtCore import QLockFile

from tabletop.storage.atomic import write_whole
from tabletop.storage.store import home

Values = dict[str, Any]
"""A JSON object."""

_NAME = "settings.json"
_DAMAGED = "settings.damaged.json"
_WAIT_FOR_LOCK = 1000
_DEEPEST = 3
"""Below a setting, an entry in it and a part of that, a value stands or falls whole."""


def read() -> Values:
    """Nothing, if the file is missing or is not JSON."""
    return _parsed(_bytes()) or {}


@contextmanager
def editing() -> Iterator[Values]:
    """What the file holds now, which is written back afterwards. Raises `StorageError`."""
    lock = QLockFile(str(home() / f"{_NAME}.lock"))
    # Without the lock, the worst that can happen is that one change is lost.
    lock.tryLock(_WAIT_FOR_LOCK)
    try:
        before = _bytes()
        if (values := _parsed(before)) is None and before.strip():
            write_whole(home() / _DAMAGED, before)
        values = values or {}
        yield values
        if (after := msgspec.json.encode(values)) != before:
            write_whole(home() / _NAME, after)
    finally:
        lock.unlock()


def salvage(values: Values, kind: type, within: tuple[str, ...] = ()) -> Values:
    """Without whatever a `kind` cannot hold, and with all the rest."""
    kept: Values = {}
    for key, value in values.items():
        path = (*within, key)
        if _fits(value, path, kind):
            kept[key] = value
        elif isinstance(value, dict) and len(path) < _DEEPEST and _fits({}, path, kind):
            kept[key] = salvage(value, kind, path)
    return kept


def carry_over(before: Values, after: Values, onto: Values) -> None:
    """Make in `onto` only the changes that lead from `before` to `after`."""
    for key in before.keys() - after.keys():
        onto.pop(key, None)
    for key, new in after.items():
        old, theirs = before.get(key), onto.get(key)
        if isinstance(new, dict) and isinstance(theirs, dict):
            carry_over(old or {}, new, theirs)
        elif key in before and msgspec.json.encode(new) == msgspec.json.encode(old):
            continue
        elif _is_a_set(new) and _is_a_set(theirs):
            added = [word for word in theirs or () if word not in new and word not in (old or ())]
            onto[key] = new + added
        else:
            onto[key] = new
    if list(after) != list(before):
        # Some settings keep their most recent entry last.
        for key in filter(onto.__contains__, after):
            onto[key] = onto.pop(key)


def _fits(value: object, path: tuple[str, ...], kind: type) -> bool:
    for key in reversed(path):
        value = {key: value}
    try:
        msgspec.convert(value, kind, str_keys=True)
    except msgspec.ValidationError:
        return False
    return True


def _is_a_set(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(word, str) for word in value)


def _bytes() -> bytes:
    try:
        return (home() / _NAME).read_bytes()
    except OSError:
        return b""


def _parsed(data: bytes) -> Values | None:
    with suppress(ValueError, RecursionError):
        # An editor on Windows may have put a byte-order mark first.
        return msgspec.json.decode(data.decode("utf-8-sig"), type=Values)
    return None
