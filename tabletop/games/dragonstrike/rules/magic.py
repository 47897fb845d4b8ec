"""Casting spells, and using and trading treasures."""

from msgspec.structs import replace

from tabletop.engine.errors import IllegalMove
from tabletop.engine.words import counted, listed
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.cards import CARDS, Card, CardId
from tabletop.games.dragonstrike.content.grid import Edge, Square, distance
from tabletop.games.dragonstrike.events import acts
from tabletop.games.dragonstrike.figures import Figure, Item
from tabletop.games.dragonstrike.rules import doors, effects, harm
from tabletop.games.dragonstrike.rules.combat import require_enemy, require_enemy_among
from tabletop.games.dragonstrike.rules.economy import on_board, require_action
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.space.sight import clear_shot, sees_square
from tabletop.games.dragonstrike.state import Known, View


def spells_of(view: View, figure: Figure) -> tuple[CardId, ...]:
    """As far as this viewer knows."""
    if figure.kind == "teraptus" and view.secrets is not None:
        return view.secrets.spells
    return figure.spells


def check_cast(view: View, figure: Figure, move: moves.Cast) -> None:
    if move.card not in spells_of(view, figure):
        raise IllegalMove(f"{figure.name} does not have that spell.")
    require_action(view.known, figure)
    _check_aim(view.known, figure, CARDS[move.card], move.at, move.edge)


def cast(play: Play, figure: Figure, move: moves.Cast) -> None:
    card = CARDS[move.card]
    squares = effects.covered(play.known, card, figure, move.at, move.edge)
    kind = acts.SecretSpellCast if figure.kind == "teraptus" else acts.SpellCast
    play.emit(kind(figure.seat, figure.name, card.id, tuple(squares)))
    _unleash(play, card, figure, move)


def check_use(known: Known, figure: Figure, move: moves.UseItem) -> Item:
    item = held(figure, move.item)
    card = item.card
    if card.use == "worn":
        raise IllegalMove(f"You need only carry the {card.name}.")
    if not figure.can_use(card):
        raise IllegalMove(f"Only the {listed(card.heroes, 'or')} can use the {card.name}.")
    if item.used_in == known.round:
        raise IllegalMove(f"The {card.name} has already been used this round.")
    if card.use == "action":
        require_action(known, figure)
    _check_aim(known, figure, card, move.at, move.edge)
    return item


def use(play: Play, figure: Figure, move: moves.UseItem) -> None:
    known, item = play.known, held(figure, move.item)
    used = replace(item, uses=item.uses and item.uses - 1, used_in=known.round)
    squares = tuple(effects.covered(known, item.card, figure, move.at, move.edge))
    play.emit(acts.ItemUsed(figure.seat, figure.name, used, squares, item.card.use == "action"))
    _unleash(play, item.card, figure, move)


def check_trade(known: Known, figure: Figure, move: moves.Trade) -> None:
    held(figure, move.item)
    friend = on_board(known, move.to)
    if not friend.is_hero or friend is figure:
        raise IllegalMove("Treasure can only be handed to another hero.")
    if not layout_of(known).adjacent(figure.square, friend.square):
        raise IllegalMove(f"You must be next to {friend.name}.")


def hand_over(play: Play, figure: Figure, number: int, to: str) -> None:
    """What is worn has served its giver this round, so it serves nobody else until the next."""
    item = held(figure, number)
    if item.card.use == "worn":
        item = replace(item, used_in=play.known.round)
    play.emit(acts.ItemTraded(figure.seat, figure.name, item, to))


def held(figure: Figure, number: int | None) -> Item:
    item = None if number is None else figure.item(number)
    if item is None:
        raise IllegalMove(f"{figure.name} is not carrying that.")
    return item


def _unleash(play: Play, card: Card, user: Figure, move: moves.Cast | moves.UseItem) -> None:
    if card.aim in ("enemy", "area"):
        harm.end_status(play, user.name, "invisible")
    effects.resolve(play, card, user, move.at, move.edge)


def _check_aim(
    known: Known, user: Figure, card: Card, at: Square | None, edge: Edge | None
) -> None:
    if card.aim == "self":
        if at is not None or edge is not None:
            raise IllegalMove(f"{card.name} is not aimed at anything.")
        _require_some_use(known, user, card, user)
    elif card.aim == "door":
        if at is not None or edge is None or known.door(edge) in (None, "open"):
            raise IllegalMove(f"Aim {card.name} at a door that is shut.")
        doors.require_no_seal(known, edge)
        _require_in_sight(known, user, card, min(edge, key=lambda s: _nearness(user.square, s)))
    elif at is None or edge is not None or at not in known.face.board.open_squares:
        raise IllegalMove(f"Aim {card.name} at a square of the board.")
    else:
        _check_target(known, user, card, at)
        _require_in_sight(known, user, card, at)


def _check_target(known: Known, user: Figure, card: Card, at: Square) -> None:
    target = known.occupant.get(at)
    if card.aim == "square" and not known.is_free(at):
        raise IllegalMove("That square is not empty.")
    if card.aim == "area" and card.save:
        require_enemy_among(known, user, layout_of(known).area(at))
    if card.aim == "load" and at in known.boulders:
        if effects.room_behind(known, user.square, at) is None:
            raise IllegalMove("There is no room behind that boulder.")
    elif card.aim in ("enemy", "friend", "load"):
        if target is None:
            raise IllegalMove("There is nobody on that square.")
        if card.aim == "enemy":
            require_enemy(user, target)
        elif target.friendly != user.friendly:
            raise IllegalMove(f"{card.name} is for friends.")
        _require_some_use(known, user, card, target)


def _require_in_sight(known: Known, user: Figure, card: Card, at: Square) -> None:
    if card.range is not None and distance(user.square, at) > card.range:
        if card.range < 2:
            raise IllegalMove("You must be right beside it.")
        raise IllegalMove(f"{card.name} reaches only {counted(card.range, 'square')}.")
    if not sees_square(known, user, at):
        raise IllegalMove(f"{user.name} cannot see that square.")
    if card.clear_shot and not clear_shot(known, user, at, magic=True):
        raise IllegalMove("Someone is in the way.")


def _require_some_use(known: Known, user: Figure, card: Card, target: Figure) -> None:
    """A card is played only once, so a plainly wasted one is refused."""
    match card.effects:
        case [cards.Heal()] if target.hit_points == target.full_hit_points:
            raise IllegalMove(f"{target.name} is not hurt.")
        case [cards.Cure()] if not any(condition.hinders for condition in target.conditions):
            raise IllegalMove(f"Nothing is hindering {target.name}.")
        case [cards.Delay()] if known.dragon is not None:
            raise IllegalMove("It is too late for that. Darkfyre has come.")
        case [cards.Give(status)] if status in target.creature.immune:
            raise IllegalMove(f"{card.name} has no power over {target.name}.")
        case [cards.Give("charmed")] if known.ally_of(user.seat) is not None:
            raise IllegalMove("A player can have only one ally at a time.")
        case _:
            pass


def _nearness(here: Square, there: Square) -> int:
    return abs(here.x - there.x) + abs(here.y - there.y)
