"""Secrets with no game master: private choices, peeks, and what is shown only once."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtTest import QTest

from tabletop.engine.players import Player
from tabletop.engine.values import Audience
from tabletop_ui.shell import picture
from tabletop_ui.shell.table.holding import Secret
from tests.support.toys.hands import Draw, Flash, Flashed, Hands, Mark
from tests.ui.real_time import LEFT
from tests.ui.toy_scenes import PIECE, pad


@pytest.fixture
def dealt(user):
    """Ada and Ben have a card each, and so must choose in private."""
    user.sit_down(game="hands", cards=9)
    user.press("Draw")
    user.press("Draw")
    return user.table.head.state.hands


def shown(user):
    return [each.drawing.text for each in user.window.findChildren(Secret) if each.isVisible()]


def test_each_person_in_turn_chooses_behind_the_curtain_and_then_it_stays_down(user, dealt):
    for seat in (0, 1):
        assert (user.page.viewpoint.viewer, "Mark" in user.buttons()) == (Audience.PUBLIC, False)
        user.press("Only I am looking")
        assert user.scene.frame.view.hands[seat] == dealt[seat]
        user.press("Mark")
        assert user.page.viewpoint.viewer == seat
        user.press("Draw")
    assert user.table.head.state.marks == (dealt[0][0], dealt[1][0])
    assert (user.page.viewpoint.viewer, user.prompt) == (Audience.PUBLIC, "Ada: choose.")


def test_a_secret_shows_only_while_its_spot_is_held(user, controls, dealt):
    controls.touch({0: pad(1)})
    assert shown(user) == [str(dealt[1])]
    assert user.scene.frame.view.hands == ((None,), (None,))
    controls.touch({0: pad(1), 1: pad(0)})
    controls.touch({1: pad(0)})
    assert shown(user) == [str(dealt[0])]
    controls.touch({})
    assert shown(user) == []


def test_the_board_takes_a_tap_during_a_peek(user, controls, dealt):
    controls.touch({0: pad(1)})
    controls.tap((200, 200))
    assert (len(user.scene.taps), len(shown(user))) == (1, 1)


def test_the_mouse_and_the_seats_number_peek_too(user, controls, dealt):
    controls.mouse(pad(0), LEFT)
    controls.hold_keys("2")
    assert shown(user) == [str(dealt[0]), str(dealt[1])]
    controls.mouse(pad(0))
    controls.hold_keys()
    assert shown(user) == []


def test_a_peek_ends_with_the_focus(user, controls, dealt):
    user.keys()
    controls.hold_keys("1")
    user.page.log.setFocus()
    assert shown(user) == []


def test_nobody_peeks_at_a_computers_secret(user, controls):
    user.sit_down("Ada", Player("Bob", "green", "easy"), game="hands")
    controls.touch({0: pad(1)})
    assert shown(user) == []


@pytest.mark.parametrize(("rest", "speed"), [(0, 200), (0.2, 0)])
def test_a_carried_piece_is_dropped_at_the_speed_that_it_had(user, controls, rest, speed):
    user.sit_down(game="hands")
    for step in range(11):
        controls.clock.advance(0.125)
        controls.touch({0: (PIECE[0] + 20 * step, PIECE[1])})
    controls.clock.advance(rest)
    controls.touch({})
    assert user.scene.piece.story == [pytest.approx(speed, abs=15)]


def test_a_carried_piece_is_put_back_if_the_table_changes(user, controls):
    user.sit_down(game="hands")
    controls.mouse(PIECE, LEFT)
    user.page.viewpoint.play(0, [Draw()])
    QTest.mouseRelease(user.page.pane.view.viewport(), LEFT)
    assert user.scene.piece.story == ["put back"]


@pytest.fixture
def flashed(user, monkeypatch):
    """Ada has flashed the top card, and no listed move depends on what it was."""
    monkeypatch.setattr(Hands, "legal_moves", lambda self, view: [Draw(), Flash()])
    user.sit_down(game="hands")
    user.press("Flash")
    return user.table.head.state.deck[0]


def test_what_is_fleeting_shows_as_it_happens(user, flashed):
    assert (user.scene.frame.view.flashed, user.scene.frame.news) == (
        flashed,
        [Flashed(0, flashed)],
    )
    assert "card=None" in user.page.log.accessibleDescription()


@pytest.mark.parametrize(
    "presses",
    [
        ("Step back", "Step forward"),
        ("Draw", "Step back", "Step back"),
        ("Draw", "Undo", "We all agree"),
        ("Undo", "We all agree", "Redo"),
    ],
    ids="-".join,
)
def test_no_way_back_shows_it_again(user, flashed, presses):
    for label in presses:
        user.press(label)
    assert (user.page.viewpoint.position, user.scene.frame.view.flashed) == (2, None)
    assert Flashed(0, flashed) not in user.scene.frame.news


def test_nor_does_a_thumbnail(user, flashed, monkeypatch):
    scenes = []
    monkeypatch.setattr(picture, "paint_board", lambda painter, scene, onto: scenes.append(scene))
    picture.thumbnail(user.table, QSize(8, 8))
    assert scenes[0].frame.view.flashed is None


def test_a_hidden_move_after_a_fleeting_one_does_not_stir_the_open_table(user, dealt):
    host, stirred = user.page.viewpoint.host, []
    host.play(0, [Flash()])
    before = user.table.head
    user.page.refreshed.connect(lambda: stirred.append(1))
    host.play(0, [Mark(dealt[0][0])])
    host.jump(before)
    assert stirred == []
