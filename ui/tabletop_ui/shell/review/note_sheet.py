"""Writing, changing or removing one note."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QWidget

from tabletop.engine.errors import TabletopError
from tabletop.engine.notes import LONGEST_NOTE
from tabletop.engine.records import NoteWritten
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label, Switch
from tabletop_ui.shell.dialogs import Question

_LONGEST_PASTE = 20 * LONGEST_NOTE
"""Enough to cut down by hand. A whole book would take seconds to lay out."""


class _Field(QPlainTextEdit):
    """Enter keeps the note, and Shift+Enter begins a new line."""

    def __init__(self, text: str, keep: Callable[[], object]) -> None:
        super().__init__(tabChangesFocus=True)
        self._keep = keep
        self.setAccessibleName("Note")
        self.setFixedHeight(theme.enlarged(132))
        self.insertPlainText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._keep()
        else:
            super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(source.text()[:_LONGEST_PASTE])


class NoteSheet(Question):
    """Stays open, saying why, for as long as `keep` refuses the note, so that no words are lost."""

    def __init__(
        self,
        parent: QWidget,
        note: NoteWritten,
        about: str,
        readers: str,
        keep: Callable[[NoteWritten], object],
    ) -> None:
        title = "Add a note" if note.is_blank else "Change this note"
        super().__init__(parent, title, about, "Save", "Cancel")
        self._note, self._keep = note, keep
        self.field = self.first_focus = _Field(note.text, self.accept)
        self.field.textChanged.connect(self._count)
        self.bookmark = Switch("Bookmark", note.bookmark)
        self._counter = Label(size=13, tone="quiet")
        self.trouble = Label(tone="trouble", wrap=True)
        self.trouble.hide()
        row = QHBoxLayout()
        row.addWidget(self.bookmark)
        row.addWidget(Label("Bookmark this step"), 1)
        row.addWidget(self._counter)
        self.column.insertWidget(2, self.field)
        self.column.insertLayout(3, row)
        self.column.insertWidget(4, Label(readers, 13, tone="quiet", wrap=True))
        self.column.insertWidget(5, self.trouble)
        if not note.is_blank:
            self._buttons.insertWidget(0, Button("Remove", self._remove, icon="trash-can-outline"))
        self._count()

    def accept(self) -> None:
        self._close_with(self.field.toPlainText(), self.bookmark.isChecked())

    def _remove(self) -> None:
        self._close_with("", bookmark=False)

    def _close_with(self, text: str, bookmark: bool) -> None:
        note = replace(self._note, text=text.strip(), bookmark=bookmark)
        try:
            if note != self._note:
                self._keep(note)
        except TabletopError as error:
            self.trouble.setText(str(error))
            self.trouble.show()
        else:
            super().accept()

    def _count(self) -> None:
        self._counter.setText(f"{len(self.field.toPlainText()):,} / {LONGEST_NOTE:,}")
