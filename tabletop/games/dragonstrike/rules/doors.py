"""Opening and closing doors, which is free."""

from tabletop.engine.errors import IllegalMove
from tabletop.games.dragonstrike.content.grid import Edge
from tabletop.games.dragonstrike.events import acts, world
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.state import DoorState, Known, View


def touches(figure: Figure, edge: Edge) -> bool:
    return edge.first in figure.squares or edge.second in figure.squares


def check_open(known: Known, figure: Figure, edge: Edge) -> None:
    door = _door_at_hand(known, figure, edge)
    if door == "open":
        raise IllegalMove("That door is already open.")
    if door == "locked" and figure.kind != "darkfyre":
        advice = " Pick the lock, or kick it in." if figure.is_hero else ""
        raise IllegalMove(f"That door is locked.{advice}")


def open_door(play: Play, figure: Figure, edge: Edge) -> None:
    if play.known.door(edge) != "untried":
        play.emit(acts.DoorUsed(figure.seat, figure.name, edge, "open"))
        return
    holds = edge in play.secrets.locks and figure.kind != "darkfyre"
    play.emit(acts.DoorTried(figure.seat, figure.name, edge, "locked" if holds else "open"))


def check_close(known: Known, figure: Figure, edge: Edge) -> None:
    if _door_at_hand(known, figure, edge) != "open":
        raise IllegalMove("That door is already shut.")
    for other in known.in_play:
        if other.friendly != figure.friendly and touches(other, edge):
            raise IllegalMove(f"{other.name} is in the doorway.")


def check_passage(view: View, figure: Figure, edge: Edge) -> None:
    if figure.kind != "darkfyre":
        raise IllegalMove("Only Darkfyre can use a secret passage that nobody has found.")
    if view.secrets is None or edge not in view.secrets.passages or not touches(figure, edge):
        raise IllegalMove("Darkfyre is not beside a secret passage there.")


def use_passage(play: Play, dragon: Figure, edge: Edge) -> None:
    play.emit(world.PassagesFound((), (edge,)))
    open_door(play, dragon, edge)


def _door_at_hand(known: Known, figure: Figure, edge: Edge) -> DoorState:
    door = known.door(edge)
    if door is None:
        raise IllegalMove("There is no door there.")
    if not (figure.is_hero or figure.creature.uses_doors):
        raise IllegalMove(f"{figure.name} cannot work a door.")
    if not touches(figure, edge):
        raise IllegalMove("You must stand right at the door.")
    return door
