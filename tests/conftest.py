import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test ever sees the real user's data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DRAGON_TABLE_HOME", str(folder))
    return folder
