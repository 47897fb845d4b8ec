"""Each way that a damaged record could leave the game is noticed."""

from functools import reduce

import pytest
from msgspec.structs import replace

from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen.pieces import LANDSCAPES, spelled
from tabletop.games.fluss_der_drachen.pose import Berth
from tests.games.fluss_der_drachen.positions import ADA, BEN, GAME, holding, position, racing


def folded(*events, state=None):
    return reduce(GAME.evolve, events, state or position())


DAMAGED = {
    "more than 12 gems": holding(position(), ADA, "R" * 11),
    "not been refilled": folded(e.GemsTaken(ADA, ("red",))),
    "not from its stack": folded(e.CaveDrawn(ADA, "left", spelled("RRR"))),
    "dealt twice": folded(e.CaveDrawn(ADA, "left", spelled("YYG"))),
    "only the winner": folded(e.Crowned(ADA)),
    "not the five": folded(e.DragonsPlaced(ADA, ("two",) * 5), state=position(blower=BEN)),
    "not where it is seen": replace(
        position(), dragons=holding(position(), ADA, rested=["meadow"]).dragons
    ),
    "dry land": folded(e.ShipRested(0, Berth(3170, 400, 0), None)),
    "no mooring named": folded(e.RaceStarted(BEN)),
    "no mooring with one": folded(e.DragonShown(ADA, "meadow", "one")),
    "no mooring to name": holding(position(), ADA, rested=LANDSCAPES),
    "before all five": folded(e.AllResting(ADA)),
    "not rolling": folded(e.DieLanded(BEN, 0, "water", 7), state=racing(position(), "meadow")),
    "lifted when none": folded(e.DragonShown(ADA, "meadow", "one"), e.AllResting(ADA)),
}


def test_an_ordinary_position_has_no_fault():
    assert list(GAME.faults(position(4))) == []


@pytest.mark.parametrize("fault", DAMAGED)
def test_damage_is_named(fault):
    assert fault in " ".join(GAME.faults(DAMAGED[fault]))


@pytest.mark.parametrize(
    "event",
    [
        e.DieThrown(BEN, 0),
        e.GemsTaken(ADA, spelled("GG")),
        e.GemStolen(ADA, "red", BEN),
        e.GemGiven(ADA, "red", 5),
        e.DragonsReturned(ADA, (0, 1, 2, 3, 4)),
    ],
)
def test_an_event_that_cannot_have_happened_does_not_fold(event):
    with pytest.raises((LookupError, ValueError)):
        folded(event)
