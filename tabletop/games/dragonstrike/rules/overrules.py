"""The Dragon Master's last word. He alone hears these refusals, so they may speak of secrets."""

from msgspec.structs import replace

from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import MASTER
from tabletop.engine.words import find
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.adventure import (
    LONGEST_TIME,
    MOST_HIT_POINTS,
    Monster,
    QuestItem,
)
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.events import fates, flow, hidden, world
from tabletop.games.dragonstrike.figures import Condition, Figure
from tabletop.games.dragonstrike.rules import discovery, goals, harm, searching
from tabletop.games.dragonstrike.rules.economy import on_board
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.rules.walking import room_needed
from tabletop.games.dragonstrike.space.reach import free_corners, nearest_room
from tabletop.games.dragonstrike.state import Known, Secrets


def overrule(play: Play, move: moves.Overrule) -> None:
    """The heroes are told that he has overruled only if they can see what changed."""
    _apply(play, move)
    if not play.events:
        raise IllegalMove("That would change nothing.")
    if not all(isinstance(event, hidden.HiddenEvent) for event in play.events):
        play.events.insert(0, flow.Overruled())


def _apply(play: Play, move: moves.Overrule) -> None:
    known = play.known
    match move:
        case moves.PlaceFigure(name, to):
            _place(play, on_board(known, name), to)
        case moves.AddMonster():
            _add(play, move)
        case moves.RemoveFigure(name):
            play.emit(fates.Removed(_not_escaped(known, name, or_gone=False).name))
        case moves.AlterLurker():
            _alter_lurker(play, move)
        case moves.RemoveLurker(at):
            _remove_lurker(play, _lurker(play, at))
        case moves.PlaceBoulder(at, to):
            if at not in known.boulders:
                raise IllegalMove("There is no boulder there.")
            _require_free(known, to)
            play.emit(world.BoulderShifted(at, to))
        case moves.SetHitPoints(name, points):
            _set_hit_points(play, _not_escaped(known, name, or_gone=True), points)
        case moves.SetStatus():
            _set_status(play, move)
        case moves.SetDoor():
            _set_door(play, move)
        case moves.SetPortcullis(edge, state):
            if known.portcullis(edge) is None:
                raise IllegalMove("There is no portcullis there.")
            play.emit(world.PortcullisSet(edge, state))
        case moves.SetHourglass(turns):
            if known.dragon is not None:
                raise IllegalMove("Darkfyre has come, so the hourglass has done its work.")
            _require_between(turns, 0, LONGEST_TIME)
            play.emit(flow.HourglassMoved(turns))
        case moves.RevealRoom(room):
            if (found := find(room, known.face.board.rooms)) is None:
                raise IllegalMove("There is no such room.")
            discovery.explore(play, known.face.board.rooms[found])
        case moves.RevealSquare(at):
            _reveal_square(play, at)
        case moves.RevealPassage(edge):
            if edge not in play.secrets.passages:
                raise IllegalMove("There is no hidden passage there.")
            play.emit(world.PassagesFound((), (edge,)))
        case moves.RevealTrap(at):
            _reveal_trap(play, at)
        case moves.GiveCard(name, card):
            _give(play, on_board(known, name), card)


def _place(play: Play, figure: Figure, to: Square) -> None:
    if figure.corner is None:
        _require_free(play.known, to)
    corner = figure.corner and _room_for_dragon(play.known, to, figure)
    play.emit(fates.Displaced(figure.name, to, corner))


def _add(play: Play, move: moves.AddMonster) -> None:
    known, monster = play.known, Monster(move.kind, move.at)
    unseen = (*play.secrets.lurkers, *play.secrets.latecomers)
    kinds = {figure.kind for figure in known.figures} | {other.kind for other in unseen}
    if move.kind in ("teraptus", "darkfyre") and move.kind in kinds:
        raise IllegalMove(f"There is only one {monster.called}. Move him, or give him Hit Points.")
    if move.kind == "darkfyre":
        _room_for_dragon(known, move.at, None)
        discovery.bring_dragon(play, replace(play.secrets.dragon, square=move.at))
        return
    _require_free(known, move.at)
    if move.at not in known.explored:
        _hide(play, monster)
    elif added := discovery.newcomer(known, monster):
        play.emit(fates.MonsterSummoned(added))


def _alter_lurker(play: Play, move: moves.AlterLurker) -> None:
    lurker = _lurker(play, move.at)
    if move.hit_points is not None:
        _require_between(move.hit_points, 1, MOST_HIT_POINTS)
        lurker = replace(lurker, hit_points=move.hit_points)
    if move.to is not None:
        _require_free(play.known, move.to)
        lurker = replace(lurker, square=move.to)
    play.emit(hidden.LurkerRemoved(move.at))
    _hide(play, lurker)
    discovery.explore(play, ())


def _remove_lurker(play: Play, lurker: Monster) -> None:
    """It would vanish without trace, and could leave a goal that is neither won nor lost."""
    if any(goals.hangs_on(goal, lurker) for goal in play.known.unmet):
        raise IllegalMove(f"{lurker.called} is part of the goal. Reveal it first, or move it.")
    play.emit(hidden.LurkerRemoved(lurker.square))


def _hide(play: Play, monster: Monster) -> None:
    if play.secrets.lurker(monster.square):
        raise IllegalMove("A hidden monster is already there.")
    play.emit(hidden.LurkerPlaced(monster))


def _set_hit_points(play: Play, figure: Figure, points: int) -> None:
    _require_between(points, 0, MOST_HIT_POINTS)
    if points and not figure.in_play:
        _revive(play, figure)
    if points > figure.hit_points:
        play.emit(fates.Healed(figure.name, points - figure.hit_points, points))
    elif points < figure.hit_points:
        play.emit(fates.Wounded(figure.name, figure.hit_points - points, points))
    if not points and figure.in_play:
        play.emit(fates.Died(figure.name))


def _revive(play: Play, figure: Figure) -> None:
    """A charm does not outlast death, and a player still has one ally at most."""
    spot = nearest_room(play.known, figure.square, dragon=figure.corner is not None)
    if spot is None:
        raise IllegalMove("There is no room on the board.")
    stays_loyal = figure.kind == "villager" and play.known.ally_of(figure.seat) is None
    if figure.seat != MASTER and not figure.is_hero and not stays_loyal:
        play.emit(fates.SideChanged(MASTER, figure.name))
    play.emit(fates.Revived(figure.name, *spot))


def _set_status(play: Play, move: moves.SetStatus) -> None:
    figure = on_board(play.known, move.figure)
    if not move.on:
        harm.end_status(play, figure.name, move.status)
    elif not figure.has(move.status):
        if move.status == "charmed":
            if figure.friendly or "charmed" in figure.creature.immune:
                raise IllegalMove(f"{figure.name} cannot be charmed.")
            if (seat := harm.seat_without_ally(play.known)) is None:
                raise IllegalMove("No hero is free to take on an ally.")
            play.emit(fates.SideChanged(seat, figure.name))
        harm.begin_condition(play, figure.name, Condition(move.status), None)


def _set_door(play: Play, move: moves.SetDoor) -> None:
    door = play.known.door(move.edge)
    if door is None:
        raise IllegalMove("There is no door there.")
    if door == "untried" and move.state != "open":
        play.emit(hidden.LockSet(move.edge, move.state == "locked"))
    elif door != move.state:
        play.emit(world.DoorSet(move.edge, move.state))


def _reveal_square(play: Play, at: Square) -> None:
    if at not in play.known.face.board.open_squares:
        raise IllegalMove("There is nothing there to reveal.")
    discovery.explore(play, (at,))
    if any(cache.square == at for cache in play.secrets.caches):
        play.emit(world.ChestRevealed(at, cache=True))


def _reveal_trap(play: Play, at: Square) -> None:
    chest = play.secrets.chest(at)
    on_chest = at not in play.secrets.traps
    if on_chest and not (chest and chest.trapped):
        raise IllegalMove("There is no trap there.")
    discovery.explore(play, (at,))
    play.emit(world.TrapRevealed(at, on_chest))


def _give(play: Play, figure: Figure, wanted: str) -> None:
    card = cards.CARDS.get(wanted)
    quest_item = next((item for item in quest_items(play.secrets) if item.name == wanted), None)
    if card in cards.TERAPTUS_SPELLS and figure.kind == "teraptus":
        play.emit(hidden.SpellsDealt((wanted,)))
    elif card in cards.HERO_SPELLS and figure.creature.spells:
        play.emit(fates.SpellsGained(figure.seat, figure.name, (wanted,)))
    elif card is cards.SNEAK_ATTACK and figure.creature.calling == "thief":
        play.emit(fates.SneakAttackGained(figure.name))
    elif card in cards.TREASURES and figure.is_hero:
        searching.gain(play, figure, wanted, "master")
    elif quest_item and figure.is_hero and not searching.is_found(play.known, quest_item):
        searching.gain(play, figure, quest_item, "master")
    else:
        raise IllegalMove(f"{figure.name} cannot be given that card.")


def quest_items(secrets: Secrets) -> list[QuestItem]:
    """Those that the adventure has hidden, for the Dragon Master to give away if he likes."""
    return list(dict.fromkeys(item for item in secrets.hoarded() if isinstance(item, QuestItem)))


def _lurker(play: Play, at: Square) -> Monster:
    if (lurker := play.secrets.lurker(at)) is None:
        raise IllegalMove("No monster is hidden there.")
    return lurker


def _not_escaped(known: Known, name: str, *, or_gone: bool) -> Figure:
    figure = known.named.get(name)
    if figure is None or (figure.fate == "gone" and not or_gone):
        raise IllegalMove("There is no such figure on the board.")
    if figure.fate == "escaped":
        raise IllegalMove(f"{name} has left the board for good.")
    return figure


def _room_for_dragon(known: Known, head: Square, dragon: Figure | None) -> Square:
    for corner in free_corners(known, head, dragon):
        return corner
    raise IllegalMove(room_needed(known))


def _require_free(known: Known, square: Square) -> None:
    if not known.is_free(square):
        raise IllegalMove("That square is not free.")


def _require_between(number: int, least: int, most: int) -> None:
    if not least <= number <= most:
        raise IllegalMove(f"Choose a number from {least} to {most}.")
