"""The adventures on offer: those that ship, a player's own, and which have been won."""

from collections.abc import Iterable
from contextlib import suppress
from os import sep
from pathlib import Path
from typing import NamedTuple

from tabletop.engine.errors import TabletopError
from tabletop.engine.game import AnyGame
from tabletop.engine.traits import Brief, Option, OptionValue
from tabletop.storage.catalogue import Entry
from tabletop.storage.store import home


class Listing(NamedTuple):
    choice: OptionValue
    brief: Brief | None
    trouble: str = ""
    """Why it has no brief, and cannot be played."""
    is_own: bool = False
    is_won: bool = False

    @property
    def title(self) -> str:
        return self.brief.title if self.brief else Path(str(self.choice)).name

    @property
    def facts(self) -> str:
        if self.brief is None:
            return "It cannot be played"
        setting = [self.brief.setting] if self.brief.setting != self.brief.title else []
        return " · ".join([self.brief.grade.capitalize(), self.brief.party, *setting])


class Adventures:
    """Files are read only when they are asked for, and afresh each time."""

    def __init__(self, game: AnyGame, option: Option, tables: Iterable[Entry]) -> None:
        self._game, self.option = game, option
        self.folder = home() / option.folder
        own = (table for table in tables if table.game == game.traits.id)
        self._won = {dict(table.options).get(option.name) for table in own if self._is_won(table)}

    def look_up(self, choice: OptionValue) -> Listing:
        is_own = choice not in self.option.choices
        try:
            content = self._game.load(self._game.traits.settle({self.option.name: choice}))
        except TabletopError as error:
            return Listing(choice, None, str(error).removeprefix(f"{self.folder}{sep}"), is_own)
        is_won = self.option.as_stored(choice) in self._won
        return Listing(choice, self._game.brief(content), "", is_own, is_won)

    def all(self) -> list[Listing]:
        """Ours and then the player's own, each from the easiest. The default comes first."""
        return sorted(
            map(self.look_up, (*self.option.choices, *self._own_files())), key=self._order
        )

    def _own_files(self) -> list[str]:
        with suppress(OSError):
            texts = (path for path in self.folder.iterdir() if path.suffix.lower() == ".txt")
            # Editors and file managers leave hidden files beside the real ones.
            shown = (path for path in texts if not path.name.startswith((".", "~$")))
            return [str(path) for path in shown if path.is_file() and self._game.offers(path)]
        return []

    def _order(self, listing: Listing) -> tuple[object, ...]:
        brief = listing.brief
        place = (0, brief.rank, brief.seats) if brief else (1,)
        return listing.choice != self.option.default, listing.is_own, place, listing.title

    def _is_won(self, table: Entry) -> bool:
        """By a person, and not as the game master."""
        winners = table.result.winners if table.result else ()
        seats = range(self._game.traits.fixed_seats, len(table.players))
        return any(seat in winners and not table.players[seat].computer for seat in seats)
