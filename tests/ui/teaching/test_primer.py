"""How to play: its pages, and the ways in and out."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from tabletop.games import GAMES
from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.shell.lobby.boxes import Box
from tabletop_ui.shell.lobby.lobby import Lobby
from tabletop_ui.shell.lobby.new_game import NewGame
from tabletop_ui.shell.rules_page import RulesPage
from tabletop_ui.shell.teaching.gallery import Gallery
from tabletop_ui.shell.teaching.primer import Primer
from tests.ui.glass import middle
from tests.ui.tablet.audit import flaws


@pytest.fixture(autouse=True)
def no_pictures(monkeypatch):
    """`test_lessons.py` draws them."""
    monkeypatch.setattr(Gallery, "_picture", lambda *_: None)


def open_primer(user, game="lava-dragon"):
    title = GAMES[game].traits.title
    user.click(next(box for box in user.page.findChildren(Box) if box.label == title).primer)
    return user.dialog


def is_invited(user):
    return any("New to it?" in label.text() for label in user.page.findChildren(QLabel))


@pytest.mark.parametrize("text_size", ["usual", "largest"])
def test_every_page_fits_a_small_screen_and_an_upright_one(user, text_size):
    user.window.settings.text_size = text_size
    user.window.settings.save()
    for game in GAMES:
        primer = open_primer(user, game)
        for size in ((1024, 640), (800, 1280)):
            user.window.resize(*size)
            QTest.keyClick(primer, Qt.Key.Key_Home)
            corners = set()
            for lesson in PRESENTATIONS[game].teacher.lessons:
                user.settle()
                assert (primer.title.text(), primer.text.text()) == (lesson.title, lesson.text)
                assert lesson.shows in primer.gallery.accessibleName()
                assert lesson.text in primer.accessibleDescription()
                assert list(flaws(user)) == [], (lesson.title, size)
                assert primer.gallery.width() >= 400
                onward = primer.first_focus
                corners.add(onward.mapTo(primer, onward.rect().bottomRight()).toTuple())
                QTest.keyClick(primer, Qt.Key.Key_Right)
            assert len(corners) == 1, "Next moves from under the finger."
        user.press("Close")


def test_pages_turn_by_button_swipe_and_key_and_the_last_leads_to_the_set_up(user):
    primer = open_primer(user)
    assert "Back" not in user.buttons()
    user.press("Next")
    start = middle(primer.gallery)
    for travel, page in ((-150, 2), (-20, 2), (150, 1)):
        user.glass.drag(start, start + QPoint(travel, 0))
        assert primer.page == page
    user.press("Back")
    assert primer.page == 0
    user.keys("End")
    user.press("Let’s play")
    assert isinstance(user.page, NewGame)
    assert user.page.traits.id == "lava-dragon"


def test_it_leads_to_the_rules_and_back_and_closing_starts_nothing(user):
    open_primer(user)
    user.press("Full rules")
    assert isinstance(user.dialog, RulesPage)
    user.press("How to play")
    assert isinstance(user.dialog, Primer)
    user.keys("Esc")
    assert user.dialog is None
    assert isinstance(user.page, Lobby)


def test_the_set_up_invites_only_those_who_have_not_played_that_game(user):
    user.press("Lava Dragon")
    assert is_invited(user)
    form = user.page
    user.press("How to play")
    user.keys("End")
    user.press("Let’s play")
    assert user.page is form
    user.press("Start the game")
    for title, is_new in (("Lava Dragon", False), ("Drachenturm", True)):
        user.window.show_lobby()
        user.settle()
        user.press(title)
        assert is_invited(user) == is_new
