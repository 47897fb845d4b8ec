"""Beside the graph: each side's chance where the timeline stands, and the swing that led there."""

from math import ceil

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import draw, faint, painting, rounded
from tabletop_ui.kit.text import fitted, width_of, write
from tabletop_ui.kit.theme import enlarged
from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.progress import Progress
from tabletop_ui.shell.review.chances.teams import Team
from tabletop_ui.shell.review.chances.words import CHOICE, advice, percent, signed, split

_PAD, _HEADING, _CAPTION = 10, 32, 22
_LEAST_ROW, _MOST_ROW = 17, 26


class Legend(QWidget):
    def __init__(self, analyst: Analyst) -> None:
        super().__init__()
        self._analyst = analyst
        self._progress = Progress(analyst, self)
        self.setAccessibleName("Each side’s chance")
        analyst.changed.connect(self.update)
        analyst.moved.connect(self.update)

    def sizeHint(self) -> QSize:
        return QSize(320, 136)

    def resizeEvent(self, event: QResizeEvent) -> None:
        top = self.height() - theme.TOUCH
        self._progress.setGeometry(_PAD, top, self.width() - 2 * _PAD, theme.TOUCH)

    def paintEvent(self, event: QPaintEvent) -> None:
        analysis, teams = self._analyst.analysis, self._analyst.teams
        is_done = self._analyst.stage == "done"
        foot = enlarged(_CAPTION) if is_done else theme.TOUCH
        box = QRectF(self.rect()).adjusted(_PAD, 2, -_PAD, -foot)
        with_heading = enlarged(_HEADING + _LEAST_ROW * ceil(len(teams) / 2))
        with painting(self) as painter:
            if not analysis.rests or box.height() >= with_heading:
                font = theme.reading(theme.HEADING, bold=True, serif=True)
                write(painter, (_PAD, enlarged(18)), "Winning chances", font)
                box.setTop(enlarged(_HEADING))
            if analysis.rests:
                self._paint_rows(painter, box)
            if is_done:
                self._paint_caption(painter)

    def _paint_rows(self, painter: QPainter, box: QRectF) -> None:
        teams = self._analyst.teams
        odds = self._analyst.analysis.odds_at(self._analyst.viewpoint.position)
        columns = ceil(len(teams) / max(1, int(box.height() // enlarged(_LEAST_ROW))))
        rows = ceil(len(teams) / columns)
        width = (box.width() + theme.MARGIN) / columns
        height = min(enlarged(_MOST_ROW), box.height() / rows)
        top = box.center().y() - rows * height / 2
        for place, (team, chance) in enumerate(zip(teams, odds, strict=True)):
            x, y = box.left() + place // rows * width, top + place % rows * height
            _paint_row(painter, QRectF(x, y, width - theme.MARGIN, height), team, chance)

    def _paint_caption(self, painter: QPainter) -> None:
        analysis, font = self._analyst.analysis, theme.reading(theme.SMALL)
        x, y = _PAD, self.height() - enlarged(_CAPTION) / 2 - 1
        viewpoint = self._analyst.viewpoint
        if slip := analysis.slip_at(viewpoint.position):
            words = "".join(run.text for run in advice(slip, viewpoint.table.names))
            write(painter, (x, y), fitted(words, font, self.width() - x), font, CHOICE)
            return
        swing = analysis.swing_at(viewpoint.position)
        if swing is None or (swing.size < 0.005 and swing.better is None):
            idle = "This moved the chances very little." if swing else "Tap the graph to go there."
            write(painter, (x, y), fitted(idle, font, self.width() - x), font, theme.QUIET)
            return
        side, bold = analysis.subject(swing), theme.reading(theme.SMALL, bold=True)
        team = self._analyst.teams[side]
        who = f"{fitted(team.name, bold, 90)} {signed(swing.change[side])}"
        after = write(painter, (x, y), who, bold, team.colour) + 8
        why = fitted(split(analysis, swing, viewpoint.table.names), font, self.width() - after)
        write(painter, (after, y), why, font, theme.QUIET)


def _paint_row(painter: QPainter, box: QRectF, team: Team, chance: float) -> None:
    y, font, bold = box.center().y(), theme.reading(14), theme.reading(14, bold=True)
    team.paint_emblem(painter, (box.left() + 6, y), 5.5)
    write(painter, (box.right(), y), percent(chance), bold, team.colour, "right")
    left, right = box.left() + 20, box.right() - width_of("100%", bold) - 8
    has_bar = right - left > enlarged(160)
    room = enlarged(92) if has_bar else right - left + 6
    write(painter, (left, y), fitted(team.name, font, room), font)
    if has_bar:
        start = left + room + 6
        draw(painter, rounded(start, y - 3, right - start, 6, 3), faint(theme.SHADOW, 0.45))
        draw(painter, rounded(start, y - 3, (right - start) * chance, 6, 3), team.colour)
