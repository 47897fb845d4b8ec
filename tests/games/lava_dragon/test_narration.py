"""Each event as a sentence."""

from typing import get_args

import pytest

from tabletop.engine.values import Sentence, TurnBegan
from tabletop.games.lava_dragon import events
from tabletop.games.lava_dragon.state import Duty
from tests.games.lava_dragon.positions import ADA, BEN, CY, GAME, steps

NAMES = ("Ada", "Ben", "Cy")
BY_BEN = {
    TurnBegan(BEN, 2): "Ben has the die.",
    events.DieRolled(BEN, 0, "orange"): "Ben rolled orange.",
    events.DieRolled(BEN, 4, "brown"): "Ben rolled the rope.",
    events.DieRolled(BEN, 1, None): "Ben rolled a plain face.",
    events.SquareAdded(BEN, 1): "Ben added a square to the die.",
    events.DutiesGiven(BEN, (Duty(BEN, "lava"), steps(BEN, 1))): "Ben got 1 step.",
    events.DutiesGiven(ADA, (steps(BEN, 4),)): "Ben got 4 steps.",
    events.DutiesGiven(
        BEN, (steps(BEN, 2), steps(CY, 1), steps(ADA, 1))
    ): "Ben got 2 steps; Cy and Ada got 1 step each.",
    events.LavaLifted(BEN, "e8"): "Ben picked up the lava on e8.",
    events.LavaDropped(BEN, "e8", "c3"): "Ben moved lava from e8 to c3.",
    events.KnightKnockedOff(BEN, CY, "h1"): "Ben knocked Cy down to h1.",
    events.RopeClimbed(BEN, "b6"): "Ben climbed the rope to b6.",
    events.RopeDeclined(BEN): "Ben did not use the rope.",
    events.KnightStepped(BEN, "g8"): "Ben stepped to g8.",
    events.KnightStayed(BEN): "Ben stayed put.",
    events.KnightBlocked(BEN): "Ben had nowhere to step.",
    events.DragonSummoned(BEN): "Ben summoned the dragon and flew away!",
}


@pytest.mark.parametrize(("event", "text"), BY_BEN.items(), ids=list(BY_BEN.values()))
def test_an_event_is_one_sentence_about_its_seat(event, text):
    assert GAME.narrate(event, NAMES) == Sentence(text, BEN)


def test_every_kind_of_event_has_an_example():
    assert set(map(type, BY_BEN)) == set(get_args(events.Event))


def test_a_roll_that_earns_no_step_is_about_nobody():
    assert GAME.narrate(events.DutiesGiven(BEN, ()), NAMES) == Sentence("Nobody got a step.")
