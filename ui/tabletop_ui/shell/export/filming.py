"""Making an animation while the window stays awake, with its progress and a way to give up."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from tabletop.engine.errors import TabletopError
from tabletop.storage.atomic import write_whole
from tabletop_ui.shell.dialogs import Question
from tabletop_ui.shell.export.animation import Animation

_LOOK_AGAIN = 4


class Filming(Question):
    """It draws one frame at each turn of the event loop, while another thread packs the last."""

    failed = Signal(str)

    def __init__(self, parent: QWidget, animation: Animation, path: Path) -> None:
        text = "Nothing is written until it is finished."
        super().__init__(parent, "Making the animation", text, None, "Cancel")
        self._animation, self._path = animation, path
        self._frames = animation.frames()
        self._drawn: tuple[bytes, int] | None = None
        self._packer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="gif")
        self._packing: Future[None] | None = None
        self.progress = QProgressBar(maximum=len(animation.shots), value=0, textVisible=False)
        self.progress.setAccessibleName("Progress")
        self.column.insertWidget(2, self.progress)
        self._timer = QTimer(self, singleShot=True, interval=_LOOK_AGAIN)
        self._timer.timeout.connect(self._go_on)
        self._timer.start()

    def done(self, result: int) -> None:
        self._timer.stop()
        self._packer.shutdown(wait=False)
        super().done(result)

    def _go_on(self) -> None:
        self._drawn = self._drawn or next(self._frames, None)
        if self._packing is not None:
            if not self._packing.done():
                self._timer.start()
                return
            self._packing.result()
            self.progress.setValue(self.progress.value() + 1)
        if self._drawn is None:
            self._write()
            return
        self._packing, self._drawn = (
            self._packer.submit(self._animation.gif.add, *self._drawn),
            None,
        )
        self._timer.start()

    def _write(self) -> None:
        try:
            write_whole(self._path, self._animation.gif.finish())
        except TabletopError as error:
            self.reject()
            self.failed.emit(str(error))
        else:
            self.accept()
