"""Where Dragon Hunters joins the turn."""

from functools import partial

from tabletop.games.dragon_hunters.hooks import Action, Hooks
from tabletop.games.dragon_hunters.hunters import bait, shots
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait


def install(hooks: Hooks) -> None:
    """A machine has no tariff, so it holds a follower like any feature and is never scored."""
    hooks.tile_sets.append("dragon-hunters")
    hooks.animals += [animal for animal, home in bait.HABITATS.items() if home in hooks.tariffs]
    hooks.actions[PlaceBait] = Action(partial(bait.offers, hooks), partial(bait.place, hooks))
    hooks.lures.append(bait.lure)
    hooks.dragon_stepped += [bait.feed, shots.alert]
    hooks.between_steps += [shots.Aiming(), shots.Shooting()]
