"""Using two displays. Qt fixes the displays as it starts, so having two takes another process."""

import json
from pathlib import Path

from tests.cli.processes import python
from tests.ui.games.dragonstrike.player import Player
from tests.ui.games.dragonstrike.tables import seat_at, small_table

ON_TWO = Path(__file__).parents[1] / "games" / "dragonstrike" / "on_two_displays.py"


def test_with_only_one_display_there_is_advice_and_no_map(user, qtbot):
    master = seat_at(Player(qtbot, user.window), small_table())
    master.pick("two displays")
    assert "extend" in master.dialog.text
    master.press("OK")
    assert (master.room.displays.window, master.secret_screens()) == (None, [])


def test_all_that_needs_two_displays(tmp_path, monkeypatch):
    size = {"y": 0, "width": 1200, "height": 760, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}
    screens = [{"name": "Laptop", "x": 0} | size, {"name": "Television", "x": 1200} | size]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    # Qt splits its platform's arguments at colons, so the path must have no drive letter.
    monkeypatch.chdir(tmp_path)
    arguments = "-q", "-p", "no:cacheprovider", "--basetemp", tmp_path / "child", ON_TWO
    ran = python("-m", "pytest", *arguments, QT_QPA_PLATFORM="offscreen:configfile=screens.json")
    assert ran.status == 0, ran.out + ran.err
