"""The theme, applied to Qt's own widgets."""

import gc

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QColor, QPalette, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from tabletop_ui.kit import theme
from tabletop_ui.kit.theme import (
    DISABLED,
    EMBER,
    EMBER_DARK,
    EMBER_LIGHT,
    HOVER,
    INK,
    LEGAL,
    ON_EMBER,
    PANEL,
    PARCHMENT,
    QUIET,
    RAISED,
    SECRET,
    SECRET_PANEL,
    TABLE,
    TEXT,
    TOUCH,
    TROUBLE,
)

_HAIRLINE = "1px solid rgba(255, 255, 255, 26)"
_SHEET = f"""
QPushButton {{
    background: {RAISED}; border: {_HAIRLINE}; border-radius: 11px; color: {TEXT}; outline: none;
}}
QPushButton:hover {{ background: {HOVER}; }}
QPushButton:pressed {{ background: {PANEL}; }}
QPushButton:checked {{ background: {HOVER}; border-color: {EMBER}; }}
QPushButton[kind="flat"] {{ background: transparent; border-color: transparent; }}
QPushButton[kind="flat"]:hover, QPushButton[kind="flat"]:checked {{ background: {RAISED}; }}
QPushButton[kind="bare"] {{ background: transparent; border: none; }}
QPushButton[kind="pill"] {{ background: {PANEL}; border-radius: {TOUCH // 2}px; }}
QPushButton[kind="secret"] {{
    background: {SECRET_PANEL}; border-color: {SECRET}; border-radius: {TOUCH // 2}px;
}}
QPushButton[kind="round"] {{ border-radius: {TOUCH // 2}px; }}
QPushButton[kind="main"] {{
    background: qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0 {EMBER_LIGHT}, stop:1 {EMBER_DARK});
    border-color: #FFC18E; color: {ON_EMBER};
}}
QPushButton[kind="main"]:hover {{ background: {EMBER_LIGHT}; }}
QPushButton[kind="main"]:pressed {{ background: {EMBER_DARK}; }}
QPushButton[kind="main"]:disabled {{ background: {RAISED}; border-color: {RAISED}; }}
QPushButton:disabled {{ color: {DISABLED}; }}
QPushButton::menu-indicator {{ width: 0; }}

QLineEdit, QComboBox {{
    background: {TABLE}; border: {_HAIRLINE}; border-radius: 11px; color: {TEXT};
    min-height: {TOUCH - 2}px; padding: 0 12px;
    selection-background-color: {EMBER}; selection-color: {ON_EMBER};
}}
QPlainTextEdit {{
    background: {TABLE}; border: {_HAIRLINE}; border-radius: 11px; color: {TEXT}; padding: 8px;
    selection-background-color: {EMBER}; selection-color: {ON_EMBER};
}}
QProgressBar {{ background: {TABLE}; border: none; border-radius: 5px; max-height: 10px; }}
QProgressBar::chunk {{ background: {EMBER}; border-radius: 5px; }}
QComboBox {{ background: {RAISED}; combobox-popup: 0; padding-right: 4px; }}
QComboBox::drop-down {{ border: none; width: 24px; }}
QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus {{ border-color: {LEGAL}; }}
QComboBox QAbstractItemView {{ background: {RAISED}; border: {_HAIRLINE}; outline: none; }}
QComboBox QAbstractItemView::item {{ min-height: {TOUCH}px; padding: 0 8px; }}
QComboBox QAbstractItemView::item:selected {{ background: {HOVER}; color: {TEXT}; }}

QListWidget {{ background: transparent; outline: none; }}

QMenu {{ background: {PANEL}; border: {_HAIRLINE}; padding: 6px; }}
QMenu::item {{ min-height: {TOUCH}px; padding: 0 36px 0 14px; border-radius: 8px; }}
QMenu::item:selected {{ background: {HOVER}; }}
QMenu::item:disabled {{ color: {DISABLED}; }}
QMenu::separator {{ height: 1px; background: {RAISED}; margin: 4px 8px; }}
QToolTip {{ background: {RAISED}; color: {TEXT}; border: {_HAIRLINE}; padding: 4px; }}

QScrollBar:vertical {{ background: transparent; width: 10px; margin: 2px; }}
QScrollBar::handle:vertical {{ background: {DISABLED}; border-radius: 3px; min-height: 32px; }}
QScrollBar:horizontal {{ background: transparent; height: 10px; margin: 2px; }}
QScrollBar::handle:horizontal {{ background: {DISABLED}; border-radius: 3px; min-width: 32px; }}
QScrollBar::handle:disabled {{ background: transparent; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}

QFileDialog QAbstractItemView::item {{ min-height: {TOUCH}px; }}
QFileDialog QPushButton {{ min-height: {TOUCH}px; min-width: {TOUCH}px; padding: 0 12px; }}
QFileDialog QToolButton {{
    background: {QUIET}; border-radius: 11px; min-height: {TOUCH}px; min-width: {TOUCH}px;
}}
QFileDialog QToolButton:disabled {{ background: {RAISED}; }}
QFileDialog QComboBox {{ min-width: 280px; }}

QLabel[tone="quiet"] {{ color: {QUIET}; }}
QLabel[tone="trouble"] {{ color: {TROUBLE}; }}
QTextBrowser {{
    background: {PARCHMENT}; color: {INK}; border: none; border-radius: {theme.RADIUS}px;
    padding: 6px;
}}
"""

_ROLES = {
    QPalette.ColorRole.Window: TABLE,
    QPalette.ColorRole.WindowText: TEXT,
    QPalette.ColorRole.Base: PANEL,
    QPalette.ColorRole.AlternateBase: RAISED,
    QPalette.ColorRole.Text: TEXT,
    QPalette.ColorRole.PlaceholderText: QUIET,
    QPalette.ColorRole.Button: RAISED,
    QPalette.ColorRole.ButtonText: TEXT,
    QPalette.ColorRole.Highlight: EMBER,
    QPalette.ColorRole.HighlightedText: ON_EMBER,
}


def application() -> QApplication:
    """The one application, made if there is none yet, in the table's theme."""
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication([])
    if app.styleSheet() != _SHEET:
        _apply_theme(app)
        # Histories are many small values with no cycles, and looking for some costs whole frames.
        gc.set_threshold(50_000)
    return app


def set_text_size(size: theme.TextSize) -> None:
    """Every widget is told that its font has changed, and then lays itself out again."""
    if theme.magnification == theme.TEXT_SIZES[size]:
        return
    theme.magnification = theme.TEXT_SIZES[size]
    app = application()
    app.setFont(theme.reading())
    # A style sheet holds on to the font that it was applied with.
    app.setStyleSheet(_SHEET)
    for widget in filter(isValid, app.allWidgets()):
        app.sendEvent(widget, QEvent(QEvent.Type.FontChange))
    for window in app.topLevelWidgets():
        # Parents come before their children.
        for widget in filter(isValid, window.findChildren(QWidget)):
            app.sendEvent(widget, QResizeEvent(QWidget.size(widget), QSize()))
        window.update()


def _apply_theme(app: QApplication) -> None:
    # Fusion draws the same on every platform, and takes a dark palette everywhere.
    app.setStyle("Fusion")
    palette = QPalette(QColor(RAISED), QColor(TABLE))
    for role, colour in _ROLES.items():
        palette.setColor(role, QColor(colour))
    app.setPalette(palette)
    app.setFont(theme.reading())
    app.setStyleSheet(_SHEET)
