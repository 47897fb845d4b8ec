"""The sound process, on fake devices: first its studio alone, and then as a real process."""

import pytest

from tabletop_ui.kit.sounds import Effect
from tabletop_ui.shell.sound import link
from tabletop_ui.shell.sound.audio import Audio
from tabletop_ui.shell.sound.backstage.studio import LINGER, Studio
from tabletop_ui.shell.sound.messages import Level, Listen, Play, Status
from tests.ui.sound.fakes import BOTH, FakeDevices, breath, recorded

ON_FAKE_DEVICES = """
from tabletop_ui.shell.sound.backstage.process import serve
from tests.ui.sound.fakes import FakeDevices, breath, recorded
print("A driver has something to say.", flush=True)
serve(FakeDevices(recorded(breath())))
"""
WITHOUT_LIBRARIES = """
import runpy, sys
sys.modules["PySide6.QtMultimedia"] = None
sys.argv[1:] = ["--sound"]
runpy.run_module("tabletop_ui", run_name="__main__")
"""


class Bench:
    def __init__(self):
        self.devices, self.reports = FakeDevices(), []
        self.studio = Studio(self.devices, self.reports.append)

    def play(self, *effects, sent=0, cuts_in=False):
        self.studio.obey(Play(effects, 1, sent, cuts_in), now=0)

    def listen(self, is_wanted=True):
        self.studio.obey(Listen(is_wanted), now=0)
        self.studio.turn(0)

    def turn(self, times=1, now=0):
        for _ in range(times):
            self.studio.turn(now)


@pytest.fixture
def bench():
    return Bench()


@pytest.fixture
def start(qtbot, monkeypatch, request):
    """Starts a real process, which runs this script."""
    monkeypatch.setattr(link, "has_extra", lambda: True)
    monkeypatch.chdir(request.config.rootpath)
    line = link.Link()

    def start(script):
        monkeypatch.setattr(link, "_ARGUMENTS", ["-c", script])
        audio = Audio(line)
        audio.wake()
        qtbot.waitUntil(lambda: audio.status is not None, timeout=30_000)
        return audio

    yield start
    line.close()


def test_the_speaker_is_open_only_around_a_sound(bench):
    bench.turn()
    assert (bench.reports, bench.devices.open) == ([BOTH], [])
    bench.play(Effect("tick"))
    bench.turn(8)
    assert any(bench.devices.played)
    assert len(bench.devices.open) == 1
    bench.turn(now=LINGER + 1)
    assert bench.devices.open == []


def test_a_late_order_is_dropped_and_so_is_what_a_new_move_cuts_short(bench):
    bench.play(Effect("tick"), sent=-1)
    bench.play(Effect("tock", 60))
    bench.play(cuts_in=True)
    bench.turn(3)
    assert bench.devices.played == b""


def test_unplugging_the_speaker_is_reported_and_nothing_is_saved_up_for_later(bench):
    bench.play(Effect("tick", 500))
    bench.turn()
    bench.devices.status = Status()
    bench.turn()
    bench.play(Effect("tick"))
    bench.devices.status = BOTH
    bench.turn()
    assert (bench.reports, bench.devices.open) == ([BOTH, Status(), BOTH], [])


def test_a_speaker_that_will_not_open_is_reported_and_tried_again_for_the_next_sound(bench):
    for is_refusing in (True, False):
        bench.devices.is_refusing = is_refusing
        bench.play(Effect("tick"))
        bench.turn(2)
        assert bench.reports[-1].is_refused == is_refusing
        assert any(bench.devices.played) != is_refusing


def test_the_microphone_is_open_only_while_wanted_and_only_levels_leave(bench):
    bench.devices.air = recorded(breath())
    bench.listen()
    assert [type(report) for report in bench.reports[1:]] == [Level] * 40
    bench.listen(False)
    assert bench.devices.open == []


def test_another_microphone_is_not_listened_to_unasked(bench):
    bench.listen()
    bench.devices.status = Status("Loudspeaker", "Webcam")
    bench.turn(2)
    assert bench.devices.open == []


def test_a_real_process_reports_its_devices_and_levels_and_ends_with_its_input(start, qtbot):
    audio, heard = start(ON_FAKE_DEVICES), []
    assert audio.status == BOTH
    audio.heard.connect(heard.append)
    audio.listen("test", True)
    qtbot.waitUntil(lambda: len(heard) == 40, timeout=30_000)
    assert heard[-1] == pytest.approx(-15, abs=3)
    audio._link._process.closeWriteChannel()
    qtbot.waitUntil(lambda: audio.status.lack == "process", timeout=30_000)
    assert audio.status.cause == "It ended with status 0."
    audio.play([Effect("tick")], 1)


def test_a_process_that_cannot_load_qts_library_says_so(start):
    status = start(WITHOUT_LIBRARIES).status
    assert (status.lack, "QtMultimedia" in status.cause) == ("libraries", True)


def test_a_process_that_dies_leaves_nothing_on_the_terminal(start, capfd, monkeypatch):
    monkeypatch.delenv("QT_LOGGING_RULES", raising=False)
    assert start("raise OSError").status == Status(lack="process", cause="It ended with status 1.")
    assert capfd.readouterr() == ("", "")


def test_without_the_extra_no_process_is_started(monkeypatch):
    monkeypatch.setattr(link, "has_extra", lambda: False)
    monkeypatch.delattr(link, "QProcess")
    audio = Audio(link.Link())
    audio.wake()
    audio.play([Effect("tick")], 1)
    assert audio.status == Status(lack="extra")
