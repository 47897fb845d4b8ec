"""Qt is really started, or really fails to, in a process of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.processes import launch, python

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="X11 and ELF are Linux's")

START = (
    "from tabletop_ui.cli import display; display.start_on_screen();"
    " from PySide6.QtWidgets import QApplication; print(QApplication.instance().platformName())"
)


@pytest.fixture
def dead_display():
    """A local display that no server has. Naming the protocol keeps X11 from trying TCP."""
    return next(f"unix/:{n}" for n in range(900, 999) if not Path(f"/tmp/.X{n}-lock").exists())


@pytest.fixture
def hiding(tmp_path):
    """A search path on which these libraries are found first, and cannot be loaded."""

    def hiding(*libraries):
        for library in libraries:
            (tmp_path / library).touch()
        return os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("LD_LIBRARY_PATH")]))

    return hiding


def advice(ran):
    assert (ran.status, ran.out) == (1, "")
    assert "Traceback" not in ran.err
    return ran.err


@pytest.mark.parametrize("variables", [{}, {"QT_QPA_PLATFORM": "xcb"}])
def test_with_no_display_it_says_what_works_without_one(variables):
    said = advice(launch(**variables))
    assert said.startswith("There is no display")
    assert "Every command but play and open works without one" in said


def test_a_display_where_no_server_answers_is_named(dead_display):
    said = advice(launch("play", "lava-dragon", DISPLAY=dead_display))
    assert said.startswith(f"No display answers at DISPLAY={dead_display}")
    assert "cursor" not in said


def test_an_unknown_platform_is_named_with_those_there_are():
    said = advice(launch(QT_QPA_PLATFORM="windoze"))
    assert 'QT_QPA_PLATFORM set to "windoze". Unset it' in said
    assert "offscreen" in said


def test_the_libraries_that_x11_lacks_are_named_and_not_the_one_qt_blames(hiding, dead_display):
    search = hiding("libxcb-icccm.so.4", "libxcb-keysyms.so.1")
    assert advice(launch(DISPLAY=dead_display, LD_LIBRARY_PATH=search)).splitlines() == [
        "Dragon Table cannot draw without libxcb-icccm.so.4 and libxcb-keysyms.so.1,"
        " which this system lacks.",
        "  On Debian or Ubuntu: sudo apt install libxcb-icccm4 libxcb-keysyms1",
        "  On Fedora: sudo dnf install xcb-util-wm xcb-util-keysyms",
    ]


def test_a_library_that_qt_cannot_be_imported_without_is_named(hiding, replay):
    search = hiding("libEGL.so.1", "libxcb-icccm.so.4")
    picture = replay.with_suffix(".png")
    said = advice(launch("render", replay, "--output", picture, LD_LIBRARY_PATH=search))
    assert "sudo apt install libegl1\n" in said


def test_a_library_that_we_do_not_know_is_named_in_the_loaders_words(hiding):
    said = advice(
        launch(QT_QPA_PLATFORM="offscreen", LD_LIBRARY_PATH=hiding("libgthread-2.0.so.0"))
    )
    assert said.startswith("Qt cannot be loaded: ")
    assert "libgthread-2.0.so.0" in said


@pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")
def test_a_display_that_answers_is_used(tmp_path):
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "320x240x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            ran = python(
                "-c",
                START,
                DISPLAY=f"unix/:{int(server.stdout.readline())}",
                DBUS_SESSION_BUS_ADDRESS=f"unix:path={tmp_path / 'no-bus'}",
            )
        finally:
            server.terminate()
    assert (ran.status, ran.out) == (0, "xcb\n")
