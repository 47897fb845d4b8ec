"""Every colour, size, duration and font of the table. A game's own art keeps its own palette."""

from functools import cache
from typing import Literal, NamedTuple

from PySide6.QtGui import QFont, QFontDatabase, QFontInfo

from tabletop.engine.players import Colour

TABLE = "#1B1720"
PANEL = "#282230"
RAISED = "#383042"
HOVER = "#463C53"
TEXT = "#F3EBDD"
QUIET = "#B3A8BE"
DISABLED = "#756A82"
PARCHMENT = "#F1E4C6"
INK = "#33261A"
EMBER = "#FF8A3D"
EMBER_LIGHT = "#FFA55C"
EMBER_DARK = "#F57A2C"
ON_EMBER = "#2A1408"
LEGAL = "#FFD866"
SECRET = "#B58CFF"
SECRET_PANEL = "#3E3351"
TROUBLE = "#FF9C8F"
GO = "#5FE08F"
STOP = "#FF6B5E"
OUTLINE = "#1C1116"
SHADOW = "#08040C"
SHADE = "#1A1028"
"""Shadows lean violet."""
LIGHT = "#FFF0D0"
"""Highlights lean cream."""
WHITE = "#FFFFFF"

Shape = Literal["circle", "triangle", "square", "diamond", "star", "cross"]


class Livery(NamedTuple):
    """A player's colour, and the shape that tells them apart without it."""

    colour: str
    shape: Shape


LIVERIES: dict[Colour, Livery] = {
    "blue": Livery("#4DA8FF", "circle"),
    "green": Livery("#4FD08A", "triangle"),
    "pink": Livery("#FF8FBE", "square"),
    "yellow": Livery("#F2E04A", "diamond"),
    "white": Livery("#E8E4F0", "star"),
    "red": Livery("#FF7566", "cross"),
}

# Sizes, in device-independent pixels.
TOUCH = 44
GAP = 12
MARGIN = 16
RADIUS = 14
SIDE_COLUMN = 328
NARROW_SIDE_COLUMN = 288
SMALLEST_WINDOW = (780, 620)
FIRST_WINDOW = (1440, 900)

# Type sizes, in pixels.
SMALL = 12
BODY = 15
HEADING = 18
PROMPT = 19
TITLE = 24
BANNER = 34

TextSize = Literal["usual", "large", "largest"]
TEXT_SIZES: dict[TextSize, float] = {"usual": 1, "large": 1.2, "largest": 1.4}
magnification: float = 1
"""Of everything that is read, as opposed to the board. `stylesheet.set_text_size` changes it."""

# Durations, in milliseconds.
FRAME = 16
FADE = 200
SLIDE = 280
TUMBLE = 400
SHOWN = 1900
"""Long enough to count a hand of tiles."""
FLOURISH = 1100
"""A decoration that nothing waits for: floating points, or the winner's flight."""
COMPUTER_PAUSE = 850
REPLAY_STEP = 700
PATIENCE = 8000
"""The longest that computers and playback wait for an animation to end."""
NOTICE = 4500
IDLE_WORK = 30
"""Between small jobs that are done ahead of need."""
ZOOM_SETTLES = 140
SEEK_SETTLES = 250
"""A screen reader is told of a step in the past only once it has been shown for this long."""

is_still = False
"""Whether the user has asked for reduced motion."""

_SERIFS = ("Georgia", "Iowan Old Style", "Noto Serif", "DejaVu Serif")


@cache
def font(size: int = BODY, *, bold: bool = False, serif: bool = False) -> QFont:
    """The system's font, or a serif for titles. Do not change what it returns."""
    family = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()
    if serif:
        family = next((name for name in _SERIFS if QFontDatabase.hasFamily(name)), "Serif")
    chosen = QFont(family)
    chosen.setStyleHint(QFont.StyleHint.Serif if serif else QFont.StyleHint.SansSerif)
    chosen.setPixelSize(size)
    chosen.setBold(bold)
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    chosen.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    if _is_wide(chosen):
        chosen.setStretch(QFont.Stretch.SemiCondensed)
    return chosen


def enlarged(size: float) -> int:
    """A size of type, or a length that holds type, at the text size that the user has chosen."""
    return round(size * magnification)


def reading(size: int = BODY, *, bold: bool = False, serif: bool = False) -> QFont:
    """The font for words on a widget, which follow the text size. Those in art do not."""
    return font(enlarged(size), bold=bold, serif=serif)


def _is_wide(candidate: QFont) -> bool:
    """DejaVu, the usual font on Linux, is a tenth wider than the other systems' fonts."""
    return QFontInfo(candidate).family().startswith("DejaVu")
