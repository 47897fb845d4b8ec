"""The three searches: for treasure, for traps and for secret passages."""

from typing import Literal

from tabletop.engine.errors import IllegalMove
from tabletop.games.dragonstrike.content.adventure import Hoard, QuestItem, Treasure
from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.content.grid import Square, distance
from tabletop.games.dragonstrike.events import acts, fates, world
from tabletop.games.dragonstrike.figures import Figure, Item
from tabletop.games.dragonstrike.moves import Scope
from tabletop.games.dragonstrike.rules import effects, traps
from tabletop.games.dragonstrike.rules.economy import require_action, require_hero, require_landed
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.space.sight import sees
from tabletop.games.dragonstrike.state import Chest, Known

SEARCH_RANGE = 3


def can_be_searched(figure: Figure) -> bool:
    """A body, or a monster that is asleep or tied up, that may still have something on it."""
    if figure.is_hero:
        return figure.fate == "dead" and bool(figure.items)
    subdued = figure.in_play and not figure.friendly and figure.helpless in ("asleep", "bound")
    return (figure.fate == "dead" or subdued) and (not figure.searched or bool(figure.items))


def check_treasure_search(known: Known, hero: Figure, at: Square) -> Chest | Figure:
    _require_search(known, hero, "treasure")
    _require_at_hand(known, hero, at)
    chest = known.chest(at)
    if chest and not chest.emptied:
        return chest
    there = [f for f in known.figures if f.fate in ("in play", "dead") and at in f.squares]
    if body := next(filter(can_be_searched, there), None):
        return body
    if chest or any(figure.searched for figure in there):
        raise IllegalMove("That has already been searched.")
    if any(not figure.friendly for figure in there):
        raise IllegalMove("A monster can be searched only when it is dead, asleep or tied up.")
    raise IllegalMove("There is nothing to search there.")


def search_for_treasure(play: Play, hero: Figure, at: Square) -> None:
    place = check_treasure_search(play.known, hero, at)
    play.emit(acts.Searched(hero.seat, hero.name, "treasure", at))
    if isinstance(place, Figure):
        empty_pockets(play, hero, place)
        return
    stash = play.secrets.chest(at)
    if stash and stash.trapped and traps.spring(play, hero.name, at, on_chest=True):
        return
    named, draws = _contents(play, stash.holds if stash else Hoard())
    play.emit(world.ChestEmptied(at, len(named) + draws))
    _take(play, hero, named, draws)


def empty_pockets(play: Play, hero: Figure, body: Figure) -> None:
    dossier = play.secrets.dossier(body.name)
    named, draws = _contents(play, dossier.carries if dossier else Hoard())
    play.emit(fates.PocketsEmptied(body.name, len(body.items) + len(named) + draws))
    for item in body.items:
        play.emit(fates.ItemGained(hero.seat, hero.name, item, "hoard"))
    _take(play, hero, named, draws)


def gain(
    play: Play,
    figure: Figure,
    treasure: Treasure,
    source: Literal["deck", "hoard", "gift", "master", "dropped"],
) -> None:
    card = None if isinstance(treasure, QuestItem) else CARDS[treasure]
    uses = card.uses if card and card.use != "worn" else None
    item = Item(play.known.items_found + 1, treasure, uses)
    play.emit(fates.ItemGained(figure.seat, figure.name, item, source))


def hand_out(play: Play, gift: Treasure) -> None:
    """It goes to whoever has least, among those who can use it."""
    heroes = [hero for hero in play.known.heroes if hero.in_play]
    able = [h for h in heroes if isinstance(gift, QuestItem) or h.can_use(CARDS[gift])]
    if heroes and not is_found(play.known, gift):
        gain(play, min(able or heroes, key=lambda hero: len(hero.items)), gift, "gift")


def is_found(known: Known, treasure: Treasure) -> bool:
    """Whether it is a quest item that has turned up already, as by the Dragon Master's gift."""
    carried = (item.treasure for figure in known.figures for item in figure.items)
    return isinstance(treasure, QuestItem) and treasure in carried


def _contents(play: Play, hoard: Hoard) -> tuple[list[Treasure], int]:
    named = [treasure for treasure in hoard.named if not is_found(play.known, treasure)]
    return named, min(hoard.draws, len(play.secrets.treasure_deck))


def _take(play: Play, hero: Figure, named: list[Treasure], draws: int) -> None:
    for treasure in named:
        gain(play, hero, treasure, "hoard")
    for card in play.secrets.treasure_deck[:draws]:
        gain(play, hero, card, "deck")


def check_chest_search(known: Known, hero: Figure, at: Square) -> None:
    _require_search(known, hero, "traps")
    _require_at_hand(known, hero, at)
    chest = known.chest(at)
    if chest is None:
        raise IllegalMove("There is no chest there.")
    if chest.safe:
        raise IllegalMove("That chest is known to be safe.")


def search_chest(play: Play, hero: Figure, at: Square) -> None:
    play.emit(acts.Searched(hero.seat, hero.name, "traps", at))
    if play.test(hero, "traps"):
        effects.disarm(play, [at], on_chest=True)


def check_area_search(known: Known, hero: Figure, scope: Scope) -> None:
    _require_search(known, hero, "area")
    if scope == "room" and known.face.board.room_at(hero.square) is None:
        raise IllegalMove(f"{hero.name} is not in a room. Search nearby instead.")


def search_area(known: Known, hero: Figure, scope: Scope) -> list[Square]:
    board, here = known.face.board, hero.square
    if scope == "room" and (room := board.room_at(here)):
        return sorted(board.rooms[room])
    span, layout = range(-SEARCH_RANGE, SEARCH_RANGE + 1), layout_of(known)
    near = (here.shifted(dx, dy) for dx in span for dy in span)
    return [at for at in near if at in board.open_squares and sees(layout, here, at)]


def search_for_traps(play: Play, hero: Figure, scope: Scope) -> None:
    play.emit(acts.Searched(hero.seat, hero.name, "traps", scope))
    if play.test(hero, "traps"):
        effects.disarm(play, search_area(play.known, hero, scope))


def search_for_passages(play: Play, hero: Figure, scope: Scope) -> None:
    """Tapping at walls springs the nearest floor trap in the area, whatever the roll."""
    area = search_area(play.known, hero, scope)
    play.emit(acts.Searched(hero.seat, hero.name, "passages", scope))
    if armed := [square for square in area if square in play.secrets.traps]:
        nearest = min(armed, key=lambda square: distance(square, hero.square))
        if traps.spring(play, hero.name, nearest):
            return
    if play.test(play.figure(hero.name), "passages"):
        effects.find_passages(play, area)


def _require_search(known: Known, hero: Figure, deed: str) -> None:
    require_hero(hero)
    require_action(known, hero, deed)
    require_landed(hero)


def _require_at_hand(known: Known, hero: Figure, at: Square) -> None:
    if at != hero.square and not layout_of(known).adjacent(hero.square, at):
        raise IllegalMove("You must be next to what you search.")
