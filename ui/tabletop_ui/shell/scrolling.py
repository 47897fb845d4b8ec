"""A column that scrolls, by wheel or by finger, over whatever lies behind it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget


def scrolling(column: QVBoxLayout) -> QScrollArea:
    fields = QWidget()
    fields.setLayout(column)
    column.setContentsMargins(0, 0, 10, 0)
    scroll = QScrollArea(widgetResizable=True)
    scroll.setWidget(fields)
    scroll.setFrameShape(QFrame.Shape.NoFrame)
    scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroll.viewport().setAutoFillBackground(False)
    fields.setAutoFillBackground(False)
    return scroll
