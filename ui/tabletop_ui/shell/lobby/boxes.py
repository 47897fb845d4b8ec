"""The games, as illustrated boxes."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from tabletop.engine.traits import Traits
from tabletop.games import GAMES, traits_of
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_cover
from tabletop_ui.kit.controls import Button, paint_panel
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.paint import draw, faint, rounded, rounded_rect
from tabletop_ui.kit.text import Paragraph, Run, fitted, largest_serif, pill, write

_WORDS = 108
"""The height of a box below its picture."""
_NARROWEST = 180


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
    def __init__(self, traits: Traits) -> None:
        super().__init__(traits.title, kind="bare")
        self.traits = traits
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleDescription(f"{traits.blurb} {facts(traits)}")

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        lifted = self.underMouse()
        paint_panel(painter, box, theme.RAISED if lifted else theme.PANEL)
        picture = Cover(self.traits.id, self.width(), self.height() - _WORDS)
        stamp(painter, picture, (0, 0))
        top, room = picture.height, self.width() - 28
        serif = largest_serif(self.label, 20, room)
        write(painter, (14, top + 22), self.label, serif)
        Paragraph([Run(self.traits.blurb, theme.QUIET)], 13, room).paint(painter, (14, top + 39))
        small = theme.font(theme.SMALL, bold=True)
        write(painter, (14, self.height() - 18), fitted(facts(self.traits), small, room), small)
        rim = rounded_rect(box.adjusted(1, 1, -1, -1), theme.RADIUS)
        draw(painter, rim, None, faint(theme.EMBER, 1 if lifted else 0.7), 2)
        pill(painter, (self.width() - 10, top - 18), "Play", "right")


class Boxes(QWidget):
    """In one row, or in portrait as many as it takes."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.boxes = [Box(traits_of(game)) for game in GAMES]
        for box in self.boxes:
            box.setParent(self)
            box.clicked.connect(lambda _=False, game=box.traits.id: self.chosen.emit(game))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def arrange(self, width: int, most_height: int) -> None:
        count = len(self.boxes)
        fitting = max(1, (width + theme.GAP) // (_NARROWEST + theme.GAP))
        # A short window has room for one row only, however narrow that makes the boxes.
        rows = -(-count // fitting) if most_height >= 2 * (_WORDS + 120) else 1
        columns = -(-count // rows)
        across = (width + theme.GAP) // columns
        down = min((most_height + theme.GAP) // rows, round(across * 0.8) + _WORDS + theme.GAP)
        for index, box in enumerate(self.boxes):
            row, column = divmod(index, columns)
            indent = (columns - min(columns, count - row * columns)) * across // 2
            x, y = indent + column * across, row * down
            box.setGeometry(x, y, across - theme.GAP, down - theme.GAP)
        self.setFixedHeight(rows * down - theme.GAP)
