"""The optional PIN on a table's curtain. It keeps out a child, not someone with the files."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from tabletop.engine.errors import BadRequest
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.touch.input_panel import HAS_OWN_KEYS
from tabletop_ui.shell.dialogs import WordsQuestion
from tabletop_ui.shell.settings import Settings

_DIGITS = range(4, 9)


class Pin:
    """A replay file is in no library, so its `table` is None and it can have no PIN."""

    def __init__(self, settings: Settings, table: str | None) -> None:
        self._settings, self._table = settings, table

    @property
    def is_set(self) -> bool:
        return self._kept() is not None

    def set(self, digits: str) -> None:
        assert self._table is not None
        if not (digits.isdecimal() and len(digits) in _DIGITS):
            raise BadRequest(f"A PIN is {_DIGITS[0]} to {_DIGITS[-1]} digits.")
        self._settings.set_pin(self._table, self._digest(digits))

    def remove(self, digits: str) -> None:
        assert self._table is not None
        self.check(digits)
        self._settings.set_pin(self._table, None)

    def check(self, digits: str) -> None:
        if self._digest(digits) != self._kept():
            raise BadRequest("That is not the PIN.")

    def _kept(self) -> str | None:
        """Read afresh, since another window may have set it."""
        return Settings.load().pins.get(self._table or "")

    def _digest(self, digits: str) -> str:
        return sha256(f"{self._table}:{digits}".encode()).hexdigest()


class PinQuestion(WordsQuestion):
    """With a keypad, since a tablet may have no keys."""

    def __init__(
        self, parent: QWidget, title: str, text: str, yes: str, take: Callable[[str], object]
    ) -> None:
        super().__init__(parent, title, text, yes, take, _DIGITS[-1])
        self.field.setEchoMode(QLineEdit.EchoMode.Password)
        self.field.setPlaceholderText("PIN")
        self.field.setProperty(HAS_OWN_KEYS, True)
        keys = [Button(digit, partial(self.field.insert, digit)) for digit in "1234567890"]
        keys.append(
            Button("Rub out", self.field.backspace, icon="backspace-outline", icon_only=True)
        )
        pad = QGridLayout()
        for index, key in enumerate(keys):
            key.setFixedWidth(74)
            pad.addWidget(key, *divmod(index, 6))
        self.column.insertLayout(3, pad)
