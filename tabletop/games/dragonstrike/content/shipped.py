"""Which boards and adventures come with the game."""

from importlib.resources import files

import tabletop_resources

FIRST_ADVENTURE = "the-stolen-seal"


def shipped(folder: str) -> tuple[str, ...]:
    """The names of the `boards` or the `adventures` that ship, the first adventure first."""
    entries = files(tabletop_resources).joinpath("dragonstrike").joinpath(folder).iterdir()
    names = (entry.name.removesuffix(".txt") for entry in entries if entry.name.endswith(".txt"))
    return tuple(sorted(names, key=lambda name: (name != FIRST_ADVENTURE, name)))
