"""An adventure from the headings and settings of its file."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from tabletop.engine.words import counted, quote
from tabletop.games.dragonstrike.content import checks
from tabletop.games.dragonstrike.content.adventure import (
    GRADES,
    LONGEST_TIME,
    MOST_HEROES,
    MOST_HIT_POINTS,
    STANCES,
    Adventure,
    Enter,
    Face,
    Goal,
    Hoard,
    Learn,
    Monster,
    Plot,
    QuestItem,
    Recover,
    Rescue,
    Slay,
    Stash,
    Topic,
    Treasure,
)
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.board_file import BOARD_HEADINGS
from tabletop.games.dragonstrike.content.cards import EMBLEMS, TERAPTUS_SPELLS, TREASURES, Card
from tabletop.games.dragonstrike.content.creatures import MONSTERS, Kind
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.content.places import (
    ALTERATIONS,
    altered,
    read_edges,
    read_squares,
)
from tabletop.games.dragonstrike.content.sheet import Section, Text, plain

_SETTINGS = (
    "title", "board", "grade", "heroes", "time", "story", "aim", "goal", "start", "exits", "notes",
    "gifts", "spells",
)  # fmt: skip
_FIGURES: tuple[Kind, ...] = (*MONSTERS, "villager")
_SECRETS = ("chest", "cache", "trap", "lock", "passage")
_PLACED = re.compile(r"(.+?) at (.*)", re.IGNORECASE)
_ITEM = re.compile(r"item (.+)", re.IGNORECASE)


def parse_adventure(sections: Sequence[Section], board: Board) -> Adventure:
    """The adventure that `sections` set on `board`, checked to be playable. Raises `BadFile`."""
    top = sections[0]
    top.allow(*_SETTINGS)
    placements = list(_placements(sections[1:]))
    for kind, places, section in placements:
        if kind in ALTERATIONS:
            section.allow()
            board = altered(board, kind, places)
    face = _face(top, board)
    reader = _PlotReader(face, sections)
    for kind, places, section in placements:
        reader.place(kind, places, section)
    adventure = Adventure(face, reader.plot(top))
    checks.check(adventure, top)
    return adventure


def _placements(sections: Sequence[Section]) -> Iterator[tuple[str, Text, Section]]:
    for section in sections:
        heading = section.heading
        if plain(heading.words) in BOARD_HEADINGS or _ITEM.fullmatch(heading.words):
            continue
        placed = _PLACED.fullmatch(heading.words)
        if placed is None:
            raise heading.fault(f"Say where {quote(heading.words)} is, as in [orc at C4].")
        kind = heading.part(placed[1]).one_of(
            (*_FIGURES, *_SECRETS, *ALTERATIONS), "monster or thing called"
        )
        yield kind, heading.part(placed[2]), section


def _face(top: Section, board: Board) -> Face:
    heroes = top.need("heroes")
    ends = re.split("to|-|–", heroes.words.lower())
    sizes = [heroes.part(end).number(1, MOST_HEROES) for end in ends]
    start, *others = read_squares(top.need("start"), board)
    if others:
        raise top.need("start").fault("Give one square to start on. The heroes gather round it.")
    return Face(
        title=top.need("title").name(),
        story=top.need("story").words,
        aim=top.need("aim").words,
        grade=top.need("grade").one_of(GRADES, "grade"),
        party=(min(sizes), max(sizes)),
        time=top.need("time").number(1, LONGEST_TIME),
        board=board,
        start=start,
        exits=tuple(read_squares(top.need("exits"), board)),
    )


class _PlotReader:
    """Gathers the secrets heading by heading, refusing any that clash with those before."""

    def __init__(self, face: Face, sections: Sequence[Section]) -> None:
        self._board = face.board
        self._camp = checks.camp(face)
        self._treasures: dict[str, Card | QuestItem] = {card.name: card for card in TREASURES}
        self._used: Counter[str] = Counter()
        self._subjects: dict[str, str] = {}
        self._monsters: list[Monster] = []
        self._stashes: dict[str, list[Stash]] = {"chest": [], "cache": []}
        self._traps: list[Square] = []
        self._edges: dict[str, set[Edge]] = {"lock": set(), "passage": set()}
        for section in sections:
            if item := _ITEM.fullmatch(section.heading.words):
                self._define(section.heading.part(item[1]), section)

    def plot(self, top: Section) -> Plot:
        dragons = [monster for monster in self._monsters if monster.kind == "darkfyre"]
        if not dragons:
            raise top.heading.fault("Say where the dragon enters, as in [darkfyre at C4].")
        gifts, spells = self._hoard(top.get("gifts")), top.get("spells")
        if gifts.draws:
            raise top.need("gifts").fault("Name each gift. None can be random.")
        ids = {card.name: card.id for card in TERAPTUS_SPELLS}
        named = [part.one_of(list(ids), "spell") for part in (spells.parts() if spells else ())]
        return Plot(
            goals=tuple(map(self._goal, top.every("goal") or [top.need("goal")])),
            dragon=dragons[0],
            notes=top.words("notes"),
            monsters=tuple(monster for monster in self._monsters if monster.kind != "darkfyre"),
            chests=tuple(self._stashes["chest"]),
            caches=tuple(self._stashes["cache"]),
            traps=tuple(self._traps),
            locks=tuple(sorted(self._edges["lock"])),
            passages=tuple(sorted(self._edges["passage"])),
            gifts=gifts.named,
            spells=tuple(ids[name] for name in dict.fromkeys(named)),
        )

    def place(self, kind: str, places: Text, section: Section) -> None:
        if kind in self._edges:
            section.allow()
            self._place_on_edges(kind, places)
        elif kind not in ALTERATIONS:
            for square in read_squares(places, self._board):
                if kind == "trap":
                    self._place_trap(square, section)
                elif kind in self._stashes:
                    self._place_stash(kind, square, section)
                else:
                    self._place_monster(
                        places.part(kind).one_of(_FIGURES, "monster"), square, section
                    )

    def _place_on_edges(self, kind: str, places: Text) -> None:
        needed, there = (
            ("door", self._board.doors) if kind == "lock" else ("wall", self._board.walls)
        )
        for edge in read_edges(places, self._board):
            if edge not in there:
                raise places.fault(f"A {kind} needs a {needed}, and there is none {edge}.")
            self._edges[kind].add(edge)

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
        holds = self._hoard(section.get("holds"))
        self._stashes[kind].append(Stash(square, holds, bool(trapped and trapped.is_yes())))

    def _place_monster(self, kind: Kind, square: Square, section: Section) -> None:
        only_others = () if kind == "darkfyre" else ("name", "state", "party")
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
            carries=self._hoard(section.get("carries")),
            notes=section.words("notes"),
            topics=tuple(self._topic(*entry) for entry in section.beginning("ask")),
            lies=bool(lies and lies.is_yes()),
            fewest_heroes=party.number(1, MOST_HEROES) if party else 1,
        )
        if cause := checks.clash(monster, self._monsters):
            raise section.heading.fault(cause)
        self._monsters.append(monster)

    def _topic(self, subject: Text, answer: Text) -> Topic:
        """Spelt as it first was, so that a goal knows it whoever is asked."""
        return Topic(self._subjects.setdefault(plain(subject.words), subject.name()), answer.words)

    def _define(self, name: Text, section: Section) -> None:
        section.allow("text", "art")
        if plain(name.words) in map(plain, (*self._treasures, "random", "nothing")):
            raise name.fault(f"There is already a treasure called {quote(name.words)}.")
        art = section.get("art")
        emblem = art.one_of(EMBLEMS, "art") if art else "gem"
        self._treasures[name.name()] = QuestItem(name.words, section.words("text"), emblem)

    def _hoard(self, text: Text | None) -> Hoard:
        named: list[Treasure] = []
        draws = 0
        for part in text.parts() if text else ():
            name = part.one_of((*self._treasures, "random", "nothing"), "treasure")
            draws += name == "random"
            if treasure := self._treasures.get(name):
                self._used[name] += 1
                copies = treasure.copies if isinstance(treasure, Card) else 1
                if self._used[name] > copies:
                    raise part.fault(f"{quote(name)} can be placed only {counted(copies, 'time')}.")
                named.append(treasure.id if isinstance(treasure, Card) else treasure)
        return Hoard(tuple(named), draws)

    def _goal(self, text: Text) -> Goal:
        first, _, rest = text.words.partition(" ")
        what = text.part(rest)
        names = [monster.called for monster in self._monsters]
        unique = [name for name in names if names.count(name) == 1]
        match text.part(first).one_of(("recover", "slay", "rescue", "enter", "learn"), "goal"):
            case "recover":
                items = [n for n, item in self._treasures.items() if isinstance(item, QuestItem)]
                return Recover(what.one_of(items, "quest item"))
            case "slay":
                return Slay(what.one_of(unique, "single monster called"))
            case "rescue":
                return Rescue(what.one_of(unique, "single captive called"))
            case "enter":
                return Enter(what.one_of(list(self._board.rooms), "room"))
            case _:
                return Learn(what.one_of(list(self._subjects.values()), "topic"))
