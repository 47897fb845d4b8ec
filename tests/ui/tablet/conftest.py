import pytest

from tests.ui.tablet.toucher import Toucher


@pytest.fixture
def toucher(launch, qtbot):
    user = Toucher(qtbot, launch((1280, 800)).window)
    yield user
    user.glass.set({})
