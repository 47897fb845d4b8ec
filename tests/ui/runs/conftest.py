import pytest

from tabletop_ui.kit import theme
from tests.support.toys.toss import Flight
from tests.ui import toy_scenes
from tests.ui.real_time import Controls


@pytest.fixture
def user(launch, monkeypatch):
    user = launch(theme.SMALLEST_WINDOW)
    toy_scenes.register(monkeypatch)
    return user


@pytest.fixture
def controls(user):
    return Controls(user)


@pytest.fixture
def throw(user, controls):
    """Seats the players, and has the first throw the ball. The countdown is still to come."""

    def throw(*players):
        user.sit_down(*players, game="toss")
        user.press("Throw")

    return throw


@pytest.fixture
def given(monkeypatch):
    """The hands that the physics is given, step by step."""
    steps, step = [], Flight.step

    def noting(self, tick, view, hands):
        steps.append(hands)
        return step(self, tick, view, hands)

    monkeypatch.setattr(Flight, "step", noting)
    return steps
