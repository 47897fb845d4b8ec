"""What the window remembers between runs. A bad value only means that one default."""

from contextlib import suppress
from functools import cached_property

import msgspec
from msgspec import Struct, field
from PySide6.QtCore import QObject, Signal, SignalInstance

from tabletop.engine.errors import StorageError
from tabletop.engine.players import Player
from tabletop.engine.traits import OptionValue
from tabletop_ui.kit.keys import Keys
from tabletop_ui.kit.theme import TextSize
from tabletop_ui.shell.settings_file import Values, carry_over, editing, read, salvage
from tabletop_ui.shell.sound.preferences import SoundPreferences
from tabletop_ui.shell.teaching.learnt import Learnt


class _Bell(QObject):
    rung = Signal()


class Settings(Struct, dict=True):
    text_size: TextSize = "usual"
    reduced_motion: bool = False
    sound: SoundPreferences = field(default_factory=SoundPreferences)
    learnt: Learnt = field(default_factory=Learnt)
    players: dict[str, tuple[Player, ...]] = {}
    """Who last sat down to each game, most recent last."""
    options: dict[str, dict[str, OptionValue]] = {}
    """By game, as last started."""
    aids_off: dict[str, tuple[str, ...]] = {}
    """By game."""
    keys: tuple[Keys, ...] = ()
    """For runs: the first person's, the second's, and so on. With none, the usual ones."""
    mouse: str | None = None
    """The name of whoever has the mouse in a run, when several people play."""
    pins: dict[str, str] = {}
    """By table id, a digest of the PIN that guards its curtain. To read one, `load` afresh."""
    window: bytes = b""
    """Its size, place and state, as Qt saves them."""
    full_screen: bool = False
    """Qt refuses the whole of `window` on a screen that has since been turned."""

    @classmethod
    def load(cls) -> "Settings":
        settings = msgspec.convert(salvage(read(), cls), cls, str_keys=True)
        settings._as_saved = settings._values()
        return settings

    @property
    def saved(self) -> SignalInstance:
        """Whatever shows a setting or obeys one may have to change."""
        return self._bell.rung

    def save(self) -> None:
        """Only what has changed here is written, so another window's changes stand."""
        values = self._values()
        with suppress(StorageError):
            with editing() as stored:
                carry_over(self._as_saved, values, stored)
            self._as_saved = values
        self.saved.emit()

    def remember(self, game: str, players: tuple[Player, ...]) -> None:
        self.players.pop(game, None)
        self.players[game] = players
        self.save()

    def set_pin(self, table: str, digest: str | None) -> None:
        """Raises `StorageError`, so that nobody trusts a PIN that was not kept."""
        with editing() as stored:
            pins = salvage(stored, Settings).get("pins", {}) | {table: digest}
            stored["pins"] = {key: pin for key, pin in pins.items() if pin}

    def last_players(self, game: str) -> tuple[Player, ...]:
        """Those who last played this game, or else those who last played any."""
        return self.players.get(game) or next(reversed(self.players.values()), ())

    @cached_property
    def _bell(self) -> _Bell:
        return _Bell()

    @cached_property
    def _as_saved(self) -> Values:
        return Settings()._values()

    def _values(self) -> Values:
        return msgspec.json.decode(msgspec.json.encode(self), type=Values)
