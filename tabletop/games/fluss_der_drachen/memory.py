"""What a computer remembers of its own dragons, from its sightings alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from tabletop.engine.values import Level, Seat, TurnBegan
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen.pieces import LANDSCAPES, PICTURES, Landscape, Picture

RETENTION: dict[Level, float] = {"easy": 0.6, "normal": 0.95, "hard": 1.0}
"""The chance that a picture is still remembered after one more of the computer's own turns."""


@dataclass(frozen=True)
class Memory:
    """A forgotten picture is None."""

    standing: Mapping[Landscape, Picture | None]
    resting: Sequence[Picture | None]

    def may_be(self, picture: Picture | None) -> list[Picture]:
        """The picture itself; or for a forgotten one, each that is not accounted for."""
        if picture is not None:
            return [picture]
        left = list(PICTURES)
        for known in filter(None, (*self.standing.values(), *self.resting)):
            left.remove(known)
        return left


def recall(seen: Sequence[e.Sighting], seat: Seat, level: Level, rng: Random) -> Memory:
    """Follow the seat's dragons through the game. Seeing a picture again refreshes it."""
    standing: dict[Landscape, tuple[Picture | None, int]] = {}
    resting: list[tuple[Picture | None, int]] = []
    turns = 0
    for sighting in seen:
        if getattr(sighting, "seat", None) != seat:
            continue
        match sighting:
            case TurnBegan():
                turns += 1
            case e.DragonsPlaced(pictures=pictures):
                standing = {to: (p, turns) for to, p in zip(LANDSCAPES, pictures, strict=True)}
            case e.DragonsHidden():
                standing, resting = dict.fromkeys(LANDSCAPES, (None, turns)), []
            case e.DragonShown(landscape=landscape, picture=picture):
                standing[landscape] = picture, turns
            case e.DragonRested(landscape=landscape):
                resting.append(standing.pop(landscape))
            case e.DragonsReturned(places=places):
                standing = {to: resting[n] for to, n in zip(LANDSCAPES, places, strict=True)}
                resting = []
            case _:
                pass

    def kept(picture: Picture | None, last_seen: int) -> Picture | None:
        return picture if rng.random() < RETENTION[level] ** (turns - last_seen) else None

    return Memory(
        {landscape: kept(*dragon) for landscape, dragon in standing.items()},
        [kept(*dragon) for dragon in resting],
    )
