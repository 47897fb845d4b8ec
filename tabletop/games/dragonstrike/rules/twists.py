"""What an adventure does by itself: things are read, parts are joined and twists come."""

from tabletop.games.dragonstrike.content.adventure import Twist
from tabletop.games.dragonstrike.content.goals import Assemble
from tabletop.games.dragonstrike.content.grid import Edge
from tabletop.games.dragonstrike.events import fates, hidden, story, world
from tabletop.games.dragonstrike.figures import Figure, Item
from tabletop.games.dragonstrike.rules import discovery, doors, effects, goals, searching
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.state import Dossier, Known


def read_what_is_near(play: Play) -> None:
    unread = {fixture.name for fixture in play.known.fixtures if fixture.unread}
    for thing in sorted(play.secrets.landmarks, key=lambda thing: thing.square):
        if thing.name in unread and (reader := goals.hero_near(play, thing.square)):
            play.emit(story.FixtureRead(reader.name, thing.name, thing.text, thing.subject))


def join_parts(play: Play) -> None:
    for goal in play.secrets.goals:
        if isinstance(goal, Assemble) and (maker := _maker(play.known, goal)):
            whole = next(item for item in play.secrets.wholes if item.name == goal.item)
            found = (hero.quest_item(part) for part in goal.parts for hero in play.known.heroes)
            item = Item(play.known.items_found + 1, whole)
            play.emit(story.PartsJoined(maker.seat, maker.name, tuple(filter(None, found)), item))


def _maker(known: Known, goal: Assemble) -> Figure | None:
    """The bearer in whose hands the parts come together, if they now do."""
    bearers = [h for h in known.heroes if h.in_play and any(map(h.quest_item, goal.parts))]
    if not all(any(hero.quest_item(part) for hero in bearers) for part in goal.parts):
        return None
    if goal.place:
        place = known.face.board.places[goal.place]
        return bearers[0] if all(hero.square in place for hero in bearers) else None
    touches = layout_of(known).adjacent
    amid = (h for h in bearers if all(o is h or touches(h.square, o.square) for o in bearers))
    return next(amid, None)


def spring(play: Play) -> bool:
    """Play out each twist whose cue has come, and say whether there was any."""
    due = [twist for twist in play.secrets.twists if goals.has_come(play, twist.cue)]
    for twist in due:
        play.emit(hidden.TwistSpent(twist))
        # Monsters that come together, or with words of their own, are announced only once.
        is_announced = any(isinstance(event, story.TwistCame) for event in play.events)
        if twist.read or not (is_announced or twist == Twist(twist.cue, advice=twist.advice)):
            play.emit(story.TwistCame(twist.read))
        _play_out(play, twist)
    return bool(due)


def _play_out(play: Play, twist: Twist) -> None:
    for edge in twist.opens:
        _open(play, edge)
    for edge in twist.shuts:
        _shut(play, edge)
    if twist.time:
        effects.move_hourglass(play, twist.time)
    for gift in twist.gifts:
        searching.hand_out(play, gift)
    for monster in twist.monsters:
        if arrival := discovery.newcomer(play.known, monster):
            play.emit(fates.MonsterSummoned(arrival))
            play.emit(hidden.DossierOpened(Dossier(arrival.name, monster)))
    if twist.advice:
        play.emit(story.AdviceGiven(twist.advice))


def _open(play: Play, edge: Edge) -> None:
    if edge in play.secrets.passages:
        play.emit(world.PassagesFound((), (edge,)))
    if play.known.portcullis(edge) == "lowered":
        play.emit(world.PortcullisSet(edge, "raised"))
    elif play.known.door(edge) not in (None, "open"):
        play.emit(world.DoorSet(edge, "open"))


def _shut(play: Play, edge: Edge) -> None:
    if play.known.portcullis(edge) == "raised":
        play.emit(world.PortcullisSet(edge, "lowered"))
    elif play.known.door(edge) not in (None, "locked"):
        doors.find_seal(play, edge)
        play.emit(world.DoorSet(edge, "locked"))
