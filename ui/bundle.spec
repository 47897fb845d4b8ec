"""A folder that runs Dragon Table with no Python installed: `pyinstaller -y ui/bundle.spec`."""

import shutil
import sys
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from tabletop_ui.cli.display import start_offscreen

NAME = "dragon-table"
ROOT = Path(CONF["specpath"]).parent
ICON = Path(CONF["workpath"]) / f"{NAME}.png"
ICON_SIDE = 512
# Libraries import these if they are there, as they may be in a developer's environment.
STRAYS = ["hypothesis", "mypy", "numpy", "pkg_resources", "pydantic", "pytest", "setuptools"]
STRAYS += ["matplotlib", "pygame", "pyglet", "scipy", "tkinter", "PySide6.QtTest"]


def draw_icon():
    """PyInstaller makes the forms that Windows and macOS want from it."""
    from PySide6.QtGui import QIcon

    start_offscreen()
    picture = QIcon(str(ROOT / "resources/tabletop_resources/art/icon.svg")).pixmap(ICON_SIDE)
    if not picture.save(str(ICON)):
        raise SystemExit(f"The icon cannot be written to {ICON}.")


def modules():
    """Some of ours are imported by name, as is SQLite's support. qtawesome brings the icons."""
    ours = (collect_submodules(package) for package in ("tabletop", "tabletop_ui"))
    return ["eventsourcing.popo", "eventsourcing.sqlite", "qtawesome", *chain(*ours)]


draw_icon()
analysis = Analysis(
    [str(ROOT / "ui/tabletop_ui/__main__.py")],
    pathex=[str(ROOT), str(ROOT / "ui"), str(ROOT / "resources")],
    # The metadata holds our version, and each library's licence.
    datas=[*collect_data_files("tabletop_resources"), *copy_metadata(NAME, recursive=True)],
    hiddenimports=modules(),
    excludes=STRAYS,
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name=NAME,
    icon=None if sys.platform == "linux" else str(ICON),
    # One program serves the terminal too. Started from an icon, it hides the console it was given.
    hide_console="hide-early" if sys.platform == "win32" else None,
    exclude_binaries=True,
    upx=False,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name=NAME, upx=False)
if sys.platform == "linux":
    # A program there holds no icon. A launcher names this one.
    shutil.copy(ICON, folder.name)
elif sys.platform == "darwin":
    facts = {"LSBackgroundOnly": False, "NSHighResolutionCapable": True}
    if find_spec("PySide6.QtMultimedia"):
        facts["NSMicrophoneUsageDescription"] = "Blow to sail the ship. No sound is kept."
    BUNDLE(folder, name="Dragon Table.app", icon=str(ICON), info_plist=facts)
