"""One of a game's options, as its traits describe it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tabletop.engine.traits import Option, OptionValue
from tabletop_ui.kit.controls import Label, Picker, Switch
from tabletop_ui.shell.dialogs import pick_file


class OptionRow(QWidget):
    edited = Signal()

    def __init__(self, option: Option) -> None:
        super().__init__()
        self.option = option
        self._last_choice = option.default
        self.control: Switch | Picker
        if isinstance(option.default, bool):
            self.control = Switch(option.label, option.default)
            self.control.toggled.connect(self.edited)
        else:
            self.control = self._picker()
        words = QVBoxLayout()
        words.setSpacing(1)
        words.addWidget(Label(option.label, 16))
        words.addWidget(Label(option.help, 13, tone="quiet", wrap=True))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addLayout(words, 1)
        row.addWidget(self.control)

    def value(self) -> OptionValue:
        return self.control.isChecked() if isinstance(self.control, Switch) else self._last_choice

    def _picker(self) -> Picker:
        picker = Picker(self.option.label)
        picker.setMaximumWidth(260)
        for choice in self.option.choices:
            picker.addItem(str(choice).replace("-", " ").title(), choice)
        if self.option.takes_file:
            picker.addItem("Your own file…", None)
        picker.choose(self.option.default)
        picker.activated.connect(lambda: self._picked(picker))
        return picker

    def _picked(self, picker: Picker) -> None:
        if picker.currentData() is not None:
            self._last_choice = picker.currentData()
        elif path := pick_file(self, self.option.label, "Text files (*.txt)"):
            self._last_choice = str(path)
            picker.insertItem(picker.count() - 1, path.name, str(path))
        picker.choose(self._last_choice)
        self.edited.emit()
