"""No picture is stretched. `test_scales.py` runs these with displays at 100, 150 and 200%."""

import math
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from tabletop.games import GAMES
from tests.ui.positions import played_to, rests

BLURRED = 1.05
"""In the display's pixels to one of the picture's."""
SOFT_BY_DESIGN = {"light.py", "darkness.py"}


def magnification(transform):
    return math.hypot(transform.m11(), transform.m12())


@pytest.fixture
def stretches(monkeypatch):
    """The most that each source file has stretched a picture by, wherever it was painted."""
    most = {}

    def watch(draw):
        def watched(painter, *arguments):
            picture = next(each for each in arguments if isinstance(each, QPixmap | QImage))
            width = picture.deviceIndependentSize().width()
            if isinstance(arguments[0], QRect | QRectF):
                width = arguments[0].width()
            stretch = width * magnification(painter.deviceTransform()) / picture.width()
            source = Path(sys._getframe(1).f_code.co_filename).name
            most[source] = max(most.get(source, 0), stretch)
            draw(painter, *arguments)

        return watched

    for name in ("drawPixmap", "drawImage"):
        monkeypatch.setattr(QPainter, name, watch(getattr(QPainter, name)))
    return most


def move_to(user, percent):
    (display,) = (each for each in QApplication.screens() if each.name() == f"{percent}%")
    user.window.windowHandle().setScreen(display)
    user.window.move(display.geometry().topLeft() + QPoint(20, 20))
    user.settle()
    assert user.window.devicePixelRatioF() == percent / 100


def blurs(user, stretches):
    """Qt paints the board's sprites itself, so they are measured where they lie."""
    stretches.clear()
    user.window.setUpdatesEnabled(True)
    user.window.grab()
    user.window.setUpdatesEnabled(False)
    if pane := getattr(user.page, "pane", None):
        for sprite in user.scene.items():
            placing = sprite.deviceTransform(pane.view.viewportTransform())
            stretch = magnification(placing) * user.window.devicePixelRatioF() / sprite.placed.size
            kind = type(sprite.placed.drawing).__name__
            stretches[kind] = max(stretches.get(kind, 0), stretch)
    assert len(stretches) > 1
    blurred = {source for source, stretch in stretches.items() if stretch > BLURRED}
    return {source: stretches[source] for source in blurred - SOFT_BY_DESIGN}


def comes_sharp(user, stretches):
    def is_sharp():
        assert blurs(user, stretches) == {}

    user.qtbot.wait(1)
    user.qtbot.waitUntil(is_sharp)


@pytest.fixture
def user(launch, monkeypatch):
    monkeypatch.setattr("tabletop_ui.kit.theme.ZOOM_SETTLES", 0)
    user = launch((800, 620))
    user.window.setUpdatesEnabled(False)
    user.window.settings.reduced_motion = True
    move_to(user, 100)
    return user


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_sharp_after_a_move_to_a_finer_display(user, stretches, game):
    user.resume(played_to(game, rests(game)[len(rests(game)) // 8]))
    if game == "lava-dragon":
        user.press("Review")
        user.press("Inspect")
    for percent in (100, 150, 200) if game == "lava-dragon" else (100, 200):
        move_to(user, percent)
        comes_sharp(user, stretches)


def test_the_lobby_and_its_thumbnails_are_too(user, stretches):
    user.window.store.add(played_to("lava-dragon", rests("lava-dragon")[9]).ledger)
    user.window.show_lobby()
    for percent in (100, 200):
        move_to(user, percent)
        user.qtbot.waitUntil(lambda: blurs(user, stretches) == {} and "shelf.py" in stretches)


def test_a_finger_lands_where_it_seems_to(toucher):
    move_to(toucher, 150)
    toucher.press("Lava Dragon")
    toucher.press("Start the game")
    assert toucher.table.game.traits.id == "lava-dragon"
