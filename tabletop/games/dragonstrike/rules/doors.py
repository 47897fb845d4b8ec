"""Opening and closing doors, which is free."""

from tabletop.engine.errors import IllegalMove
from tabletop.engine.words import listed
from tabletop.games.dragonstrike.content.adventure import Seal
from tabletop.games.dragonstrike.content.grid import Edge
from tabletop.games.dragonstrike.events import acts, story, world
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.state import DoorState, Known, View


def touches(figure: Figure, edge: Edge) -> bool:
    return edge.first in figure.squares or edge.second in figure.squares


def check_open(known: Known, figure: Figure, edge: Edge) -> None:
    door = _door_at_hand(known, figure, edge)
    if door == "open":
        raise IllegalMove("That door is already open.")
    if door != "locked" or figure.kind == "darkfyre":
        return
    if (seal := known.seal(edge)) is None:
        can_pick = known.rules != "1993" or figure.creature.calling == "thief"
        advice = " Pick the lock, or kick it in." if can_pick else " Kick it in."
        raise IllegalMove(f"That door is locked.{advice if figure.is_hero else ''}")
    if not unseals(known, figure, seal):
        raise IllegalMove(f"That door is sealed. {demand(seal)}")


def open_door(play: Play, figure: Figure, edge: Edge) -> None:
    untried, is_dragon = play.known.door(edge) == "untried", figure.kind == "darkfyre"
    seal = find_seal(play, edge) if untried else play.known.seal(edge)
    holds = not is_dragon and (seal is not None or (untried and edge in play.secrets.locks))
    if seal and unseals(play.known, figure, seal):
        key = seal.key if figure.quest_item(seal.key) else ""
        play.emit(story.SealAnswered(figure.seat, figure.name, key))
        holds = False
    kind = acts.DoorTried if untried else acts.DoorUsed
    play.emit(kind(figure.seat, figure.name, edge, "locked" if holds else "open"))


def unlock(play: Play, edge: Edge) -> None:
    """By magic, which only shows a seal for what it is."""
    is_sealed = play.known.door(edge) == "untried" and find_seal(play, edge)
    play.emit(world.DoorSet(edge, "locked" if is_sealed else "open"))


def find_seal(play: Play, edge: Edge) -> Seal | None:
    """Any that is on the door, which everyone now sees."""
    seal = next((seal for seal in play.secrets.seals if seal.edge == edge), None)
    if seal and seal not in play.known.seals:
        play.emit(story.SealFound(seal))
    return seal


def unseals(known: Known, figure: Figure, seal: Seal) -> bool:
    knows_the_word = bool(seal.password) and known.has_heard(seal.password)
    return figure.is_hero and (knows_the_word or figure.quest_item(seal.key) is not None)


def require_no_seal(known: Known, edge: Edge) -> None:
    if seal := known.seal(edge):
        raise IllegalMove(f"No Feat or spell opens a sealed door. {demand(seal)}")


def demand(seal: Seal) -> str:
    """What would open it, as a sentence."""
    means = [f"the {seal.key}"] * bool(seal.key) + ["a password"] * bool(seal.password)
    return f"It opens to {listed(means, 'or')}." if means else "Something elsewhere must open it."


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
