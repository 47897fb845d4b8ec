"""A fixture for tests that store toy games. Import it into a test module or a conftest."""

import pytest

from tabletop.games import GAMES
from tests.support.toys import TOYS


@pytest.fixture
def registered_toys(monkeypatch: pytest.MonkeyPatch) -> None:
    """Storage and the public API find the toys by their ids, until the test ends."""
    for name, toy in TOYS.items():
        monkeypatch.setitem(GAMES, name, toy)
