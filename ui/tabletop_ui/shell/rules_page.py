"""A game's rules, on parchment."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QHBoxLayout, QTextBrowser, QWidget

import tabletop_resources
from tabletop.engine.traits import Traits
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.shell.sheet import Sheet
from tabletop_ui.shell.teaching.invitation import HOW_TO_PLAY, ICON, show_primer

BOOK = "book-open-page-variant-outline"

_HEADING_SIZES = {1: 30, 2: 21, 3: 17}


class RulesPage(Sheet):
    def __init__(self, parent: QWidget, traits: Traits) -> None:
        super().__init__(parent, f"{traits.title}: rules")
        self.page = self.first_focus = QTextBrowser()
        self.page.setAccessibleName("Rules")
        self.page.setFont(theme.reading(16))
        self.page.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.page.document().setDocumentMargin(28)
        self.page.setMarkdown(tabletop_resources.read_text(f"rules/{traits.id}.md"))
        _typeset(self.page.document())
        foot = QHBoxLayout()
        foot.addWidget(Button(HOW_TO_PLAY, partial(self._show_primer, parent, traits), icon=ICON))
        foot.addStretch()
        foot.addWidget(Button("Close", self.accept, kind="main"))
        self.column.setContentsMargins(*[theme.GAP] * 4)
        self.column.addWidget(self.page)
        self.column.addLayout(foot)
        self.card.setFixedWidth(740)
        self.grid.setAlignment(self.card, Qt.AlignmentFlag.AlignHCenter)

    def _show_primer(self, parent: QWidget, traits: Traits) -> None:
        self.reject()
        show_primer(parent, traits)


def _typeset(document: QTextDocument) -> None:
    """Markdown ignores style sheets, so headings get their serif and spacing here."""
    block = document.begin()
    while block.isValid():
        cursor = QTextCursor(block)
        level = block.blockFormat().headingLevel()
        spacing = QTextBlockFormat()
        spacing.setTopMargin(22 if level > 1 else 0)
        spacing.setBottomMargin(8 if level or not block.textList() else 4)
        cursor.mergeBlockFormat(spacing)
        if level:
            style = QTextCharFormat()
            style.setFont(theme.reading(_HEADING_SIZES[level], bold=True, serif=True))
            cursor.movePosition(
                QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
            )
            cursor.setCharFormat(style)
        block = block.next()
