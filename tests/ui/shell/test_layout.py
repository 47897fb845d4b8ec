import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox, QLineEdit, QScrollArea

from tabletop.engine.players import Player
from tabletop.games import GAMES
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.panel import Panel
from tests.ui.games.lava_dragon.climber import awaiting, table_where

SIZES = [(1024, 640), (800, 1280), (3840, 2160)]


def box(widget, window):
    return QRect(widget.mapTo(window, QPoint()), widget.size())


def assert_whole_and_large_enough(user):
    window = user.window
    scrolled = [area.widget() for area in window.findChildren(QScrollArea)]
    kinds = (Button, QComboBox, QLineEdit, Panel)
    controls = [w for kind in kinds for w in user.page.findChildren(kind) if w.isVisible()]
    assert controls
    for control in controls:
        assert min(control.width(), control.height()) >= theme.TOUCH
        assert control.parentWidget().rect().contains(control.geometry())
        if not any(area.isAncestorOf(control) for area in scrolled):
            assert window.rect().contains(box(control, window))


@pytest.mark.parametrize("size", SIZES)
def test_nothing_is_clipped_or_too_small_for_a_finger(launch, size):
    user = launch(size)
    assert_whole_and_large_enough(user)
    user.press("Lava Dragon")
    user.press("Add a player")
    user.press("Add a player")
    assert_whole_and_large_enough(user)
    user.resume(table_where(awaiting("steps"), seats=4))
    assert_whole_and_large_enough(user)
    user.press("Fit the board")
    view = user.page.pane.view
    assert view.rect().contains(view.mapFromScene(user.scene.board_rect()).boundingRect())
    assert user.window.size().toTuple() == size


@pytest.mark.parametrize("game", GAMES)
def test_a_board_survives_having_no_room_between_its_prompts(user, game):
    user.sit_down(Player("Ada", "blue"), Player("Ben", "green", edge="top"), game=game)
    user.page.pane.resize(300, 90)
    user.page.pane.grab()
    assert not user.page.pane.view.in_sight.isEmpty()


def luminance(colour):
    channels = QColor(colour).getRgbF()[:3]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize(
    ("ink", "paper"),
    [
        *((ink, theme.RAISED) for ink in (theme.TEXT, theme.QUIET, theme.TROUBLE, theme.SECRET)),
        *((livery.colour, theme.PANEL) for livery in theme.LIVERIES.values()),
        *((theme.INK, paper) for paper in (theme.PARCHMENT, theme.LEGAL, theme.TROUBLE)),
        (theme.ON_EMBER, theme.EMBER_DARK),
    ],
)
def test_text_has_a_contrast_of_at_least_four_and_a_half(ink, paper):
    darker, lighter = sorted(map(luminance, (ink, paper)))
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5
