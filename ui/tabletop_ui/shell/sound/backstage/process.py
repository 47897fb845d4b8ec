"""The sound process: orders on its standard input, and reports on its standard output.

Sound has a process to itself so that neither can hold the other up. Synthesis and the loading of
QtMultimedia would stall the window, and a slow frame would leave a gap in a sound.
"""

import os
import signal
import sys
import time
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from threading import Thread

import msgspec
from PySide6.QtCore import QCoreApplication

from tabletop_ui.shell.sound.backstage.studio import Devices, Studio
from tabletop_ui.shell.sound.messages import Order, Report, Status


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    QCoreApplication([]).setApplicationName("Dragon Table")
    try:
        from tabletop_ui.shell.sound.backstage.devices import QtDevices
    except ImportError as error:
        _report(Status(lack="libraries", cause=str(error)))
    else:
        serve(QtDevices())


def serve(devices: Devices) -> None:
    """Until the window closes the input, or dies."""
    orders: SimpleQueue[Order | None] = SimpleQueue()
    Thread(target=_read, args=(orders,), daemon=True).start()
    with suppress(BrokenPipeError), closing(Studio(devices, _report)) as studio:
        while True:
            patience = studio.turn(time.time()) if orders.empty() else 0
            with suppress(Empty):
                if (order := orders.get(timeout=patience)) is None:
                    return
                studio.obey(order, time.time())


def _read(orders: SimpleQueue[Order | None]) -> None:
    decoder = msgspec.json.Decoder(Order)
    try:
        # Not `sys.stdin` itself: Python aborts if it has to exit while a thread is reading that.
        with open(sys.stdin.fileno(), "rb", closefd=False) as lines:
            for line in lines:
                orders.put(decoder.decode(line))
    finally:
        orders.put(None)


def _report(report: Report) -> None:
    os.write(sys.stdout.fileno(), report.line())
