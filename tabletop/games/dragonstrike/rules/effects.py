"""What cards do. Spells, treasures and traps all come down to these few effects."""

from collections.abc import Iterable

from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.adventure import LONGEST_TIME, Monster, QuestItem
from tabletop.games.dragonstrike.content.cards import Card, Effect
from tabletop.games.dragonstrike.content.grid import Edge, Square, distance, heading
from tabletop.games.dragonstrike.events import fates, flow, world
from tabletop.games.dragonstrike.figures import Condition, Figure, Name
from tabletop.games.dragonstrike.rules import discovery, doors, harm
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.state import Known

_OnPlace = cards.Darken | cards.Teleport | cards.Unlock | cards.Detect | cards.Summon | cards.Delay


def covered(
    known: Known, card: Card, user: Figure, at: Square | None, edge: Edge | None = None
) -> tuple[Square, ...]:
    """The squares that the card touches."""
    if edge is not None:
        return edge
    centre = user.square if at is None else at
    return layout_of(known).area(centre) if card.aim == "area" else (centre,)


def caught(known: Known, squares: Iterable[Square]) -> list[Figure]:
    """Friend and foe alike, and Darkfyre only once."""
    inside = set(squares)
    return [f for f in known.in_play if not f.captive and not inside.isdisjoint(f.squares)]


def resolve(
    play: Play, card: Card, user: Figure, at: Square | None = None, edge: Edge | None = None
) -> None:
    known = play.known
    squares = covered(known, card, user, at, edge)
    aimed_at = [known.occupant[square] for square in squares if square in known.occupant]
    if any(not isinstance(effect, _OnPlace) for effect in card.effects):
        for target in caught(known, squares) if card.aim == "area" else aimed_at:
            saved = card.save and play.test(target, "save")
            for effect in card.effects:
                if play.figure(target.name).in_play or isinstance(effect, cards.Heal):
                    _on_figure(play, card, effect, user, target.name, saved)
    for effect in card.effects:
        _on_place(play, effect, user, squares)


def _on_figure(
    play: Play, card: Card, effect: Effect, user: Figure, name: Name, saved: bool
) -> None:
    target = play.figure(name)
    match effect:
        case cards.Damage(points, if_saved, fire):
            if lost := if_saved if saved else points:
                harm.wound(play, name, lost, fire=fire)
        case _ if saved:
            pass
        case cards.Heal(points, on_user):
            harm.heal(play, user.name if on_user else name, points)
        case cards.Give(status) if status in target.creature.immune:
            play.emit(fates.Unharmed(name))
        case cards.Give(status, turns):
            if status == "charmed":
                play.emit(fates.SideChanged(user.seat, name))
            harm.begin_condition(play, name, Condition(status, card=card.id), turns)
        case cards.Levitate(turns):
            harm.begin_condition(play, name, Condition("flying", card=card.id), turns)
        case cards.Boost(stat, by, turns):
            harm.begin_condition(play, name, Condition(stat, by, card=card.id), turns)
        case cards.Cure():
            for condition in target.conditions:
                if condition.hinders:
                    harm.end_condition(play, name, condition)
        case cards.Push(squares):
            _push(play, user, target, squares)
        case cards.Rust():
            treasures = [item for item in target.items if not isinstance(item.treasure, QuestItem)]
            play.emit(fates.ItemLost(name, treasures[-1]) if treasures else fates.Unharmed(name))
        case _:
            pass


def _on_place(play: Play, effect: Effect, user: Figure, squares: tuple[Square, ...]) -> None:
    known = play.known
    match effect:
        case cards.Darken(rounds):
            play.emit(world.DarknessFell(squares, known.round + rounds - 1))
        case cards.Teleport():
            play.emit(fates.Displaced(user.name, squares[0]))
        case cards.Unlock():
            doors.unlock(play, Edge(*squares))
        case cards.Levitate() if squares[0] in known.boulders:
            if to := room_behind(known, user.square, squares[0]):
                play.emit(world.BoulderShifted(squares[0], to))
        case cards.Detect():
            _detect(play, effect, user)
        case cards.Summon(kind):
            if monster := discovery.newcomer(known, Monster(kind, user.square)):
                play.emit(fates.MonsterSummoned(monster))
        case cards.Delay(turns):
            move_hourglass(play, turns)
        case _:
            pass


def move_hourglass(play: Play, turns: int) -> None:
    """Never all the way to the dragon, and not at all once he has come."""
    if play.known.dragon is None:
        play.emit(flow.HourglassMoved(min(max(1, play.known.hourglass + turns), LONGEST_TIME)))


def room_behind(known: Known, pusher: Square, load: Square) -> Square | None:
    """The next square straight on from the pusher, if the load can be moved there."""
    to = load.shifted(*heading(pusher, load))
    if not known.is_free(to) or not layout_of(known).adjacent(load, to):
        return None
    would_bury = load in known.boulders and (
        to in known.face.exits or known.chest(to) or known.fixture(to)
    )
    return None if would_bury else to


def _push(play: Play, pusher: Figure, target: Figure, squares: int) -> None:
    here, (dx, dy) = target.square, heading(pusher.square, target.square)
    for _ in range(0 if target.creature.huge else squares):
        here = room_behind(play.known, here.shifted(-dx, -dy), here) or here
    if here != target.square:
        play.emit(fates.Displaced(target.name, here))


def _detect(play: Play, effect: cards.Detect, user: Figure) -> None:
    board = play.known.face.board
    near = [at for at in sorted(board.open_squares) if distance(at, user.square) <= effect.within]
    match effect.what:
        case "traps":
            disarm(play, near)
            if chests := [c.square for c in play.known.chests if c.square in near and not c.safe]:
                disarm(play, chests, on_chest=True)
        case "passages":
            find_passages(play, near)
        case "rooms":
            discovery.explore(play, discovery.with_their_rooms(play.known, near))


def disarm(play: Play, squares: list[Square], *, on_chest: bool = False) -> None:
    secrets = play.secrets
    armed = [c.square for c in secrets.chests if c.trapped] if on_chest else secrets.traps
    found = tuple(square for square in squares if square in armed)
    play.emit(world.TrapsDisarmed(tuple(squares), found, on_chest))


def find_passages(play: Play, squares: list[Square]) -> None:
    """Those in any wall of the squares, and any caches."""
    found = sorted(edge for edge in play.secrets.passages if any(at in squares for at in edge))
    play.emit(world.PassagesFound(tuple(squares), tuple(found)))
    for square in sorted({cache.square for cache in play.secrets.caches}.intersection(squares)):
        play.emit(world.ChestRevealed(square, cache=True))
