"""One of a game's options, as its traits describe it."""

from pathlib import PurePath

from PySide6.QtCore import Signal

from tabletop.engine.traits import Option, OptionValue
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Picker, Switch
from tabletop_ui.kit.setting_row import SettingRow
from tabletop_ui.shell.dialogs import pick_file


class OptionRow(SettingRow):
    edited = Signal()

    def __init__(self, option: Option, value: OptionValue) -> None:
        control = Switch(option.label, value) if isinstance(value, bool) else _picker(option, value)
        super().__init__(option.label, option.help, control)
        self.option, self.control, self._last_choice = option, control, value
        if isinstance(control, Switch):
            control.toggled.connect(self.edited)
        else:
            control.activated.connect(lambda: self._picked(control))

    def value(self) -> OptionValue:
        return self.control.isChecked() if isinstance(self.control, Switch) else self._last_choice

    def _picked(self, picker: Picker) -> None:
        if picker.currentData() is not None:
            self._last_choice = picker.currentData()
        elif path := pick_file(self, self.option.label, "Text files (*.txt)"):
            self._last_choice = str(path)
            picker.insertItem(picker.count() - 1, path.name, str(path))
        picker.choose(self._last_choice)
        self.edited.emit()


def _picker(option: Option, value: OptionValue) -> Picker:
    picker = Picker(option.label)
    picker.setMaximumWidth(theme.enlarged(260))
    for choice in option.choices:
        picker.addItem(str(choice).replace("-", " ").title(), choice)
    if value not in option.choices:
        picker.addItem(PurePath(str(value)).name, value)
    if option.takes_file:
        picker.addItem("Your own file…", None)
    picker.choose(value)
    return picker
