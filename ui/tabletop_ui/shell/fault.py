"""When the rules raise: a report of it, and the dialog that offers that with the replay."""

import platform
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tabletop.engine.errors import TabletopError
from tabletop.engine.ledger import Ledger
from tabletop.storage.atomic import write_whole
from tabletop.storage.replay import SUFFIX, write_replay
from tabletop_ui.kit.controls import Button, Label
from tabletop_ui.shell.dialogs import Question, pick_destination
from tabletop_ui.shell.table.curtain import Curtain

_LONGEST_CAUSE = 200


def report(error: BaseException, when: str, ledger: Ledger | None) -> str:
    """What whoever mends it will ask for. The user's own folder is written as `~`."""
    lines = [
        f"Dragon Table {version()} went wrong {when}.",
        f"Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}",
    ]
    if ledger is not None:
        traits, head = ledger.game.traits, ledger.tree.head
        lines += [f"{traits.id}, rules revision {traits.revision}, after record {head.number}"]
    text = "\n".join([*lines, "", "".join(traceback.format_exception(error))])
    home = Path.home()
    return text if home == home.parent else text.replace(str(home), "~")


class FaultSheet(Question):
    """It stays open while the replay and the error are taken, since a report needs both."""

    def __init__(
        self,
        parent: QWidget,
        error: BaseException,
        when: str,
        ledger: Ledger | None = None,
        curtain: Curtain | None = None,
    ) -> None:
        self._curtain = curtain if curtain is not None and curtain.guards else None
        self._ledger, self._report = ledger, report(error, when, ledger)
        name = type(error).__name__
        # An error may quote a card or a hiding place, so with secrets about only its name is shown.
        cause = name if self._curtain else f"{name}: {str(error)[:_LONGEST_CAUSE]}"
        paragraphs = [f"A fault in Dragon Table came up {when}. It is nothing that you did."]
        if ledger is not None:
            paragraphs += [
                "The game is safe up to its last move. To have the fault mended, send both the"
                " replay and the error."
            ]
        text = "\n\n".join([*paragraphs, cause.removesuffix(": ")])
        super().__init__(parent, "Something went wrong", text, "Carry on", None)
        self.outcome = Label(tone="quiet", wrap=True)
        self.outcome.hide()
        offers = [("Save the error…", self._save_error), ("Copy the error", self._copy_error)]
        if ledger is not None:
            offers.insert(0, ("Save the replay…", partial(self._save_replay, ledger)))
        row = QHBoxLayout()
        for label, act in offers:
            row.addWidget(Button(label, partial(self._guard, label, act)))
        row.addStretch()
        self.column.insertLayout(2, row)
        self.column.insertWidget(3, self.outcome)

    def _guard(self, label: str, act: Callable[[], object]) -> None:
        if self._curtain is None:
            act()
        else:
            warning = "The game is not over, and this gives away its secrets."
            self._curtain.guard(label.removesuffix("…"), warning, "Go on", act)

    def _copy_error(self) -> None:
        QGuiApplication.clipboard().setText(self._report)
        self._say("The error is on the clipboard.")

    def _save_error(self) -> None:
        self._save("error.txt", "Text (*.txt)", partial(write_whole, data=self._report.encode()))

    def _save_replay(self, ledger: Ledger) -> None:
        name = f"{ledger.created.game}{SUFFIX}"
        self._save(name, f"Replays (*{SUFFIX})", partial(write_replay, ledger))

    def _save(self, suggestion: str, kinds: str, write: Callable[[Path], object]) -> None:
        if path := pick_destination(self, "Save for a bug report", suggestion, kinds):
            try:
                write(path)
            except TabletopError as error:
                self._say(str(error))
            else:
                self._say(f"Saved as {path.name}.")

    def _say(self, text: str) -> None:
        self.outcome.setText(text)
        self.outcome.show()


def show_fault(
    parent: QWidget,
    error: BaseException,
    when: str,
    ledger: Ledger | None = None,
    curtain: Curtain | None = None,
) -> None:
    """One fault often brings others, and it is the first that matters."""
    if not any(sheet.isVisible() for sheet in parent.window().findChildren(FaultSheet)):
        FaultSheet(parent, error, when, ledger, curtain).open()


def version() -> str:
    # Slow to import, and seldom wanted.
    from importlib import metadata

    return metadata.version("dragon-table")
