"""Where on the board each move is aimed, and whom an event befell."""

from tabletop.engine.values import Event, Move
from tabletop.games.dragonstrike import moves as m
from tabletop.games.dragonstrike.events import fates, story, world
from tabletop.games.dragonstrike.figures import Name
from tabletop.games.dragonstrike.state import Known
from tabletop_ui.games.dragonstrike.figures import centre
from tabletop_ui.games.dragonstrike.showing import point_of
from tabletop_ui.kit.pointer import Pointer

_AtASquare = m.Fireball | m.SearchForTreasure | m.SearchChestForTraps | m.Feat
_Befalling = fates.Wounded | fates.Died | fates.Revived | world.TrapSprung | story.PartsJoined


def pointer(known: Known, move: Move) -> Pointer | None:
    """An order with no aim points at the figure that takes it."""
    if isinstance(move, _AtASquare):
        return Pointer(point_of(move.at))
    if isinstance(move, m.OpenDoor | m.CloseDoor | m.UsePassage):
        return Pointer(point_of(move.edge))
    if isinstance(move, m.Cast | m.UseItem) and (aim := move.at or move.edge):
        return Pointer(point_of(aim))
    match move:
        case m.Walk(to=square) | m.Breathe(towards=square):
            return Pointer(point_of(square))
        case m.Attack(target=name) | m.Question(target=name) | m.Trade(to=name) | m.Order(name):
            return Pointer(centre(known.named[name]))
        case _:
            return None


def subject(sighting: Event) -> Name | None:
    if isinstance(sighting, _Befalling):
        return sighting.figure
    return sighting.dragon.name if isinstance(sighting, fates.DragonArrived) else None
