"""What the window remembers between runs. A lost or damaged file only means the defaults."""

from contextlib import suppress

import msgspec
from msgspec import Struct, field

from tabletop.engine.errors import StorageError
from tabletop.engine.players import Player
from tabletop.storage.atomic import write_whole
from tabletop.storage.store import home
from tabletop_ui.kit.keys import Keys
from tabletop_ui.shell.sound.preferences import SoundPreferences
from tabletop_ui.shell.teaching.learnt import Learnt


class Settings(Struct):
    reduced_motion: bool = False
    sound: SoundPreferences = field(default_factory=SoundPreferences)
    learnt: Learnt = field(default_factory=Learnt)
    players: dict[str, tuple[Player, ...]] = {}
    """Who last sat down to each game, most recent last."""
    aids_off: dict[str, tuple[str, ...]] = {}
    """By game."""
    keys: tuple[Keys, ...] = ()
    """For runs: the first person's, the second's, and so on. With none, the usual ones."""
    mouse: str | None = None
    """The name of whoever has the mouse in a run, when several people play."""
    pins: dict[str, str] = {}
    """By table id, a digest of the PIN that guards its curtain. Other windows change these too."""

    @classmethod
    def load(cls) -> "Settings":
        try:
            return msgspec.json.decode((home() / "settings.json").read_bytes(), type=cls)
        except (OSError, ValueError, RecursionError):
            return cls()

    def save(self) -> None:
        with suppress(StorageError):
            self._write(self.load().pins)

    def remember(self, game: str, players: tuple[Player, ...]) -> None:
        self.players.pop(game, None)
        self.players[game] = players
        self.save()

    def set_pin(self, table: str, digest: str | None) -> None:
        """Raises `StorageError`, so that nobody trusts a PIN that was not kept."""
        pins = self.load().pins | {table: digest}
        self._write({key: pin for key, pin in pins.items() if pin})

    def last_players(self, game: str) -> tuple[Player, ...]:
        """Those who last played this game, or else those who last played any."""
        return self.players.get(game) or next(reversed(self.players.values()), ())

    def _write(self, pins: dict[str, str]) -> None:
        self.pins = pins
        write_whole(home() / "settings.json", msgspec.json.encode(self))
