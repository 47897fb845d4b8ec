"""The whole game summed up for each side: its luck, its hands, and the better moves it missed."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop.review.analysis import Account
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import draw, faint, painting, rounded_rect
from tabletop_ui.kit.text import Paragraph, Run, fitted, paragraph, write
from tabletop_ui.kit.theme import enlarged
from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.words import CHOICE, HANDS, LUCK, signed

_HEAD, _ROW, _WIDEST_COLUMN, _NAME_ROOM = 24, 26, 90, 96


class _Column(NamedTuple):
    title: str
    colour: str
    amount: Callable[[Account], float]
    words: Callable[[Account], str]


_LUCK = _Column("Luck", LUCK, lambda each: each.luck, lambda each: signed(each.luck))
_HANDS = _Column("Hands", HANDS, lambda each: each.hands, lambda each: signed(each.hands))
_SLIPS = _Column("Slips", CHOICE, lambda each: 0, lambda each: str(each.slips))
_COST = _Column("Cost", CHOICE, lambda each: -each.missed, lambda each: signed(-each.missed))


class Accounts(QWidget):
    def __init__(self, analyst: Analyst, parent: QWidget) -> None:
        super().__init__(parent)
        self._analyst = analyst
        self._columns = [_LUCK, _SLIPS, _COST]
        self._rows: dict[int, Account] = {}

    def refresh(self) -> None:
        analysis, teams = self._analyst.analysis, self._analyst.teams
        self.setVisible(self._analyst.stage == "done")
        if self.isHidden():
            return
        has_runs = any(swing.kind == "run" for swing in analysis.swings)
        self._columns = [_LUCK, *[_HANDS] * has_runs, _SLIPS, _COST]
        seated = (number for number, side in enumerate(analysis.sides) if side.seats)
        self._rows = {side: analysis.account(side) for side in seated}
        said = (
            f"{teams[side].name}: "
            + ", ".join(f"{column.title} {column.words(account)}" for column in self._columns)
            for side, account in self._rows.items()
        )
        self.setAccessibleName(". ".join(said))
        self.update()

    def height_at(self, width: int) -> int:
        return round(self._top_of(len(self._rows)) + 6 + self._note(width).height)

    def paintEvent(self, event: QPaintEvent) -> None:
        share = (self.width() - enlarged(_NAME_ROOM)) / len(self._columns)
        width, font = min(enlarged(_WIDEST_COLUMN), share), theme.reading(13)
        left, height = self.width() - width * len(self._columns), enlarged(_ROW)
        with painting(self) as painter:
            for place, column in enumerate(self._columns):
                at = left + (place + 0.5) * width, enlarged(_HEAD) / 2
                write(
                    painter, at, column.title, theme.reading(theme.SMALL), column.colour, "centre"
                )
            for row, (side, account) in enumerate(self._rows.items()):
                team, top = self._analyst.teams[side], self._top_of(row)
                team.paint_emblem(painter, (9, top + height / 2), 5.5)
                write(painter, (22, top + height / 2), fitted(team.name, font, left - 24), font)
                for place, column in enumerate(self._columns):
                    cell = QRectF(left + place * width, top, width, height).adjusted(2, 2, -2, -2)
                    _paint_cell(painter, cell, column.words(account), column.amount(account))
            self._note(self.width()).paint(painter, (2, self._top_of(len(self._rows)) + 6))

    def _top_of(self, row: int) -> int:
        return enlarged(_HEAD) + row * enlarged(_ROW)

    def _note(self, width: int) -> Paragraph:
        words = (
            "In points of chance. A slip is a move that the computer would have bettered, knowing"
            " only what the player knew."
        )
        if self._analyst.viewpoint.table.ledger.result is None:
            words += " Until the game is over, secrets and things to remember are left out."
        return paragraph((Run(words, theme.QUIET),), enlarged(theme.SMALL), max(1, width - 4))


def _paint_cell(painter: QPainter, cell: QRectF, words: str, amount: float) -> None:
    """The larger the amount, the stronger its tint."""
    colour = theme.GO if amount > 0 else theme.STOP
    draw(painter, rounded_rect(cell, 6), faint(theme.SHADOW, 0.25))
    draw(painter, rounded_rect(cell, 6), faint(colour, min(0.34, abs(amount) * 0.7)))
    ink, font = theme.QUIET if words == "0" else theme.TEXT, theme.reading(13, bold=words != "0")
    write(painter, (cell.center().x(), cell.center().y()), words, font, ink, "centre")
