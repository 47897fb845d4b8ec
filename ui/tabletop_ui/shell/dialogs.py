"""Questions and messages. They do not block, and whatever they quote stays plain text."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QLineEdit, QWidget

from tabletop.engine.errors import TabletopError
from tabletop.engine.players import LONGEST_TITLE
from tabletop_ui.kit.controls import Button, Label
from tabletop_ui.shell.sheet import Sheet

_WIDTH = 480
_BREAK_HERE = "\N{ZERO WIDTH SPACE}"


class Question(Sheet):
    def __init__(
        self, parent: QWidget | None, title: str, text: str, yes: str | None, no: str | None
    ) -> None:
        super().__init__(parent, title)
        self.text = text
        # A long path would otherwise be one unbreakable word, wider than the dialog.
        breakable = re.sub(r"\S{24}(?=\S)", rf"\g<0>{_BREAK_HERE}", text)
        self._no = Button(no, self.reject) if no else None
        self._buttons = QHBoxLayout()
        self._buttons.addStretch()
        for button in (self._no, Button(yes, self.accept, kind="main") if yes else None):
            if button is not None:
                self._buttons.addWidget(button)
                self.first_focus = button
        for label in (Label(title, 21, title=True, wrap=True), Label(breakable, wrap=True)):
            label.setFixedSize(_WIDTH, label.heightForWidth(_WIDTH))
            self.column.addWidget(label)
        self.column.addLayout(self._buttons)

    def prefer_no(self) -> None:
        """So that a hasty Enter does no harm."""
        if self._no is not None:
            self._no.setFocus()

    def add_answer(self, label: str, then: Callable[[], object]) -> None:
        """A third way, between no and yes."""
        self._buttons.insertWidget(self._buttons.count() - 1, self._answer(label, then))

    def add_way(self, label: str, then: Callable[[], object]) -> None:
        """One of a list of ways, above the buttons."""
        button = self._answer(label, then)
        button.setFixedWidth(_WIDTH)
        self.column.insertWidget(self.column.count() - 1, button)

    def _answer(self, label: str, then: Callable[[], object]) -> Button:
        button = Button(label, self.reject)
        button.clicked.connect(lambda: then())
        return button


class WordsQuestion(Question):
    """Stays open, saying why, for as long as `take` refuses what was typed."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        yes: str,
        take: Callable[[str], object],
        longest: int,
    ) -> None:
        super().__init__(parent, title, text, yes, "Cancel")
        self._take = take
        self.field = self.first_focus = QLineEdit(maxLength=longest)
        self.field.setAccessibleName(title)
        self.field.returnPressed.connect(self.accept)
        self.trouble = Label(tone="trouble", wrap=True)
        self.trouble.hide()
        self.column.insertWidget(2, self.field)
        self.column.insertWidget(3, self.trouble)

    def accept(self) -> None:
        try:
            self._take(self.field.text())
        except TabletopError as error:
            self.trouble.setText(str(error))
            self.trouble.show()
            self.field.selectAll()
        else:
            super().accept()


def ask_name(parent: QWidget, name: str, rename: Callable[[str], object]) -> None:
    text = "What should it be called?"
    question = WordsQuestion(parent, "Rename this game", text, "Rename", rename, LONGEST_TITLE)
    question.field.setText(name)
    question.field.selectAll()
    question.open()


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
    """A name typed without an ending gets the suggestion's."""
    dialog = QFileDialog(parent, title, str(Path.home() / suggestion), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(suggestion).suffix)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
