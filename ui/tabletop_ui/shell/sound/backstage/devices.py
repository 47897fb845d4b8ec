"""The speaker and the microphone. This alone imports QtMultimedia, which is optional."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QIODevice
from PySide6.QtMultimedia import (  # type: ignore[import-not-found, unused-ignore]
    QAudioDevice,
    QAudioFormat,
    QAudioSink,
    QAudioSource,
    QMediaDevices,
)

from tabletop_ui.shell.sound.backstage.studio import BUFFERED
from tabletop_ui.shell.sound.backstage.synth import RATE
from tabletop_ui.shell.sound.messages import Status

_BYTES = 2


class _Stream:
    def __init__(self, stream: QAudioSink | QAudioSource, seconds: float) -> None:
        stream.setBufferSize(round(seconds * RATE) * _BYTES)
        self._stream = stream
        # Whatever its signature says, it gives None for a device that will not open.
        self._pipe: QIODevice | None = stream.start()

    @property
    def is_broken(self) -> bool:
        # By name, since the enum is `QAudio`'s in some calls and `QtAudio`'s in others.
        return self._pipe is None or self._stream.state().name == "StoppedState"

    def close(self) -> None:
        self._stream.reset()


class _Speaker(_Stream):
    def __init__(self) -> None:
        self._sink = QAudioSink(QMediaDevices.defaultAudioOutput(), _format())
        super().__init__(self._sink, BUFFERED)

    def fill(self, take: Callable[[int], bytes]) -> None:
        if self._pipe is not None and (room := self._sink.bytesFree() // _BYTES):
            self._pipe.write(take(room))


class _Microphone(_Stream):
    def __init__(self) -> None:
        super().__init__(QAudioSource(QMediaDevices.defaultAudioInput(), _format()), BUFFERED)

    def read(self) -> bytes:
        return b"" if self._pipe is None else bytes(self._pipe.readAll().data())


class QtDevices:
    def __init__(self) -> None:
        # Qt follows devices as they come and go only while one of these is listened to.
        self._watcher = QMediaDevices()
        self._watcher.audioOutputsChanged.connect(self._note_devices)
        self._watcher.audioInputsChanged.connect(self._note_devices)
        self._note_devices()

    def look(self) -> Status:
        QCoreApplication.processEvents()
        return self._status

    def open_speaker(self) -> _Speaker:
        return _Speaker()

    def open_microphone(self) -> _Microphone:
        return _Microphone()

    def _note_devices(self) -> None:
        speaker, microphone = QMediaDevices.defaultAudioOutput(), QMediaDevices.defaultAudioInput()
        self._status = Status(_name(speaker), _name(microphone))


def _name(device: QAudioDevice) -> str | None:
    return None if device.isNull() else str(device.description())


def _format() -> QAudioFormat:
    wanted = QAudioFormat()
    wanted.setSampleRate(RATE)
    wanted.setChannelCount(1)
    wanted.setSampleFormat(QAudioFormat.SampleFormat.Int16)
    return wanted
