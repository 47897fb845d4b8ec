"""The saved tables as a list model, whose thumbnails are drawn only when they come into sight."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSize,
    Qt,
    QTimer,
)
from PySide6.QtGui import QImage

from tabletop.engine.errors import TabletopError
from tabletop.engine.words import listed, printable
from tabletop.games import GAMES, traits_of
from tabletop.storage.catalogue import Entry
from tabletop.storage.store import Store

THUMBNAIL = QSize(148, 108)

Index = QModelIndex | QPersistentModelIndex

_KEPT = 120
_WAITING = 24


@dataclass(frozen=True)
class Glimpse:
    """What opening a table adds to its entry."""

    picture: QImage | None
    status: str


def name_of(entry: Entry) -> str:
    return printable(entry.title or listed(entry.names)) or "A damaged game"


def game_of(entry: Entry) -> str:
    return traits_of(entry.game).title if entry.game in GAMES else "Unknown game"


class SavedTables(QAbstractListModel):
    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.entries: Sequence[Entry] = ()
        self._glimpses: OrderedDict[str, Glimpse] = OrderedDict()
        self._stale: set[str] = set()
        self._wanted: dict[int, float] = {}
        self._pixel_ratio = 0.0
        self._idle = QTimer(self, singleShot=True, interval=10)
        self._idle.timeout.connect(self._glimpse_one)

    def set_entries(self, entries: Sequence[Entry]) -> None:
        self.beginResetModel()
        self.entries = entries
        self._wanted.clear()
        self.endResetModel()

    def look_again(self) -> None:
        """A move changes no entry. Each old glimpse is shown until its new one is ready."""
        self._stale = set(self._glimpses)
        if self.entries:
            self.dataChanged.emit(self.index(0), self.index(len(self.entries) - 1))

    def stop(self) -> None:
        self._idle.stop()
        self._wanted.clear()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        entry = self.entries[index.row()]
        return f"{name_of(entry)}, {game_of(entry)}"

    def glimpse(self, row: int, pixel_ratio: float) -> Glimpse | None:
        """None until it is ready, which asking for it sets in hand."""
        if pixel_ratio != self._pixel_ratio:
            # The window has moved to another display.
            self._pixel_ratio = pixel_ratio
            self._glimpses.clear()
        glimpse = self._glimpses.get(self.entries[row].id)
        if glimpse is None or self.entries[row].id in self._stale:
            self._wanted[row] = pixel_ratio
            if len(self._wanted) > _WAITING:
                del self._wanted[next(iter(self._wanted))]
            self._idle.start()
        return glimpse

    def _glimpse_one(self) -> None:
        if not self._wanted:
            return
        row = next(iter(self._wanted))
        self._stale.discard(self.entries[row].id)
        self._glimpses[self.entries[row].id] = self._open(self.entries[row], self._wanted.pop(row))
        if len(self._glimpses) > _KEPT:
            self._glimpses.popitem(last=False)
        self.dataChanged.emit(self.index(row), self.index(row))
        self._idle.start()

    def _open(self, entry: Entry, pixel_ratio: float) -> Glimpse:
        try:
            table = self._store.open(entry.id)
        except TabletopError:
            return Glimpse(None, "Damaged: tap for details")
        if entry.winners is not None:
            status = f"{listed(entry.winners) or 'Nobody'} won"
        else:
            status = f"{listed([table.names[seat] for seat in table.to_act])} to move"
        # The lobby is first painted without waiting for the scenes to load.
        from tabletop_ui.shell.picture import thumbnail

        return Glimpse(thumbnail(table, THUMBNAIL * pixel_ratio), status)
