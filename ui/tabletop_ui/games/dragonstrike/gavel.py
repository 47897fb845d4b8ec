"""The Dragon Master's interventions, as pages of the list of moves."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from tabletop.engine.words import capital
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.state import Known, Secrets
from tabletop_ui.games.dragonstrike import interventions
from tabletop_ui.games.dragonstrike.interventions import Change, Further, Pager, Placing
from tabletop_ui.games.dragonstrike.modes import Aim
from tabletop_ui.games.dragonstrike.showing import point_of
from tabletop_ui.kit.listing import Entry, saying
from tabletop_ui.kit.pointer import Pointer


@dataclass(frozen=True)
class Gavel:
    known: Known
    secrets: Secrets
    overrule: Callable[[moves.Overrule], object]

    def entry(self) -> Entry:
        about = saying("Change anything, whoever’s turn it is.")
        return Entry("Overrule", inside=self._things, describe=about, stays_open=True)

    def _things(self) -> list[Entry]:
        return [
            Entry("A figure", inside=lambda: list(self._figures())),
            Entry("A door or a passage", inside=self._edges),
            Entry("A square", inside=self._squares),
            self._folder("The hourglass", interventions.hourglass),
        ]

    def _figures(self) -> Iterator[Entry]:
        for figure in self.known.figures:
            if figure.fate != "escaped":
                kind = "Heroes and friends" if figure.friendly else "Monsters"
                yield self._on(figure.square, figure.name, kind if figure.in_play else "The fallen")
        for lurker in self.secrets.lurkers:
            yield self._on(lurker.square, f"{lurker.called} on {lurker.square}", "Hidden monsters")

    def _edges(self) -> list[Entry]:
        return [
            self._folder(capital(str(edge)), partial(interventions.on_edge, edge), edge)
            for edge in interventions.edges(self.known, self.secrets)
        ]

    def _squares(self) -> list[Entry]:
        board = self.known.face.board
        squares = sorted(board.open_squares)
        return [self._on(square, str(square), *self._headings(square)) for square in squares]

    def _on(self, square: Square, label: str, *headings: str) -> Entry:
        folder = self._folder(label, partial(interventions.on_square, square), square)
        return replace(folder, headings=headings)

    def _folder(self, label: str, pager: Pager, aim: Aim | None = None) -> Entry:
        page = partial(pager, self.known, self.secrets)

        def inside() -> list[Entry]:
            entries = [self._option(option, aim) for option in page()[1]]
            return entries or [Entry("There is nothing here to change.")]

        return Entry(label, inside=inside, describe=lambda: page()[0], pointer=_at(aim))

    def _option(self, option: interventions.Option, aim: Aim | None) -> Entry:
        match option:
            case Change(label, move):
                about = option.face.text if option.face else "It is now: end it." * option.is_on
                act = partial(self.overrule, move)
                return Entry(label, act, describe=saying(about), pointer=_at(aim))
            case Placing(label, move_to):
                return Entry(label, inside=partial(self._places, move_to), pointer=_at(aim))
            case Further(label, page):
                return self._folder(label, page, aim)

    def _places(self, move_to: Callable[[Square], moves.Overrule]) -> list[Entry]:
        return [
            Entry(
                f"To {square}",
                partial(self.overrule, move_to(square)),
                pointer=_at(square),
                headings=self._headings(square),
            )
            for square in sorted(filter(self.known.is_free, self.known.face.board.open_squares))
        ]

    def _headings(self, square: Square) -> tuple[str, str]:
        place = self.known.face.board.ground[square].place
        return capital(place or "elsewhere"), f"Row {square.y + 1}"


def _at(aim: Aim | None) -> Callable[[], Pointer | None]:
    return lambda: None if aim is None else Pointer(point_of(aim))
