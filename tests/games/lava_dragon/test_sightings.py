"""Reaching the summit, which is d4, d5, e4 and e5, is a key moment."""

import msgspec
import pytest

from tabletop.games.lava_dragon.events import KnightStepped, RopeClimbed
from tests.games.lava_dragon.positions import ADA, GAME, position


def seen(start, event):
    return GAME.observe(position(f"{start} h1"), event, ADA)


@pytest.mark.parametrize(
    ("start", "event", "words", "kind"),
    [
        ("d6", KnightStepped(ADA, "d5"), "Ada reached the summit, at d5!", "climb"),
        ("d6", RopeClimbed(ADA, "d5"), "Ada climbed the rope to the summit, at d5!", "climb"),
        ("d5", KnightStepped(ADA, "e5"), "Ada stepped to e5.", None),
        ("c6", KnightStepped(ADA, "d6"), "Ada stepped to d6.", None),
    ],
)
def test_only_arriving_on_the_summit_is_a_key_moment(start, event, words, kind):
    sighting = seen(start, event)
    assert (GAME.narrate(sighting, ("Ada", "Ben")).text, sighting.highlight()) == (words, kind)


@pytest.mark.parametrize("event", [KnightStepped(ADA, "d5"), RopeClimbed(ADA, "d5")])
def test_it_is_written_out_as_the_event_that_it_stands_for(event):
    assert msgspec.json.encode(seen("d6", event)) == msgspec.json.encode(event)
