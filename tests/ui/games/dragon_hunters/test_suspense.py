"""Nothing beside the board gives a shot or the result away before the board has shown it."""

import pytest

from tabletop_ui.kit import theme
from tests.support.tables import reopened
from tests.ui.games.dragon_hunters.clicker import make
from tests.ui.user import wind


@pytest.fixture
def kill(user, sample):
    """Ada has 8 points, and has just sent the dragon on the step that she shoots it down after."""
    line = sample.ledger.tree.line
    node = next(node for node in line if any(s.kills for s in node.state.latest_turn.shots))
    user.resume(reopened(sample, node.parent.number))
    make(user, node.move)
    wind(user.scene, 10)


def scores(user):
    return user.page.panels[0].frame.view.board.points


def newest_line(user):
    position = max(line.position for line in user.page.log.lines())
    return user.table.timeline().sentence(position).text


def test_a_kill_is_told_only_after_its_tiles_have_been_fanned_out(user, kill):
    assert (scores(user)[0], user.prompt) == (8, "The dragon is flying…")
    wind(user.scene, theme.SHOWN - 100)
    assert user.prompt == "Ada shoots at the dragon…"
    assert user.scene.placed("fan")
    assert (scores(user)[0], newest_line(user)) == (8, "Ada aimed at the red dragon from 1 square.")
    wind(user.scene, user.scene.still_in + theme.SHOWN - 100)
    assert (scores(user)[0], newest_line(user)) == (8 + 25, "Ben drew a forest tile.")
    assert user.prompt.startswith("Ben: lay your tile.")


def test_a_shot_can_be_skipped(user, kill):
    user.press("Skip")
    assert scores(user)[0] == 8 + 25
    assert user.prompt.startswith("Ben: lay your tile.")


def test_looking_back_in_the_middle_of_a_shot_holds_nothing_back(user, kill):
    user.press("Go to the start")
    assert (scores(user), user.scene.untold) == ((0, 0, 0), 0)


def test_the_final_scores_are_counted_up_before_the_winner_is_named(user, sample):
    last = sample.ledger.tree.line[-1]
    user.resume(reopened(sample, last.parent.number))
    make(user, last.move)
    totals = []
    for time in range(1, user.scene.still_in // 2, theme.FADE):
        wind(user.scene, time)
        assert "Counting the points" in user.prompt
        totals.append(sum(scores(user)))
    assert totals == sorted(totals)
    assert totals[0] < totals[-1] < 125 + 127 + 140
    user.scene.settle()
    assert (scores(user), user.prompt) == ((125, 127, 140), "Cleo wins!")
