"""Attacks: blades, missiles, and Darkfyre's fire."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import MASTER
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.cards import SNEAK_ATTACK
from tabletop.games.dragonstrike.content.creatures import Die
from tabletop.games.dragonstrike.content.grid import Square, distance, heading
from tabletop.games.dragonstrike.events import acts, flow
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules import effects, harm
from tabletop.games.dragonstrike.rules.economy import on_board, require_action
from tabletop.games.dragonstrike.rules.odds import attack_odds
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.space.layout import Layout, layout_of
from tabletop.games.dragonstrike.space.sight import clear_shot, sees, sees_figure, sees_square
from tabletop.games.dragonstrike.state import Known

BREATH_LENGTH = 3
FIREBALL_RANGE = 10
FLAME_DAMAGE = 2
FLAME_DAMAGE_IF_SAVED = 1


class Blow(NamedTuple):
    style: Literal["melee", "ranged", "sneak"]
    dice: tuple[Die, ...]


def require_enemy(figure: Figure, target: Figure) -> None:
    if target.friendly == figure.friendly:
        raise IllegalMove(f"{target.name} is on your own side.")
    if target.captive:
        raise IllegalMove("A captive is safe until someone frees them.")
    if target.has("invisible"):
        raise IllegalMove(f"{target.name} is invisible.")


def require_enemy_among(known: Known, figure: Figure, squares: Iterable[Square]) -> None:
    if all(other.friendly == figure.friendly for other in effects.caught(known, squares)):
        raise IllegalMove("That would not catch any enemy.")


def is_treachery(known: Known, figure: Figure, target: Figure) -> bool:
    """Whether this would be a hero turning on a friend, as only the 1993 rules allow."""
    is_loyal = target.seat != MASTER and not target.has("charmed") and target.name != figure.name
    return known.rules == "1993" and figure.is_hero and is_loyal


def check_attack(known: Known, figure: Figure, move: moves.Attack) -> Blow:
    require_action(known, figure)
    target, layout = on_board(known, move.target), layout_of(known)
    if target.has("invisible") or not is_treachery(known, figure, target):
        require_enemy(figure, target)
    beside = any(layout.adjacent(figure.square, square) for square in target.squares)
    in_the_air = figure.hovering or target.hovering
    if move.sneak and not figure.sneak_attacks:
        raise IllegalMove(f"{figure.name} has no Sneak Attack.")
    if beside and not in_the_air:
        if move.sneak:
            return Blow("sneak", (SNEAK_ATTACK.die,))
        return Blow("melee", figure.creature.melee)
    if figure.creature.ranged is None or move.sneak:
        if in_the_air:
            raise IllegalMove("Only a long-range attack reaches between the air and the ground.")
        raise IllegalMove(f"{figure.name} must be next to {target.name}, with nothing between.")
    _require_long_shot(known, figure, target)
    return Blow("ranged", (figure.creature.ranged,))


def _require_long_shot(known: Known, figure: Figure, target: Figure) -> None:
    if not sees_figure(known, figure, target):
        raise IllegalMove(f"{figure.name} cannot see {target.name}.")
    needs_a_gap = known.rules != "1993" or not (figure.hovering or target.hovering)
    if needs_a_gap and any(distance(figure.square, square) < 2 for square in target.squares):
        raise IllegalMove("A long-range attack needs at least one square in between.")
    if not any(clear_shot(known, figure, square, magic=False) for square in target.squares):
        raise IllegalMove("Something is in the way of the shot.")


def attack(play: Play, figure: Figure, move: moves.Attack) -> None:
    style, dice = check_attack(play.known, figure, move)
    was_a_friend = is_treachery(play.known, figure, play.figure(move.target))
    play.emit(acts.Attacked(figure.seat, figure.name, move.target, style))
    harm.end_status(play, figure.name, "invisible")
    for die in dice:
        target = play.figure(move.target)
        if target.in_play and play.roll(figure, attack_odds(play.known, figure, target, die)):
            harm.wound(play, target.name, 1)
    harm.end_status(play, move.target, "asleep")
    if play.known.dragon is None and was_a_friend:
        play.emit(flow.DragonRoused())


def check_fire(
    known: Known, figure: Figure, move: moves.Breathe | moves.Fireball
) -> tuple[Square, ...]:
    """The squares that would burn. Walls stop the flames, and figures do not."""
    if figure.kind != "darkfyre":
        raise IllegalMove("Only Darkfyre breathes fire.")
    require_action(known, figure)
    head, layout = figure.square, layout_of(known)
    if known.rules == "1993":
        if isinstance(move, moves.Fireball):
            raise IllegalMove("Under the 1993 rules, his fireball is the end of his breath.")
        return _check_burst(known, figure, move.towards)
    if isinstance(move, moves.Breathe):
        if distance(head, move.towards) != 1:
            raise IllegalMove("Aim his breath at a square next to his head.")
        burnt = layout.ray(head, heading(head, move.towards), BREATH_LENGTH)
        require_enemy_among(known, figure, burnt)
        return tuple(burnt)
    if distance(head, move.at) > FIREBALL_RANGE:
        raise IllegalMove(f"A fireball flies {FIREBALL_RANGE} squares at most.")
    require_enemy_among(known, figure, (move.at,))
    require_enemy(figure, known.occupant[move.at])
    if not sees(layout, head, move.at):
        raise IllegalMove("Darkfyre cannot see that square.")
    return (move.at,)


def _check_burst(known: Known, dragon: Figure, at: Square) -> tuple[Square, ...]:
    head = dragon.square
    if at not in known.face.board.open_squares or not 2 <= distance(head, at) <= BREATH_LENGTH:
        raise IllegalMove("Aim his breath at a square 2 or 3 from his head.")
    if not sees_square(known, dragon, at):
        raise IllegalMove("Darkfyre cannot see that square.")
    burnt = burst(layout_of(known), head, at)
    require_enemy_among(known, dragon, burnt)
    return burnt


def burst(layout: Layout, head: Square, at: Square) -> tuple[Square, ...]:
    """His breath under the 1993 rules: the square before his jaws, and all round where he aims."""
    jaws = head.shifted(round((at.x - head.x) / 3), round((at.y - head.y) / 3))
    return tuple(dict.fromkeys((*layout.ray(head, heading(head, jaws), 1), *layout.area(at))))


def loose_fire(play: Play, dragon: Figure, move: moves.Breathe | moves.Fireball) -> None:
    squares = check_fire(play.known, dragon, move)
    style: Literal["breath", "fireball"]
    style = "breath" if isinstance(move, moves.Breathe) else "fireball"
    play.emit(acts.FireLoosed(dragon.seat, dragon.name, style, squares))
    harm.end_status(play, dragon.name, "invisible")
    for victim in effects.caught(play.known, squares):
        if victim.name != dragon.name:
            points = FLAME_DAMAGE_IF_SAVED if play.test(victim, "save") else FLAME_DAMAGE
            harm.wound(play, victim.name, points, fire=True)
