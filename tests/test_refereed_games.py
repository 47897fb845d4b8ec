"""Games that another engine refereed, replayed through our rules with the same draws.

`REFEREED_GAMES` names a file with one game a line, as docs/dragon-hunters.md describes.
"""

import json
import os
from collections import deque
from pathlib import Path

import pytest

from tabletop.engine.chance import Chance
from tabletop.engine.values import TurnBegan
from tabletop.games.dragon_hunters import rules
from tabletop.games.dragon_hunters.base.events import (
    Passed,
    TileDiscarded,
    TileDrawn,
)
from tabletop.games.dragon_hunters.base.moves import LayTile, Pass, PlaceFollower
from tabletop.games.dragon_hunters.base.supply import whole_supply
from tabletop.games.dragon_hunters.game import DragonHunters
from tabletop.games.dragon_hunters.grid import Spot, Square
from tabletop.games.dragon_hunters.princess.events import DragonStepped
from tabletop.games.dragon_hunters.princess.moves import (
    MoveFairy,
    SendKnightHome,
    StepDragon,
    UsePortal,
)

GAME = DragonHunters()


def refereed_games():
    if not (path := os.environ.get("REFEREED_GAMES")):
        return [pytest.param(None, marks=pytest.mark.skip(reason="REFEREED_GAMES is not set"))]
    lines = Path(path).read_text(encoding="utf-8-sig").splitlines()
    games = [pytest.param(line, id=f"line-{n}") for n, line in enumerate(lines, 1) if line.strip()]
    assert games, f"{path} holds no games."
    return games


class ScriptedDraws(Chance):
    """Gives the place in the supply of each tile that the refereed game drew."""

    def __init__(self, supply, draws):
        self.supply, self.draws = sorted(supply), deque(draws)

    def below(self, stream, limit):
        assert (stream, limit) == ("supply", len(self.supply))
        index = self.supply.index(self.draws.popleft())
        del self.supply[index]
        return index


class Replay:
    """Our side of one game. What the rules did unasked waits in `unchecked`, with its state."""

    def __init__(self, record):
        options = GAME.traits.settle({"dragon": record["expansion"], "hunters": False})
        box = GAME.load(options)
        draws = [tile for turn in record["turns"] for tile in (*turn["discarded"], turn["tile"])]
        supply = whole_supply(rules.hooks_for(box).tile_sets)
        self.chance = ScriptedDraws(supply, [*draws, *record.get("discarded_last", ())])
        self.state = GAME.initial(record["players"], options, box)
        self.unchecked = deque()
        self._fold(GAME.start(self.state, self.chance))

    def moves(self, seat):
        """Nothing may have happened that the referee has not yet confirmed."""
        assert not self.unchecked
        assert GAME.to_act(self.state) == (seat,)
        return GAME.legal_moves(GAME.view(self.state, seat))

    def play(self, seat, move):
        assert move in self.moves(seat)
        self._fold(GAME.decide(self.state, seat, move, self.chance))

    def expect(self, kind):
        event, state = self.unchecked.popleft()
        assert isinstance(event, kind)
        return event, state

    def _fold(self, events):
        for event in events:
            self.state = GAME.evolve(self.state, event)
            if isinstance(event, TurnBegan | TileDiscarded | TileDrawn | Passed | DragonStepped):
                self.unchecked.append((event, self.state))


def action_move(turn):
    if turn["action"] is None:
        return Pass()
    what, x, y, segment = turn["action"]
    place = PlaceFollower if [x, y] == turn["at"] else UsePortal
    kind = {"follower": place, "fairy": MoveFairy, "princess": SendKnightHome}[what]
    return kind(Spot(Square(x, y), segment))


def check_draw(ours, turn):
    assert ours.expect(TurnBegan)[0].seat == turn["player"]
    for tile in turn["discarded"]:
        assert ours.expect(TileDiscarded)[0].tile == tile
    drawn, state = ours.expect(TileDrawn)
    assert drawn.tile == turn["tile"]
    assert list(state.points) == turn["scores_before"]


def check_laying(ours, turn):
    seat = turn["player"]
    assert len({move.square for move in ours.moves(seat)}) == turn["legal_cells"]
    ours.play(seat, LayTile(Square(*turn["at"]), turn["turns"]))


def check_action(ours, turn):
    seat = turn["player"]
    if turn["options"]:
        assert len(ours.moves(seat)) - 1 == turn["options"]
        ours.play(seat, action_move(turn))
    if turn["action"] is None:
        ours.expect(Passed)


def check_flight(ours, turn):
    for seat, x, y, legal in turn["dragon"]:
        if legal > 1:
            assert len(ours.moves(seat)) == legal
            ours.play(seat, StepDragon(Square(x, y)))
        step, _ = ours.expect(DragonStepped)
        assert (step.seat, step.to, step.forced) == (seat, (x, y), legal == 1)


@pytest.mark.parametrize("line", refereed_games())
def test_our_rules_agree_with_the_referee(line):
    record = json.loads(line)
    ours = Replay(record)
    for turn in record["turns"]:
        for check in (check_draw, check_laying, check_action, check_flight):
            check(ours, turn)
    if last := record.get("discarded_last"):
        ours.expect(TurnBegan)
        assert [ours.expect(TileDiscarded)[0].tile for _ in last] == last
    final = record["final"]
    assert not ours.unchecked
    assert not ours.chance.draws
    assert list(ours.state.points) == final
    best = tuple(seat for seat, points in enumerate(final) if points == max(final))
    assert GAME.outcome(ours.state).winners == best
