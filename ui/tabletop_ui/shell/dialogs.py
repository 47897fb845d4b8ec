"""Questions and messages. They do not block, and whatever they quote stays plain text."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from tabletop.engine.errors import TabletopError
from tabletop.engine.players import LONGEST_TITLE
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label

_WIDTH = 480
_BREAK_HERE = "\N{ZERO WIDTH SPACE}"


class Question(QDialog):
    def __init__(
        self, parent: QWidget | None, title: str, text: str, yes: str, no: str | None
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, parent is not None)
        self.setWindowTitle(title)
        self.text = text
        # A long path would otherwise be one unbreakable word, wider than the dialog.
        breakable = text.replace("\\", f"\\{_BREAK_HERE}").replace('","', f'",{_BREAK_HERE}"')
        self.yes = Button(yes, self.accept, kind="main")
        self.no = Button(no, self.reject) if no else None
        self._buttons = buttons = QHBoxLayout()
        buttons.addStretch()
        for button in filter(None, (self.no, self.yes)):
            buttons.addWidget(button)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(28, 24, 28, 24)
        self.column.setSpacing(theme.MARGIN)
        self.column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        for label in (Label(title, 21, title=True, wrap=True), Label(breakable, wrap=True)):
            label.setFixedWidth(_WIDTH)
            self.column.addWidget(label)
        self.column.addLayout(buttons)
        self.yes.setFocus()

    def prefer_no(self) -> None:
        """So that a hasty Enter does no harm."""
        if self.no is not None:
            self.no.setFocus()

    def add_answer(self, label: str, then: Callable[[], object]) -> None:
        """A third way, between no and yes."""
        button = Button(label, self.reject)
        button.clicked.connect(lambda: then())
        self._buttons.insertWidget(self._buttons.count() - 1, button)


class NameQuestion(Question):
    """Stays open, saying why, for as long as `rename` refuses the name."""

    def __init__(self, parent: QWidget, name: str, rename: Callable[[str], object]) -> None:
        super().__init__(
            parent, "Rename this game", "What should it be called?", "Rename", "Cancel"
        )
        self._rename = rename
        self.field = QLineEdit(name, maxLength=LONGEST_TITLE)
        self.field.setAccessibleName("Name")
        self.field.returnPressed.connect(self.accept)
        self.trouble = Label(tone="trouble", wrap=True)
        self.trouble.hide()
        self.column.insertWidget(2, self.field)
        self.column.insertWidget(3, self.trouble)
        self.field.selectAll()
        self.field.setFocus()

    def accept(self) -> None:
        try:
            self._rename(self.field.text())
        except TabletopError as error:
            self.trouble.setText(str(error))
            self.trouble.show()
        else:
            super().accept()


def tell(parent: QWidget, title: str, text: str) -> None:
    Question(parent, title, text, "OK", None).open()


def ask(
    parent: QWidget,
    title: str,
    text: str,
    yes: str,
    then: Callable[[], object],
    no: str = "Cancel",
) -> Question:
    question = Question(parent, title, text, yes, no)
    question.accepted.connect(then)
    question.open()
    return question


def pick_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, "", f"{kinds};;All files (*)")
    return Path(name) if name else None


def pick_destination(parent: QWidget, title: str, suggestion: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getSaveFileName(parent, title, str(Path.home() / suggestion), kinds)
    return Path(name) if name else None
