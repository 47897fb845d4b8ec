from pathlib import Path
from tempfile import TemporaryDirectory

import pytest


@pytest.fixture
def path():
    """A library yet to be made. It is not under `tmp_path`, which no other user can reach."""
    with TemporaryDirectory() as folder:
        yield Path(folder) / "library.sqlite"
