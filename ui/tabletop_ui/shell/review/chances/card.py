"""One swing as a card: whose chance moved, what happened, and how much of it was choice."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tabletop.review.analysis import Swing
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import draw, faint, linear, mix, rounded, rounded_rect
from tabletop_ui.kit.text import Paragraph, Run, fitted, paragraph, width_of, write
from tabletop_ui.kit.theme import enlarged
from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.marks import paint_medal, paint_notch
from tabletop_ui.shell.review.chances.words import Cause, advice, causes, percent, signed, split

_PAD, _HEAD, _FOOT, _STORY = 11, 34, 40, 13
_ICON_ROOM = 20


class Card(Button):
    """A tap goes to just before it, or to the move that could have been better."""

    def __init__(self, analyst: Analyst, number: int | None, parent: QWidget) -> None:
        """With no number, it is for a swing that is not one of the turning points."""
        super().__init__("", lambda: analyst.visit(self.swing), kind="bare")
        self.setParent(parent)
        self._analyst, self._number, self._names = analyst, number, analyst.viewpoint.table.names
        self.swing: Swing | None = None
        self._is_here = False
        analyst.moved.connect(self._follow)

    def present(self, swing: Swing | None) -> None:
        if swing is not None and swing is not self.swing:
            analysis = self._analyst.analysis
            name = self._analyst.teams[analysis.subject(swing)].name
            was, now = self._figures(swing)
            title = f"Turning point {self._number}" if self._number else "A better move"
            change = f"{name} from {was} to {now}. {split(analysis, swing, self._names)}"
            better = "".join(run.text for run in advice(swing, self._names))
            self.relabel(f"{title}: {change}. {swing.story} {better}".strip())
        self.swing = swing
        self._follow()
        self.setVisible(swing is not None)

    def height_at(self, width: int) -> int:
        words = self._paragraphs(self.swing, width) if self.swing else []
        return round(enlarged(_HEAD + _FOOT) + sum(each.height + 4 for each in words))

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        if (swing := self.swing) is None:
            return
        analysis = self._analyst.analysis
        team = self._analyst.teams[analysis.subject(swing)]
        tint = mix(theme.RAISED, team.colour, 0.2 if self._is_here or self.isDown() else 0.1)
        far = box.width() * 0.6, box.height()
        face = linear((0, 0), far, tint, mix(theme.RAISED, theme.PANEL, 0.4))
        rim = theme.LEGAL if self._is_here else faint(theme.WHITE, 0.09)
        draw(painter, rounded_rect(box.adjusted(1, 1, -1, -1), 11), face, rim, 1.2)
        self._paint_head(painter, box, swing)
        y = float(enlarged(_HEAD))
        for words in self._paragraphs(swing, self.width()):
            words.paint(painter, (_PAD, y))
            y += words.height + 4
        foot = box.adjusted(_PAD, box.height() - enlarged(_FOOT) + 4, -_PAD, -8)
        if found := causes(analysis, swing, self._names):
            _paint_causes(painter, foot, found)
        else:
            font = theme.reading(theme.SMALL)
            waiting = fitted(split(analysis, swing, self._names), font, foot.width())
            write(painter, (_PAD, foot.center().y()), waiting, font, theme.QUIET)

    def _follow(self) -> None:
        """Where one swing ends and the next begins, it is the next that a tap has led to."""
        viewpoint, swing = self._analyst.viewpoint, self.swing
        position = min(viewpoint.position, viewpoint.timeline.end - 1)
        is_here = swing is not None and swing.start <= position < swing.end
        if is_here != self._is_here:
            self._is_here = is_here
            self.update()

    def _figures(self, swing: Swing) -> tuple[str, str]:
        analysis = self._analyst.analysis
        side = analysis.subject(swing)
        was, now = analysis.odds_at(swing.start)[side], analysis.odds_at(swing.end)[side]
        return percent(was), percent(now)

    def _paint_head(self, painter: QPainter, box: QRectF, swing: Swing) -> None:
        analyst, y = self._analyst, enlarged(19)
        team, bold = analyst.teams[analyst.analysis.subject(swing)], theme.reading(bold=True)
        if self._number:
            paint_medal(painter, (_PAD + enlarged(10), y), self._number, enlarged(10))
        else:
            paint_notch(painter, (_PAD + enlarged(10), y + 2), 1.6)
        was, now = self._figures(swing)
        small, right = theme.reading(_STORY), box.right() - _PAD
        write(painter, (right, y), now, bold, team.colour, "right")
        right -= width_of(now, bold) + 4
        write(painter, (right, y), f"{was} →", small, theme.QUIET, "right")
        right -= width_of(f"{was} →", small) + 6
        left = _PAD + enlarged(28)
        end = write(painter, (left, y), fitted(team.name, bold, right - left), bold, team.colour)
        this_round = analyst.viewpoint.timeline.round_at(swing.crux)
        when, quiet = f"Round {this_round}" if this_round else "Set-up", theme.reading(theme.SMALL)
        if end + 7 + width_of(when, quiet) <= right:
            write(painter, (end + 7, y), when, quiet, theme.QUIET)

    def _paragraphs(self, swing: Swing, width: int) -> list[Paragraph]:
        texts, room = ((Run(swing.story),), advice(swing, self._names)), max(1, width - 2 * _PAD)
        return [paragraph(runs, enlarged(_STORY), room) for runs in texts if runs]


def _paint_causes(painter: QPainter, box: QRectF, found: list[Cause]) -> None:
    """A bar shared out among them, with the first named at its left and any other at its right."""
    draw(painter, rounded(box.left(), box.top(), box.width(), 5, 2.5), faint(theme.SHADOW, 0.45))
    total, x = sum(abs(cause.amount) for cause in found) or 1, box.left()
    font, y = theme.reading(theme.SMALL, bold=True), box.bottom() - enlarged(8)
    for cause in found:
        width = box.width() * abs(cause.amount) / total
        draw(painter, rounded(x, box.top(), max(0, width - 2), 5, 2.5), cause.colour)
        x += width
    room = box.width()
    for place, cause in reversed(list(enumerate(found))):
        figure = f" {signed(cause.amount)}"
        words = fitted(cause.name, font, room - _ICON_ROOM - width_of(figure, font)) + figure
        room -= width_of(words, font) + _ICON_ROOM
        left = box.left() + room * bool(place)
        paint_icon(painter, cause.icon, (left + 7, y), 15, cause.colour)
        write(painter, (left + _ICON_ROOM, y), words, font, cause.colour)
        room -= theme.GAP
