"""Installed away from the checkout, the program has all its art."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_every_resource_and_draws_every_sample(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = set(wheel.namelist())
    resources = {
        path.relative_to(ROOT / "resources").as_posix()
        for path in (ROOT / "resources").rglob("*.*")
        if "__pycache__" not in path.parts
    }
    assert resources <= packed

    # PYTHONPATH comes before an editable install, so the unpacked wheel is what runs.
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    for replay in (ROOT / "replays").iterdir():
        draw = [sys.executable, "-m", "tabletop_ui", "render", replay, "--output", "out.png"]
        subprocess.run(draw, cwd=tmp_path, env=environment, check=True)
        assert (tmp_path / "out.png").stat().st_size > 100_000
