"""Each sighting as a sentence."""

from collections.abc import Sequence

from tabletop.engine.motion import SECOND, Motion
from tabletop.engine.values import Sentence, TurnBegan
from tabletop.engine.words import counted
from tabletop.games.drachenturm import events
from tabletop.games.drachenturm.events import Sighting
from tabletop.games.drachenturm.pose import PRINCE
from tabletop.games.drachenturm.state import LAST_FIELD
from tabletop.games.drachenturm.tiles import COLOURS, Tile

_STOREYS = ("the ground", "the first level", "the second level", "the third level", "the top level")


def narrate(sighting: Sighting, names: Sequence[str]) -> Sentence:
    match sighting:
        case TurnBegan(seat):
            return Sentence(f"{names[seat]}’s turn began.", seat)
        case events.TilesLaid(faces):
            return Sentence(f"The tiles were laid face down: {', '.join(faces)}.")
        case events.TilesLaidUnseen(count):
            return Sentence(f"{count} tiles were shuffled and laid face down.")
        case events.TileTurned(seat, square, tile, goes_back):
            back = ", and turned it back" if goes_back else ""
            return Sentence(f"{names[seat]} found {_a(tile)} on tile {square + 1}{back}.", seat)
        case events.TileTurnedBack(seat):
            return Sentence(f"{names[seat]} turned a tile over, and back again.", seat)
        case events.CompanionPlaced(seat, colour):
            return Sentence(f"{names[seat]} set up {_a(colour)}.", seat)
        case events.LevelPlaced(seat, storey):
            return Sentence(f"{names[seat]} put on {_STOREYS[storey]}.", seat)
        case events.ScaffoldCollapsed(seat):
            return Sentence("The scaffold collapsed, and had to be built again!", seat)
        case events.TaraxMoved(field):
            where = "his last field" if field == LAST_FIELD else f"field {field}"
            return Sentence(f"Tarax moved back to {where}.")
        case events.TaraxStayed():
            return Sentence("Tarax growled, but stayed on his last field.")
        case events.KnightTaken(seat):
            return Sentence(f"{names[seat]} took a knight.", seat)
        case events.SlidersTaken(holders):
            return _prince("{} took the prince.", holders, names)
        case events.SlidersDealt(holders):
            return _prince("The sliders were dealt blind, and {} got the prince.", holders, names)
        case events.SlidersPassed(holders):
            return _prince("The sliders were passed on, and {} got the prince.", holders, names)
        case events.GotReady(seat):
            return Sentence(f"{names[seat]} is ready.", seat)
        case events.RescueBegan(deadline):
            return Sentence(f"The rescue began, with {_seconds(deadline)} on the clock!")
        case Motion():
            return Sentence("The rescue went on.")
        case events.Stuck():
            return Sentence("Zaffira got stuck in a pit.")
        case events.Dropped(to=to):
            return Sentence(f"Zaffira dropped to {_STOREYS[to]}.")
        case events.Fell():
            return Sentence("Zaffira fell off, and was put back.")
        case events.Rescued(spare=spare):
            return Sentence(f"Zaffira reached her carriage with {_seconds(spare)} to spare!")
        case events.RockPulled():
            return Sentence("Tarax pulled the rock away, and took Zaffira back!")


def _a(tile: Tile) -> str:
    return f"a {tile} companion" if tile in COLOURS else f"a {tile}"


def _prince(text: str, holders: Sequence[int], names: Sequence[str]) -> Sentence:
    return Sentence(text.format(names[holders[PRINCE]]), holders[PRINCE])


def _seconds(ticks: int) -> str:
    return counted(ticks // SECOND, "second") if ticks >= SECOND else "less than a second"
