"""What is still wanted of the heroes, sorted by what it asks them to do."""

from tabletop.games.dragonstrike.content import goals
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.state import Known

_SPARED = -2.0
_MARKED = 2.0
_ASLEEP = 0.25
_HOPELESS = 0.3


class Quest:
    def __init__(self, known: Known) -> None:
        self._known = known
        self.items: list[str] = []
        self.marks: list[str] = []
        """The monsters to slay."""
        self.charges: list[str] = []
        """Those to bring out alive."""
        self.rooms: list[str] = []
        self.subjects: list[str] = []
        for number, goal in enumerate(known.goals):
            if number not in known.goals_done:
                self._note(goal)

    def _note(self, goal: goals.Goal) -> None:
        match goal:
            case goals.Recover(item):
                self.items.append(item)
            case goals.Slay(name):
                self.marks.append(name)
            case goals.Rescue(name):
                self.charges.append(name)
            case goals.Enter(room):
                self.rooms.append(room)
            case goals.Learn(subject):
                self.subjects.append(subject)
            case _:
                pass

    @property
    def names(self) -> tuple[str, ...]:
        """What to listen for in a clue."""
        return (*self.items, *self.marks, *self.charges, *self.subjects)

    @property
    def needs_exploring(self) -> bool:
        """Whether some part of it has still to be found."""
        met = {_title(figure) for figure in self._known.figures} | {"Darkfyre"}
        return bool(self.items or self.subjects or {*self.marks, *self.charges} - met)

    def is_mark(self, figure: Figure) -> bool:
        is_dragon = figure.kind == "darkfyre" and self._known.dragon_slaying
        return is_dragon or _title(figure) in self.marks

    def is_charge(self, figure: Figure) -> bool:
        return figure.friendly and _title(figure) in self.charges

    def may_know(self, figure: Figure) -> bool:
        """Whether it could be the last one able to tell what the heroes must learn."""
        is_stranger = not (figure.is_hero or figure.questioned or figure.kind == "darkfyre")
        return bool(self.subjects) and is_stranger and is_named(figure)

    def enmity(self, foe: Figure) -> float:
        """Heroes let sleepers lie, and waste no blows on what heals as fast as they can hurt it."""
        if self.may_know(foe):
            return _SPARED
        if self.is_mark(foe):
            return _MARKED
        if foe.has("bound"):
            return 0.0
        if foe.has("asleep"):
            return _ASLEEP if foe.hit_points > 1 else 2 * _ASLEEP
        fighters = sum(other.friendly and not other.captive for other in self._known.in_play)
        return _HOPELESS if foe.creature.regrows >= fighters else 1.0


def is_named(figure: Figure) -> bool:
    """A monster that has only a number seldom has much to say, or anything that is wanted."""
    return not figure.name[-1].isdigit()


def _title(figure: Figure) -> str:
    """A goal calls a monster by its name, or by its kind if it is the only one."""
    return figure.name if is_named(figure) else figure.name.rpartition(" ")[0]
