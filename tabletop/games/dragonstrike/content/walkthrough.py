"""How far perfect luck could take a party: each key, password and twist opens up some more.

Locks, bars, boulders, water and cliffs all give way to a Feat, so only walls and seals keep heroes
out. Time, and any twist that shuts a door, are left out of account.
"""

from collections.abc import Collection, Iterable, Iterator

from tabletop.engine.words import quote
from tabletop.games.dragonstrike.content import goals
from tabletop.games.dragonstrike.content.adventure import (
    FRIENDLY,
    Adventure,
    Monster,
    QuestItem,
    Seal,
    Treasure,
    Twist,
)
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.creatures import CREATURES
from tabletop.games.dragonstrike.content.goals import Cue
from tabletop.games.dragonstrike.content.grid import Edge, Square, between

_NOT_A_GOAL = "the rules keep count of it only if it is also a goal"


class Walkthrough:
    def __init__(self, adventure: Adventure, heroes: int) -> None:
        self._face, self._plot, self._heroes = adventure.face, adventure.plot, heroes
        self._board = adventure.face.board
        self._sprung: list[Twist] = []
        self._seals = list(adventure.plot.seals)
        self._made: set[str] = set()
        self.reached = self._reach(self._face.start)
        while self._advance():
            pass

    def hindrance(self, cue: Cue) -> str | None:
        """Why the goal or cue cannot come true, if it cannot."""
        match cue:
            case goals.Recover(item):
                return self._finding(item)
            case goals.Assemble(item):
                return self._assembling(cue) if cue in self._plot.goals else _NOT_A_GOAL
            case goals.Slay(name) | goals.Rescue(name) | goals.Escort(name) | goals.Free(name):
                return self._meeting(name) or self._unfitness(cue, self._called(name)[0])
            case goals.Meet(name):
                return self._meeting(name)
            case goals.Hold(place) if place not in self._held():
                return _NOT_A_GOAL
            case goals.Enter(place) | goals.Hold(place):
                return self._getting_to(place, self._board.places[place]) if place else None
            case goals.Learn(subject):
                return self._hearing(subject)
            case goals.Speak(subject):
                doors = [at for s in self._plot.seals if s.password == subject for at in s.edge]
                if not doors:
                    return f"no sealed door has {quote(subject)} for its password"
                return self._hearing(subject) or self._getting_to("its door", doors)
            case goals.Smash(name):
                thing = next(thing for thing in self._plot.landmarks if thing.name == name)
                tool = self._finding(thing.needs) if thing.needs else None
                return self._getting_to(name, [thing.square]) or tool
            case goals.Near(square):
                return self._getting_to(str(square), [square])
            case goals.First("the goal is met"):
                return next(filter(None, map(self.hindrance, self._plot.goals)), None)
            case goals.First() | goals.Round():
                return None

    def _advance(self) -> bool:
        """Says whether anything more could be done."""
        twists = [
            t for t in self._plot.twists if t not in self._sprung and not self.hindrance(t.cue)
        ]
        self._sprung += twists
        assemblies = (goal for goal in self._plot.goals if isinstance(goal, goals.Assemble))
        made = {goal.item for goal in assemblies if not self._assembling(goal)} - self._made
        self._made |= made
        if broken := [seal for seal in self._seals if self._gives_way(seal)]:
            self._seals = [seal for seal in self._seals if seal not in broken]
            self.reached = self._reach(self._face.start)
        return bool(twists or made or broken)

    def _gives_way(self, seal: Seal) -> bool:
        has_key = bool(seal.key) and not self._finding(seal.key)
        has_word = bool(seal.password) and not self._hearing(seal.password)
        return has_key or has_word or any(seal.edge in twist.opens for twist in self._sprung)

    def _reach(self, start: Square, *, climbs: bool = True) -> set[Square]:
        barriers = {*self._board.walls} - {*self._plot.passages}
        barriers |= {seal.edge for seal in self._seals}
        if not climbs:
            barriers |= {between(*cliff) for cliff in self._board.cliffs}
        return set(spread(self._board, start, barriers, self._board.stairs))

    def _held(self) -> set[str]:
        return {goal.place for goal in self._plot.goals if isinstance(goal, goals.Hold)}

    def _monsters(self) -> list[Monster]:
        arrived = (monster for twist in self._sprung for monster in twist.monsters)
        everyone = (*self._plot.monsters, *arrived, self._plot.dragon)
        return [monster for monster in everyone if monster.fewest_heroes <= self._heroes]

    def _called(self, name: str) -> list[Monster]:
        return [monster for monster in self._monsters() if monster.called == name]

    def _meeting(self, name: str) -> str | None:
        return self._getting_to(name, [monster.square for monster in self._called(name)])

    def _hearing(self, subject: str) -> str | None:
        squares = [monster.square for monster in self._monsters() if monster.knows(subject)]
        squares += [thing.square for thing in self._plot.landmarks if thing.subject == subject]
        return self._getting_to(subject, squares)

    def _finding(self, item: str) -> str | None:
        plot = self._plot
        gifts = (*plot.gifts, *(gift for twist in self._sprung for gift in twist.gifts))
        if item in self._made or _holds(gifts, item):
            return None
        bearers = [monster for monster in self._monsters() if _holds(monster.carries.named, item)]
        if any(bearer.stance in FRIENDLY for bearer in bearers):
            return f"a captive or an ally carries {quote(item)}, and a friend is never searched"
        stashes = [s for s in (*plot.chests, *plot.caches) if _holds(s.holds.named, item)]
        return self._getting_to(item, [m.square for m in bearers] + [s.square for s in stashes])

    def _assembling(self, goal: goals.Assemble) -> str | None:
        causes = [self._finding(part) for part in goal.parts]
        if goal.place:
            causes.append(self._getting_to(goal.place, self._board.places[goal.place]))
        return next(filter(None, causes), None)

    def _getting_to(self, what: str, squares: Collection[Square]) -> str | None:
        if not squares:
            late = ", or comes only after something that cannot happen" * bool(self._plot.twists)
            return f"{quote(what)} is not on the map for every size of party{late}"
        if self.reached.isdisjoint(squares):
            barriers = "walls or sealed doors" if self._seals else "walls"
            return f"{barriers} shut {quote(what)} off from the start"
        return None

    def _unfitness(
        self, cue: goals.Slay | goals.Rescue | goals.Escort | goals.Free, monster: Monster
    ) -> str | None:
        name, creature = quote(cue.name), CREATURES[monster.kind]
        if isinstance(cue, goals.Slay):
            if monster.stance in FRIENDLY and cue in self._plot.goals:
                return f"{name} is on the heroes’ side"
            if creature.regrows and self._face.party[0] == self._heroes == 1:
                return "a troll heals as fast as a lone hero can wound it"
            return None
        if monster.stance not in FRIENDLY:
            return f"{name} is neither a captive nor an ally"
        if isinstance(cue, goals.Free):
            return None
        ways = self._reach(monster.square, climbs="flying" in creature.always)
        if isinstance(cue, goals.Escort):
            ends, where = set(self._board.places[cue.place]), f"to {quote(cue.place)}"
        else:
            ends, where = set(self._face.exits), "out"
        if ways.isdisjoint(ends):
            return f"{name} cannot climb cliffs or pass walls, and so has no way {where}"
        return None


def _holds(treasures: Iterable[Treasure], item: str) -> bool:
    return any(isinstance(treasure, QuestItem) and treasure.name == item for treasure in treasures)


def spread(
    board: Board, start: Square, barriers: set[Edge], stairs: Iterable[tuple[Square, Square]] = ()
) -> Iterator[Square]:
    """The squares that can be reached from `start`, nearest first."""
    flights = [*stairs]
    flights += [(top, foot) for foot, top in flights]
    queue, seen = [start], {start}
    for here in queue:
        yield here
        sides = [side for side in here.sides() if between(here, side) not in barriers]
        for there in (*sides, *(end for begin, end in flights if begin == here)):
            if there in board.open_squares and there not in seen:
                seen.add(there)
                queue.append(there)
