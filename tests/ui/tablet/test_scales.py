"""Displays of several scales. Qt fixes them as it starts, so this takes another process."""

import json
from pathlib import Path

from tests.cli.processes import python


def display(percent, x):
    size = {"width": 14 * percent, "height": 9 * percent, "logicalDpi": 96 * percent // 100}
    return {"name": f"{percent}%", "x": x, "y": 0, "logicalBaseDpi": 96, "dpr": 1} | size


def test_all_that_needs_a_fine_display(tmp_path, monkeypatch):
    screens = [display(100, 0), display(150, 1400), display(200, 3500)]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    # Qt splits its platform's arguments at colons, so the path must have no drive letter.
    monkeypatch.chdir(tmp_path)
    tests = Path(__file__).with_name("on_fine_displays.py")
    arguments = "-q", "-p", "no:cacheprovider", "--basetemp", tmp_path / "child", tests
    ran = python("-m", "pytest", *arguments, QT_QPA_PLATFORM="offscreen:configfile=screens.json")
    assert ran.status == 0, ran.out + ran.err
