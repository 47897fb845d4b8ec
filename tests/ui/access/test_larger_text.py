from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel

from tabletop_ui.kit.prompt import Choice
from tabletop_ui.kit.stylesheet import set_text_size
from tabletop_ui.shell.runs.run_strip import RunStrip
from tabletop_ui.shell.settings import Settings
from tests.ui.positions import phases, played_to


@pytest.fixture(autouse=True)
def usual_size_afterwards():
    yield
    set_text_size("usual")


def choose_the_largest(user):
    user.keys("Ctrl+,", "Right", "Right", "Esc")


def clipped(widget):
    labels = filter(QLabel.isVisible, widget.findChildren(QLabel))
    return [
        each.text()
        for each in labels
        if each.fontMetrics().horizontalAdvance(each.text()) > each.width()
    ]


@pytest.mark.parametrize("size", [(1024, 640), (800, 1280)])
def test_text_that_grows_at_a_table_is_not_clipped_and_is_remembered(launch, size):
    user, game = launch(size), "fluss-der-drachen"
    user.resume(played_to(game, phases(game)[-2]))
    user.page.viewpoint.seek(user.page.viewpoint.timeline.reels[-1].last)
    user.keys("W")
    strip, card = user.page.findChild(RunStrip), user.page.moves.card
    assert strip.isVisible()
    assert clipped(user.page.bar) + clipped(card) == []
    user.keys("Left")
    usual = card.lines.sizeHintForRow(2), card.findChild(QLabel).font().pixelSize()
    choose_the_largest(user)
    assert clipped(user.page.bar) + clipped(card) == []
    assert card.lines.sizeHintForRow(2) > usual[0]
    assert card.findChild(QLabel).font().pixelSize() == round(1.4 * usual[1])
    assert Settings.load().text_size == "largest"


def test_buttons_that_would_crowd_out_a_prompt_go_under_it(launch):
    user = launch((1024, 640))
    choose_the_largest(user)
    user.sit_down()
    pane = user.page.pane
    one_row = pane.prompt.height()
    choices = [Choice(label, print) for label in ("Computer plays", "Actions", "End turn")]
    pane.set_cue(replace(pane.prompt.cue, choices=choices), is_replay=False)
    assert pane.prompt.height() > one_row
    assert pane.rect().contains(pane.prompt.geometry())
    for button in pane.prompt.buttons:
        assert button.y() > one_row / 2
        assert pane.prompt.rect().contains(button.geometry())
