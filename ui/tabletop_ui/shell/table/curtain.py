"""The curtain: the one place that decides whether the window may show more than the open table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from tabletop.engine.values import MASTER, Audience, Seat, Viewer
from tabletop_ui.shell.dialogs import ask
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.table.host import Host
from tabletop_ui.shell.table.pin import Pin, PinQuestion


class Curtain(QObject):
    """It starts down and is never saved, so starting, resuming and loading show the open table."""

    moved = Signal()

    def __init__(self, host: Host, settings: Settings, room: QWidget) -> None:
        super().__init__(room)
        self._host, self._settings, self._room = host, settings, room
        self.viewer: Viewer = Audience.PUBLIC
        self.is_peek = False
        """Whether it stays up only while a button is held."""
        self.is_for_a_choice = False
        """Whether it stays up only until its viewer has made a private choice."""

    @property
    def pin(self) -> Pin:
        journal = self._host.table.journal
        return Pin(self._settings, journal.id if journal else None)

    @property
    def guards(self) -> bool:
        """Whether there is anything to hide: a game with a result has no more secrets."""
        table = self._host.table
        return table.game.traits.secrets and table.ledger.result is None

    @property
    def _needs_pin(self) -> bool:
        return self.guards and self.pin.is_set

    def name_of(self, viewer: Viewer) -> str:
        table = self._host.table
        if isinstance(viewer, Audience):
            return "Table" if viewer is Audience.PUBLIC else "Everything"
        return (viewer == MASTER and table.game.traits.master) or table.names[viewer]

    def ask_to_lift(self, viewer: Viewer) -> None:
        if viewer is Audience.PUBLIC or not self.guards:
            self.lift(viewer)
            return
        whose = "every secret"
        if not isinstance(viewer, Audience):
            whose = f"what only {self._host.table.names[viewer]} may know"
        text = f"The screen will show {whose}. Turn it away from the other players first."
        self.guard(
            "Look behind the curtain?", text, "Nobody else can see", partial(self.lift, viewer)
        )

    def guard(self, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
        """Do what gives secrets away only once it is confirmed, by the PIN if there is one."""
        if self._needs_pin:
            question = PinQuestion(self._room, title, text, yes, self.pin.check)
            question.accepted.connect(then)
            question.open()
        else:
            ask(self._room, title, text, yes, then).prefer_no()

    def lift(self, viewer: Viewer, *, peek: bool = False) -> None:
        self.is_for_a_choice = False
        if (viewer, peek) != (self.viewer, self.is_peek):
            self.viewer, self.is_peek = viewer, peek
            self.moved.emit()

    def lift_for_a_choice(self, seat: Seat) -> None:
        self.lift(seat)
        self.is_for_a_choice = True

    def fall(self) -> None:
        self.lift(Audience.PUBLIC)

    def start_peek(self) -> None:
        if not self._needs_pin:
            self.lift(MASTER, peek=True)

    def end_peek(self) -> None:
        if self.is_peek:
            self.fall()
        elif self._needs_pin:
            # A peek that anyone could take would make nonsense of the PIN.
            self.ask_to_lift(MASTER)

    def change_pin(self) -> None:
        if self.pin.is_set:
            text = "Anyone will be able to look behind the curtain."
            PinQuestion(self._room, "Remove the PIN?", text, "Remove it", self.pin.remove).open()
        else:
            text = "Type it where nobody can see. Showing or exporting a secret will then need it."
            question = PinQuestion(self._room, "Choose a PIN", text, "Set the PIN", self.pin.set)
            # Shown as it is typed, since a slip here would lock its owner out.
            question.field.setEchoMode(QLineEdit.EchoMode.Normal)
            question.open()
