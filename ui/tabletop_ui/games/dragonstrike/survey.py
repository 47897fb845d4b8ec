"""The board in words. The heroes' part is made from what is known, and so tells no secret."""

from collections.abc import Iterator

from tabletop.engine.words import counted, listed
from tabletop.games.dragonstrike.content.creatures import STATUSES
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.state import Known, Secrets, View


def survey(view: View) -> Iterator[str]:
    known = view.known
    yield from (about(known, figure) for figure in known.in_play if not figure.is_hero)
    for chest in known.chests:
        yield f"{'An empty' if chest.emptied else 'A'} chest is on {place(known, chest.square)}."
    for thing in known.fixtures:
        yield f"{thing.name} is on {place(known, thing.square)}."
    for trap in known.traps:
        yield f"The trap on {trap.square} is {trap.state}."
    for door in known.doors:
        if not known.explored.isdisjoint(door.edge):
            yield f"The door {door.edge} is {'shut' if door.state == 'untried' else door.state}."
    for bars in known.portcullises:
        if not known.explored.isdisjoint(bars.edge):
            yield f"The portcullis {bars.edge} is {bars.state}."
    if known.face.exits:
        yield f"The way out is by {listed([str(at) for at in known.face.exits], 'or')}."
    if view.secrets is not None:
        yield from _hidden(known, view.secrets)


def about(known: Known, figure: Figure) -> str:
    if not figure.in_play:
        fate = "has escaped" if figure.fate == "escaped" else f"is {figure.fate}"
        return f"{figure.name} {fate}."
    states = [status for status in STATUSES if figure.has(status)] + ["a captive"] * figure.captive
    plight = f", {listed(states)}," if states else ""
    points = f"{figure.hit_points} of {counted(figure.full_hit_points, 'Hit Point')}"
    armor = figure.armor(known.round)
    return f"{figure.name}{plight} is on {place(known, figure.square)}: {points}, Armor {armor}."


def place(known: Known, square: Square) -> str:
    name = place_name(known, square)
    return f"{square}, in the {name}" if name else str(square)


def place_name(known: Known, square: Square) -> str:
    """A room has none until it has been seen."""
    ground = known.face.board.ground[square]
    return ground.place if square in known.explored or not ground.room else ""


def _hidden(known: Known, secrets: Secrets) -> Iterator[str]:
    for lurker in secrets.lurkers:
        yield f"Secret: {lurker.called} waits on {lurker.square}."
    for stash in (*secrets.chests, *secrets.caches):
        if known.chest(stash.square) is None:
            yield f"Secret: there is treasure on {stash.square}."
    yield from (f"Secret: there is a trap on {square}." for square in secrets.traps)
    yield from (f"Secret: the door {edge} is locked." for edge in secrets.locks)
    yield from (f"Secret: there is a passage {edge}." for edge in secrets.passages)
