"""The command line in a process of its own."""

import os
import subprocess
import sys
from typing import NamedTuple

_DESKTOP = ("DISPLAY", "WAYLAND_", "XDG_", "QT_", "DBUS_")


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def python(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **variables):
    """It inherits no desktop, so that no test can reach a real screen."""
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(_DESKTOP)}
    ran = subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=inherited | {"PYTHONIOENCODING": "utf-8"} | variables,
        stdout=stdout,
        stderr=stderr,
        encoding="utf-8",
        timeout=60,
    )
    return Ran(ran.returncode, ran.stdout or "", ran.stderr or "")


def launch(*arguments, **settings):
    return python("-m", "tabletop_ui", *arguments, **settings)
