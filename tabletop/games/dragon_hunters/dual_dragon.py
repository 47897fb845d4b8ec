"""Dual Dragon, of our own design. Volcanoes, flights and shots ask which, when there are two."""

from tabletop.games.dragon_hunters.hooks import Hooks


def install(hooks: Hooks) -> None:
    hooks.dragons.append("white")
