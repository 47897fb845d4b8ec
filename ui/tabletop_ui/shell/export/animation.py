"""A game as an animated GIF, drawn a frame at a time."""

from collections.abc import Iterator

from PySide6.QtGui import QImage

from tabletop.engine.table import Table
from tabletop.engine.values import Viewer
from tabletop_ui.shell.export.easel import Easel
from tabletop_ui.shell.export.gif import Gif
from tabletop_ui.shell.export.storyboard import storyboard

_SCALE = 2 / 3


class Animation:
    def __init__(self, table: Table, viewer: Viewer, last: int | None = None) -> None:
        self._easel = Easel(table, viewer, _SCALE)
        timeline = self._easel.timeline
        self.shots = storyboard(timeline, timeline.end if last is None else last)
        self.gif = Gif(self._easel.size.width(), self._easel.size.height())

    def frames(self) -> Iterator[tuple[bytes, int]]:
        """What `gif.add` takes."""
        self._easel.hold_camera(self.shots[-1].position)
        for shot in self.shots:
            image = self._easel.draw(shot.position, shot.tick, shot.speed)
            pixels = image.convertToFormat(QImage.Format.Format_RGBX8888)
            yield bytes(pixels.constBits()), shot.milliseconds
