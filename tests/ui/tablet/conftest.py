import pytest

from tabletop_ui.kit.keyed_scene import KeyedScene
from tabletop_ui.shell.window import Window
from tests.ui.tablet.toucher import Toucher


@pytest.fixture
def toucher(launch, qtbot, monkeypatch):
    """Nothing is painted, which would be most of a test's time."""
    show = Window.show
    monkeypatch.setattr(Window, "show", lambda it: (it.setUpdatesEnabled(False), show(it)))
    monkeypatch.setattr(KeyedScene, "set_resolution", lambda *_: None)
    user = Toucher(qtbot, launch((1280, 800)).window)
    user.window.settings.reduced_motion = True
    yield user
    user.glass.set({})
