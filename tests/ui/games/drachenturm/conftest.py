import pytest


@pytest.fixture
def user(launch):
    """The smallest window that the layout is promised for, which is also the cheapest to paint."""
    return launch((1024, 640))
