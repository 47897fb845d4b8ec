"""What Dragon Hunters lets a player ask to do. A hunter is placed as any follower is."""

from tabletop.engine import values
from tabletop.games.dragon_hunters.grid import Spot, Square
from tabletop.games.dragon_hunters.state import Animal, Dragon


class PlaceBait(values.Move, frozen=True, tag="place-bait/1"):
    animal: Animal
    spot: Spot


class TakeAim(values.Move, frozen=True, tag="take-aim/1"):
    hunter: Square
    dragon: Dragon


class Shoot(values.Move, frozen=True, tag="shoot/1"):
    """By this animal, of those that are equally near the hunter."""

    animal: Animal


Move = PlaceBait | TakeAim | Shoot
