"""The way in to a game's "how to play". The lobby can hold this without loading any game's art."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tabletop.engine.traits import Traits

HOW_TO_PLAY = "How to play"
ICON = "help-circle-outline"


def show_primer(parent: QWidget, traits: Traits, play: Callable[[], object] | None = None) -> None:
    """Its last button closes it, and calls any `play`. A game with no lessons shows its rules."""
    from tabletop_ui.games import PRESENTATIONS
    from tabletop_ui.shell.rules_page import RulesPage
    from tabletop_ui.shell.teaching.primer import Primer

    lessons = PRESENTATIONS[traits.id].teacher.lessons
    sheet = Primer(parent, traits, lessons) if lessons else RulesPage(parent, traits)
    if play is not None and lessons:
        sheet.accepted.connect(play)
    sheet.open()
