"""The header's controls for the curtain: whose view this is, peeking, and the way back."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from tabletop.engine.table import Table
from tabletop.engine.values import MASTER, Audience, Viewer
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.text import fitted
from tabletop_ui.shell.header import keeping_its_words
from tabletop_ui.shell.table.curtain import Curtain
from tabletop_ui.shell.table.displays import Displays
from tabletop_ui.shell.table.peek_button import PeekButton


def viewer_buttons(
    table: Table, viewer: Viewer, curtain: Curtain, displays: Displays
) -> list[QWidget]:
    """None for a game that has no secrets."""
    if not table.game.traits.secrets:
        return []
    name, is_open = fitted(curtain.name_of(viewer), theme.font(), 130), viewer is Audience.PUBLIC
    pill = Button(f"Viewing: {name}", icon="eye-outline", kind="pill" if is_open else "secret")
    pill.clicked.connect(lambda: _show_menu(pill, table, curtain, displays))
    if not is_open:
        hide = Button("Hide", curtain.fall, icon="eye-off-outline", kind="main")
        return [keeping_its_words(hide), pill]
    if not table.game.traits.master or table.players[MASTER].computer:
        return [pill]
    return [keeping_its_words(PeekButton(curtain)), pill]


def _show_menu(pill: Button, table: Table, curtain: Curtain, displays: Displays) -> None:
    menu = QMenu(pill)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    viewers: list[Viewer] = [Audience.PUBLIC, *range(len(table.players)), Audience.ALL]
    for viewer in viewers:
        # A menu would take "&" for a shortcut's mark.
        label = curtain.name_of(viewer).replace("&", "&&")
        action = menu.addAction(label, partial(curtain.ask_to_lift, viewer))
        action.setCheckable(True)
        action.setChecked(viewer == curtain.viewer)
    menu.addSeparator()
    if displays.window is not None:
        menu.addAction("Back to one display", displays.stop)
    elif table.game.traits.master:
        menu.addAction("Use two displays…", displays.choose)
    if curtain.guards and table.journal is not None:
        menu.addAction(
            "Remove the PIN…" if curtain.pin.is_set else "Set a PIN…", curtain.change_pin
        )
    menu.popup(pill.mapToGlobal(pill.rect().bottomLeft()))
