"""Forests, of our own design. A woodsman holds one as a knight does a city."""

from tabletop.games.dragon_hunters.hooks import Hooks, Tariff


def install(hooks: Hooks) -> None:
    hooks.tile_sets.append("forests")
    hooks.tariffs["forest"] = Tariff(complete=3, at_the_end=1)
