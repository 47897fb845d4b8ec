"""Each sighting as a sentence."""

from collections.abc import Sequence

from tabletop.engine.motion import Motion
from tabletop.engine.values import Sentence, TurnBegan
from tabletop.engine.words import listed
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen.pieces import (
    LANDSCAPE_NAMES,
    LANDSCAPES,
    PICTURE_NAMES,
    Gems,
    by_colour,
)

ORDINALS = ("first", "second", "third", "fourth", "fifth")
_NUMBERS = ("a", "two", "three", "four", "five", "six")

_Impersonal = Motion | e.GemsDrawn | e.ShipCardReadied | e.ShipRested


def narrate(sighting: e.Sighting, names: Sequence[str]) -> Sentence:
    if isinstance(sighting, _Impersonal):
        return Sentence(_impersonal(sighting))
    name = names[sighting.seat]
    match sighting:
        case TurnBegan():
            text = f"{name} has the straw."
        case e.CaveDrawn(half=half, card=card):
            text = f"{name} drew a {half} cave card with {gems_in_words(card)}."
        case e.CardDrawn(half=half):
            text = f"{name} drew a {half} cave card."
        case e.AgeSaid(adult=adult):
            text = f"{name} plays as {'an adult, whom water stops too' if adult else 'a child'}."
        case e.DragonsPlaced(pictures=pictures):
            text = f"{name} hid {spread([PICTURE_NAMES[picture] for picture in pictures])}."
        case e.DragonsReturned(places=places):
            text = f"{name} put {spread([f'the {ORDINALS[place]} dragon' for place in places])}."
        case e.DragonsHidden(again=again):
            text = f"{name} put a dragon {'back ' if again else ''}on each landscape."
        case e.AllResting():
            text = f"{name} has five dragons resting."
        case e.ShipHarboured():
            text = f"{name} put the ship in the harbour, to sail for one last dragon."
        case e.MooringNamed(landscape=landscape):
            text = f"{name} set sail for {LANDSCAPE_NAMES[landscape]}."
        case e.RaceStarted():
            text = f"{name} said go!"
        case e.DieThrown():
            text = f"{name} threw the die."
        case e.DieLanded(face=face):
            text = f"{name} rolled {LANDSCAPE_NAMES[face]}."
        case e.CallBegun():
            text = f"{name} began to call."
        case e.CallBroken():
            text = f"{name} let the ship slip away in mid-call."
        case e.Moored(landscape=landscape):
            text = f"{name} moored at {LANDSCAPE_NAMES[landscape]}. Ratzfatz!"
        case e.Stopped():
            text = f"{name} called Stop!"
        case e.TimeRanOut():
            text = f"{name} ran out of time."
        case e.DragonShown(landscape=landscape, picture=picture):
            where = LANDSCAPE_NAMES[landscape]
            text = f"{name} lifted the dragon at {where}, and found {PICTURE_NAMES[picture]}."
        case e.DragonLifted(landscape=landscape):
            text = f"{name} lifted the dragon at {LANDSCAPE_NAMES[landscape]}."
        case e.GemsTaken(gems=gems):
            text = f"{name} took {gems_in_words(gems)}."
        case e.GemGiven(gem=gem, to=to):
            text = f"{name} gave {names[to]} a {gem} gem."
        case e.GemStolen(gem=gem, victim=victim):
            text = f"{name} stole a {gem} gem from {names[victim]}."
        case e.NothingDone():
            text = f"{name} could do nothing, for want of a gem."
        case e.DragonActed():
            text = f"{name} did as the picture said."
        case e.DragonRested():
            text = f"{name} let the dragon rest."
        case e.CaveFilled(half=half, card=card):
            text = f"{name} filled the {half} half of a cave with {gems_in_words(card)}."
        case e.Crowned():
            text = f"{name} has a whole cave, and rules the dragons!"
    return Sentence(text, sighting.seat)


def _impersonal(sighting: _Impersonal) -> str:
    match sighting:
        case Motion():
            return "The ship sailed."
        case e.GemsDrawn(gems) if gems:
            return f"The chest gave {gems_in_words(gems)} for the ship card."
        case e.GemsDrawn():
            return "No gem was drawn for the ship card."
        case e.ShipCardReadied():
            return "The ship card was made ready."
        case e.ShipRested(mooring=mooring):
            where = f"at {LANDSCAPE_NAMES[mooring]}" if mooring else "on open water"
            return f"The ship came to rest {where}."


def gems_in_words(gems: Gems) -> str:
    """Such as `two red gems and a blue gem`."""
    counts = {colour: gems.count(colour) for colour in by_colour(gems)}
    return listed([f"{_NUMBERS[n - 1]} {gem} gem{'s' * (n > 1)}" for gem, n in counts.items()])


def spread(dragons: Sequence[str]) -> str:
    pairs = zip(dragons, LANDSCAPES, strict=False)
    return listed([f"{dragon} at {LANDSCAPE_NAMES[place]}" for dragon, place in pairs])
