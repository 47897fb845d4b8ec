"""Beside a new game's form: its cover, over its blurb or the chosen adventure's story."""

from PySide6.QtGui import QPainter

from tabletop.engine.traits import Traits
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Panel
from tabletop_ui.kit.drawing import stamp
from tabletop_ui.kit.text import Paragraph, Run, write
from tabletop_ui.shell.lobby.adventure_cards import blurb
from tabletop_ui.shell.lobby.adventures import Listing
from tabletop_ui.shell.lobby.boxes import Cover, facts

_SMALLEST_COVER = 120
_ROUND_THE_WORDS = 66


class Poster(Panel):
    def __init__(self, traits: Traits) -> None:
        super().__init__()
        self._traits = traits
        self._story: list[Run] = []

    def show_listing(self, listing: Listing) -> None:
        self._story = blurb(listing)
        self.update()

    def paint_contents(self, painter: QPainter) -> None:
        words = Paragraph(self._story, 15, self.width() - 44)
        if not self._story or words.height > self.height() - _SMALLEST_COVER - _ROUND_THE_WORDS:
            words = Paragraph([Run(self._traits.blurb)], 18, self.width() - 44)
        top = self.height() - round(words.height) - _ROUND_THE_WORDS
        stamp(painter, Cover(self._traits.id, self.width(), top), (0, 0))
        words.paint(painter, (22, top + 18))
        write(painter, (22, self.height() - 28), facts(self._traits), theme.font(), theme.QUIET)
