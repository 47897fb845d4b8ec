"""What is still wanted of the heroes, sorted by what it asks them to do."""

from collections.abc import Sequence

from tabletop.engine.values import MASTER, TurnBegan
from tabletop.games.dragonstrike.bots.normal.charts import round_figure
from tabletop.games.dragonstrike.content import goals
from tabletop.games.dragonstrike.content.grid import Square, distance
from tabletop.games.dragonstrike.events import Event, acts
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.state import Known

# How much the heroes want a monster harmed, where 1 is usual.
_SPARED = -2.0
_MARKED = 2.0
_ASLEEP = 0.25
_HOPELESS = 0.3
_UNHEARD = 0.45
_FAR_OFF = 0.6


class Quest:
    """The goals not yet met, and the keys and passwords that have turned out to be needed."""

    def __init__(self, known: Known, seen: Sequence[Event] = ()) -> None:
        self._known, self._seen = known, seen
        self.unmet = known.unmet
        self.marks = [goal.name for goal in self.unmet if isinstance(goal, goals.Slay)]
        self.charges = [g.name for g in self.unmet if isinstance(g, goals.Rescue | goals.Escort)]
        self.targets = [goal.name for goal in self.unmet if isinstance(goal, goals.Smash)]
        self.seals = [seal for seal in known.seals if known.seal(seal.edge)]
        items = [goal.item for goal in self.unmet if isinstance(goal, goals.Recover)]
        items += (p for goal in self.unmet if isinstance(goal, goals.Assemble) for p in goal.parts)
        items += (seal.key for seal in self.seals)
        items += (thing.needs for thing in known.fixtures if thing.blows)
        self.items = [item for item in items if item and not self.bearer(item)]
        subjects = [g.subject for g in self.unmet if isinstance(g, goals.Learn | goals.Speak)]
        subjects += (seal.password for seal in self.seals)
        self.subjects = [
            subject for subject in subjects if subject and not known.has_heard(subject)
        ]
        self.party = known.party

    @property
    def names(self) -> tuple[str, ...]:
        """What to listen for in a clue."""
        return (*self.items, *self.marks, *self.charges, *self.targets, *self.subjects)

    @property
    def needs_exploring(self) -> bool:
        """Whether some part of it has still to be found."""
        known = self._known
        met = {
            "Darkfyre",
            *(f.title for f in known.figures),
            *(thing.name for thing in known.fixtures),
        }
        unseen = {*self.marks, *self.charges, *self.targets} - met
        return bool(self.items or self.subjects or unseen)

    def bearer(self, item: str) -> Figure | None:
        return next((h for h in self._known.heroes if h.in_play and h.quest_item(item)), None)

    def has_what_is_wanted(self, body: Figure) -> bool:
        return any(map(body.quest_item, self.items))

    def is_mark(self, figure: Figure) -> bool:
        is_dragon = figure.kind == "darkfyre" and self._known.dragon_slaying
        return is_dragon or figure.title in self.marks

    def is_charge(self, figure: Figure) -> bool:
        """Whether the heroes lose if it dies."""
        return figure.friendly and figure.title in self.charges

    def haven(self, ally: Figure) -> frozenset[Square] | None:
        """The place to which it must be escorted, if there is one."""
        for goal in self.unmet:
            if isinstance(goal, goals.Escort) and goal.name == ally.title:
                return self._known.face.board.places[goal.place]
        return None

    def may_know(self, figure: Figure) -> bool:
        """Whether it could be the last one able to tell what the heroes must learn."""
        is_stranger = not (figure.is_hero or figure.questioned or figure.kind == "darkfyre")
        return bool(self.subjects) and is_stranger and figure.is_named

    def is_worth_fighting(self, foe: Figure) -> bool:
        """One that hovers is waited for only if it has just struck, and so is likely to again."""
        if foe.helpless or foe.kind == "darkfyre" or self.enmity(foe) < 1:
            return False
        return not foe.hovering or _has_just_struck(foe, self._seen)

    def threatens_charge(self, foe: Figure) -> bool:
        charges = (friend for friend in self.party if self.is_charge(friend))
        return any(distance(foe.square, charge.square) <= 2 for charge in charges)

    def is_hopeless(self, foe: Figure) -> bool:
        """Whether it heals as fast as those who can get at it could hurt it."""
        if not foe.creature.regrows or foe.has("bound"):
            return False
        stands = round_figure(layout_of(self._known), foe)
        on_our_side = {at for at in stands if any(distance(at, f.square) <= 1 for f in self.party)}
        blades = [f for f in self.party if f.is_hero or f.square in stands]
        is_in_a_doorway = len(on_our_side) == 1 and not any(f.spells for f in blades)
        return is_in_a_doorway or len(blades) <= foe.creature.regrows

    def enmity(self, foe: Figure) -> float:
        """Heroes ask before they strike, let sleepers lie, and deal first with what is near."""
        if self.may_know(foe):
            return _SPARED
        if self.is_mark(foe):
            return _MARKED
        if foe.has("bound"):
            return 0.0
        if foe.has("asleep"):
            return _ASLEEP if foe.hit_points > 1 else 2 * _ASLEEP
        if self.is_hopeless(foe):
            return _HOPELESS
        if self.threatens_charge(foe):
            return _MARKED
        if foe.is_named and not (foe.questioned or foe.corner) and self.needs_exploring:
            return _UNHEARD
        gap = min(distance(foe.square, friend.square) for friend in self.party)
        return _FAR_OFF if gap > foe.creature.speed + 3 else 1.0


def _has_just_struck(foe: Figure, seen: Sequence[Event]) -> bool:
    for event in reversed(seen):
        if isinstance(event, acts.Attacked) and event.figure == foe.name:
            return True
        if isinstance(event, TurnBegan) and event.seat == MASTER:
            break
    return False
