"""Four frantic hands, and a watch on what they do to the physics."""

from itertools import pairwise
from math import atan2, degrees, hypot, inf
from random import Random

from tabletop.bots.computer import play_out
from tabletop.engine.arm import THOUGHT
from tabletop.engine.motion import SECOND
from tabletop.engine.run import IDLE, Hand, Limits
from tabletop.engine.runner import Runner
from tabletop.games.drachenturm.pose import princess_in, unpack
from tabletop.games.drachenturm.shapes import turned
from tabletop.games.drachenturm.tower import DOOR_DEGREES, FLOORS, TOP, WALL
from tabletop.storage.replay import write_replay
from tests.games.drachenturm.tables import GAME, rescuing

_WALL = hypot(*WALL[0])


class Frantic:
    """Jabs at the princess or anywhere else, mashes keys, and now and then lets go."""

    limits = Limits()

    def __init__(self, rng, until=inf):
        self._rng, self._until, self._hand = rng, until, IDLE

    def hand(self, seen):
        rng, her = self._rng, princess_in(seen.pose)
        if seen.tick >= self._until - THOUGHT:
            # Only a press takes a slider back from the keys, for the finger that comes next.
            return Hand(at=her.at)
        if rng.random() < 0.15:
            near = (her.x + rng.uniform(-45, 45), her.y + rng.uniform(-45, 45))
            far = (rng.uniform(-400, 400), rng.uniform(-400, 400))
            keys = Hand(push=turned((1, 0), rng.uniform(0, 7)))
            self._hand = rng.choice([*[Hand(at=near)] * 5, Hand(at=far), Hand(hover=near), keys])
        return self._hand


class Relay:
    """One pilot until a tick, and another from then on."""

    limits = Limits()

    def __init__(self, first, tick, second):
        self._first, self._tick, self._second = first, tick, second

    def hand(self, seen):
        return (self._first if seen.tick < self._tick else self._second).hand(seen)


def frenzy(seed, seconds, after=0):
    """Computers play for a while, go frantic for so many seconds, and then try to finish.

    Returns the table, and each time that she passed through a wall or into a pillar meanwhile.
    """
    table, rng = rescuing(4), Random(seed)
    pilots, calm = {}, (after + seconds) * SECOND
    for seat in range(4):
        before, again = (GAME.pilot(table.view(), seat, "normal", rng) for _ in range(2))
        wild = Relay(before, after * SECOND, Frantic(rng, calm))
        pilots[seat] = Relay(wild, calm, again)
    runner, seen = Runner(table, pilots, rng), []
    while not runner.is_over and runner.now.tick < calm:
        seen.append(unpack(runner.now.pose))
        runner.step()
    play_out(runner)
    return table, [breach for pair in pairwise(seen) for breach in breaches(*pair)]


def frantic_minute(seed, folder):
    """The bytes that a minute of four frantic sliders adds to a replay file."""
    table, rng, path = rescuing(4), Random(seed), folder / "game.jsonl"
    write_replay(table.ledger, path)
    before = path.stat().st_size
    runner = Runner(table, {seat: Frantic(rng) for seat in range(4)}, rng)
    while runner.now.tick < 60 * SECOND and not runner.is_over:
        runner.step()
    write_replay(table.ledger, path)
    return path.stat().st_size - before


def breaches(before, after):
    was, now = before.princess, after.princess
    if was.storey != now.storey or was.sunk or now.sunk:
        return
    crossed = (hypot(*was.at) < _WALL) != (hypot(*now.at) < _WALL)
    by_the_door = abs(degrees(atan2(now.y, -now.x))) < DOOR_DEGREES / 2
    if now.storey == TOP and crossed and not by_the_door:
        yield was, now
    if any(solid.depth(now.at) > 0 for solid in FLOORS[now.storey].solids):
        yield was, now
