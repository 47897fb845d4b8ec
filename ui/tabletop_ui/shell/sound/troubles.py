"""Why there is no sound, or no microphone, and what to do about it."""

import sys

import PySide6

from tabletop_ui.shell.sound.link import IS_BUNDLED
from tabletop_ui.shell.sound.messages import Status

PACKAGES = "libpulse0 libva2 libva-drm2"


def why_silent(status: Status | None) -> str | None:
    if status is None:
        return None
    match status.lack:
        case "extra" if IS_BUNDLED:
            return "This copy of Dragon Table was built without sound."
        case "extra":
            return (
                "Sound needs the “audio” extra. Install it with:\n"
                f"pip install PySide6-Addons=={PySide6.__version__}"
            )
        case "libraries" if sys.platform == "linux":
            return (
                f"A system library is missing ({status.cause.partition(':')[0]}). On Debian or"
                f" Ubuntu, install it with:\nsudo apt install {PACKAGES}"
            )
        case "libraries":
            return f"Qt’s sound library cannot be loaded: {status.cause}"
        case "process":
            return f"The program that makes the sound has stopped. {status.cause}"
        case None if status.speaker is None:
            return "No speaker was found. Plug one in, or choose one in the system’s settings."
        case None if status.is_refused:
            return f"{status.speaker} cannot be opened. Another program may be using it."
        case None:
            return None


def why_deaf(status: Status | None) -> str | None:
    if status is None:
        return "Looking for a microphone…"
    if status.lack is not None:
        return "It cannot be used until sound is working."
    if status.microphone is None:
        return "No microphone was found. Plug one in, or choose one in the system’s settings."
    return None
