"""Making an animation in another process, with its progress and a way to give up."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from tabletop.bots.processes import Workers, give_way
from tabletop.engine.errors import TabletopError
from tabletop.engine.table import Table
from tabletop.engine.values import Viewer
from tabletop.review.snapshot import Snapshot
from tabletop.storage.atomic import write_whole
from tabletop_ui.shell.dialogs import Question

_LOOK_AGAIN = 50


class _Progress(NamedTuple):
    done: int
    frames: int
    gif: bytes = b""


class Filming(Question):
    """It shows the line as it stood when it began, whatever is played meanwhile."""

    failed = Signal(str)

    def __init__(self, parent: QWidget, table: Table, viewer: Viewer, path: Path) -> None:
        text = "Nothing is written until it is finished."
        super().__init__(parent, "Making the animation", text, None, "Cancel")
        self._path, self._heard = path, [_Progress(0, 1)]
        self._worker = Workers()
        film = partial(_film, Snapshot.of(table), viewer)
        self._filming = self._worker.stream(film, self._heard.append)
        # A sheet that goes with its room is never `done`.
        self.destroyed.connect(partial(_stop, self._worker))
        self.progress = QProgressBar(maximum=1, value=0, textVisible=False)
        self.progress.setAccessibleName("Progress")
        self.column.insertWidget(2, self.progress)
        self._timer = QTimer(self, interval=_LOOK_AGAIN)
        self._timer.timeout.connect(self._look)
        self._timer.start()

    def done(self, result: int) -> None:
        self._timer.stop()
        self._worker.close()
        super().done(result)

    def _look(self) -> None:
        is_over, latest = self._filming.done(), self._heard[-1]
        self.progress.setMaximum(latest.frames)
        self.progress.setValue(latest.done)
        if not is_over:
            return
        try:
            self._filming.result()
            write_whole(self._path, latest.gif)
        except Exception as error:
            self.reject()
            if not isinstance(error, TabletopError):
                raise
            self.failed.emit(str(error))
        else:
            self.accept()


def _stop(worker: Workers, *_: object) -> None:
    worker.close()


def _film(snapshot: Snapshot, viewer: Viewer) -> Iterator[_Progress]:
    """In the other process. It starts Qt as the window did, and so has the same fonts."""
    # Only that process needs Pillow.
    from tabletop_ui.shell.export.animation import Animation

    give_way()
    # Or macOS would give it an icon in the dock, though it opens no window.
    os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = "1"
    animation = Animation(snapshot.table(), viewer)
    frames = len(animation.shots)
    for done, frame in enumerate(animation.frames(), 1):
        animation.gif.add(*frame)
        yield _Progress(done, frames)
    yield _Progress(frames, frames, animation.gif.finish())
