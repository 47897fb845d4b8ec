"""What the sound process does: it plays what it is told to, and listens when it is asked to."""

from collections.abc import Callable, Sequence
from typing import Protocol

from msgspec.structs import replace

from tabletop_ui.kit.sounds import Sound
from tabletop_ui.shell.sound.backstage.ear import Ear
from tabletop_ui.shell.sound.backstage.mixer import Mixer
from tabletop_ui.shell.sound.backstage.recipes import RECIPES, synthesise
from tabletop_ui.shell.sound.messages import Hush, Level, Listen, Order, Play, Report, Status

BUFFERED = 0.08
"""The seconds of sound that are handed to the speaker ahead of time."""
LINGER = 5.0
"""How long a silent speaker stays open. Some swallow the first sound after they are opened."""
TOO_LATE = 0.3

_BUSY, _IDLE = 0.01, 1.0
"""The seconds between turns."""


class Stream(Protocol):
    """Of 16-bit samples in one channel, at the synthesiser's rate."""

    @property
    def is_broken(self) -> bool: ...

    def close(self) -> None: ...


class Speaker(Stream, Protocol):
    def fill(self, take: Callable[[int], bytes], /) -> None:
        """With as many samples as there is room for."""


class Microphone(Stream, Protocol):
    def read(self) -> bytes: ...


class Devices(Protocol):
    def look(self) -> Status: ...

    def open_speaker(self) -> Speaker: ...

    def open_microphone(self) -> Microphone: ...


class Studio:
    def __init__(self, devices: Devices, report: Callable[[Report], object]) -> None:
        self._devices, self._report = devices, report
        self._waves: dict[Sound, Sequence[float]] = {}
        self._mixer, self._ear = Mixer(), Ear()
        self._speaker: Speaker | None = None
        self._microphone: Microphone | None = None
        self._is_listening = False
        self._last_sounded = 0.0
        self._status = devices.look()
        report(self._status)

    def obey(self, order: Order, now: float) -> None:
        match order:
            case Play():
                self._play(order, late=now - order.sent)
            case Hush():
                self._mixer.hush()
            case Listen(is_wanted):
                self._is_listening = is_wanted

    def turn(self, now: float) -> float:
        """Do what is due, and say how many seconds may pass before the next turn."""
        self._follow_devices()
        self._sound(now)
        self._listen()
        if self._microphone or not self._mixer.is_silent:
            return _BUSY
        unmade = next((sound for sound in RECIPES if sound not in self._waves), None)
        if unmade is None or self._status.speaker is None:
            return _IDLE
        self._wave(unmade)
        return 0

    def close(self) -> None:
        self._close_speaker()
        self._close_microphone()

    def _play(self, order: Play, late: float) -> None:
        if order.cuts_in:
            self._mixer.drop_waiting()
        for sound, at in order.effects if self._status.speaker is not None else ():
            due = at / 1000 - late
            if due > -TOO_LATE:
                self._mixer.add(self._wave(sound), order.gain, max(0, due - BUFFERED / 2))

    def _wave(self, sound: Sound) -> Sequence[float]:
        if sound not in self._waves:
            self._waves[sound] = synthesise(sound)
        return self._waves[sound]

    def _follow_devices(self) -> None:
        """A system may move an open stream to any device at all, so a change closes it."""
        was, status = self._status, self._devices.look()
        if status.speaker != was.speaker:
            self._close_speaker()
        if status.microphone != was.microphone:
            self._close_microphone()
            # Whether the new one is wanted is for the window to say.
            self._is_listening = False
        self._note(replace(status, is_refused=was.is_refused and status.speaker == was.speaker))

    def _note(self, status: Status) -> None:
        if status != self._status:
            self._status = status
            self._report(status)

    def _sound(self, now: float) -> None:
        if self._mixer.is_silent:
            if now - self._last_sounded > LINGER:
                self._close_speaker()
            return
        self._last_sounded = now
        if self._speaker is None:
            self._speaker = self._devices.open_speaker()
            self._note(replace(self._status, is_refused=self._speaker.is_broken))
        if self._speaker.is_broken:
            self._close_speaker()
        else:
            self._speaker.fill(self._mixer.take)

    def _listen(self) -> None:
        if not self._is_listening or self._status.microphone is None:
            self._close_microphone()
            return
        self._microphone = self._microphone or self._devices.open_microphone()
        if self._microphone.is_broken:
            # The window hears no levels, and so gives it up.
            self._is_listening = False
            self._close_microphone()
        else:
            for decibels in self._ear.levels(self._microphone.read()):
                self._report(Level(decibels))

    def _close_speaker(self) -> None:
        if self._speaker is not None:
            self._speaker.close()
        self._speaker, self._mixer = None, Mixer()

    def _close_microphone(self) -> None:
        if self._microphone is not None:
            self._microphone.close()
        self._microphone, self._ear = None, Ear()
