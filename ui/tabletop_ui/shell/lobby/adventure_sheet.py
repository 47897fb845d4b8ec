"""Choosing an adventure: the list on one side, and a story on the other."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QDesktopServices, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from tabletop.engine.textfile import reason
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label, shorten_to_fit
from tabletop_ui.kit.paint import painting
from tabletop_ui.kit.text import Paragraph, Run
from tabletop_ui.shell.dialogs import pick_file, tell
from tabletop_ui.shell.lobby.adventure_cards import AdventureButton, blurb
from tabletop_ui.shell.lobby.adventures import Adventures, Listing
from tabletop_ui.shell.scrolling import scrolling
from tabletop_ui.shell.sheet import Sheet

_WIDEST, _TALLEST = 1080, 760
_FOR_ANSWERS = 280


class _Story(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._runs: Sequence[Run] = ()
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def tell(self, runs: Sequence[Run]) -> None:
        self._runs = runs
        self.setAccessibleDescription("".join(run.text for run in runs))
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return ceil(Paragraph(self._runs, theme.enlarged(16), width).height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            Paragraph(self._runs, theme.enlarged(16), self.width()).paint(painter, (0, 0))


class AdventureSheet(Sheet):
    def __init__(
        self,
        parent: QWidget,
        adventures: Adventures,
        now: Listing,
        take: Callable[[Listing], object],
    ) -> None:
        super().__init__(parent, "Choose an adventure")
        self._adventures, self._take, self._shown = adventures, take, now
        self._lines = QButtonGroup(self)
        self.title = Label(size=24, title=True, wrap=True)
        self.facts = Label(tone="quiet", wrap=True)
        self.story = _Story()
        self._choose = Button("Choose", self._finish, kind="main")
        self._elsewhere = (
            Button("Open the folder", self._open_folder, icon="folder-outline", kind="flat"),
            Button("Another file…", self._pick_file, icon="file-outline", kind="flat"),
        )
        listings = adventures.all()
        if now.choice not in (listing.choice for listing in listings):
            listings.append(now)
        self._list = scrolling(self._list_of(listings))
        halves = QHBoxLayout()
        halves.setSpacing(theme.MARGIN)
        halves.addWidget(self._list, 1)
        halves.addWidget(scrolling(self._page()), 1)
        self.column.addLayout(self._heading(listings))
        self.column.addLayout(halves, 1)
        self.column.addLayout(self._foot())

    def showEvent(self, event: QShowEvent) -> None:
        self.grid.activate()
        self._list.ensureWidgetVisible(self.first_focus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.size() - QSize(2 * theme.MARGIN, 2 * theme.MARGIN)
        self.card.setFixedSize(room.boundedTo(QSize(_WIDEST, _TALLEST)))
        shorten_to_fit(self._elsewhere, self.card.width() - theme.enlarged(_FOR_ANSWERS), 8)

    def _heading(self, listings: Sequence[Listing]) -> QHBoxLayout:
        playable = [listing for listing in listings if listing.brief]
        won = sum(listing.is_won for listing in playable)
        self.tally = Label(f"{won} of {len(playable)} won", tone="quiet")
        row = QHBoxLayout()
        row.addWidget(Label(self.windowTitle(), 21, title=True), 1)
        row.addWidget(self.tally)
        return row

    def _list_of(self, listings: Sequence[Listing]) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(6)
        for is_own in (False, True):
            if is_own:
                column.addSpacing(theme.GAP)
                column.addWidget(Label("Your own", 18, title=True))
                where = "Text files in your adventures folder are listed here."
                column.addWidget(Label(where, 13, tone="quiet", wrap=True))
            for listing in listings:
                if listing.is_own == is_own:
                    column.addWidget(self._line(listing))
        column.addStretch()
        return column

    def _line(self, listing: Listing) -> AdventureButton:
        line = AdventureButton(listing, partial(self._show, listing))
        line.setCheckable(True)
        self._lines.addButton(line)
        if listing.choice == self._shown.choice:
            self.first_focus = line
            line.click()
        return line

    def _page(self) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(4)
        column.addWidget(self.title)
        column.addWidget(self.facts)
        column.addSpacing(theme.GAP)
        column.addWidget(self.story, 1)
        return column

    def _foot(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(8)
        for button in self._elsewhere:
            row.addWidget(button)
        row.addStretch()
        row.addWidget(Button("Cancel", self.reject))
        row.addWidget(self._choose)
        return row

    def _show(self, listing: Listing) -> None:
        self._shown = listing
        self.title.setText(listing.title)
        self.facts.setText(listing.facts + " · Won" * listing.is_won)
        self.story.tell(blurb(listing))
        self._choose.setEnabled(listing.brief is not None)

    def _finish(self) -> None:
        self._take(self._shown)
        self.accept()

    def _pick_file(self) -> None:
        if path := pick_file(self, self._adventures.option.label, "Text files (*.txt)"):
            self._lines.setExclusive(False)
            for line in self._lines.buttons():
                line.setChecked(False)
            self._lines.setExclusive(True)
            self._show(self._adventures.look_up(str(path)))

    def _open_folder(self) -> None:
        folder = self._adventures.folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            tell(self, "The folder cannot be made", f"{folder}: {reason(error)}.")
            return
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            tell(self, "Your adventures folder", f"It is {folder}.")
