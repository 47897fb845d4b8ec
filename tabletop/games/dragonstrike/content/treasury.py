"""The treasures that an adventure's file can name: the deck's, and its own quest items."""

from collections import Counter
from collections.abc import Sequence

from tabletop.engine.words import counted, quote
from tabletop.games.dragonstrike.content.adventure import Hoard, QuestItem, Treasure
from tabletop.games.dragonstrike.content.cards import EMBLEMS, TREASURES, Emblem
from tabletop.games.dragonstrike.content.sheet import Section, Text, plain

_CARDS = {card.name: card for card in TREASURES}


class Treasury:
    """It counts what is placed, so that nothing turns up more often than it has copies."""

    def __init__(self, sections: Sequence[Section]) -> None:
        self.items: dict[str, QuestItem] = {}
        self._placed: Counter[str] = Counter()
        for section in sections:
            if name := section.titled("item"):
                self._define(name, section)

    def hoard(self, text: Text | None) -> Hoard:
        named: list[Treasure] = []
        draws = 0
        for part in text.parts() if text else ():
            name = part.one_of(self._names(), "treasure")
            draws += name == "random"
            if name in _CARDS or name in self.items:
                self._placed[name] += 1
                copies = _CARDS[name].copies if name in _CARDS else 1
                if self._placed[name] > copies:
                    raise part.fault(f"{quote(name)} can be placed only {counted(copies, 'time')}.")
                named.append(self.items.get(name) or _CARDS[name].id)
        return Hoard(tuple(named), draws)

    def gifts(self, section: Section) -> tuple[Treasure, ...]:
        gifts = self.hoard(section.get("gifts"))
        if gifts.draws:
            raise section.need("gifts").fault("Name each gift. None can be random.")
        return gifts.named

    def _names(self) -> tuple[str, ...]:
        return *_CARDS, *self.items, "random", "nothing"

    def _define(self, name: Text, section: Section) -> None:
        section.allow("text", "art")
        if plain(name.words) in map(plain, self._names()):
            raise name.fault(f"There is already a treasure called {quote(name.words)}.")
        art = emblem(section, "gem")
        self.items[name.name()] = QuestItem(name.words, section.words("text"), art)


def emblem(section: Section, usual: Emblem) -> Emblem:
    art = section.get("art")
    return art.one_of(EMBLEMS, "art") if art else usual
