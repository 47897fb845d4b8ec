"""A line of a form: what it is called, what it means, and its control."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Label


class SettingRow(QWidget):
    def __init__(self, name: str, meaning: str, *controls: QWidget) -> None:
        super().__init__()
        self.meaning = Label(meaning, 13, tone="quiet", wrap=True)
        words = QVBoxLayout()
        words.setSpacing(1)
        words.addStretch()
        words.addWidget(Label(name, 16))
        words.addWidget(self.meaning)
        words.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(theme.GAP // 2)
        row.addLayout(words, 1)
        for control in controls:
            control.setAccessibleDescription(meaning)
            row.addWidget(control)
