"""The whole game summed up: what each side's chance gained from each cause."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import draw, faint, painting, rounded_rect
from tabletop_ui.kit.text import Paragraph, Run, fitted, paragraph, write
from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.words import CHOICE, HANDS, LUCK, signed

_HEAD, _ROW, _WIDEST_COLUMN = 24, 26, 90
_COLUMNS = (
    ("Choice", "choice", CHOICE),
    ("Rivals’", "rivals", CHOICE),
    ("Luck", "luck", LUCK),
    ("Hands", "hands", HANDS),
)


class Accounts(QWidget):
    def __init__(self, analyst: Analyst, parent: QWidget) -> None:
        super().__init__(parent)
        self._analyst = analyst
        self._heads: list[tuple[str, str]] = []
        self._rows: list[tuple[int, list[float]]] = []

    def refresh(self) -> None:
        analysis, teams = self._analyst.analysis, self._analyst.teams
        seated = [number for number, side in enumerate(analysis.sides) if side.seats]
        has = {"rivals": len(seated) > 1, "hands": any(s.kind == "run" for s in analysis.swings)}
        columns = [column for column in _COLUMNS if has.get(column[1], True)]
        self._heads = [(title, colour) for title, _, colour in columns]
        accounts = ((side, analysis.account(side)) for side in seated)
        self._rows = [(side, [getattr(a, f) for _, f, _ in columns]) for side, a in accounts]
        said = (
            f"{teams[side].name}: "
            + ", ".join(f"{c[0]} {signed(n)}" for c, n in zip(columns, amounts, strict=True))
            for side, amounts in self._rows
        )
        self.setAccessibleName(". ".join(said))
        self.setVisible(self._analyst.stage == "done")
        self.update()

    def height_at(self, width: int) -> int:
        return round(_HEAD + _ROW * len(self._rows) + 6 + self._note(width).height)

    def paintEvent(self, event: QPaintEvent) -> None:
        column = min(_WIDEST_COLUMN, (self.width() - 96) / len(self._heads))
        left, font = self.width() - column * len(self._heads), theme.font(13)
        with painting(self) as painter:
            for place, (title, colour) in enumerate(self._heads):
                at = left + (place + 0.5) * column, _HEAD / 2
                write(painter, at, title, theme.font(theme.SMALL), colour, "centre")
            for row, (side, amounts) in enumerate(self._rows):
                team, top = self._analyst.teams[side], _HEAD + row * _ROW
                team.paint_emblem(painter, (9, top + _ROW / 2), 5.5)
                write(painter, (22, top + _ROW / 2), fitted(team.name, font, left - 24), font)
                for place, amount in enumerate(amounts):
                    cell = QRectF(left + place * column, top, column, _ROW).adjusted(2, 2, -2, -2)
                    _paint_cell(painter, cell, amount)
            self._note(self.width()).paint(painter, (2, _HEAD + _ROW * len(self._rows) + 6))

    def _note(self, width: int) -> Paragraph:
        words = (
            "In points of chance. A choice is measured against the computer’s, on what the player"
            " knew."
        )
        if self._analyst.viewpoint.table.ledger.result is None:
            words += " Until the game is over, secrets and things to remember are left out."
        return paragraph((Run(words, theme.QUIET),), theme.SMALL, max(1, width - 4))


def _paint_cell(painter: QPainter, cell: QRectF, amount: float) -> None:
    """The larger the amount, the stronger its tint."""
    words, colour = signed(amount), theme.GO if amount > 0 else theme.STOP
    draw(painter, rounded_rect(cell, 6), faint(theme.SHADOW, 0.25))
    draw(painter, rounded_rect(cell, 6), faint(colour, min(0.34, abs(amount) * 0.7)))
    ink, font = theme.QUIET if words == "0" else theme.TEXT, theme.font(13, bold=words != "0")
    write(painter, (cell.center().x(), cell.center().y()), words, font, ink, "centre")
