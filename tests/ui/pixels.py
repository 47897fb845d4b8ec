"""What a window has on the screen, and whether two pictures are the same."""

from pathlib import Path
from tempfile import mkdtemp

import pytest
from PIL import Image, ImageChops
from PySide6.QtGui import QImage

_ROUNDING = 12
"""Of 255. A stretched picture that is painted in parts may be out by this much where they meet."""


def on_screen(window):
    """As it was last painted. `grab` would paint it anew, and so hide whatever had gone stale."""
    return window.screen().grabWindow(window.winId(), 0, 0, *window.size().toTuple()).toImage()


def assert_same(found, wanted, complaint):
    found, wanted = _for_pillow(found), _for_pillow(wanted)
    assert found.size == wanted.size, complaint
    difference = ImageChops.difference(found, wanted)
    if box := difference.point(lambda level: level > _ROUNDING).getbbox():
        folder = Path(mkdtemp(prefix="dragon-table-"))
        found.save(folder / "found.png")
        wanted.save(folder / "wanted.png")
        pytest.fail(f"{complaint} They differ within {box}: see {folder}.")


def _for_pillow(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return Image.frombytes("RGB", image.size().toTuple(), image.constBits(), "raw", "BGRX")
