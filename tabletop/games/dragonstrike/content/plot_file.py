"""The Dragon Master's pages of an adventure, from the headings of its file."""

from collections import Counter
from collections.abc import Sequence

from tabletop.engine.words import quote
from tabletop.games.dragonstrike.content import checks
from tabletop.games.dragonstrike.content.adventure import (
    MOST_BLOWS,
    MOST_HEROES,
    MOST_HIT_POINTS,
    STANCES,
    Face,
    Landmark,
    Monster,
    Plot,
    Seal,
    Stash,
    Topic,
    Twist,
)
from tabletop.games.dragonstrike.content.cards import TERAPTUS_SPELLS
from tabletop.games.dragonstrike.content.creatures import MONSTERS, Kind
from tabletop.games.dragonstrike.content.goals import Assemble
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.content.phrases import Glossary
from tabletop.games.dragonstrike.content.places import ALTERATIONS, read_edges, read_squares
from tabletop.games.dragonstrike.content.sheet import Section, Text, plain
from tabletop.games.dragonstrike.content.treasury import Treasury, emblem
from tabletop.games.dragonstrike.content.twist_file import read_twist

FIGURES: tuple[Kind, ...] = (*MONSTERS, "villager")
SECRETS = ("chest", "cache", "trap", "lock", "passage", "seal", "object")


class PlotReader:
    """Gathers the secrets heading by heading, refusing any that clash with those before."""

    def __init__(self, face: Face, sections: Sequence[Section]) -> None:
        self._board = face.board
        self._camp = checks.camp(face)
        self._sections = sections
        self._treasury = Treasury(sections)
        self._subjects: dict[str, str] = {}
        self._monsters: list[Monster] = []
        self._stashes: dict[str, list[Stash]] = {"chest": [], "cache": []}
        self._traps: list[Square] = []
        self._edges: dict[str, set[Edge]] = {"lock": set(), "passage": set()}
        self._seals: dict[Edge, Section] = {}
        self._landmarks: list[Landmark] = []
        self._latecomers: list[tuple[Monster, Text]] = []
        self.cues: list[Text] = []
        """Where the file words each twist's cue."""

    def plot(self, top: Section) -> Plot:
        dragons = [monster for monster in self._monsters if monster.kind == "darkfyre"]
        if not dragons:
            raise top.heading.fault("Say where the dragon enters, as in [darkfyre at C4].")
        gifts, spells = self._treasury.gifts(top), top.get("spells")
        ids = {card.name: card.id for card in TERAPTUS_SPELLS}
        named = [part.one_of(list(ids), "spell") for part in (spells.parts() if spells else ())]
        glossary = self._glossary()
        goals = tuple(map(glossary.goal, top.every("goal") or [top.need("goal")]))
        return Plot(
            goals=goals,
            dragon=dragons[0],
            notes=top.words("notes"),
            monsters=tuple(monster for monster in self._monsters if monster.kind != "darkfyre"),
            chests=tuple(self._stashes["chest"]),
            caches=tuple(self._stashes["cache"]),
            traps=tuple(self._traps),
            locks=tuple(sorted(self._edges["lock"])),
            passages=tuple(sorted(self._edges["passage"])),
            gifts=gifts,
            spells=tuple(ids[name] for name in dict.fromkeys(named)),
            landmarks=tuple(self._landmarks),
            seals=tuple(_seal(*entry, glossary) for entry in self._seals.items()),
            twists=self._twists(glossary),
            wholes=tuple(self._treasury.items[g.item] for g in goals if isinstance(g, Assemble)),
        )

    def place(self, kind: str, places: Text, section: Section) -> None:
        if kind in ("lock", "passage", "seal"):
            section.allow(*(("key", "password") if kind == "seal" else ()))
            self._place_on_edges(kind, places, section)
        elif kind not in ALTERATIONS:
            for square in read_squares(places, self._board):
                if kind == "trap":
                    self._place_trap(square, section)
                elif kind == "object":
                    self._place_landmark(square, section)
                elif kind in self._stashes:
                    self._place_stash(kind, square, section)
                else:
                    self._place_monster(
                        places.part(kind).one_of(FIGURES, "monster"), square, section
                    )

    def _place_on_edges(self, kind: str, places: Text, section: Section) -> None:
        needed, there = (
            ("wall", self._board.walls) if kind == "passage" else ("door", self._board.doors)
        )
        for edge in read_edges(places, self._board):
            if edge not in there:
                raise places.fault(f"A {kind} needs a {needed}, and there is none {edge}.")
            if kind != "seal":
                self._edges[kind].add(edge)
            elif self._seals.setdefault(edge, section) is not section:
                raise places.fault(f"The door {edge} is sealed twice.")

    def _place_trap(self, square: Square, section: Section) -> None:
        section.allow()
        if square in self._traps:
            raise section.heading.fault(f"There is already a trap on {square}.")
        if square in self._camp:
            raise section.heading.fault(f"A hero may start on {square}, so it cannot be trapped.")
        self._traps.append(square)

    def _place_stash(self, kind: str, square: Square, section: Section) -> None:
        section.allow("holds", *(["trapped"] if kind == "chest" else []))
        if any(stash.square == square for same in self._stashes.values() for stash in same):
            raise section.heading.fault(f"There is already a chest or a cache on {square}.")
        trapped = section.get("trapped")
        holds = self._treasury.hoard(section.get("holds"))
        self._stashes[kind].append(Stash(square, holds, bool(trapped and trapped.is_yes())))

    def _place_monster(self, kind: Kind, square: Square, section: Section) -> None:
        only_others = () if kind == "darkfyre" else ("name", "state", "party", "arrives")
        section.allow("hit points", "carries", "notes", "lies", "ask …", *only_others)
        name, state, points, lies, party = map(
            section.get, ("name", "state", "hit points", "lies", "party")
        )
        for _, answer in section.beginning("ask"):
            if not answer.words:
                raise answer.fault("This question needs an answer after the colon.")
        monster = Monster(
            kind,
            square,
            name=name.name() if name else "",
            stance=state.one_of(STANCES, "state") if state else "awake",
            hit_points=points.number(1, MOST_HIT_POINTS) if points else None,
            carries=self._treasury.hoard(section.get("carries")),
            notes=section.words("notes"),
            topics=tuple(
                Topic(self._subject(subject), answer.words)
                for subject, answer in section.beginning("ask")
            ),
            lies=bool(lies and lies.is_yes()),
            fewest_heroes=party.number(1, MOST_HEROES) if party else 1,
        )
        cue = section.get("arrives")
        later = [other for other, _ in self._latecomers]
        beside = [] if cue else self._monsters
        cause = checks.clash(monster, [*self._monsters, *later]) or checks.crowding(monster, beside)
        if cause:
            raise section.heading.fault(cause)
        if cue:
            self._latecomers.append((monster, cue))
        else:
            self._monsters.append(monster)

    def _place_landmark(self, square: Square, section: Section) -> None:
        section.allow("name", "art", "text", "topic", "blows", "needs")
        name, topic, blows, needs = (
            section.need("name"),
            *map(section.get, ("topic", "blows", "needs")),
        )
        for other in self._landmarks:
            if other.square == square:
                raise section.heading.fault(f"There is already an object on {square}.")
            if plain(other.name) == plain(name.words):
                raise name.fault(f"Two objects are called {quote(name.words)}.")
        self._landmarks.append(
            Landmark(
                name.name(),
                square,
                emblem(section, "orb" if blows else "scroll"),
                text=section.need("text").words if topic else section.words("text"),
                subject=self._subject(topic) if topic else "",
                blows=section.need("blows").number(1, MOST_BLOWS) if blows or needs else 0,
                needs=needs.one_of(list(self._treasury.items), "quest item") if needs else "",
            )
        )

    def _subject(self, text: Text) -> str:
        """Spelt as it first was, so that a goal knows it whoever is asked."""
        return self._subjects.setdefault(plain(text.words), text.name())

    def _glossary(self) -> Glossary:
        names = Counter(m.called for m in (*self._monsters, *(m for m, _ in self._latecomers)))
        return Glossary(
            self._board,
            items=list(self._treasury.items),
            monsters=[name for name, count in names.items() if count == 1],
            subjects=list(self._subjects.values()),
            breakables=[landmark.name for landmark in self._landmarks if landmark.blows],
        )

    def _twists(self, glossary: Glossary) -> tuple[Twist, ...]:
        """What is read aloud comes before the monsters that it announces."""
        twists = []
        for section in self._sections:
            if cue := section.titled("when"):
                passages = self._edges["passage"]
                twists.append(read_twist(cue, section, glossary, self._treasury, passages))
                self.cues.append(cue)
        for monster, cue in self._latecomers:
            twists.append(Twist(glossary.cue(cue), monsters=(monster,)))
            self.cues.append(cue)
        return tuple(twists)


def _seal(edge: Edge, section: Section, glossary: Glossary) -> Seal:
    key, password = section.get("key"), section.get("password")
    return Seal(
        edge, glossary.item(key) if key else "", glossary.subject(password) if password else ""
    )
