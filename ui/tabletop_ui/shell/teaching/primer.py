"""A game's "how to play"."""

from PySide6.QtWidgets import QWidget

from tabletop.engine.traits import Traits
from tabletop_ui.shell.rules_page import RulesPage


def show_primer(parent: QWidget, traits: Traits) -> None:
    RulesPage(parent, traits).open()
