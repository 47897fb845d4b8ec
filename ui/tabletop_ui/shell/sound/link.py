"""The window's end of the line to the sound process. Nothing here waits for the other end."""

import atexit
import os
import sys
from contextlib import suppress
from importlib.util import find_spec

import msgspec
from PySide6.QtCore import QObject, QProcess, Signal

from tabletop_ui.shell.sound.messages import Order, Report, Status

IS_BUNDLED = hasattr(sys, "frozen")

_ARGUMENTS = ["--sound"] if IS_BUNDLED else ["-P", "-m", "tabletop_ui", "--sound"]
_REPORTS = msgspec.json.Decoder(Report)


def has_extra() -> bool:
    return find_spec("PySide6.QtMultimedia") is not None


class Link(QObject):
    reported = Signal(object)
    ended = Signal(str)
    """By itself, with the cause."""

    def __init__(self) -> None:
        super().__init__()
        self._process: QProcess | None = None

    def open(self) -> None:
        if not has_extra():
            self.reported.emit(Status(lack="extra"))
            return
        process = self._process = QProcess()
        if "QT_LOGGING_RULES" in os.environ:
            process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        else:
            # Qt and its drivers remark on each sound system that they fail to find.
            process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(lambda code: self.ended.emit(f"It ended with status {code}."))
        process.errorOccurred.connect(self._note_error)
        atexit.register(self.close)
        process.start(sys.executable, _ARGUMENTS)

    def send(self, order: Order) -> None:
        if self._process is not None and self._process.state() != QProcess.ProcessState.NotRunning:
            self._process.write(order.line())

    def close(self) -> None:
        """The process keeps nothing, so it need not be asked."""
        process, self._process = self._process, None
        atexit.unregister(self.close)
        if process is not None:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()

    def _read(self) -> None:
        while self._process is not None and self._process.canReadLine():
            # A sound driver may print lines of its own.
            with suppress(ValueError):
                self.reported.emit(_REPORTS.decode(self._process.readLine().data()))

    def _note_error(self, error: QProcess.ProcessError) -> None:
        if self._process is not None and error is QProcess.ProcessError.FailedToStart:
            self.ended.emit(self._process.errorString())
