"""What a tap most likely meant, so that it can be offered or the rules can say why not."""

from msgspec.structs import replace

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.cards import SNEAK_ATTACK, Card
from tabletop.games.dragonstrike.content.grid import Edge, Square, distance
from tabletop.games.dragonstrike.figures import Item, Name
from tabletop.games.dragonstrike.state import Known
from tabletop_ui.games.dragonstrike.modes import Aim


def is_an_object(known: Known, aim: Aim) -> bool:
    """Whether there is more there than floor."""
    if isinstance(aim, Edge) or aim in known.occupant or aim in known.boulders:
        return True
    bodies = (figure.square for figure in known.figures if figure.fate == "dead")
    return bool(known.chest(aim) or known.fixture(aim)) or aim in bodies


def is_worth_asking(known: Known, move: moves.Listed) -> bool:
    """Whether it questions a monster that has a name, not a number, and has not yet been heard."""
    if not isinstance(move, moves.Question):
        return False
    monster = known.named[move.target]
    return not (monster.questioned or monster.name[-1].isdecimal())


def likely_move(known: Known, figure: Name, aim: Aim) -> moves.Listed:
    if isinstance(aim, Edge):
        if known.portcullis(aim):
            return moves.Feat(figure, "lift", aim.beyond(known.named[figure].square))
        return (moves.CloseDoor if known.door(aim) == "open" else moves.OpenDoor)(figure, aim)
    if aim in known.occupant:
        return moves.Attack(figure, known.occupant[aim].name)
    if (thing := known.fixture(aim)) and thing.blows:
        return moves.Feat(figure, "smash", aim)
    return moves.Walk(figure, aim)


def aimed_anew(move: moves.Listed, square: Square, edge: Edge | None) -> moves.Listed | None:
    """The same move at what was tapped, if it is one that can be aimed anywhere."""
    if isinstance(move, moves.Cast | moves.UseItem) and move.edge is not None:
        return replace(move, edge=edge)
    if isinstance(move, moves.Cast | moves.UseItem | moves.Fireball | moves.Feat):
        return replace(move, at=square)
    return None


def likely_use(known: Known, figure: Name, held: Card | Item) -> moves.Listed:
    """On the nearest enemy if it is meant for one, and otherwise on its holder."""
    user, card = known.named[figure], held.card if isinstance(held, Item) else held
    enemies = [other for other in known.in_play if other.friendly != user.friendly]
    enemy = min(enemies, key=lambda other: distance(other.square, user.square), default=user)
    if held is SNEAK_ATTACK:
        return moves.Attack(figure, enemy.name, sneak=True)
    at = (enemy if card.aim in ("enemy", "area") else user).square
    aim = None if card.aim in ("self", "door") else at
    return (
        moves.UseItem(figure, held.number, aim)
        if isinstance(held, Item)
        else moves.Cast(figure, card.id, aim)
    )
