"""The log's sentences, in full and as they stand while the game is on."""

import pytest

from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen.pieces import spelled
from tests.games.fluss_der_drachen.positions import ADA, BEN, GAME

ACTED = "Ada did as the picture said."


def said(sighting):
    return GAME.narrate(sighting, ["Ada", "Ben"]).text


@pytest.mark.parametrize(
    ("event", "in_full", "faded"),
    [
        (e.GemsTaken(ADA, spelled("RR")), "Ada took two red gems.", ACTED),
        (e.GemGiven(ADA, "blue", BEN), "Ada gave Ben a blue gem.", ACTED),
        (e.GemStolen(ADA, "green", BEN), "Ada stole a green gem from Ben.", ACTED),
        (e.NothingDone(ADA), "Ada could do nothing, for want of a gem.", ACTED),
        (
            e.GemsDrawn(spelled("BRB")),
            "The chest gave a red gem and two blue gems for the ship card.",
            "The ship card was made ready.",
        ),
        (
            e.DragonsPlaced(BEN, ("two", "one", "give", "one", "steal")),
            "Ben hid the two gems at the flower meadow, the single gem at the autumn forest, the"
            " gift at the mountains, the single gem at the dark forest and the thief at the"
            " steppe.",
            "Ben put a dragon on each landscape.",
        ),
    ],
)
def test_what_would_spell_out_a_picture_fades(event, in_full, faded):
    assert (said(event), said(event.faded())) == (in_full, faded)


def test_a_race_is_told_in_full():
    race = [e.DieLanded(BEN, 0, "water", BEN), e.Stopped(BEN, 0), e.Moored(ADA, 0, "steppe")]
    assert [said(event.faded()) for event in race] == [
        "Ben rolled water.",
        "Ben called Stop!",
        "Ada moored at the steppe. Ratzfatz!",
    ]
