import pytest

from tabletop_ui.kit.keyed_scene import KeyedScene
from tabletop_ui.kit.stylesheet import set_text_size
from tabletop_ui.shell.teaching.coach import Coach
from tabletop_ui.shell.window import Window


@pytest.fixture(autouse=True)
def tips_on_and_nothing_painted(themed, monkeypatch):
    """Painting would be most of a test's time."""
    show = Window.show
    monkeypatch.setattr(Window, "show", lambda it: (it.setUpdatesEnabled(False), show(it)))
    monkeypatch.setattr(KeyedScene, "set_resolution", lambda *_: None)
    monkeypatch.setattr(Coach, "is_on_duty", True)
    yield
    set_text_size("usual")
