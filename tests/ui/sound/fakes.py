"""Devices and a sound process that need no sound card, and things for a microphone to hear."""

from array import array
from functools import cache

from PySide6.QtCore import QObject, Signal

from tabletop_ui.shell.sound.backstage import synth
from tabletop_ui.shell.sound.backstage.ear import Ear
from tabletop_ui.shell.sound.messages import LEVELS_A_SECOND, Level, Listen, Play, Status

BOTH = Status("Loudspeaker", "Headset")


class FakeLink(QObject):
    """Stands for the sound process, and notes its orders."""

    reported = Signal(object)
    ended = Signal(str)

    def __init__(self):
        super().__init__()
        self.status, self.orders, self.starts = BOTH, [], 0

    @property
    def is_listening(self):
        return [False, *(o.is_wanted for o in self.orders if isinstance(o, Listen))][-1]

    def open(self):
        self.starts += 1
        self.reported.emit(self.status)

    def send(self, order):
        self.orders.append(order)

    def close(self):
        pass

    def become(self, status):
        self.status = status
        self.reported.emit(status)

    def heard(self):
        """The sounds that were ordered since this was last asked."""
        plays = [order for order in self.orders if isinstance(order, Play)]
        self.orders = [order for order in self.orders if isinstance(order, Listen)]
        return [effect.sound for play in plays for effect in play.effects]

    def hear(self, decibels, seconds=1 / LEVELS_A_SECOND):
        for _ in range(round(seconds * LEVELS_A_SECOND)):
            if self.is_listening:
                self.reported.emit(Level(decibels))


class FakeStream:
    def __init__(self, devices):
        self._devices, self.is_broken = devices, devices.is_refusing
        devices.open.append(self)

    def fill(self, take):
        self._devices.played += take(synth.RATE // 100)

    def read(self):
        air, self._devices.air = self._devices.air, b""
        return air

    def close(self):
        self._devices.open.remove(self)


class FakeDevices:
    def __init__(self, air=b""):
        self.status, self.is_refusing = BOTH, False
        self.open, self.played, self.air = [], b"", air

    def look(self):
        return self.status

    def open_speaker(self):
        return FakeStream(self)

    open_microphone = open_speaker


def at_level(wave, decibels):
    power = sum(sample * sample for sample in wave) / len(wave)
    return [sample * 10 ** (decibels / 20) / power**0.5 for sample in wave]


@cache
def breath(decibels=-12):
    return at_level(synth.noise(1, 80, 0.5), decibels)


def voice(pitch, decibels):
    """A long "ah", with the rise and fall of a call."""
    harmonics = [(n, 1 / n) for n in range(1, 9)]
    return at_level(synth.tone(1, (pitch, 1.1 * pitch, pitch), harmonics), decibels)


def recorded(wave):
    return array("h", [round(32767 * min(max(sample, -1), 1)) for sample in wave]).tobytes()


def levels(wave):
    return list(Ear().levels(recorded(wave)))
