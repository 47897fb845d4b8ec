"""Everything that the heroes have not yet found out, dealt anew. It never calls `view`."""

from msgspec.structs import replace

from tabletop.games.dragonstrike.content.adventure import Hoard, Monster, Seal, Stash, Topic
from tabletop.games.dragonstrike.content.cards import TERAPTUS_SPELLS, TRAPS, TREASURES, every_copy
from tabletop.games.dragonstrike.content.goals import Learn, Speak
from tabletop.games.dragonstrike.state import Dossier, State

KINDS = ("orc", "bugbear", "gargoyle", "death-knight", "troll", "giant")


def redeal_secrets(state, viewer, rng):
    """The goal stays, since the heroes are told it; the Dragon Master knows all the rest."""
    if viewer == 0:
        return state
    known, board = state.known, state.known.face.board
    floor = board.open_squares - {*known.boulders}
    unseen = _some(floor - known.explored, 16, rng)
    lairs, unseen_chests = unseen[:12], unseen[12:]
    unsounded = floor - known.sounded
    caches = _some(unsounded - {*unseen_chests, *(c.square for c in known.chests)}, 3, rng)
    doorways = {door.edge for door in known.doors}
    walls = [wall for wall in board.walls if wall not in doorways and unsounded.issuperset(wall)]
    chests = [
        Stash(chest.square, _hoard(rng), not chest.safe and rng.random() < 0.5)
        for chest in known.chests
        if not chest.emptied
    ]
    # Those unseen may all know what must be learned, so that the goal stays within reach.
    clues = tuple(
        Topic(g.subject, "Guess.") for g in state.secrets.goals if isinstance(g, Learn | Speak)
    )
    untried = {door.edge for door in known.doors if door.state == "untried"}
    secrets = replace(
        state.secrets,
        dragon=Monster("darkfyre", rng.choice(sorted(floor)), topics=clues),
        notes="Something else entirely.",
        lurkers=tuple(
            Monster(rng.choice(KINDS), lair, carries=_hoard(rng), topics=clues) for lair in lairs
        ),
        dossiers=tuple(_rewritten(entry, clues, rng) for entry in state.secrets.dossiers),
        chests=(*chests, *(Stash(at, _hoard(rng), rng.random() < 0.5) for at in unseen_chests)),
        caches=tuple(Stash(at, _hoard(rng)) for at in caches),
        traps=tuple(_some(floor - known.safe, 30, rng)),
        locks=tuple(d.edge for d in known.doors if d.state == "untried" and rng.random() < 0.5),
        passages=tuple(_some(walls, 12, rng)),
        spells=tuple(_some(every_copy(TERAPTUS_SPELLS), 3, rng)),
        treasure_deck=tuple(_some(every_copy(TREASURES), 8, rng)),
        landmarks=tuple(_moved(thing, known, floor, rng) for thing in state.secrets.landmarks),
        seals=(
            *(seal for seal in state.secrets.seals if seal.edge not in untried),
            *(Seal(door, key="Other Key") for door in _some(untried, 2, rng)),
        ),
        twists=tuple(replace(twist, read="Another twist.") for twist in state.secrets.twists),
        trap_deck=tuple(_some(every_copy(TRAPS), rng.randrange(4), rng)),
    )
    return State(known, secrets)


def _some(things, count, rng):
    return rng.sample(sorted(things), min(count, len(things)))


def _moved(thing, known, floor, rng):
    if known.fixture(thing.square):
        return replace(thing, text=thing.text and "Other words.")
    return replace(thing, square=_some(floor - known.explored, 1, rng)[0])


def _hoard(rng):
    return Hoard(rng.choice([(), ("magic-sword",)]), draws=rng.randrange(3))


def _rewritten(entry, clues, rng):
    topics = (Topic(f"Topic {rng.randrange(9)}", f"Answer {rng.randrange(9)}."),)
    topics += tuple(clue for clue in clues if entry.monster.knows(clue.subject))
    monster = replace(entry.monster, carries=_hoard(rng), notes="Other notes.", topics=topics)
    return Dossier(entry.figure, monster)
