"""Getting there: what each square gains, and the doors, Feats and spells that shorten the way."""

from collections.abc import Iterable, Iterator
from itertools import islice

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.normal.cardplay import Playable
from tabletop.games.dragonstrike.bots.normal.charts import FAR, FEAT, Chart, chart_for, round_figure
from tabletop.games.dragonstrike.bots.normal.errands import Errand
from tabletop.games.dragonstrike.bots.normal.planning import Deed, Go, InSight
from tabletop.games.dragonstrike.bots.normal.quest import Quest
from tabletop.games.dragonstrike.bots.normal.worth import shoots
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.grid import DIRECTIONS, Square, between, distance, heading
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules import feats
from tabletop.games.dragonstrike.rules.doors import unseals
from tabletop.games.dragonstrike.rules.odds import skill_odds

# What a step is worth: at the outset, as the sands run out, and on the way home.
_AT_LEISURE = 0.09
_IN_HASTE = 0.18
_FLEEING = 0.3
_ABSENCE = 0.8
"""From a place that must be held."""
_HEWING = 5
"""The steps that are lost for each Hit Point of a monster that bars the way."""
_NUISANCE = 6
"""The steps that a hero will give up, to keep out of a friend's way."""
_BOWSHOT = 3
_SHORT_CUT = 6
"""The steps that a spell must save."""


class Journey:
    def __init__(self, go: Go, chart: Chart, errand: Errand, quest: Quest) -> None:
        known, hero = go.known, go.figure
        self._go, self._chart, self.errand = go, chart, errand
        self._quest, self._distances = quest, chart.towards(errand.squares)
        foes = {at: foe for foe in known.foes_of(hero) for at in foe.squares}
        if foes and any(ahead in foes for _, ahead in chart.way(hero.square, self._distances)):
            tolls = tuple((at, _toll(foe, quest)) for at, foe in foes.items())
            self._distances = chart.towards(errand.squares, tolls)
        self.left = self._distances.get(hero.square, FAR)
        is_shooter = errand.purpose == "fight" and shoots(hero)
        self._keep_off = _BOWSHOT if is_shooter else errand.keep_off
        sands = min(1.0, known.hourglass / known.face.time)
        self.pace = _FLEEING if known.goal_met else _IN_HASTE + sands * (_AT_LEISURE - _IN_HASTE)
        self._door = self._first_door()
        sealed = (seal.edge for seal in quest.seals if not unseals(known, hero, seal))
        self._in_the_way: set[Square] = set().union(*sealed)
        """Where someone else may need to stand."""
        if errand.purpose == "follow":
            shut = (door.edge for door in known.doors if door.state != "open")
            needed = set(known.exits).union(chart.obstacles, *shut)
            self._in_the_way.update(
                at for at in needed if self._distances.get(at, FAR) <= self._keep_off
            )

    def _first_door(self) -> tuple[Square, Square] | None:
        """The shut door on the way that the hero can reach this turn, if there is one."""
        go = self._go
        if self.errand.beyond and not self.left:
            return go.figure.square, self.errand.beyond
        for count, crossing in enumerate(self._chart.way(go.figure.square, self._distances)):
            if count > go.steps:
                break
            if crossing in go.layout.shut:
                return crossing
        return None

    def progress(self, square: Square) -> float:
        """A door is free to open, so the steps still in hand there count as already made."""
        go, gap = self._go, self._distances.get(square, FAR)
        door = self._door
        if door and square == door[0] and go.known.door(between(*door)) != "locked":
            gap -= go.steps - go.costs[square]
        is_absent = self.errand.purpose == "hold" and gap > 0
        steps = max(gap, self._keep_off) + _NUISANCE * (square in self._in_the_way)
        return -self.pace * steps - _ABSENCE * is_absent

    def doors(self, is_pressed: bool) -> Iterator[moves.FigureMove]:
        """Open the one ahead; or on the way home, shut the one behind on whatever gives chase.

        A hero who is already in a fight does not go looking for another.
        """
        go, here = self._go, self._go.figure.square
        is_rash = is_pressed and self.errand.purpose == "explore" and len(self._quest.party) > 1
        if self._door and not is_rash:
            yield moves.OpenDoor(go.figure.name, between(*self._door))
        is_last = all(self._distances.get(f.square, FAR) <= self.left for f in self._quest.party)
        if self.errand.purpose == "leave" and is_last and go.known.foes_of(go.figure):
            behind = (at for at in here.sides() if self._distances.get(at, FAR) > self.left)
            yield from (moves.CloseDoor(go.figure.name, between(here, at)) for at in behind)

    def obstacles(self) -> Iterator[tuple[Square, Square, int]]:
        """Within this turn's reach: where to stand, the far side, and the steps that it gains."""
        go, distances = self._go, self._distances
        if self.errand.beyond:
            yield from ((at, self.errand.beyond, 2 * FEAT) for at in self.errand.squares)
        for stand in go.costs:
            for beyond in self._chart.obstacles.get(stand, ()):
                if (gain := distances.get(stand, 0) - distances.get(beyond, FAR)) > FEAT / 2:
                    yield stand, beyond, gain

    def deeds(self, hand: Iterable[Playable]) -> Iterator[Deed]:
        go = self._go
        spells = [playable for playable in hand if not playable.free]
        for stand, beyond, gain in self.obstacles():
            worth = self.pace * gain
            for kind in self._feats_for(stand, beyond):
                feat = moves.Feat(go.figure.name, kind, beyond)
                yield Deed(feat, worth * self._chance(feat), (stand,))
            for card, move, price, _ in spells:
                if card.aim == "door":
                    where = InSight(go, stand, 0, card.range)
                    yield Deed(move(edge=between(stand, beyond)), worth - price / 2, where)
                elif card.aim == "load" and beyond in go.layout.boulders:
                    yield Deed(move(beyond), worth - price / 2, (stand,))
        if go.can_act and self.left > self._keep_off:
            yield from self._jumps()
            yield from self._ways_past()
            for playable in spells:
                yield from self._short_cuts(playable)

    def _feats_for(self, stand: Square, beyond: Square) -> list[moves.FeatKind]:
        layout = self._go.layout
        if (stand, beyond) in layout.shut:
            return ["kick-door", "pick-lock"]
        if beyond in layout.boulders:
            return ["shove"]
        if (stand, beyond) not in layout.bars:
            return ["climb"]
        is_alone = sum(f.friendly for f in self._go.known.in_play) == 1
        return ["lift", "climb"] if is_alone and not self._quest.charges else ["lift"]

    def _chance(self, feat: moves.Feat) -> float:
        return skill_odds(self._go.known, self._go.figure, feats.ability_for(feat)).chance

    def _jumps(self) -> Iterator[Deed]:
        """Tried before walking, a leap or a swing that fails costs nothing but the action."""
        go, hero = self._go, self._go.figure
        wet = not go.known.face.board.water.isdisjoint(hero.square.around())
        swings = feats.can_swing(go.known, hero)
        kinds: list[moves.FeatKind] = ["swing"] if swings else ["leap"] if wet else []
        longest = hero.speed(go.known.round) // 2
        for kind in kinds:
            for direction in DIRECTIONS:
                for to in go.layout.ray(hero.square, direction, longest)[1:]:
                    gain = self.left - self._distances.get(to, FAR) - distance(hero.square, to)
                    feat = moves.Feat(hero.name, kind, to)
                    if gain > 1 and to not in go.known.face.board.water:
                        yield Deed(feat, self.pace * gain * self._chance(feat), (hero.square,))

    def _short_cuts(self, playable: Playable) -> Iterator[Deed]:
        go, here = self._go, self._go.figure.square
        match playable.card.effects:
            case [cards.Teleport()] if self.left >= _SHORT_CUT + go.steps:
                span = playable.card.range or FAR
                near = (at for at in sorted(go.layout.region(here)) if distance(at, here) <= span)
                landings = sorted(near, key=lambda at: self._distances.get(at, FAR))
                clear = (at for at in landings if go.known.is_free(at) and go.sees(here, at))
                to = next(clear, here)
                if (gain := self.left - self._distances.get(to, FAR)) >= _SHORT_CUT:
                    yield Deed(playable.move(to), self.pace * gain - playable.price, (here,))
            case [cards.Levitate(turns)] if not go.used.walked:
                if (gain := self.saved_by_flying(turns)) >= _SHORT_CUT:
                    yield Deed(playable.move(here), self.pace * gain - playable.price, (here,))
            case _:
                pass

    def saved_by_flying(self, turns: int) -> int:
        go = self._go
        if go.figure.has("flying") or self.left < _SHORT_CUT:
            return 0
        chart = chart_for(go.known, go.figure, flying=True)
        flown = chart.towards(self.errand.squares)
        stride, landing = go.figure.speed(go.known.round), go.figure.square
        for _, ahead in islice(chart.way(landing, flown), turns * stride):
            landing = ahead
        by_air = flown.get(go.figure.square, FAR) - flown.get(landing, 0)
        return self.left - self._distances.get(landing, FAR) - by_air

    def _ways_past(self) -> Iterator[Deed]:
        """For the first monster that bars the way: slip by it, shove it, or cut it down."""
        go, name, distances = self._go, self._go.figure.name, self._distances
        way = islice(self._chart.way(go.figure.square, distances), go.steps + 1)
        met = (go.known.occupant.get(ahead) for _, ahead in way)
        foe = next((figure for figure in met if figure and not figure.friendly), None)
        if foe is None:
            return
        stands = round_figure(go.layout, foe).intersection(go.costs)
        is_a_wall = self._quest.is_hopeless(foe) or bool(foe.helpless)
        for stand in sorted(stands):
            to = foe.square.shifted(*heading(stand, foe.square))
            slip, shove = moves.Feat(name, "slip", to), moves.Feat(name, "shove", foe.square)
            gain = distances.get(stand, 0) - distances.get(to, FAR)
            gain = min(gain, 2 * FEAT if is_a_wall else FEAT)
            yield Deed(slip, self.pace * gain * self._chance(slip), (stand,))
            if is_a_wall:
                yield Deed(shove, self.pace * FEAT * self._chance(shove), (stand,))
        if not self._quest.may_know(foe):
            gain = _HEWING if foe.helpless else 1
            yield Deed(moves.Attack(name, foe.name), self.pace * gain, stands)


def _toll(foe: Figure, quest: Quest) -> int:
    return _HEWING * (2 * FEAT if quest.is_hopeless(foe) else foe.hit_points)


def by_sleepers(go: Go, quest: Quest) -> frozenset[Square]:
    """Where a footstep would wake a monster that is better left asleep."""
    if go.figure.has("sneaking"):
        return frozenset()
    foes = go.known.foes_of(go.figure)
    sleepers = [foe for foe in foes if foe.has("asleep") and not quest.may_know(foe)]
    return frozenset().union(*(round_figure(go.layout, sleeper) for sleeper in sleepers))
