"""Cave cards are their owner's alone, and a hidden dragon's picture is for memory alone."""

import pytest

from tabletop.bots.computer import autoplay
from tabletop.engine.motion import Motion
from tabletop.engine.takeback import needs_agreement
from tabletop.engine.values import Audience
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.pieces import spelled
from tabletop.games.fluss_der_drachen.pose import CHANNELS, Pose
from tests.games.fluss_der_drachen.positions import ADA, BEN, CALL, GAME, holding, position
from tests.games.fluss_der_drachen.sailing import berth_at
from tests.support.tables import new_table

VIEWERS = [ADA, BEN, Audience.PUBLIC]
GIFT_FIRST = ("give", "one", "one", "two", "steal")
OTHER_PLACINGS = [
    ("one", "give", "one", "steal", "two"),
    ("two", "one", "steal", "give", "one"),
    ("steal", "two", "give", "one", "one"),
]


def moor(table, landscape):
    blower, pose = table.next_seat, Pose.at_rest(berth_at(landscape))
    table.play(blower, m.NameMooring(landscape))
    table.play(table.next_seat, m.Go())
    table.play(blower, Motion.of(CHANNELS, 0, 8, [pose, pose]))
    table.play(blower, m.BeginCall(8))
    table.play(blower, Motion.of(CHANNELS, 8, 8 + CALL, [pose, pose]))
    table.play(blower, m.FinishCall(8 + CALL))
    table.play(blower, m.Settle(8 + CALL))


def at_the_meadow(pictures):
    """Ada has placed her dragons so, and holds up the one at the meadow."""
    table = new_table(GAME)
    table.play(ADA, m.PlaceDragons(pictures))
    table.play(BEN, m.PlaceDragons(GIFT_FIRST))
    moor(table, "meadow")
    return table


def acted(pictures):
    table = at_the_meadow(pictures)
    table.play(ADA, table.legal_moves(ADA)[0])
    return table


def past(table, viewer):
    """All that the log and the timeline give."""
    timeline = table.timeline(viewer)
    sightings = [timeline.sighting(step) for step in range(1, timeline.end + 1)]
    return sightings, [timeline.view(step) for step in range(timeline.end)]


def log(table, viewer):
    timeline = table.timeline(viewer)
    return [timeline.sentence(step).text for step in range(timeline.end + 1)]


def test_a_cave_card_is_seen_by_its_owner_alone():
    state = position()
    assert GAME.view(state, BEN).caves == (None, spelled("YYG"))
    assert GAME.view(state, Audience.PUBLIC).caves == (None, None)
    drawn = e.CaveDrawn(BEN, "right", spelled("RYG"))
    seen = [GAME.observe(state, drawn, viewer) for viewer in VIEWERS]
    assert seen == [e.CardDrawn(BEN, "right"), drawn, e.CardDrawn(BEN, "right")]


def test_dragons_are_placed_in_private():
    placed, hidden = e.DragonsPlaced(ADA, GIFT_FIRST), e.DragonsHidden(ADA, again=False)
    seen = [GAME.observe(position(), placed, viewer) for viewer in VIEWERS]
    assert seen == [placed, hidden, hidden]


def test_not_even_its_owner_may_look_under_a_standing_or_a_resting_dragon():
    one = holding(position(), ADA, rested=("meadow", "autumn"))
    other = holding(position(), ADA, rested=("autumn", "meadow"))
    assert one.dragons != other.dragons
    assert GAME.view(one, ADA) == GAME.view(other, ADA)
    assert GAME.view(one, ADA).dragons is None


@pytest.mark.parametrize("viewer", VIEWERS)
def test_a_picture_shows_while_its_dragon_acts_and_no_longer(viewer):
    assert at_the_meadow(GIFT_FIRST).view(viewer).board.shown == "give"
    assert acted(GIFT_FIRST).view(viewer).board.shown is None


@pytest.mark.parametrize("viewer", VIEWERS)
@pytest.mark.parametrize("pictures", OTHER_PLACINGS)
def test_the_past_is_the_same_whatever_the_picture_was_and_whatever_it_did(viewer, pictures):
    assert past(acted(pictures), viewer) == past(acted(GIFT_FIRST), viewer)


def test_the_past_does_not_say_which_resting_dragon_went_where():
    assert e.DragonsReturned(ADA, (4, 3, 2, 1, 0)).faded() == e.DragonsHidden(ADA, again=True)


def test_the_gems_lie_open_at_the_head():
    timeline = acted(GIFT_FIRST).timeline()
    board = timeline.view(timeline.end).board
    assert (len(board.ship_card), len(board.clans[BEN].gems), board.is_veiled) == (6, 1, False)


def test_taking_back_a_move_that_hid_a_picture_needs_everyones_agreement():
    table = acted(OTHER_PLACINGS[2])
    assert table.head.move == m.Shrug()
    assert needs_agreement(table, table.head.parent)
    placing = table.ledger.tree.line[1]
    table.jump(placing)
    assert needs_agreement(table, placing.parent)


def test_the_log_tells_everything_once_the_game_is_over():
    table = acted(GIFT_FIRST)
    found = "Ada lifted the dragon at the flower meadow, and found the gift."
    assert "Ada lifted the dragon at the flower meadow." in log(table, ADA)
    assert found not in log(table, ADA)
    while table.outcome is None:
        autoplay(table, level="normal")
    assert found in log(table, Audience.PUBLIC)
    assert not table.timeline().view(3).board.is_veiled
