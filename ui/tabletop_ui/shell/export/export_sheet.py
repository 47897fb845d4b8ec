"""Choosing what to export, and through whose eyes."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from tabletop.engine.values import Viewer
from tabletop.storage.replay import SUFFIX
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label, Picker
from tabletop_ui.kit.text import Paragraph, Run, fitted, write
from tabletop_ui.shell.review.badges import Badge
from tabletop_ui.shell.sheet import Sheet


class Form(NamedTuple):
    name: str
    suffix: str
    icon: str
    about: str


ANIMATION = Form("Animation", ".gif", "movie-open-outline", "The whole game in motion, as a GIF.")
PICTURE = Form("Picture", ".png", "image-outline", "The step on screen, as a PNG.")
TRANSCRIPT = Form("Transcript", ".txt", "text-long", "Every step in words, with the notes.")
REPLAY = Form(
    "Replay", SUFFIX, "history", "To open here again. It holds every line, note and secret."
)


class _FormButton(Button):
    def __init__(self, form: Form, act: Callable[[], object]) -> None:
        super().__init__(form.name, act)
        self._form = form
        self.setAccessibleDescription(form.about)

    def sizeHint(self) -> QSize:
        return QSize(200 + theme.enlarged(84), 48 + theme.enlarged(48))

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        Badge(self._form.icon, theme.EMBER).stamp(painter, (40, box.center().y()), 24)
        write(painter, (78, 27), self.label, theme.reading(17, bold=True, serif=True))
        about = [Run(self._form.about, theme.QUIET)]
        words = Paragraph(about, theme.enlarged(13), box.width() - 88)
        words.paint(painter, (78, 27 + theme.enlarged(16)))


class ExportSheet(Sheet):
    def __init__(
        self,
        parent: QWidget,
        viewers: Mapping[Viewer, str],
        viewer: Viewer,
        choose: Callable[[Form, Viewer], object],
    ) -> None:
        super().__init__(parent, "Export")
        self._viewers, self._choose = list(viewers), choose
        forms = QGridLayout()
        forms.setSpacing(theme.GAP)
        for index, form in enumerate((ANIMATION, PICTURE, TRANSCRIPT, REPLAY)):
            button = _FormButton(form, partial(self._take, form))
            forms.addWidget(button, *divmod(index, 2))
            if index == 0:
                self.first_focus = button
        self.eyes = Picker("Seen by")
        self.eyes.addItems([fitted(name, theme.reading(), 260) for name in viewers.values()])
        self.eyes.setCurrentIndex(self._viewers.index(viewer))
        foot = QHBoxLayout()
        self.column.addWidget(Label("Export this game", 21, title=True))
        self.column.addLayout(forms)
        self.column.addLayout(foot)
        for widget in (Label("Seen by", tone="quiet"), self.eyes):
            foot.addWidget(widget)
            widget.setVisible(len(viewers) > 1)
        foot.addStretch()
        foot.addWidget(Button("Cancel", self.reject))

    def _take(self, form: Form) -> None:
        viewer = self._viewers[self.eyes.currentIndex()]
        self.accept()
        self._choose(form, viewer)
