"""An adventure as a line to tap, and as a page to read."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import draw, faint, polygon, rounded_rect
from tabletop_ui.kit.text import Run, fitted, write
from tabletop_ui.shell.lobby.adventures import Listing

_HEIGHT = 58
_PIP = 15


class AdventureButton(Button):
    """Its title and facts, a diamond for each grade, and a trophy once it has been won."""

    def __init__(self, listing: Listing, act: Callable[[], object], invitation: str = "") -> None:
        super().__init__("", act, kind="bare")
        self._invitation = invitation
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.show_listing(listing)

    def show_listing(self, listing: Listing) -> None:
        self.listing = listing
        self.relabel(self._invitation or listing.title)
        won = " Won." if listing.is_won else ""
        self.setAccessibleDescription(f"{listing.title}. {listing.facts}.{won}")

    def sizeHint(self) -> QSize:
        return QSize(300, theme.enlarged(_HEIGHT))

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        listing, plate = self.listing, rounded_rect(box.adjusted(1, 1, -1, -1), 11)
        if self.isChecked():
            draw(painter, plate, faint(theme.EMBER, 0.16), theme.EMBER, 1.5)
        else:
            shine = 0.1 if self.underMouse() else 0.05
            draw(painter, plate, faint(theme.WHITE, shine), faint(theme.WHITE, 0.1), 1)
        right, y = box.right() - 14, box.center().y()
        if self._invitation:
            paint_icon(painter, "chevron-right", (right - 8, y), 22, theme.EMBER)
            font = theme.reading(bold=True)
            write(painter, (right - 22, y), "Change", font, theme.EMBER, "right")
            right -= theme.enlarged(104)
        if listing.brief is None:
            paint_icon(painter, "alert-outline", (right - 12, y), 24, theme.TROUBLE)
            right -= 30
        else:
            right = _paint_rank(painter, right, y, *listing.brief.rank)
        if listing.is_won:
            x, font = right - theme.enlarged(18), theme.reading(11, bold=True)
            paint_icon(painter, "trophy", (x, y - theme.enlarged(7)), 22, theme.LEGAL)
            write(painter, (x, y + theme.enlarged(13)), "Won", font, theme.LEGAL, "centre")
            right -= theme.enlarged(40)
        serif, small = theme.reading(17, bold=True, serif=True), theme.reading(13)
        write(
            painter, (16, y - theme.enlarged(10)), fitted(listing.title, serif, right - 22), serif
        )
        colour = theme.QUIET if listing.brief else theme.TROUBLE
        y += theme.enlarged(12)
        write(painter, (16, y), fitted(listing.facts, small, right - 22), small, colour)


def _paint_rank(painter: QPainter, right: float, y: float, rank: int, ranks: int) -> float:
    """Returns its left edge."""
    left = right - ranks * _PIP
    for index in range(ranks):
        x = left + (index + 0.5) * _PIP
        diamond = polygon([(x, y - 8), (x + 6, y), (x, y + 8), (x - 6, y)])
        draw(painter, diamond, theme.EMBER if index < rank else faint(theme.WHITE, 0.12))
    return left - 4


def blurb(listing: Listing) -> list[Run]:
    """Its story and aim, which are read aloud as it starts, and so spoil nothing."""
    if listing.brief is None:
        return [Run(listing.trouble, theme.TROUBLE)]
    story = "\n\n".join([*listing.brief.story.splitlines(), ""])
    return [Run(story), Run("The goal: ", theme.LEGAL, True), Run(listing.brief.aim, bold=True)]
