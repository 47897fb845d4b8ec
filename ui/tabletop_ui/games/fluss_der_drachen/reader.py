"""Fluss der Drachen in words. What is under a dragon is for the players to remember."""

from collections.abc import Iterator, Sequence

from tabletop.engine.values import Seat
from tabletop.engine.words import capital, listed
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.narration import ORDINALS, gems_in_words
from tabletop.games.fluss_der_drachen.pieces import (
    LANDSCAPE_NAMES,
    LANDSCAPES,
    PICTURE_NAMES,
    lacking,
)
from tabletop.games.fluss_der_drachen.state import View
from tabletop_ui.kit.reader import Reader


class FlussReader(Reader[View]):
    def label(self, view: View, move: m.Move) -> str:
        match move:
            case m.PlaceDragons(pictures):
                return ", ".join(PICTURE_NAMES[each].removeprefix("the ") for each in pictures)
            case m.ReturnDragons(places):
                return f"{', '.join(ORDINALS[place] for place in places)} dragon"
            case _:
                return ""

    def headings(self, view: View, move: m.Move, names: Sequence[str]) -> Sequence[str]:
        match move:
            case m.PlaceDragons(pictures):
                return _by_landscape([PICTURE_NAMES[picture] for picture in pictures])
            case m.ReturnDragons(places):
                return _by_landscape([f"the {ORDINALS[place]} dragon" for place in places])
            case _:
                return ()

    def detail(self, view: View, move: m.Move, names: Sequence[str]) -> str:
        match move:
            case m.PlaceDragons() | m.ReturnDragons():
                first, *_, last = (LANDSCAPE_NAMES[landscape] for landscape in LANDSCAPES)
                return f"In order, from {first} to {last}."
            case m.NameMooring(landscape):
                return f"The {ORDINALS[LANDSCAPES.index(landscape)]} mooring from the harbour."
            case m.SayAge(adult):
                return "Water on the die stops you too." * adult
            case m.Go():
                return "The race is in real time."
            case _:
                return ""

    def survey(self, view: View, names: Sequence[str]) -> Iterator[str]:
        board = view.board
        mooring = board.ship.mooring
        yield f"The ship is at {LANDSCAPE_NAMES[mooring] if mooring else 'no mooring'}."
        if board.ship_card:
            yield f"On the ship card: {gems_in_words(board.ship_card)}."
        if board.shown:
            yield f"The lifted dragon shows {PICTURE_NAMES[board.shown]}."
        for name, clan in zip(names, board.clans, strict=True):
            if clan.standing or clan.resting:
                places = listed([LANDSCAPE_NAMES[landscape] for landscape in clan.standing])
                resting = f", and {clan.resting} resting" if clan.resting else ""
                yield f"{name} has {f'dragons at {places}' if places else 'none out'}{resting}."

    def small_secret(self, view: View, seat: Seat) -> str:
        card = view.caves[seat] or ()
        needed = gems_in_words(lacking(card, view.board.clans[seat].gems))
        return f"Your cave card shows {gems_in_words(card)}. You lack {needed or 'none'}."


def _by_landscape(dragons: Sequence[str]) -> list[str]:
    pairs = zip(dragons, LANDSCAPES, strict=True)
    return [capital(f"{dragon} at {LANDSCAPE_NAMES[landscape]}") for dragon, landscape in pairs]
