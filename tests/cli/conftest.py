import sys
from types import SimpleNamespace

import pytest

from tabletop.storage.replay import write_replay
from tabletop_ui.cli import display
from tabletop_ui.cli.main import main
from tests.cli.processes import Ran
from tests.storage.tables import short_game


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run a command in this process, in a folder of its own."""
    monkeypatch.chdir(tmp_path)
    # `render` sets this, and so it is put back afterwards.
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    # `simulate` would start a process for each core, which takes longer than a test's games.
    monkeypatch.setattr("tabletop_ui.cli.commands.cores", lambda: 1)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Ran(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def replay(tmp_path):
    path = tmp_path / "game.jsonl"
    write_replay(short_game().ledger, path)
    return path


@pytest.fixture
def windows(monkeypatch):
    """What each window would have been opened with. None is opened."""
    starts = []
    shell = SimpleNamespace(run=lambda start: starts.append(start) or 0)
    monkeypatch.setitem(sys.modules, "tabletop_ui.shell.app", shell)
    monkeypatch.setattr(display, "start_on_screen", lambda: None)
    return starts
