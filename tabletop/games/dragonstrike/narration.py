"""Each event as a sentence."""

from collections.abc import Callable, Sequence
from typing import Any, get_args

from tabletop.engine.values import MASTER, Sentence, TurnBegan
from tabletop.engine.words import counted, listed
from tabletop.games.dragonstrike.content.cards import CARDS, CardId
from tabletop.games.dragonstrike.content.creatures import CREATURES
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.content.phrases import in_words
from tabletop.games.dragonstrike.events import Event, acts, fates, flow, hidden, story, world
from tabletop.games.dragonstrike.figures import Condition
from tabletop.games.dragonstrike.rules.doors import demand
from tabletop.games.dragonstrike.state import Ending

ENDINGS: dict[Ending, str] = {
    "escaped": "The heroes met their goal and got away. They win!",
    "dragon slain": "Darkfyre is slain. The heroes win!",
    "all fallen": "The last hero has fallen. The Dragon Master wins.",
    "goal abandoned": "No hero is left to meet the goal. The Dragon Master wins.",
    "hero lost": "A hero has fallen, and all had to escape. The Dragon Master wins.",
    "captive lost": "The one they came to save is lost. The Dragon Master wins.",
    "witness lost": "Nobody is left to tell what they came to learn. The Dragon Master wins.",
}
FEATS = {
    "climb": "climb to {}",
    "leap": "leap to {}",
    "swing": "swing to {}",
    "slip": "slip past to {}",
    "sneak": "sneak past {}",
    "throw": "throw a treasure to {}",
    "pick-lock": "pick the lock",
    "rob": "rob {}",
    "tie": "tie up {}",
    "untie": "untie {}",
    "kick-door": "kick the door in",
    "lift": "heave the portcullis",
    "bend": "bend the bars",
    "break-free": "break {} free",
    "shove": "shove {}",
    "smash": "smash the {}",
    "other": "pull off the Feat",
}

_VERDICTS = {"attack": ("a miss", "a hit"), "save": ("no save", "saved")}
_STATUSES = {"bound": "tied up", "fireproof": "safe from fire", "flying": "able to fly"}
_STATS = {"armor": "Armor", "speed": "Speed", "attack": "attacks", "save": "saves"}


_Narrator = Callable[[Any, Sequence[str]], Sentence]
_FAMILIES: tuple[tuple[object, _Narrator], ...] = (
    (acts.ActEvent, lambda event, _: Sentence(f"{event.figure} {_act(event)}.", event.seat)),
    (fates.FateEvent, lambda event, names: _about_its_seat(event, _fate(event, names))),
    (flow.FlowEvent, lambda event, names: _about_its_seat(event, _flow(event, names))),
    (hidden.HiddenEvent, lambda event, _: Sentence(f"Secret: {_hidden(event)}.", MASTER)),
    (story.StoryEvent, lambda event, _: _about_its_seat(event, _story(event))),
    (world.WorldEvent, lambda event, _: Sentence(_world(event))),
)
_BY_KIND = {kind: narrator for family, narrator in _FAMILIES for kind in get_args(family)}


def narrate(event: Event, names: Sequence[str]) -> Sentence:
    return _BY_KIND[type(event)](event, names)


def _about_its_seat(event: Event, text: str) -> Sentence:
    return Sentence(text, getattr(event, "seat", None))


def _act(event: acts.ActEvent) -> str:
    match event:
        case acts.Walked(path=path):
            return f"moved to {path[-1]}" if path else "stopped short"
        case acts.Vaulted(to=to):
            return f"landed on {to}"
        case acts.HeightSet(hovering=hovering):
            return "rose into the air" if hovering else "landed"
        case acts.DoorUsed(state="locked", edge=edge):
            return f"found the door {edge} locked"
        case acts.DoorUsed(state=state, edge=edge):
            return f"{'opened' if state == 'open' else 'closed'} the door {edge}"
        case acts.Left():
            return "left the board"
        case acts.Attacked(target=target, style=style):
            verbs = {"melee": "attacked", "ranged": "shot at", "sneak": "made a Sneak Attack on"}
            return f"{verbs[style]} {target}"
        case acts.FireLoosed(style=style, squares=squares):
            verb = "breathed fire over" if style == "breath" else "hurled a fireball at"
            return f"{verb} {_squares(squares)}"
        case acts.SpellCast(card=card):
            return f"cast {_card(card)}"
        case acts.ItemUsed(item=item):
            return f"used the {item.card.name}"
        case acts.ItemTraded(item=item, to=friend):
            return f"passed the {item.card.name} to {friend}"
        case acts.Searched(sought=sought, where=where):
            place = "the room" if where == "room" else where
            return f"searched {place} for {'secret passages' if sought == 'passages' else sought}"
        case acts.QuestioningBegan(monster=monster):
            return f"began to question {monster}"
        case acts.FeatTried(feat="break-free", target=target) if target == event.figure:
            return "tried to break free"
        case acts.FeatTried(feat=feat, at=at, target=target):
            aim = target or ("the boulder" if feat == "shove" else at)
            return f"tried to {FEATS[feat].format(aim)}"


def _fate(event: fates.FateEvent, names: Sequence[str]) -> str:
    match event:
        case fates.HeroChosen(seat, hero):
            return f"{names[seat]} chose the {hero.name}."
        case fates.MonsterRevealed(monster):
            kind = CREATURES[monster.kind].name
            title = monster.name if kind in monster.name else f"{monster.name} the {kind.lower()}"
            return f"{title} came into sight on {monster.square}."
        case fates.MonsterSummoned(monster):
            return f"{monster.name} appeared on {monster.square}."
        case fates.DragonArrived(dragon):
            return f"{dragon.name} has come! He landed on {dragon.square}."
        case fates.Rolled(_, name, skill, roll):
            verdict = _VERDICTS.get(skill, ("no luck", "a success"))[roll.success]
            bonus = f"{roll.bonus:+}" if roll.bonus else ""
            return f"{name} rolled {roll.face}{bonus} on the d{roll.die}: {verdict}."
        case fates.Wounded(name, points, left):
            return f"{name} lost {counted(points, 'Hit Point')}, leaving {left}."
        case fates.Healed(name, points, left):
            return f"{name} healed {counted(points, 'Hit Point')}, to {left}."
        case fates.Unharmed(name):
            return f"It did nothing to {name}."
        case fates.Died(name):
            return f"{name} fell."
        case fates.Revived(name, square):
            return f"{name} rose again on {square}."
        case fates.Removed(name):
            return f"{name} was taken off the board."
        case fates.Displaced(name, to):
            return f"{name} was moved to {to}."
        case fates.Fell(name):
            return f"{name} dropped to the ground."
        case fates.ConditionBegan(name, condition):
            return f"{name} is now {condition_in_words(condition)}."
        case fates.ConditionEnded(name, condition):
            return f"{name} is no longer {condition_in_words(condition)}."
        case fates.SideChanged(seat, name):
            side = "a monster again" if seat == MASTER else f"{names[seat]}’s ally"
            return f"{name} is {side}."
        case fates.SpellsGained(_, name, cards):
            return f"{name} learned {listed([_card(card) for card in cards])}."
        case fates.SneakAttackGained(name):
            return f"{name} was given a Sneak Attack."
        case fates.ItemGained(_, name, item, source):
            verb = {"gift": "was given", "master": "was given", "dropped": "let fall"}
            return f"{name} {verb.get(source, 'found')} the {item.card.name}."
        case fates.ItemLost(name, item, spent):
            return f"{name} {'was saved by' if spent else 'lost'} the {item.card.name}."
        case fates.PocketsEmptied(name, found):
            return f"{name} was carrying {_treasures(found)}."


def _world(event: world.WorldEvent) -> str:
    match event:
        case world.Explored(squares, rooms):
            seen = f"into the {listed(rooms)}" if rooms else counted(len(squares), "more square")
            return f"The heroes saw {seen}."
        case world.ChestRevealed(square, cache):
            return f"There is a {'hidden cache' if cache else 'chest'} on {square}."
        case world.ChestEmptied(_, found):
            return f"It held {_treasures(found)}."
        case world.FloorTested(name, square):
            return f"{name} set foot on {square}."
        case world.TrapSprung(name, square, card):
            return f"{name} sprang a trap on {square}: {_card(card)}!"
        case world.TrapRevealed(square, on_chest):
            return f"The {'chest' if on_chest else 'floor'} on {square} is trapped."
        case world.TrapsDisarmed(_, traps):
            if not traps:
                return "There is no trap there."
            return f"The heroes disarmed {counted(len(traps), 'trap')}, on {_squares(traps)}."
        case world.PassagesFound(_, edges):
            if not edges:
                return "There is no secret passage there."
            return f"A secret passage lies {listed([str(edge) for edge in edges])}."
        case world.DoorSet(edge, state):
            return f"The door {edge} is now {state}."
        case world.PortcullisSet(edge, bars):
            return f"The portcullis {edge} is now {bars}."
        case world.BoulderShifted(source, to):
            return f"The boulder moved from {source} to {to}."
        case world.DarknessFell(squares):
            return f"Darkness fell over {counted(len(squares), 'square')}."
        case world.DarknessLifted():
            return "The darkness lifted."


def _flow(event: flow.FlowEvent, names: Sequence[str]) -> str:
    match event:
        case TurnBegan(seat):
            return f"It is {names[seat]}’s turn{' as Dragon Master' if seat == MASTER else ''}."
        case flow.AllyTurnBegan(seat, name):
            return f"It is {names[seat]}’s turn to move {name}."
        case flow.HourglassMoved(turns):
            return f"Darkfyre is {counted(turns, 'turn')} away." if turns else "Time has run out."
        case flow.DragonRoused():
            return "The heroes have turned on their own, and Darkfyre has heard!"
        case flow.Asked(_, name, subject):
            return f"{name} asked about “{subject}”." if subject else f"{name} asked a question."
        case flow.Answered(monster, _, answer):
            return f"{_quoted(answer)} said {monster}." if answer else f"{monster} answered."
        case flow.QuestioningEnded():
            return "The questioning ended."
        case flow.FeatProposed(_, name, words):
            return f"{_quoted(words)} proposed {name}." if words else f"{name} proposed a Feat."
        case flow.FeatJudged(ability):
            return f"It is a Feat of {ability.title()}." if ability else "The Feat cannot be done."
        case flow.FeatGranted(name):
            return f"{name} pulled it off."
        case flow.FeatCarriedOut():
            return "The Feat is done, and play goes on."
        case flow.Overruled():
            return "The Dragon Master stepped in."
        case flow.GoalsChanged(_, True):
            return "The goal is met. Now every hero must get out!"
        case flow.GoalsChanged(setback=setback):
            return "The goal has slipped away again." if setback else "Part of the goal is met."
        case flow.GameEnded(ending):
            return ENDINGS[ending]


def _story(event: story.StoryEvent) -> str:
    match event:
        case story.FixtureRevealed(thing):
            return f"The {thing.name} came into sight on {thing.square}."
        case story.FixtureRead(reader, name, text):
            return f"{reader} looked at the {name}: {_stopped(text)}"
        case story.FixtureStruck(name, _, 0):
            return f"The {name} was smashed!"
        case story.FixtureStruck(name, _, left):
            return f"The {name} cracked. It can take {counted(left, 'more blow')}."
        case story.SealFound(seal):
            return f"The door {seal.edge} bears a seal. {demand(seal)}"
        case story.SealAnswered(_, name, key):
            return f"{name} used the {key}." if key else f"{name} spoke the password."
        case story.PartsJoined(_, name, parts, item):
            joined = listed([f"the {part.card.name}" for part in parts])
            return f"{name} joined {joined} into the {item.card.name}!"
        case story.GroundHeld(place, rounds, needed):
            deed = f"held the {place}" if place else "held out"
            return f"The heroes have {deed} for {rounds} of {counted(needed, 'round')}."
        case story.TwistCame(text):
            return _stopped(text or "The story took a turn.")
        case story.AdviceGiven(text):
            return f"Advice: {_stopped(text)}"


def _hidden(event: hidden.HiddenEvent) -> str:
    match event:
        case hidden.DeckShuffled(deck):
            return f"the {deck} deck was shuffled"
        case hidden.SpellsDealt(cards):
            return f"Teraptus was dealt {listed([_card(card) for card in cards])}"
        case hidden.LurkerPlaced(monster):
            return f"{monster.called} is hiding on {monster.square}"
        case hidden.LurkerRemoved(square):
            return f"the monster hiding on {square} was taken away"
        case hidden.LockSet(edge, locked):
            return f"the door {edge} is {'locked' if locked else 'not locked'}"
        case hidden.TwistSpent(twist):
            return f"a cue has come ({in_words(twist.cue)})"
        case hidden.DossierOpened(dossier):
            return f"the adventure has brought on {dossier.figure}"


def condition_in_words(condition: Condition) -> str:
    """Such as `tied up`, or `at +2 to Armor`."""
    if not condition.by:
        return _STATUSES.get(condition.what, condition.what)
    return f"at {condition.by:+} to {_STATS.get(condition.what, condition.what.title())}"


def _stopped(text: str) -> str:
    """On one line, and ending as a sentence does."""
    line = " ".join(text.split())
    return line if line.rstrip("”’\"'").endswith((".", "!", "?", "…")) else f"{line}."


def _quoted(speech: str) -> str:
    return f"“{speech}”" if speech.endswith(("?", "!")) else f"“{speech.removesuffix('.')},”"


def _card(card: CardId) -> str:
    return CARDS[card].name if card in CARDS else "an unknown card"


def _squares(squares: Sequence[Square]) -> str:
    return listed([str(square) for square in squares])


def _treasures(count: int) -> str:
    return {0: "nothing", 1: "a treasure"}.get(count) or counted(count, "treasure")
