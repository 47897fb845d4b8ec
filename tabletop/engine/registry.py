"""A registry that imports each entry when it is first asked for."""

from collections.abc import Iterator, Mapping, MutableMapping
from importlib import import_module
from typing import TypeVar

_T = TypeVar("_T")


class Registry(MutableMapping[str, _T]):
    """One instance of each class. Listing the names, or asking whether one is there, is free."""

    def __init__(self, package: str, classes: Mapping[str, str]) -> None:
        """Each class is given by its dotted path within `package`."""
        self._entries: dict[str, _T | str] = {
            name: f"{package}.{path}" for name, path in classes.items()
        }

    def __getitem__(self, name: str) -> _T:
        entry = self._entries[name]
        if not isinstance(entry, str):
            return entry
        module, _, kind = entry.rpartition(".")
        made: _T = getattr(import_module(module), kind)()
        self._entries[name] = made
        return made

    def __setitem__(self, name: str, entry: _T) -> None:
        self._entries[name] = entry

    def __delitem__(self, name: str) -> None:
        del self._entries[name]

    def __contains__(self, name: object) -> bool:
        return name in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)
