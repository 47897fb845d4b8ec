"""Whether the goal is met, and whether the game is over."""

from tabletop.games.dragonstrike.content.adventure import (
    Enter,
    Goal,
    Learn,
    Monster,
    QuestItem,
    Recover,
    Rescue,
    Slay,
)
from tabletop.games.dragonstrike.events import acts, flow
from tabletop.games.dragonstrike.figures import Fate
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.state import Ending

HEROES_WIN: tuple[Ending, ...] = ("escaped", "dragon slain")

_LOST: tuple[Fate, ...] = ("dead", "gone")


def review_goals(play: Play) -> None:
    before, goals = play.known.goals_done, play.secrets.goals
    done = tuple(n for n, goal in enumerate(goals) if _is_met(play, goal, n in before))
    if done != before:
        play.emit(flow.GoalsChanged(done, len(done) == len(goals), len(done) < len(before)))


def ending(play: Play) -> Ending | None:
    known = play.known
    if known.dragon_slaying and known.dragon and known.dragon.hit_points == 0:
        return "dragon slain"
    rescues = (goal for goal in play.secrets.goals if isinstance(goal, Rescue))
    if any(_fate(play, goal.name) in _LOST for goal in rescues):
        return "captive lost"
    unmet = (goal for n, goal in enumerate(play.secrets.goals) if n not in known.goals_done)
    if any(isinstance(goal, Learn) and not _can_be_learned(play, goal.subject) for goal in unmet):
        return "witness lost"
    fates = {hero.fate for hero in known.heroes}
    if "in play" in fates:
        return None
    if "escaped" not in fates:
        return "all fallen"
    return "escaped" if known.goal_met else "goal abandoned"


def _is_met(play: Play, goal: Goal, was_met: bool) -> bool:
    known = play.known
    match goal:
        case Recover(name):
            living = (hero for hero in known.heroes if hero.fate not in _LOST)
            carried = (item.treasure for hero in living for item in hero.items)
            return any(isinstance(item, QuestItem) and item.name == name for item in carried)
        case Slay(name):
            return _fate(play, name) in _LOST
        case Rescue(name):
            return _fate(play, name) == "escaped"
        case Enter(room):
            heroes = {hero.name: hero.square for hero in known.heroes}
            walks = (e for e in play.events if isinstance(e, acts.Walked) and e.figure in heroes)
            visited = (*heroes.values(), *(square for walk in walks for square in walk.path))
            return was_met or not known.face.board.rooms[room].isdisjoint(visited)
        case Learn(subject):
            told = any(clue.subject == subject for clue in known.clues)
            return told or "escaped" in _witnesses(play, subject)


def hangs_on(goal: Goal, monster: Monster) -> bool:
    """Whether the monster has a part in the goal."""
    match goal:
        case Recover(item):
            return any(
                isinstance(it, QuestItem) and it.name == item for it in monster.carries.named
            )
        case Slay(name) | Rescue(name):
            return monster.called == name
        case Learn(subject):
            return monster.knows(subject)
        case Enter():
            return False


def _can_be_learned(play: Play, subject: str) -> bool:
    secrets = play.secrets
    to_come = secrets.lurkers if play.known.dragon else (*secrets.lurkers, secrets.dragon)
    return "in play" in _witnesses(play, subject) or any(m.knows(subject) for m in to_come)


def _witnesses(play: Play, subject: str) -> set[Fate]:
    """What has become of those revealed so far who know of the subject."""
    dossiers = play.secrets.dossiers
    return {play.figure(entry.figure).fate for entry in dossiers if entry.monster.knows(subject)}


def _fate(play: Play, called: str) -> Fate | None:
    """None while the adventure's monster of that name is still hidden."""
    named = (entry.figure for entry in play.secrets.dossiers if entry.monster.called == called)
    return next((play.figure(name).fate for name in named), None)
