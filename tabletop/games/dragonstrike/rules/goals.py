"""Whether a goal is met or a cue has come, and whether the game is over."""

from tabletop.games.dragonstrike.content import goals
from tabletop.games.dragonstrike.content.adventure import Monster, QuestItem
from tabletop.games.dragonstrike.content.goals import Cue, Goal, Occasion
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.events import fates, flow, story
from tabletop.games.dragonstrike.figures import Fate, Figure
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.state import Ending

HEROES_WIN: tuple[Ending, ...] = ("escaped", "dragon slain")

_LOST: tuple[Fate, ...] = ("dead", "gone")
_FOR_GOOD = goals.Enter | goals.Escort | goals.Speak


def review_goals(play: Play) -> None:
    before, wanted = play.known.goals_done, play.secrets.goals
    done = tuple(
        n
        for n, goal in enumerate(wanted)
        if (n in before and isinstance(goal, _FOR_GOOD)) or has_come(play, goal)
    )
    if done != before:
        play.emit(flow.GoalsChanged(done, len(done) == len(wanted), len(done) < len(before)))


def count_rounds_held(play: Play) -> None:
    """As a round ends."""
    known = play.known
    standing = {hero.square for hero in known.heroes if hero.in_play}
    needed = {goal.place: goal.rounds for goal in known.unmet if isinstance(goal, goals.Hold)}
    for place, rounds in needed.items():
        if not place or not standing.isdisjoint(known.face.board.places[place]):
            play.emit(story.GroundHeld(place, known.held.count(place) + 1, rounds))


def ending(play: Play) -> Ending | None:
    known = play.known
    if known.dragon_slaying and known.dragon and known.dragon.hit_points == 0:
        return "dragon slain"
    wanted = known.unmet
    charges = (goal.name for goal in wanted if isinstance(goal, goals.Rescue | goals.Escort))
    if any(_fate(play, name) in _LOST for name in charges):
        return "captive lost"
    subjects = (goal.subject for goal in wanted if isinstance(goal, goals.Learn | goals.Speak))
    if not all(_can_be_learned(play, subject) for subject in subjects):
        return "witness lost"
    fates = {hero.fate for hero in known.heroes}
    is_bereaved = known.rules == "1993" and not fates.isdisjoint(_LOST)
    # While killing the dragon could still win, those who are left may try.
    if is_bereaved and not (known.dragon_slaying and "in play" in fates):
        return "hero lost"
    if "in play" in fates:
        return None
    if "escaped" not in fates:
        return "all fallen"
    return "escaped" if known.goal_met else "goal abandoned"


def has_come(play: Play, cue: Cue) -> bool:
    """Whether it is true now, or was at some step of this move."""
    known = play.known
    match cue:
        case goals.First(occasion):
            return _has_happened(play, occasion)
        case goals.Near(square):
            return hero_near(play, square) is not None
        case goals.Round(number):
            return known.round >= number
        case goals.Meet(name):
            return _figure(play, name) is not None
        case goals.Recover(item) | goals.Assemble(item):
            return any(hero.quest_item(item) for hero in known.heroes if hero.fate not in _LOST)
        case goals.Slay(name):
            return _fate(play, name) in _LOST
        case goals.Rescue(name):
            return _fate(play, name) == "escaped"
        case goals.Enter(place):
            return any(_has_been_in(play, hero, place) for hero in known.heroes)
        case goals.Escort(name, place):
            charge = _figure(play, name)
            return bool(charge and not charge.captive and _has_been_in(play, charge, place))
        case goals.Learn(subject):
            return known.has_heard(subject) or "escaped" in _witnesses(play, subject)
        case goals.Speak(subject):
            doors = (known.door(s.edge) for s in play.secrets.seals if s.password == subject)
            return known.has_heard(subject) and "open" in doors
        case goals.Smash(name):
            return any(thing.name == name and thing.smashed for thing in known.fixtures)
        case goals.Hold(place, rounds):
            return known.held.count(place) >= rounds
        case goals.Free(name):
            return (freed := _figure(play, name)) is not None and not freed.has("bound")


def hero_near(play: Play, square: Square) -> Figure | None:
    """One who is on or beside the square, or has passed it in this move."""
    near = layout_of(play.known).beside[square] | {square}
    for hero in play.known.heroes:
        if hero.in_play and _has_trodden(play, hero, near):
            return hero
    return None


def hangs_on(goal: Goal, monster: Monster) -> bool:
    """Whether the monster has a part in the goal."""
    carried = {item.name for item in monster.carries.named if isinstance(item, QuestItem)}
    match goal:
        case goals.Recover(item):
            return item in carried
        case goals.Assemble(parts=parts):
            return not carried.isdisjoint(parts)
        case goals.Slay(name) | goals.Rescue(name) | goals.Escort(name):
            return monster.called == name
        case goals.Learn(subject) | goals.Speak(subject):
            return monster.knows(subject)
        case goals.Enter() | goals.Smash() | goals.Hold():
            return False


def _has_happened(play: Play, occasion: Occasion) -> bool:
    known = play.known
    match occasion:
        case "a monster appears":
            return any(not figure.friendly for figure in known.figures)
        case "a chest appears":
            return bool(known.chests)
        case "a door is locked":
            return any(door.state == "locked" for door in known.doors)
        case "a hero is hurt":
            return any(hero.hit_points < hero.full_hit_points for hero in known.heroes)
        case "a trap springs":
            return any(trap.state == "sprung" for trap in known.traps)
        case "treasure is found":
            gains = (event for event in play.events if isinstance(event, fates.ItemGained))
            return any(gain.source in ("deck", "hoard") for gain in gains)
        case "the goal is met":
            return known.goal_met
        case "the dragon comes":
            return known.dragon is not None


def _has_been_in(play: Play, figure: Figure, place: str) -> bool:
    return _has_trodden(play, figure, play.known.face.board.places[place])


def _has_trodden(play: Play, figure: Figure, squares: frozenset[Square]) -> bool:
    return figure.square in squares or not squares.isdisjoint(play.trodden.get(figure.name, ()))


def _can_be_learned(play: Play, subject: str) -> bool:
    known, secrets = play.known, play.secrets
    to_come = (*secrets.lurkers, *secrets.latecomers, *(() if known.dragon else (secrets.dragon,)))
    return (
        known.has_heard(subject)
        or "in play" in _witnesses(play, subject)
        or any(monster.knows(subject) for monster in to_come)
        or any(landmark.subject == subject for landmark in secrets.landmarks)
    )


def _witnesses(play: Play, subject: str) -> set[Fate]:
    """What has become of those revealed so far who know of the subject."""
    dossiers = play.secrets.dossiers
    return {play.figure(entry.figure).fate for entry in dossiers if entry.monster.knows(subject)}


def _figure(play: Play, called: str) -> Figure | None:
    """None while the adventure's monster of that name is still hidden."""
    named = (entry.figure for entry in play.secrets.dossiers if entry.monster.called == called)
    return next(map(play.figure, named), None)


def _fate(play: Play, called: str) -> Fate | None:
    figure = _figure(play, called)
    return figure.fate if figure else None
