"""A folder that runs Dragon Table with no Python installed: `pyinstaller -y ui/bundle.spec`."""

import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from tabletop_ui.cli.display import start_offscreen

NAME = "dragon-table"
ROOT = Path(CONF["specpath"]).parent
ICON = Path(CONF["workpath"]) / f"{NAME}.png"
ICON_SIDE = 512
# Libraries import these if they are there, as they may be in a developer's environment.
STRAYS = ["hypothesis", "mypy", "numpy", "pkg_resources", "pytest", "setuptools"]
STRAYS += ["matplotlib", "pygame", "pyglet", "scipy", "tkinter", "yaml"]
STRAYS += [f"PySide6.Qt{name}" for name in ("DataVisualization", "OpenGLWidgets", "Test")]
# Qt's plugins for embedded boards, other toolkits and formats. Some weigh more than the games.
STRAY_PLUGINS = re.compile(r"plugins.*(eglfs|gtk3|linuxfb|minimalegl|qpdf|virtualkeyboard|vnc)")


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


def unwanted(binaries):
    """The names of the stray plugins, and of the libraries that nothing else needs."""
    paths = {Path(name).name: path for name, path, kind in binaries if kind != "SYMLINK"}
    needs = {name: {Path(n).name for n, _ in get_imports(path)} for name, path in paths.items()}

    def with_their_needs(names):
        wider = names.union(*(needs.get(name, ()) for name in names))
        return names if wider == names else with_their_needs(wider)

    strays = with_their_needs({name for name in paths if STRAY_PLUGINS.search(paths[name])})
    return strays - with_their_needs(paths.keys() - strays)


def try_out(program):
    """A module that was left out shows only when it is first needed."""
    for sample in sorted(ROOT.glob("replays/*.jsonl")):
        subprocess.run([program, "verify", sample], check=True)
        picture = ICON.with_name("trial.png")
        subprocess.run([program, "render", sample, "--output", picture], check=True)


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
left_out = unwanted(analysis.binaries)
files = [file for file in analysis.binaries + analysis.datas if Path(file[0]).name not in left_out]
folder = COLLECT(program, files, name=NAME, upx=False)
try_out(Path(folder.name) / Path(program.name).name)
if sys.platform == "linux":
    # A program there holds no icon. A launcher names this one.
    shutil.copy(ICON, folder.name)
elif sys.platform == "darwin":
    facts = {"LSBackgroundOnly": False, "NSHighResolutionCapable": True}
    if find_spec("PySide6.QtMultimedia"):
        facts["NSMicrophoneUsageDescription"] = "Blow to sail the ship. No sound is kept."
    BUNDLE(folder, name="Dragon Table.app", icon=str(ICON), info_plist=facts)
