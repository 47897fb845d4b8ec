"""The machine's speaker and microphone, as the window sees them."""

import time
from collections.abc import Hashable, Iterable
from typing import ClassVar

from PySide6.QtCore import QObject, Signal

from tabletop_ui.kit.sounds import Effect
from tabletop_ui.shell.sound.link import Link
from tabletop_ui.shell.sound.messages import Hush, Level, Listen, Play, Report, Status


class Audio(QObject):
    """It costs nothing until it is woken."""

    changed = Signal()
    """The status has."""
    heard = Signal(float)
    """With the microphone's level, in decibels."""

    _shared: ClassVar["Audio | None"] = None

    def __init__(self, link: Link) -> None:
        super().__init__()
        self.status: Status | None = None
        """None until the sound process has said."""
        self._link = link
        self._is_awake = False
        self._listeners: set[Hashable] = set()
        link.reported.connect(self._take)
        link.ended.connect(self._note_end)

    @classmethod
    def shared(cls) -> "Audio":
        if cls._shared is None:
            cls._shared = cls(Link())
        return cls._shared

    @property
    def microphone(self) -> str | None:
        return self.status.microphone if self.status else None

    def wake(self) -> None:
        """Only the first call does anything, so a process that keeps dying is not kept starting."""
        if not self._is_awake:
            self.start_afresh()

    def revive(self) -> None:
        if self.status and self.status.lack == "process":
            self.start_afresh()

    def start_afresh(self) -> None:
        self._link.close()
        self._is_awake, self.status = True, None
        self.changed.emit()
        self._link.open()
        self._link.send(Listen(bool(self._listeners)))

    def play(self, effects: Iterable[Effect], gain: float, *, cuts_in: bool = False) -> None:
        if gain and ((played := tuple(effects)) or cuts_in):
            self._link.send(Play(played, gain, time.time(), cuts_in))

    def hush(self) -> None:
        self._link.send(Hush())

    def listen(self, listener: Hashable, is_wanted: bool) -> None:
        """The microphone is open for as long as anything wants it."""
        if is_wanted != (listener in self._listeners):
            self._listeners ^= {listener}
            self._link.send(Listen(bool(self._listeners)))

    def _take(self, report: Report) -> None:
        if isinstance(report, Level):
            self.heard.emit(report.decibels)
        else:
            self.status = report
            self.changed.emit()

    def _note_end(self, cause: str) -> None:
        if self.status is None or self.status.lack is None:
            self._take(Status(lack="process", cause=cause))
