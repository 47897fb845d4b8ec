"""When a spell or a treasure is worth playing on figures, judged by its effects alone."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.normal.planning import Deed, Go, InSight
from tabletop.games.dragonstrike.bots.normal.worth import (
    Danger,
    fails_save,
    life,
    menace,
    remedy,
    shoots,
    wound_worth,
)
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.adventure import QuestItem
from tabletop.games.dragonstrike.content.cards import CARDS, Card
from tabletop.games.dragonstrike.content.grid import distance
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules import magic

Enmity = Callable[[Figure], float]
"""How much a figure wants another harmed: 1 as a rule, and below 0 for one who must be spared."""

_SPELL_PRICE = 0.25
"""What a spell is worth in hand, for each of its levels."""
_ITEM_PRICE = 0.3
_PIP = 0.1
"""What one point of Armor, or on an attack roll, does to the chance of a hit."""
_SHORT_OF_A_KILL = 0.7
_FRIENDLY_FIRE = -1.5
_WARNING = 4
"""The turns left on the hourglass at which it is time to turn it back."""


class Playable(NamedTuple):
    card: Card
    move: Callable[..., moves.FigureMove]
    """Takes `at` or `edge`, if the card is aimed."""
    price: float
    free: bool


def hand(go: Go) -> list[Playable]:
    """Cards are hoarded less as the hourglass runs down, and Teraptus has only the one fight."""
    figure, known = go.figure, go.known
    thrift = 0.0 if known.goal_met else min(1.0, 0.3 + known.hourglass / known.face.time)
    spells = [CARDS[card] for card in dict.fromkeys(magic.spells_of(go.view, figure))]
    playable = [
        Playable(c, partial(moves.Cast, figure.name, c.id), thrift * _SPELL_PRICE * c.level, False)
        for c in (spells if go.can_act else ())
    ]
    for item in figure.items:
        if isinstance(item.treasure, QuestItem) or remedy(item) or item.used_in == known.round:
            continue
        card, use = item.card, partial(moves.UseItem, figure.name, item.number)
        if figure.can_use(card) and (card.use == "free" or (card.use == "action" and go.can_act)):
            price = thrift * _ITEM_PRICE if card.uses else 0.0
            playable.append(Playable(card, use, price, card.use == "free"))
    return playable


class Caster:
    """A figure's hand, weighed against the foes that it can get at."""

    def __init__(self, go: Go, foes: list[Figure], enmity: Enmity, danger: Danger) -> None:
        self._go, self._known, self._user = go, go.known, go.figure
        self._foes, self._enmity = foes, enmity
        self._dangers = {go.figure.name: danger}

    def deeds(self, playable: Playable) -> Iterator[Deed]:
        card, go, user = playable.card, self._go, self._user
        if card.aim == "self":
            yield Deed(playable.move(), self._help(card, user) - playable.price, go.costs)
        elif card.aim == "friend":
            for friend in self._known.in_play:
                is_near = distance(friend.square, user.square) <= go.steps + (card.range or 6)
                if is_near and friend.friendly == user.friendly and not friend.captive:
                    stands = InSight(go, friend.square, 0, card.range)
                    worth = self._help(card, friend) - playable.price
                    where = (user.square,) if friend is user else stands
                    yield Deed(playable.move(friend.square), worth, where)
        elif card.aim == "enemy":
            for foe in self._foes:
                worth = self._enmity(foe) * self._harm(card, foe) - playable.price
                yield Deed(playable.move(foe.square), worth, InSight(go, foe.square, 0, card.range))
        elif card.aim == "area" and card.save:
            yield from self._blasts(playable)
        elif card.aim == "area":
            cover = sum(menace(foe) for foe in self._foes if shoots(foe) and not foe.helpless)
            yield Deed(playable.move(user.square), cover * 0.8 - playable.price, (user.square,))

    def _blasts(self, playable: Playable) -> Iterator[Deed]:
        """The caster keeps out of the area, and one aim is enough for each set of victims."""
        go, card, occupant = self._go, playable.card, self._known.occupant
        centres = {at for foe in self._foes for at in (foe.square, *foe.square.around())}
        tried: dict[frozenset[str], int] = {}
        harm: dict[str, float] = {}
        for centre in sorted(centres & go.layout.region(self._user.square)):
            caught = {occupant[at].name for at in go.layout.area(centre) if at in occupant}
            victims = frozenset(caught - {self._user.name})
            tried[victims] = tried.get(victims, 0) + 1
            for name in victims - harm.keys():
                victim = self._known.named[name]
                is_foe = victim.friendly != self._user.friendly
                weight = 0 if victim.captive else self._enmity(victim) if is_foe else _FRIENDLY_FIRE
                harm[name] = weight * self._harm(card, victim)
            if tried[victims] <= 2:
                worth = sum(harm[name] for name in sorted(victims)) - playable.price
                yield Deed(playable.move(centre), worth, InSight(go, centre, 2, card.range))

    def _harm(self, card: Card, target: Figure) -> float:
        takes = fails_save(self._known, target) if card.save else 1.0
        threat = 0.0 if target.helpless else menace(target)
        worth = 0.0
        for effect in card.effects:
            match effect:
                case cards.Damage(points, if_saved, fire) if not (fire and target.has("fireproof")):
                    worth += takes * wound_worth(target, points)
                    worth += (1 - takes) * wound_worth(target, if_saved)
                case cards.Give(status, turns) if status not in target.creature.immune:
                    spared = threat * (turns or 1) * (2 if status == "charmed" else 1.5)
                    kill = wound_worth(target, life(target))
                    worth += takes * min(spared, _SHORT_OF_A_KILL * kill)
                case cards.Boost("attack", by, turns):
                    worth -= takes * by * _PIP * (turns or 1) * 2 * bool(threat)
                case cards.Push() if not target.creature.huge:
                    is_close = distance(target.square, self._user.square) <= 2
                    worth += takes * threat * is_close * (2 if life(self._user) <= 3 else 1)
                case cards.Heal(points, on_user=True):
                    worth += takes * points * (self._user.hit_points < self._user.full_hit_points)
                case _:
                    pass
        return worth

    def _help(self, card: Card, friend: Figure) -> float:
        return sum(self._boon(effect, friend) for effect in card.effects)

    def _boon(self, effect: cards.Effect, friend: Figure) -> float:
        known, frailty = self._known, 0.6 + 2 / life(friend)
        match effect:
            case cards.Heal(points):
                missing = friend.full_hit_points - friend.hit_points
                is_due = missing >= points or friend.hit_points == 1
                return min(points, missing) * (frailty - 0.5) if is_due else 0.0
            case cards.Cure():
                hindrances = [c for c in friend.conditions if c.hinders]
                return 1.5 if friend.helpless else 0.5 * len(hindrances)
            case cards.Boost("armor", by, turns) if friend.bonus("armor", known.round) < by:
                return frailty * by * _PIP * (turns or 1) * 2 * self._danger(friend)
            case cards.Boost("attack", by, turns) if self._go.can_act:
                close = (f for f in self._foes if distance(f.square, friend.square) == 1)
                return by * _PIP * min(turns or 1, sum(foe.hit_points for foe in close) - 1)
            case cards.Give("invisible") if not friend.has("invisible"):
                is_running = known.goal_met or life(friend) <= 2
                return 2 * frailty * self._danger(friend) * is_running
            case cards.Give("fireproof") if not friend.has("fireproof"):
                dragon = known.dragon
                return 2.0 if dragon and dragon.in_play and self._danger(friend) > 0 else 0.0
            case cards.Summon():
                return 2.0 * bool(self._foes)
            case cards.Delay(turns) if known.dragon is None:
                if turns < 0:
                    return 1.0 if known.hourglass + turns > 0 else 0.0
                return 2.0 if known.hourglass <= _WARNING else 0.0
            case _:
                return 0.0

    def _danger(self, friend: Figure) -> float:
        if not self._foes:
            return 0.0
        if friend.name not in self._dangers:
            self._dangers[friend.name] = Danger(self._known, friend)
        return self._dangers[friend.name].at(friend.square)
