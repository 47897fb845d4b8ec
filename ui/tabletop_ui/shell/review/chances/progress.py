"""How far the analysis has got, with the button that cancels it or takes it up again."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.paint import draw, linear, painting, rounded
from tabletop_ui.kit.text import fitted, write
from tabletop_ui.shell.review.chances.analyst import Analyst


class Progress(QWidget):
    """It hides itself once the work is done."""

    def __init__(self, analyst: Analyst, parent: QWidget) -> None:
        super().__init__(parent)
        self._analyst = analyst
        self.button = Button("Cancel", self._switch, kind="flat")
        self.button.setParent(self)
        analyst.changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(240, theme.TOUCH)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_button()

    def paintEvent(self, event: QPaintEvent) -> None:
        analyst, room = self._analyst, self.button.x() - theme.GAP
        font, is_failed = theme.reading(theme.SMALL), analyst.stage == "failed"
        with painting(self) as painter:
            words = fitted(self.accessibleName(), font, room)
            write(painter, (0, 14), words, font, theme.TROUBLE if is_failed else theme.QUIET)
            draw(painter, rounded(0, 29, room, 6, 3), theme.HOVER)
            embers = linear((0, 0), (room, 0), theme.EMBER_DARK, theme.LEGAL)
            fill = embers if analyst.stage == "working" else theme.DISABLED
            draw(painter, rounded(0, 29, max(6, room * analyst.progress), 6, 3), fill)

    def _switch(self) -> None:
        if self._analyst.stage == "working":
            self._analyst.stop()
        else:
            self._analyst.start()

    def _refresh(self) -> None:
        analyst = self._analyst
        task = f"Judging the moves: {analyst.progress:.0%}"
        task = task if analyst.analysis.rests else "Weighing the positions…"
        words = {"working": task, "failed": "The analysis failed"}
        self.setAccessibleName(words.get(analyst.stage, "Stopped"))
        self.setToolTip(analyst.failure)
        self.button.relabel("Cancel" if analyst.stage == "working" else "Analyse")
        self._place_button()
        self.setVisible(analyst.stage != "done")
        self.update()

    def _place_button(self) -> None:
        self.button.resize(self.button.sizeHint())
        self.button.move(self.width() - self.button.width(), 0)
