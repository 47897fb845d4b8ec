"""One swing: what happened, how much of it was chosen, and what would have been better."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tabletop.review.analysis import Swing
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import draw, faint, linear, mix, rounded, rounded_rect
from tabletop_ui.kit.text import Paragraph, Run, fitted, paragraph, width_of, write
from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.bands import paint_medal, paint_notch
from tabletop_ui.shell.review.chances.words import Cause, advice, causes, percent, signed, split

_PAD, _HEAD, _FOOT, _STORY = 11, 34, 40, 13


class Card(Button):
    """A tap goes to just before it, or to the move that could have been better."""

    def __init__(self, analyst: Analyst, number: int | None, parent: QWidget) -> None:
        """With no number, it is for a swing that is not one of the turning points."""
        super().__init__("", self._visit, kind="bare")
        self.setParent(parent)
        self._analyst, self._number = analyst, number
        self.swing: Swing | None = None

    def present(self, swing: Swing | None) -> None:
        self.swing = swing
        if swing is not None:
            analysis = self._analyst.analysis
            name = self._analyst.teams[analysis.subject(swing)].name
            was, now = self._figures(swing)
            title = f"Turning point {self._number}" if self._number else "A better move"
            change = f"{name} from {was} to {now}, {split(analysis, swing)}"
            better = "".join(run.text for run in self._advice(swing))
            self.relabel(f"{title}: {change}. {swing.story} {better}".strip())
        self.setVisible(swing is not None)

    def height_at(self, width: int) -> int:
        words = self._paragraphs(self.swing, width) if self.swing else []
        return round(_HEAD + sum(each.height + 4 for each in words) + _FOOT)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        if (swing := self.swing) is None:
            return
        analyst = self._analyst
        team = analyst.teams[analyst.analysis.subject(swing)]
        # Where one swing ends and the next begins, it is the next that a tap has led to.
        is_here = (
            swing.start
            <= min(analyst.viewpoint.position, analyst.viewpoint.timeline.end - 1)
            < swing.end
        )
        tint = mix(theme.RAISED, team.colour, 0.2 if is_here or self.isDown() else 0.1)
        face = linear(
            (0, 0), (box.width() * 0.6, box.height()), tint, mix(theme.RAISED, theme.PANEL, 0.4)
        )
        rim = theme.LEGAL if is_here else faint(theme.WHITE, 0.09)
        draw(painter, rounded_rect(box.adjusted(1, 1, -1, -1), 11), face, rim, 1.2)
        self._paint_head(painter, box, swing)
        y = float(_HEAD)
        for words in self._paragraphs(swing, self.width()):
            words.paint(painter, (_PAD, y))
            y += words.height + 4
        foot = QRectF(_PAD, box.bottom() - _FOOT + 4, box.width() - 2 * _PAD, _FOOT - 12)
        if found := causes(analyst.analysis, swing):
            _paint_causes(painter, foot, found)
        else:
            waiting = split(analyst.analysis, swing).capitalize()
            write(painter, (_PAD, foot.center().y()), waiting, theme.font(theme.SMALL), theme.QUIET)

    def _visit(self) -> None:
        if (swing := self.swing) is not None:
            self._analyst.seek(swing.better.position if swing.better else swing.start)

    def _figures(self, swing: Swing) -> tuple[str, str]:
        analysis = self._analyst.analysis
        was, now = (
            analysis.odds_at(at)[analysis.subject(swing)] for at in (swing.start, swing.end)
        )
        return percent(was), percent(now)

    def _paint_head(self, painter: QPainter, box: QRectF, swing: Swing) -> None:
        analyst, y = self._analyst, 19
        team, bold = analyst.teams[analyst.analysis.subject(swing)], theme.font(bold=True)
        if self._number:
            paint_medal(painter, (_PAD + 10, y), self._number)
        else:
            paint_notch(painter, (_PAD + 10, y + 2), 1.6)
        was, now = self._figures(swing)
        small, right = theme.font(_STORY), box.right() - _PAD
        write(painter, (right, y), now, bold, team.colour, "right")
        right -= width_of(now, bold) + 4
        write(painter, (right, y), f"{was} →", small, theme.QUIET, "right")
        right -= width_of(f"{was} →", small) + 6
        left = _PAD + 28
        end = (
            write(painter, (left, y), fitted(team.name, bold, right - left), bold, team.colour) + 7
        )
        this_round = analyst.viewpoint.timeline.round_at(swing.start)
        when, quiet = f"Round {this_round}" if this_round else "Set-up", theme.font(theme.SMALL)
        if end + width_of(when, quiet) <= right:
            write(painter, (end, y), when, quiet, theme.QUIET)

    def _paragraphs(self, swing: Swing, width: int) -> list[Paragraph]:
        texts = (Run(swing.story),), self._advice(swing)
        return [paragraph(runs, _STORY, max(1, width - 2 * _PAD)) for runs in texts if runs]

    def _advice(self, swing: Swing) -> tuple[Run, ...]:
        return advice(self._analyst.analysis, swing, self._analyst.viewpoint.table.names)


def _paint_causes(painter: QPainter, box: QRectF, found: list[Cause]) -> None:
    """A bar shared out among them, with the first named at its left and any other at its right."""
    draw(painter, rounded(box.left(), box.top(), box.width(), 5, 2.5), faint(theme.SHADOW, 0.45))
    total, x = sum(abs(cause.amount) for cause in found) or 1, box.left()
    font, y = theme.font(theme.SMALL, bold=True), box.bottom() - 8
    for place, cause in enumerate(found):
        width = box.width() * abs(cause.amount) / total
        draw(painter, rounded(x, box.top(), max(0, width - 2), 5, 2.5), cause.colour)
        x += width
        words, colour = f"{cause.name} {signed(cause.amount)}", cause.colour
        colour = colour if width else theme.QUIET
        left = box.right() - width_of(words, font) - 20 if place else box.left()
        paint_icon(painter, cause.icon, (left + 7, y), 15, colour)
        write(painter, (left + 20, y), words, font, colour)
