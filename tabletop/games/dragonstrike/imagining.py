"""Secrets that fit what the heroes know, made up for playouts. The goals are the real ones."""

from collections.abc import Iterator, Sequence
from random import Random

from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.adventure import (
    Hoard,
    Landmark,
    Monster,
    QuestItem,
    Stash,
    Topic,
)
from tabletop.games.dragonstrike.content.cards import Card, CardId, every_copy
from tabletop.games.dragonstrike.content.creatures import MonsterKind
from tabletop.games.dragonstrike.content.goals import (
    Assemble,
    Escort,
    Learn,
    Recover,
    Rescue,
    Slay,
    Speak,
)
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.state import Dossier, Known, Secrets, State, View

_LIKELY_MONSTERS: tuple[MonsterKind, ...] = ("orc", "orc", "bugbear", "gargoyle", "death-knight")
_SQUARES_TO_A_GUESS = 40
_SHARE_OF_DOORS_LOCKED = 0.2
_SPELLS_GUESSED = 4


def imagine(view: View, rng: Random) -> State:
    return State(view.known, view.secrets or _guess(view.known, rng))


def _guess(known: Known, rng: Random) -> Secrets:
    """A playout is too short to meet, and deal with, someone new whom a goal names."""
    floor = sorted(known.face.board.open_squares.difference(known.boulders))
    unexplored = [square for square in floor if square not in known.explored]
    untried = [square for square in floor if square not in known.safe]
    lairs = rng.sample(unexplored, len(unexplored) // _SQUARES_TO_A_GUESS)
    traps = {*known.trapped_floor, *rng.sample(untried, len(untried) // _SQUARES_TO_A_GUESS)}
    doors = [door.edge for door in known.doors if door.state == "untried"]
    held = [item.treasure for figure in known.figures for item in figure.items]
    return Secrets(
        goals=known.goals,
        dragon=Monster("darkfyre", rng.choice(floor)),
        lurkers=tuple(Monster(rng.choice(_LIKELY_MONSTERS), lair) for lair in lairs),
        dossiers=tuple(_dossiers(known)),
        chests=_chests(known, unexplored, rng),
        traps=tuple(sorted(traps)),
        locks=tuple(edge for edge in doors if rng.random() < _SHARE_OF_DOORS_LOCKED),
        spells=_shuffled(cards.TERAPTUS_SPELLS, rng)[:_SPELLS_GUESSED],
        treasure_deck=tuple(card for card in _shuffled(cards.TREASURES, rng) if card not in held),
        trap_deck=_shuffled(cards.TRAPS, rng),
        landmarks=tuple(_writings(known, unexplored or floor, rng)),
        seals=known.seals,
        wholes=tuple(QuestItem(goal.item) for goal in known.goals if isinstance(goal, Assemble)),
    )


def _dossiers(known: Known) -> Iterator[Dossier]:
    """Of the figures that the goals hang on. Each one's fate agrees with what has been done."""
    others = [figure for figure in known.figures if not figure.is_hero]
    escaped = [figure for figure in others if figure.fate == "escaped"]
    for number, goal in enumerate(known.goals):
        is_done = number in known.goals_done
        match goal:
            case Slay(name) | Rescue(name) | Escort(name):
                for figure in others:
                    if name in (figure.name, figure.title) and figure.in_play != is_done:
                        yield Dossier(figure.name, Monster(figure.kind, figure.square, name))
            case Learn(subject) if is_done:
                for figure in escaped:
                    witness = Monster(figure.kind, figure.square, topics=(Topic(subject, ""),))
                    yield Dossier(figure.name, witness)
            case _:
                pass


def _chests(known: Known, unexplored: Sequence[Square], rng: Random) -> tuple[Stash, ...]:
    """Each prize is in a chest that they have yet to empty, or in one that they have yet to see."""
    hoards = {chest.square: Hoard(draws=1) for chest in known.chests if not chest.emptied}
    places = [*hoards, *rng.sample(unexplored, min(1, len(unexplored)))]
    for prize in _missing(known) if places else ():
        square = rng.choice(places)
        hoards[square] = Hoard((*hoards.get(square, Hoard()).named, QuestItem(prize)))
    return tuple(Stash(square, hoard) for square, hoard in hoards.items())


def _missing(known: Known) -> list[str]:
    """The quest items that are wanted, and that no figure has, alive or dead."""

    def is_held(name: str) -> bool:
        return any(figure.quest_item(name) for figure in known.figures)

    parts = {goal.item: goal.parts for goal in known.goals if isinstance(goal, Assemble)}
    wanted = dict.fromkeys(g.item for g in known.unmet if isinstance(g, Recover | Assemble))
    sought = (part for item in wanted if not is_held(item) for part in parts.get(item, (item,)))
    return [name for name in sought if not is_held(name)]


def _writings(known: Known, places: Sequence[Square], rng: Random) -> Iterator[Landmark]:
    """The game goes on, so whatever must still be learned can be."""
    for goal in known.unmet:
        if isinstance(goal, Learn | Speak) and not known.has_heard(goal.subject):
            yield Landmark(goal.subject, rng.choice(places), text="…", subject=goal.subject)


def _shuffled(deck: tuple[Card, ...], rng: Random) -> tuple[CardId, ...]:
    copies = every_copy(deck)
    return tuple(rng.sample(copies, len(copies)))
