"""Beside the graph: each side's chance where the timeline stands, and the swing that led there."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.layer import Layer
from tabletop_ui.kit.paint import draw, faint, painting, rounded_rect
from tabletop_ui.kit.text import Run, fitted, width_of, write
from tabletop_ui.kit.theme import enlarged
from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.progress import Progress
from tabletop_ui.shell.review.chances.teams import Team
from tabletop_ui.shell.review.chances.words import caption, percent

_PAD, _HEADING, _CAPTION = 10, 32, 22
_LEAST_ROW, _MOST_ROW = 17, 26
_NAME_ROOM, _ROOM_FOR_A_BAR = 92, 160


class _Row(NamedTuple):
    team: Team
    box: QRectF
    name_room: float
    bar: QRectF | None


class Legend(QWidget):
    def __init__(self, analyst: Analyst) -> None:
        super().__init__()
        self._analyst, self._names = analyst, Layer()
        self._progress = Progress(analyst, self)
        self._shown: tuple[tuple[float, ...], tuple[Run, ...]] = (), ()
        analyst.changed.connect(self.update)
        analyst.changed.connect(self._follow)
        analyst.moved.connect(self._follow)

    def sizeHint(self) -> QSize:
        return QSize(320, 136)

    def resizeEvent(self, event: QResizeEvent) -> None:
        top = self.height() - theme.TOUCH
        self._progress.setGeometry(_PAD, top, self.width() - 2 * _PAD, theme.TOUCH)

    def paintEvent(self, event: QPaintEvent) -> None:
        (odds, words), bold = self._shown, theme.reading(14, bold=True)
        with painting(self) as painter:
            self._names.paint(painter, self, (self._is_done, bool(odds)), self._paint_names)
            for (team, box, _, bar), chance in zip(self._rows(), odds, strict=False):
                at = box.right(), box.center().y()
                write(painter, at, percent(chance), bold, team.colour, "right")
                if bar is not None:
                    bar.setWidth(bar.width() * chance)
                    draw(painter, rounded_rect(bar, 3), team.colour)
            x, y = float(_PAD), self.height() - enlarged(_CAPTION) / 2 - 1
            for run in words:
                font = theme.reading(theme.SMALL, bold=run.bold)
                text = fitted(run.text, font, max(0, self.width() - x))
                x = write(painter, (x, y), text, font, run.colour)

    @property
    def _is_done(self) -> bool:
        return self._analyst.stage == "done"

    def _follow(self) -> None:
        """Most steps are inside a move, and change nothing here."""
        analyst, analysis = self._analyst, self._analyst.analysis
        position, names = analyst.viewpoint.position, analyst.viewpoint.table.names
        odds = analysis.odds_at(position) if analysis.rests else ()
        swing = analyst.visited or analysis.slip_at(position) or analysis.swing_at(position)
        words = caption(analysis, swing, position, analyst.teams, names) if self._is_done else ()
        if (odds, words) != self._shown:
            self._shown = odds, words
            self.setAccessibleName("".join(run.text for run in words))
            self.update()

    def _box(self) -> QRectF:
        """For the rows. The heading gives way to them."""
        foot = enlarged(_CAPTION) if self._is_done else theme.TOUCH
        box = QRectF(self.rect()).adjusted(_PAD, 2, -_PAD, -foot)
        if box.height() >= enlarged(_HEADING + _LEAST_ROW * ceil(len(self._analyst.teams) / 2)):
            box.setTop(enlarged(_HEADING))
        return box

    def _rows(self) -> Iterator[_Row]:
        teams, box = self._analyst.teams, self._box()
        columns = ceil(len(teams) / max(1, int(box.height() // enlarged(_LEAST_ROW))))
        rows = ceil(len(teams) / columns)
        width = (box.width() + theme.MARGIN) / columns
        height = min(enlarged(_MOST_ROW), box.height() / rows)
        top = box.center().y() - rows * height / 2
        room = width - theme.MARGIN - 28 - width_of("100%", theme.reading(14, bold=True))
        for place, team in enumerate(teams):
            x, y = box.left() + place // rows * width, top + place % rows * height
            row, name = QRectF(x, y, width - theme.MARGIN, height), enlarged(_NAME_ROOM)
            if room > enlarged(_ROOM_FOR_A_BAR):
                bar = QRectF(x + name + 26, row.center().y() - 3, room - name - 6, 6)
                yield _Row(team, row, name, bar)
            else:
                yield _Row(team, row, room + 6, None)

    def _paint_names(self, painter: QPainter) -> None:
        has_odds, font = bool(self._shown[0]), theme.reading(14)
        if not has_odds or self._box().top() >= _HEADING:
            serif = theme.reading(theme.HEADING, bold=True, serif=True)
            write(painter, (_PAD, enlarged(18)), "Winning chances", serif)
        for team, box, name_room, bar in self._rows() if has_odds else ():
            y = box.center().y()
            team.paint_emblem(painter, (box.left() + 6, y), 5.5)
            write(painter, (box.left() + 20, y), fitted(team.name, font, name_room), font)
            if bar is not None:
                draw(painter, rounded_rect(bar, 3), faint(theme.SHADOW, 0.45))
