"""What can be read in a tray: the story for everyone, and the Dragon Master's own pages."""

from collections.abc import Iterable

from tabletop.engine.words import counted, listed
from tabletop.games.dragonstrike.content.adventure import (
    Hoard,
    Landmark,
    Monster,
    QuestItem,
    Stash,
    Twist,
)
from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.content.creatures import CREATURES
from tabletop.games.dragonstrike.content.goals import Cue, Free, Goal, Hold, Meet
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.content.phrases import in_words
from tabletop.games.dragonstrike.figures import Name
from tabletop.games.dragonstrike.rules.doors import demand
from tabletop.games.dragonstrike.state import Fixture, Known, Secrets
from tabletop_ui.games.dragonstrike.art.highlights import HEALTH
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
    elif known.hourglass:
        time = counted(known.hourglass, "turn")
        runs.append(Run(f" Darkfyre comes in {time}.", theme.QUIET))
    tip = advice(known.advice) if known.advice else []
    return paragraphs([runs, progress(known), clues_from(known), tip])


def progress(known: Known) -> list[Run]:
    """A line for each part of the goal, unless the aim says all there is to say."""
    if len(known.goals) == 1 and not isinstance(known.goals[0], Hold):
        return []
    lines = []
    for number, goal in enumerate(known.goals):
        if number in known.goals_done:
            lines.append([Run("Done: ", HEALTH, True), Run(f"{in_words(goal)}.")])
        else:
            held = known.held.count(goal.place) if isinstance(goal, Hold) else 0
            so_far = f" ({held} so far)" if held else ""
            lines.append([Run("To do: ", theme.LEGAL, True), Run(f"{in_words(goal)}{so_far}.")])
    return _lines(lines)


def advice(words: str) -> list[Run]:
    return [Run("Advice: ", HEALTH, True), Run(words)]


def paragraphs(blocks: Iterable[list[Run]]) -> list[Run]:
    return [run for block in blocks if block for run in (Run("\n\n"), *block)][1:]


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
    lines += [_landmark(thing) for thing in secrets.landmarks]
    lines += [[_secret(f"Seal {seal.edge}: "), Run(demand(seal))] for seal in secrets.seals]
    lines += _twists(secrets.twists)
    unseen = (*secrets.lurkers, *secrets.latecomers)
    if any(monster.kind == "teraptus" for monster in unseen) and secrets.spells:
        spells = listed([CARDS[spell].name for spell in secrets.spells])
        lines.append([_secret("Teraptus’s spells: "), Run(f"{spells}.")])
    return _lines(lines)


def monsters_of(secrets: Secrets) -> list[Run]:
    """A line for each hidden monster that has a name, or carries something that has."""
    lines = []
    for monster in (*secrets.lurkers, *secrets.latecomers):
        if monster.name or monster.carries.named or monster.topics:
            facts = [f"{CREATURES[monster.kind].name}."] * bool(monster.name)
            facts += [f"Carries {_hoard(monster.carries)}."] * (monster.carries != Hoard())
            subjects = listed([f"“{topic.subject}”" for topic in monster.topics])
            facts += [f"{'Lies about' if monster.lies else 'Knows of'} {subjects}."] * bool(
                subjects
            )
            lines.append([_secret(f"{monster.called} on {monster.square}: "), Run(" ".join(facts))])
    return _lines(lines)


def notes_on(known: Known, secrets: Secrets, square: Square) -> tuple[str, list[Run]] | None:
    """A title and the text for what stands or is hidden on a square."""
    figure = known.occupant.get(square)
    monster = secrets.dossier(figure.name) if figure else secrets.lurker(square)
    if monster is not None:
        return figure.name if figure else monster.called, monster_notes(monster)
    for thing in secrets.landmarks:
        if thing.square == square:
            return thing.name, _landmark(thing)
    if twists := [t for t in secrets.twists if any(m.square == square for m in t.monsters)]:
        return "Still to come", _lines(_twists(twists))
    stashes = [("Chest", c) for c in secrets.chests] + [("Hidden cache", c) for c in secrets.caches]
    return next(((kind, _stash(kind, s)) for kind, s in stashes if s.square == square), None)


def about(known: Known, thing: Fixture) -> list[Run]:
    """What the heroes know of an object."""
    lines = [[Run(clue.answer)] for clue in known.clues if clue.monster == thing.name]
    if thing.unread:
        lines.append([Run("Step beside it for a closer look.", theme.QUIET)])
    if thing.blows or thing.smashed:
        lines.append([Run(_toughness(thing) if thing.blows else "It is smashed.", theme.LEGAL)])
    return _lines(lines)


def _toughness(thing: Fixture | Landmark) -> str:
    bearer = f", by the bearer of the {thing.needs}" if thing.needs else ""
    return f"It takes {counted(thing.blows, 'Feat')} of Strength to smash{bearer}."


def _landmark(thing: Landmark) -> list[Run]:
    words = " ".join(filter(None, (thing.text, _toughness(thing) if thing.blows else "")))
    return [_secret(f"{thing.name} on {thing.square}: "), Run(words or "It is only for show.")]


def _twists(twists: Iterable[Twist]) -> list[list[Run]]:
    """A line for each cue. Mere advice is left out."""
    deeds: dict[Cue, list[str]] = {}
    for twist in twists:
        said = deeds.setdefault(twist.cue, [])
        said += [f"“{twist.read}”"] * bool(twist.read)
        said += [f"{monster.called} arrives on {monster.square}." for monster in twist.monsters]
        said += [f"The way {edge} opens." for edge in twist.opens]
        said += [f"The way {edge} shuts." for edge in twist.shuts]
        said += [f"Time {twist.time:+}."] * bool(twist.time)
        said += [f"They are given {_hoard(Hoard(twist.gifts))}."] * bool(twist.gifts)
    return [
        [
            _secret(f"When {'they ' * isinstance(cue, Goal | Meet | Free)}{in_words(cue)}: "),
            Run(" ".join(said)),
        ]
        for cue, said in deeds.items()
        if said
    ]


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
