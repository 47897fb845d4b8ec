"""What comes into sight, and putting new figures on the board."""

from collections.abc import Collection, Iterable
from itertools import chain, count

from tabletop.engine.values import MASTER
from tabletop.games.dragonstrike.content.adventure import Landmark, Monster
from tabletop.games.dragonstrike.content.creatures import CREATURES, HEROES
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.events import fates, story, world
from tabletop.games.dragonstrike.figures import Condition, Name, Newcomer
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.space.reach import nearest_room
from tabletop.games.dragonstrike.space.sight import seen_by
from tabletop.games.dragonstrike.state import Fixture, Known

_ONE_OF_A_KIND = ("teraptus", "darkfyre")
_CONDITIONS = {"asleep": (Condition("asleep"),), "captive": (Condition("bound"),)}


def look(play: Play) -> None:
    """Reveal whatever the heroes and their allies can now see."""
    known = play.known
    watchers = (figure for figure in known.in_play if figure.seat != MASTER)
    seen = chain.from_iterable(seen_by(known, watcher, known.explored) for watcher in watchers)
    explore(play, with_their_rooms(known, seen))


def with_their_rooms(known: Known, squares: Iterable[Square]) -> set[Square]:
    """Seeing into a room reveals all of it."""
    board, seen = known.face.board, set(squares)
    rooms = {room for square in seen if (room := board.room_at(square))}
    return seen.union(*(board.rooms[room] for room in rooms))


def explore(play: Play, squares: Collection[Square]) -> None:
    """Reveal the squares, with their monsters and chests but never their traps or passages."""
    known = play.known
    if fresh := sorted(square for square in squares if square not in known.explored):
        rooms = {room: None for square in fresh if (room := known.face.board.room_at(square))}
        play.emit(world.Explored(tuple(fresh), tuple(rooms)))
        for square in sorted({chest.square for chest in play.secrets.chests}.intersection(fresh)):
            play.emit(world.ChestRevealed(square))
        for landmark in sorted(play.secrets.landmarks, key=lambda landmark: landmark.square):
            if landmark.square in fresh:
                play.emit(story.FixtureRevealed(as_seen(landmark)))
    # In order of their squares, since the order in the file could hint at those still hidden.
    explored = play.known.explored
    lurkers = [lurker for lurker in play.secrets.lurkers if lurker.square in explored]
    for lurker in sorted(lurkers, key=lambda lurker: lurker.square):
        reveal(play, lurker)


def as_seen(thing: Landmark) -> Fixture:
    return Fixture(thing.name, thing.square, thing.art, thing.blows, thing.needs, bool(thing.text))


def reveal(play: Play, lurker: Monster) -> None:
    if monster := newcomer(play.known, lurker):
        play.emit(fates.MonsterRevealed(monster, lurker.square))


def bring_dragon(play: Play, dragon: Monster) -> None:
    if arrival := newcomer(play.known, dragon):
        play.emit(fates.DragonArrived(arrival))


def newcomer(known: Known, monster: Monster) -> Newcomer | None:
    """The monster on the free place nearest its square, unless the board is full."""
    spot = nearest_room(known, monster.square, dragon=monster.kind == "darkfyre")
    if spot is None:
        return None
    return Newcomer(
        _unused_name(known, monster),
        monster.kind,
        spot.square,
        monster.full_hit_points,
        corner=spot.corner,
        conditions=_CONDITIONS.get(monster.stance, ()),
        # One who is not tied up is taken on as an ally straight away.
        captive=monster.stance in ("captive", "ally"),
    )


def _unused_name(known: Known, monster: Monster) -> Name:
    """Numbers follow the order of revealing, so `Orc 2` says nothing of orcs unseen."""
    taken = {*known.named, *(CREATURES[kind].name for kind in HEROES)}
    own = [monster.called] if monster.name or monster.kind in _ONE_OF_A_KIND else []
    numbered = (f"{monster.called} {number}" for number in count(1 + len(own)))
    return next(name for name in chain(own, numbered) if name not in taken)
