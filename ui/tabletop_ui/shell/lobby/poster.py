"""Beside a new game's form: its cover, over its blurb or the chosen adventure's story."""

from PySide6.QtGui import QPainter

from tabletop.engine.traits import Traits
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import stamp
from tabletop_ui.kit.panel import Panel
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
        self.setAccessibleName(f"{traits.blurb} {facts(traits)}")

    def show_listing(self, listing: Listing) -> None:
        self._story = blurb(listing)
        self.setAccessibleDescription("".join(run.text for run in self._story))
        self.update()

    def paint_contents(self, painter: QPainter) -> None:
        room, spare = self.width() - 44, theme.enlarged(_ROUND_THE_WORDS)
        words = Paragraph(self._story, theme.enlarged(theme.BODY), room)
        if not self._story or words.height > self.height() - _SMALLEST_COVER - spare:
            words = Paragraph([Run(self._traits.blurb)], theme.enlarged(theme.HEADING), room)
        top = self.height() - round(words.height) - spare
        stamp(painter, Cover(self._traits.id, self.width(), top), (0, 0))
        words.paint(painter, (22, top + 18))
        foot = 22, self.height() - theme.enlarged(28)
        write(painter, foot, facts(self._traits), theme.reading(), theme.QUIET)
