"""Who has which keys, and who has the mouse."""

from collections.abc import Sequence

from msgspec.structs import astuple
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence

from tabletop.engine.players import Player
from tabletop.engine.run import Station
from tabletop_ui.kit.keys import CONTROLS, Control, Keys
from tabletop_ui.shell.settings import Settings

USUAL_KEYS = (
    Keys("Up", "Left", "Down", "Right", "Space", "Return"),
    Keys("W", "A", "S", "D", "Q", "E"),
    Keys("I", "J", "K", "L", "U", "O"),
    Keys("T", "F", "G", "H", "R", "Y"),
)
PAUSE_KEYS = ("P", "Esc")

_NAMED = ("Up", "Left", "Down", "Right", "Space", "Return", "Enter", "Backspace")
_NAMED_TOO = ("Ins", "Del", "Home", "End", "PgUp", "PgDown")
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


def key_name(event: QKeyEvent) -> str:
    return QKeySequence(event.key()).toString()


def is_command(event: QKeyEvent) -> bool:
    """Whether it is meant for a menu, as Ctrl+Z is."""
    return bool(event.modifiers() & _COMMAND)


def can_bind(key: str) -> bool:
    is_character = len(key) == 1 and key.isprintable()
    return (is_character or key in _NAMED + _NAMED_TOO) and key not in PAUSE_KEYS


class Bindings(QObject):
    """The people at a table take the sets of keys in order. No key is ever in two places."""

    changed = Signal()

    def __init__(
        self, settings: Settings, stations: Sequence[Station], players: Sequence[Player]
    ) -> None:
        super().__init__()
        self.settings = settings
        self.people = {
            number: players[station.seat]
            for number, station in enumerate(stations)
            if station.seat is not None and players[station.seat].computer is None
        }
        """By station."""

    @property
    def keys(self) -> dict[int, Keys]:
        """By station."""
        return dict(zip(self.people, self._sets(), strict=False))

    @property
    def mouse(self) -> int | None:
        """Its station. With none it is one more finger, and nobody has to rely on it.

        Many trackpads switch off while keys are pressed, so several people start with keys alone.
        """
        alone = len(set(self.people.values())) == 1
        owners = (at for at, one in self.people.items() if alone or one.name == self.settings.mouse)
        return next(owners, None)

    def bind(self, station: int, control: Control, key: str) -> None:
        """If the key is in use, the two change places."""
        old = self.keys[station].of(control)
        swap = {old: key, key: old}
        self.settings.keys = tuple(
            Keys(*(swap.get(name, name) for name in astuple(keys))) for keys in self._sets()
        )
        self._save()

    def give_mouse(self, station: int | None) -> None:
        self.settings.mouse = None if station is None else self.people[station].name
        self._save()

    def reset(self) -> None:
        self.settings.keys, self.settings.mouse = (), None
        self._save()

    def _sets(self) -> Sequence[Keys]:
        """The settings file may have been edited."""
        sets = self.settings.keys
        sound = {key for keys in sets for key in astuple(keys) if can_bind(key)}
        is_whole = len(sets) == len(USUAL_KEYS) and len(sound) == len(sets) * len(CONTROLS)
        return sets if is_whole else USUAL_KEYS

    def _save(self) -> None:
        self.settings.save()
        self.changed.emit()
