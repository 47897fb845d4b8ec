"""A label for figures that keep changing."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Label


class Readout(Label):
    """As wide as its longest reading at any text size, so that its neighbours hold still."""

    def __init__(self, longest: str = "") -> None:
        super().__init__(size=14)
        self._longest = longest
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def make_room_for(self, longest: str) -> None:
        if longest != self._longest:
            self._longest = longest
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(self._longest) + theme.MARGIN, metrics.height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()
