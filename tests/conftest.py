import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.register_profile("soak", settings.get_profile("seeded"), max_examples=400)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a played-out game, or else a file, go to the same process."""
    for item in items:
        setup = getattr(item, "callspec", None) and item.callspec.params.get("setup")
        group = setup.game.traits.id if hasattr(setup, "game") else item.nodeid.partition("::")[0]
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test ever sees the real user's data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DRAGON_TABLE_HOME", str(folder))
    return folder
