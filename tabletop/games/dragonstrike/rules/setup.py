"""Setting up: the decks, then each player's hero, then the wizard's and the elf's spells."""

from collections import Counter

from tabletop.engine.chance import Chance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import Seat
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.adventure import Adventure, QuestItem
from tabletop.games.dragonstrike.content.cards import CARDS, CardId, every_copy
from tabletop.games.dragonstrike.content.checks import camp
from tabletop.games.dragonstrike.content.creatures import CREATURES, HEROES, HeroKind, Rules
from tabletop.games.dragonstrike.events import Event, fates, hidden
from tabletop.games.dragonstrike.figures import Figure, Newcomer
from tabletop.games.dragonstrike.rules import discovery, searching, traps
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.space.reach import nearest_room
from tabletop.games.dragonstrike.state import Door, Known, Portcullis, Secrets, State

SPELLS_DEALT_TO_TERAPTUS = 4

_SUGGESTED_HEROES: tuple[HeroKind, ...] = (
    "warrior", "wizard", "elf", "female-thief", "dwarf", "male-thief",
)  # fmt: skip
_SUGGESTED_SPELLS = (
    "spark-dart", "mend", "lullaby", "glass-shield", "flame-lance", "web", "charm", "thunderbolt",
    "firestorm",
)  # fmt: skip


def unpack(
    adventure: Adventure,
    seats: int,
    *,
    dragon_slaying: bool,
    question_timer: bool,
    rules: Rules = "summary",
) -> State:
    face, plot, board = adventure.face, adventure.plot, adventure.face.board
    known = Known(
        face,
        seats,
        dragon_slaying,
        question_timer,
        hourglass=face.time,
        doors=tuple(Door(edge, "untried") for edge in board.doors),
        portcullises=tuple(Portcullis(edge, "lowered") for edge in board.portcullises),
        boulders=board.boulders,
        goals=plot.goals,
        rules=rules,
    )
    secrets = Secrets(
        plot.goals,
        plot.dragon,
        plot.notes,
        lurkers=tuple(monster for monster in plot.monsters if monster.fewest_heroes < seats),
        chests=plot.chests,
        caches=plot.caches,
        traps=plot.traps,
        locks=plot.locks,
        passages=plot.passages,
        gifts=plot.gifts,
        spells=plot.spells,
        landmarks=plot.landmarks,
        seals=plot.seals,
        twists=tuple(t for t in plot.twists if all(m.fewest_heroes < seats for m in t.monsters)),
        wholes=plot.wholes,
    )
    return State(known, secrets)


def shuffle(state: State, chance: Chance) -> list[Event]:
    """Treasures that the adventure names are set aside first."""
    play, secrets = Play(state, chance), state.secrets
    named = (*secrets.gifts, *secrets.hoarded())
    deck = Counter(every_copy(cards.TREASURES))
    deck.subtract(treasure for treasure in named if not isinstance(treasure, QuestItem))
    treasures = chance.shuffled("treasure-deck", list(deck.elements()))
    play.emit(hidden.DeckShuffled("treasure", treasures))
    traps.shuffle_traps(play)
    if not secrets.spells:
        spells = chance.shuffled("teraptus-deck", every_copy(cards.TERAPTUS_SPELLS))
        play.emit(hidden.SpellsDealt(spells[:SPELLS_DEALT_TO_TERAPTUS]))
    return play.events


def chooser(known: Known) -> Seat | None:
    """Who has a hero or spells still to pick."""
    if len(known.heroes) < known.seats - 1:
        return len(known.heroes) + 1
    caster = spell_picker(known)
    return caster.seat if caster else None


def open_heroes(known: Known) -> list[HeroKind]:
    """None once the party is complete. The two thieves share a calling, so one rules out both."""
    if len(known.heroes) == known.seats - 1:
        return []
    taken = {hero.creature.calling for hero in known.heroes}
    return [kind for kind in HEROES if CREATURES[kind].calling not in taken]


def spell_picker(known: Known) -> Figure | None:
    casters = sorted(known.heroes, key=lambda hero: hero.kind != "wizard")
    return next((caster for caster in casters if open_spells(known, caster)), None)


def open_spells(known: Known, caster: Figure) -> list[CardId]:
    """The cards still on the table, of the levels at which the caster has room for more."""
    left, room = _spells_left(known), room_for_spells(caster)
    return [card.id for card in cards.HERO_SPELLS if room[card.level] > 0 and left[card.id] > 0]


def room_for_spells(caster: Figure) -> Counter[int]:
    """How many more it picks of each level."""
    room = Counter(dict(enumerate(caster.creature.spells, start=1)))
    room.subtract(CARDS[spell].level for spell in caster.spells)
    return room


def _spells_left(known: Known) -> Counter[CardId]:
    left = Counter(every_copy(cards.HERO_SPELLS))
    left.subtract(spell for hero in known.heroes for spell in hero.spells)
    return left


def choices(known: Known) -> list[moves.Choice]:
    if heroes := open_heroes(known):
        return [moves.TakeSuggestion(), *map(moves.ChooseHero, heroes)]
    caster = spell_picker(known)
    spells = open_spells(known, caster) if caster else []
    return [moves.TakeSuggestion(), *map(moves.PickSpell, spells)]


def check_choice(known: Known, move: moves.Move) -> None:
    if move in choices(known):
        return
    if not open_heroes(known):
        raise IllegalMove("Pick a spell that is still there, of a level that you have room for.")
    if isinstance(move, moves.ChooseHero):
        raise IllegalMove(f"The party already has a {CREATURES[move.kind].calling}.")
    raise IllegalMove("First choose your hero.")


def suggested_hero(known: Known) -> HeroKind | None:
    return next((kind for kind in _SUGGESTED_HEROES if kind in open_heroes(known)), None)


def suggested_spells(known: Known, caster: Figure) -> tuple[CardId, ...]:
    """One each of the most useful, to fill the caster's hand."""
    left, room = _spells_left(known), room_for_spells(caster)
    picked = []
    for spell in (*_SUGGESTED_SPELLS, *every_copy(cards.HERO_SPELLS)):
        if left[spell] > 0 and room[CARDS[spell].level] > 0:
            picked.append(spell)
            left[spell] -= 1
            room[CARDS[spell].level] -= 1
    return tuple(picked)


def choose(play: Play, seat: Seat, move: moves.Choice) -> None:
    known = play.known
    if kind := move.kind if isinstance(move, moves.ChooseHero) else suggested_hero(known):
        play.emit(fates.HeroChosen(seat, _new_hero(known, seat, kind)))
    elif caster := spell_picker(known):
        single = (move.card,) if isinstance(move, moves.PickSpell) else ()
        play.emit(fates.SpellsGained(seat, caster.name, single or suggested_spells(known, caster)))


def _new_hero(known: Known, seat: Seat, kind: HeroKind) -> Newcomer:
    creature, spot = CREATURES[kind], nearest_room(known, camp(known.face)[seat - 1])
    if spot is None:
        raise IllegalMove("The board is full. The Dragon Master must take a figure off it.")
    sneak_attacks = cards.SNEAK_ATTACK.copies if creature.calling == "thief" else 0
    return Newcomer(
        creature.name, kind, spot.square, creature.hit_points, seat, sneak_attacks=sneak_attacks
    )


def set_out(play: Play) -> None:
    for gift in play.secrets.gifts:
        searching.hand_out(play, gift)
    for lurker in play.secrets.lurkers:
        if lurker.stance == "ally":
            discovery.reveal(play, lurker)
