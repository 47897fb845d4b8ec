"""The games, as illustrated boxes."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt, Signal, SignalInstance
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from tabletop.engine.traits import Traits
from tabletop.games import GAMES, traits_of
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_cover
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import draw, faint, moved, rounded, rounded_rect
from tabletop_ui.kit.panel import paint_panel
from tabletop_ui.kit.text import Paragraph, Run, largest_serif, pill, width_of, write
from tabletop_ui.shell.teaching.invitation import HOW_TO_PLAY, ICON

_INSET = 14
_TITLE = 39
"""The height of a box's title, with the space round it."""
_NARROWEST, _SHORTEST = 180, 270
_SHORTEST_PICTURE = 96
_TALLEST_PICTURE = 1.3
"""Over its width."""


class Cover(Drawing, frozen=True):
    """A game's picture, with its top corners rounded."""

    game: str
    width: int
    height: int

    def bounds(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    def paint(self, painter: QPainter) -> None:
        paint_cover(painter, f"covers/{self.game}", self.bounds())
        corners = rounded(-1, -1, self.width + 2, self.height + 40)
        corners.addPath(rounded(0, 0, self.width, self.height + 30, theme.RADIUS))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        draw(painter, corners, theme.WHITE)


def facts(traits: Traits) -> str:
    fewest, most = traits.seats[0], traits.seats[-1]
    return f"{fewest}–{most} players · {traits.minutes[0]}–{traits.minutes[1]} min"


class Box(Button):
    """A tap sets the game up, except on the strip along its foot, which teaches it."""

    def __init__(self, traits: Traits) -> None:
        super().__init__(traits.title, kind="bare")
        self.traits = traits
        self.words = 0
        """The height that all the boxes keep below their pictures."""
        self.primer = _PrimerButton(traits)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleDescription(f"{traits.blurb} {facts(traits)}")

    def height_of_words(self, width: int) -> int:
        blurb, small = self._paragraphs(width)
        return theme.enlarged(_TITLE) + ceil(blurb.height + small.height) + 16 + theme.TOUCH

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        lifted = self.underMouse()
        paint_panel(painter, box, theme.RAISED if lifted else theme.PANEL)
        top, foot = self.height() - self.words, self.height() - theme.TOUCH
        stamp(painter, Cover(self.traits.id, self.width(), top), (0, 0))
        serif = largest_serif(self.label, theme.enlarged(20), self.width() - 2 * _INSET)
        write(painter, (_INSET, top + theme.enlarged(22)), self.label, serif)
        blurb, small = self._paragraphs(self.width())
        blurb.paint(painter, (_INSET, top + theme.enlarged(_TITLE)))
        small.paint(painter, (_INSET, foot - small.height - 10))
        painter.fillRect(QRectF(2, foot, self.width() - 4, 1), faint(theme.WHITE, 0.1))
        rim = rounded_rect(box.adjusted(1, 1, -1, -1), theme.RADIUS)
        draw(painter, rim, None, faint(theme.EMBER, 1 if lifted else 0.7), 2)
        with moved(painter, self.width() - 10, top - 24, 1.25 * theme.magnification):
            pill(painter, (0, 0), "Play", "right")

    def _paragraphs(self, width: int) -> tuple[Paragraph, Paragraph]:
        room, size, line = width - 2 * _INSET, theme.enlarged(theme.SMALL), facts(self.traits)
        if width_of(line, theme.font(size, bold=True)) > room:
            line = line.replace(" · ", "\n")
        return (
            Paragraph([Run(self.traits.blurb, theme.QUIET)], theme.enlarged(13), room),
            Paragraph([Run(line, bold=True)], size, room),
        )


class _PrimerButton(Button):
    def __init__(self, traits: Traits) -> None:
        super().__init__(f"{HOW_TO_PLAY} {traits.title}", kind="flat")

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        y = box.center().y()
        paint_icon(painter, ICON, (_INSET + 8, y), 22, theme.LEGAL)
        write(painter, (_INSET + 26, y), HOW_TO_PLAY, theme.reading(14), theme.LEGAL)


class Boxes(QWidget):
    """In one row, or in portrait as many as it takes."""

    chosen = Signal(str)
    primer_asked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.boxes = [Box(traits_of(game)) for game in GAMES]
        for box in self.boxes:
            for button, signal in ((box, self.chosen), (box.primer, self.primer_asked)):
                button.setParent(self)
                button.clicked.connect(partial(_relay, signal, box.traits.id))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def arrange(self, width: int, most_height: int) -> None:
        count = len(self.boxes)
        fitting = max(1, (width + theme.GAP) // (_NARROWEST + theme.GAP))
        # A short window has room for one row only, however narrow that makes the boxes.
        rows = -(-count // fitting) if most_height >= 2 * _SHORTEST else 1
        columns = -(-count // rows)
        across = (width + theme.GAP) // columns - theme.GAP
        words = max(box.height_of_words(across) for box in self.boxes)
        picture = (most_height + theme.GAP) // rows - theme.GAP - words
        down = words + max(_SHORTEST_PICTURE, min(picture, round(across * _TALLEST_PICTURE)))
        for index, box in enumerate(self.boxes):
            row, column = divmod(index, columns)
            indent = (columns - min(columns, count - row * columns)) / 2
            x, y = round((indent + column) * (across + theme.GAP)), row * (down + theme.GAP)
            box.words = words
            box.setGeometry(x, y, across, down)
            box.primer.setGeometry(x + 2, y + down - theme.TOUCH - 1, across - 4, theme.TOUCH)
        self.setFixedHeight(rows * (down + theme.GAP) - theme.GAP)


def _relay(signal: SignalInstance, game: str, _checked: bool = False) -> None:
    signal.emit(game)
