"""What the panels beside the board say."""

import pytest

from tabletop.engine.values import Audience
from tabletop_ui.games.dragon_hunters import scores_panel, turn_panel
from tabletop_ui.games.dragon_hunters.scene import DragonHuntersScene
from tabletop_ui.kit.presentation import Frame


@pytest.fixture
def words_on(monkeypatch, sample):
    """All that a panel of this width paints in words."""
    words, paragraph = [], turn_panel.paragraph

    def noted(runs, *rest):
        words.extend(run.text for run in runs)
        return paragraph(runs, *rest)

    def words_on(kind, board, width=328):
        frame = Frame(sample.game.view(board, Audience.PUBLIC))
        panel = kind(DragonHuntersScene(sample.players, frame))
        panel.resize(width, 200)
        words.clear()
        panel.grab()
        return words

    monkeypatch.setattr(turn_panel, "paragraph", noted)
    for panel in (scores_panel, turn_panel):
        monkeypatch.setattr(panel, "write", lambda painter, at, text, *_, **__: words.append(text))
    return words_on


def test_the_last_shot_does_not_hide_how_many_tiles_are_left(words_on, sample):
    boards = (node.state for node in sample.ledger.tree.line)
    board = next(each for each in boards if each.latest_turn.shots and not each.turn.square)
    assert f"{len(board.supply)} tiles left." in words_on(turn_panel.TurnPanel, board)


def test_no_tiles_are_counted_before_they_are_shuffled(words_on, sample):
    assert not any(words_on(turn_panel.TurnPanel, sample.history[0].state))


def test_followers_too_crowded_to_count_are_given_as_a_number(words_on, sample):
    board = sample.history[1].state
    assert words_on(scores_panel.ScoresPanel, board, 248).count("×7") == 3
    assert "×7" not in words_on(scores_panel.ScoresPanel, board)


def test_the_score_at_the_end_is_given_only_where_it_differs(words_on, sample):
    assert not any(
        "at end" in w for w in words_on(scores_panel.ScoresPanel, sample.history[1].state)
    )
    last = sample.ledger.tree.line[-2].state
    assert "140 at end" in words_on(scores_panel.ScoresPanel, last)
