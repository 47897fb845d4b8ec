"""Taps and presses at random, on both sides of the curtain, break nothing."""

from random import Random

import pytest

from tabletop.engine.values import MASTER
from tabletop.games.dragonstrike import moves
from tests.games.dragonstrike.scenes import GAME, HOUSE, at

SECRETS = (
    "[troll at A4]; ask The key: Under the mat.; [teraptus at D2]; [chest at B3]; holds: random;"
    "[trap at B4]; [lock at F2 east]; [passage at B1 east]"
)
SPARED = ("Games", "Menu", "Rules", "Viewing", "Hide", "Rematch", "Export", "Play", "Hold to peek")


@pytest.mark.parametrize(("is_secret", "seed"), [(False, 1), (True, 2)])
def test_a_monkey_raises_nothing(start, is_secret, seed):
    overrules = moves.AddMonster("darkfyre", at("K5")), moves.SetHitPoints("Wizard", 30)
    monkey, rng = start("wizard A1", SECRETS, HOUSE, *overrules), Random(seed)
    monkey.window.setUpdatesEnabled(True)
    records = len(monkey.table.ledger.records)
    for _ in range(80):
        if is_secret:
            monkey.room.curtain.lift(MASTER)
            monkey.settle()
        pane, whim = monkey.page.pane, rng.random()
        buttons = [
            button
            for label, button in monkey.buttons().items()
            if button.isEnabled() and not (label in SPARED or label.startswith("Viewing"))
        ]
        near = [button for button in buttons if pane.isAncestorOf(button)]
        targets = [target.at for target in monkey.scene.targets() if monkey.can_see(target.at)]
        if monkey.dialog or whim < 0.05:
            monkey.click(rng.choice(buttons))
        elif whim < 0.25 and pane.prompt.buttons:
            monkey.click(rng.choice(pane.prompt.buttons))
        elif whim < 0.6 or not targets:
            monkey.click(rng.choice(near))
        else:
            point = rng.choice(targets)
            for _ in range(rng.choice((1, 2))):
                monkey.click(pane.view.viewport(), pane.view.mapFromScene(*point))
        assert list(GAME.faults(monkey.table.head.state)) == []
    assert len(monkey.table.ledger.records) > records + 5
