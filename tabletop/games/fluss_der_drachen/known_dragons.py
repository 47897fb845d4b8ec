"""What a viewer who forgets nothing knows of everyone's dragons."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen.pieces import LANDSCAPES, PICTURES, Landscape, Picture
from tabletop.games.fluss_der_drachen.state import View


@dataclass
class KnownDragons:
    """One player's. A picture that has not been seen is None."""

    standing: dict[Landscape, Picture | None] = field(default_factory=dict)
    resting: list[Picture | None] = field(default_factory=list)

    @property
    def unseen(self) -> list[Picture]:
        seen = filter(None, (*self.standing.values(), *self.resting))
        return list((Counter(PICTURES) - Counter(seen)).elements())


def known_dragons(view: View, seen: Sequence[e.Sighting]) -> list[KnownDragons]:
    """By seat."""
    clans = [KnownDragons() for _ in view.board.clans]
    for sighting in seen:
        match sighting:
            case e.DragonsPlaced(seat, pictures):
                clans[seat] = KnownDragons(dict(zip(LANDSCAPES, pictures, strict=True)))
            case e.DragonsHidden(seat):
                clans[seat] = KnownDragons(dict.fromkeys(LANDSCAPES))
            case e.DragonShown(seat, landscape, picture):
                clans[seat].standing[landscape] = picture
            case e.DragonRested(seat, landscape):
                clans[seat].resting.append(clans[seat].standing.pop(landscape))
            case e.DragonsReturned(seat, places):
                returned = (clans[seat].resting[place] for place in places)
                clans[seat] = KnownDragons(dict(zip(LANDSCAPES, returned, strict=True)))
            case _:
                pass
    return clans
