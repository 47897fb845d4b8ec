"""Who sees what. The heroes share all they know, so theirs is the public view."""

from random import Random

from tabletop.engine.values import MASTER, Audience, Viewer, seat_of
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.adventure import Hoard, Monster, QuestItem, Stash
from tabletop.games.dragonstrike.content.cards import Card, CardId, every_copy
from tabletop.games.dragonstrike.content.creatures import MonsterKind
from tabletop.games.dragonstrike.content.goals import Recover
from tabletop.games.dragonstrike.events import Event
from tabletop.games.dragonstrike.events.hidden import HiddenEvent
from tabletop.games.dragonstrike.state import Known, Secrets, State, View

_LIKELY_MONSTERS: tuple[MonsterKind, ...] = ("orc", "orc", "bugbear", "gargoyle", "death-knight")
_SQUARES_TO_A_GUESS = 40
_SHARE_OF_DOORS_LOCKED = 0.2
_SPELLS_GUESSED = 4


def view_for(state: State, viewer: Viewer) -> View:
    return View(state.known, seat_of(viewer), state.secrets if _sees_secrets(viewer) else None)


def observe(_before: State, event: Event, viewer: Viewer) -> Event | None:
    """No event is part secret and part public, so each is seen whole or not at all."""
    return event if _sees_secrets(viewer) or not isinstance(event, HiddenEvent) else None


def imagine(view: View, rng: Random) -> State:
    return State(view.known, view.secrets or _guess(view.known, rng))


def _sees_secrets(viewer: Viewer) -> bool:
    return viewer is Audience.ALL or viewer == MASTER


def _guess(known: Known, rng: Random) -> Secrets:
    """A plausible adventure. Whatever its real goals are, the playouts chase one prize."""
    floor = known.face.board.open_squares.difference(known.boulders)
    unexplored, untried = sorted(floor - known.explored), sorted(floor - known.safe)
    lairs = rng.sample(unexplored, len(unexplored) // _SQUARES_TO_A_GUESS)
    marked = [trap.square for trap in known.traps if trap.state == "armed" and not trap.on_chest]
    traps = {*marked, *rng.sample(untried, len(untried) // _SQUARES_TO_A_GUESS)}
    chests = [Stash(c.square, Hoard(draws=1)) for c in known.chests if not c.emptied]
    prize = QuestItem("prize")
    if not known.goal_met and unexplored:
        chests.append(Stash(rng.choice(unexplored), Hoard((prize,))))
    doors = [door.edge for door in known.doors if door.state == "untried"]
    held = [item.treasure for figure in known.figures for item in figure.items]
    return Secrets(
        goals=() if known.goal_met else (Recover(prize.name),),
        dragon=Monster("darkfyre", rng.choice(sorted(floor))),
        lurkers=tuple(Monster(rng.choice(_LIKELY_MONSTERS), lair) for lair in lairs),
        chests=tuple(chests),
        traps=tuple(sorted(traps)),
        locks=tuple(edge for edge in doors if rng.random() < _SHARE_OF_DOORS_LOCKED),
        spells=_shuffled(cards.TERAPTUS_SPELLS, rng)[:_SPELLS_GUESSED],
        treasure_deck=tuple(card for card in _shuffled(cards.TREASURES, rng) if card not in held),
        trap_deck=_shuffled(cards.TRAPS, rng),
        seals=known.seals,
    )


def _shuffled(deck: tuple[Card, ...], rng: Random) -> tuple[CardId, ...]:
    copies = every_copy(deck)
    return tuple(rng.sample(copies, len(copies)))
