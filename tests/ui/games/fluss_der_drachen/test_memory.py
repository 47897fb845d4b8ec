"""What was seen once must be remembered: the screen does not give it back."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.pieces import PICTURES
from tabletop_ui.games.fluss_der_drachen.stage import SHOWN
from tabletop_ui.shell.table.holding import Secret
from tests.support.tables import new_table
from tests.ui.games.fluss_der_drachen.crew import ADA, BEN, GAME, moored, placed
from tests.ui.real_time import Controls


def looks_back(user):
    """At every past step: the log's words, and the pixels of the board and the panels."""
    viewpoint, seen = user.page.viewpoint, []
    for position in range(viewpoint.timeline.end):
        viewpoint.seek(position)
        panels = [panel.grab().toImage() for panel in (*user.page.panels, user.page.log)]
        seen.append((user.prompt, user.board_picture(), panels))
    return seen


def after_a_turn(user, picture):
    """Ada's dragon in the meadow had this picture, and she has done what it says."""
    others = list(PICTURES)
    others.remove(picture)
    table = new_table(GAME)
    table.play(ADA, m.PlaceDragons((picture, *others)))
    table.play(BEN, m.PlaceDragons(PICTURES))
    user.resume(moored(table, "meadow"))
    assert user.scene.placed(SHOWN).drawing.picture == picture
    while user.table.to_act == (ADA,):
        user.tap(user.scene.targets()[0].at)
    user.scene.settle()
    assert user.scene.placed(SHOWN) is None


@pytest.mark.parametrize("viewer", [None, ADA], ids=["the table", "its owner"])
def test_the_log_and_the_timeline_look_the_same_whatever_the_picture_was(launch, viewer):
    user, pasts = launch((1024, 640)), []
    for picture in ("one", "two", "give", "steal"):
        after_a_turn(user, picture)
        if viewer is not None:
            user.window.page.curtain.lift(viewer)
        pasts.append(looks_back(user))
    assert len(pasts[0]) > 10
    assert all(past == pasts[0] for past in pasts[1:])


def test_the_gems_are_back_in_sight_on_returning_to_the_game(user):
    after_a_turn(user, "two")
    user.page.viewpoint.seek(3)
    assert user.scene.placed(("card gem", 0)) is None
    user.press("Back to the game")
    assert user.scene.placed(("card gem", 0)) is not None


def shown_cards(user):
    secrets = [each for each in user.page.findChildren(Secret) if each.isVisible()]
    return [secret.drawing.drawing.gems for secret in secrets]


def test_a_cave_card_shows_only_while_its_spot_is_held(user):
    user.resume(placed())
    controls, before = Controls(user), user.board_picture()
    controls.touch({0: user.scene.peek_spots()[BEN].at})
    assert shown_cards(user) == [user.table.head.state.caves[BEN]]
    assert user.board_picture() == before
    controls.touch({})
    assert shown_cards(user) == []


def test_a_cave_card_shows_while_its_number_key_is_held(user):
    user.resume(placed())
    QTest.keyPress(user.page.pane.view, Qt.Key.Key_1)
    assert shown_cards(user) == [user.table.head.state.caves[ADA]]
    QTest.keyRelease(user.page.pane.view, Qt.Key.Key_1)
    assert shown_cards(user) == []


def test_a_computers_cave_card_has_no_spot(user):
    user.resume(placed(computers=[BEN]))
    assert [spot.seat for spot in user.scene.peek_spots()] == [ADA]
