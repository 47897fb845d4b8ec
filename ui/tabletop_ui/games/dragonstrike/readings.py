"""What can be read in a tray: the story for everyone, and the Dragon Master's own pages."""

from collections.abc import Iterable

from tabletop.engine.words import counted, listed
from tabletop.games.dragonstrike.content.adventure import Hoard, Monster, QuestItem, Stash
from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.figures import Name
from tabletop.games.dragonstrike.state import Known, Secrets
from tabletop_ui.kit import theme
from tabletop_ui.kit.text import Run

GO_HOME = "Now get every hero to an exit, and leave the board."


def story(known: Known) -> list[Run]:
    face = known.face
    runs = [
        Run("\n\n".join([*face.story.splitlines(), ""])),
        Run("The goal: ", theme.LEGAL, True),
        Run(face.aim, bold=True),
    ]
    if known.goal_met:
        runs.append(Run(f" It is met. {GO_HOME}", theme.LEGAL, True))
    else:
        time = counted(face.time, "turn")
        runs.append(Run(f" Darkfyre comes in {time}.", theme.QUIET))
    if clues := clues_from(known):
        runs += [Run("\n\n"), *clues]
    return runs


def clues_from(known: Known, monster: Name | None = None) -> list[Run]:
    """What one monster has told the heroes, or all of them."""
    clues = (clue for clue in known.clues if monster in (None, clue.monster))
    return _lines([Run(f"{clue.monster}: ", theme.LEGAL, True), Run(clue.answer)] for clue in clues)


def monster_notes(monster: Monster) -> list[Run]:
    lines = [[Run(monster.notes)]] if monster.notes else []
    if monster.lies:
        lines.append([Run("It need not tell the truth.", theme.TROUBLE, True)])
    lines += [[_secret(f"{topic.subject}: "), Run(topic.answer)] for topic in monster.topics]
    if not lines:
        lines.append([Run("It knows nothing of note, so make up what you like.", theme.QUIET)])
    if monster.carries != Hoard():
        lines.append([_secret("Carries: "), Run(f"{_hoard(monster.carries)}.")])
    return _lines(lines)


def masters_notes(secrets: Secrets) -> list[Run]:
    lines = [[Run(f"{secrets.notes}\n")]] if secrets.notes else []
    lines += [_stash("Chest", chest) for chest in secrets.chests]
    lines += [_stash("Hidden cache", cache) for cache in secrets.caches]
    if any(lurker.kind == "teraptus" for lurker in secrets.lurkers) and secrets.spells:
        spells = listed([CARDS[spell].name for spell in secrets.spells])
        lines.append([_secret("Teraptus’s spells: "), Run(f"{spells}.")])
    lines.append([Run("\nTap a monster or a chest on the map to read about it.", theme.QUIET)])
    return _lines(lines)


def notes_on(known: Known, secrets: Secrets, square: Square) -> tuple[str, list[Run]] | None:
    """A title and the text for what stands or is hidden on a square."""
    figure = known.occupant.get(square)
    monster = secrets.dossier(figure.name) if figure else secrets.lurker(square)
    if monster is not None:
        return figure.name if figure else monster.called, monster_notes(monster)
    stashes = [("Chest", c) for c in secrets.chests] + [("Hidden cache", c) for c in secrets.caches]
    return next(((kind, _stash(kind, s)) for kind, s in stashes if s.square == square), None)


def _stash(kind: str, stash: Stash) -> list[Run]:
    trapped = " It is trapped." if stash.trapped else ""
    return [_secret(f"{kind} on {stash.square}: "), Run(f"{_hoard(stash.holds)}.{trapped}")]


def _hoard(hoard: Hoard) -> str:
    names = [t.name if isinstance(t, QuestItem) else CARDS[t].name for t in hoard.named]
    draws = [f"{counted(hoard.draws, 'card')} from the deck"] if hoard.draws else []
    return listed([*names, *draws]) or "nothing"


def _secret(text: str) -> Run:
    return Run(text, theme.SECRET, True)


def _lines(lines: Iterable[list[Run]]) -> list[Run]:
    return [run for line in lines for run in (Run("\n"), *line)][1:]
