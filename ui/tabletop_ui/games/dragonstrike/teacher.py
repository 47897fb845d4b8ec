"""Tips for the heroes and the Dragon Master, from what lies on the open table."""

from collections.abc import Iterator

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.state import Interview, Known, Proposal, Turn, View
from tabletop_ui.games.dragonstrike.lessons import LESSONS
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.teacher import Teacher, Tip

HERO = Tip(
    "Choose a hero",
    "Hear the story, then pick a card. The warrior and the dwarf are the simplest to play. You all"
    " win or lose together.",
)
SPELLS = Tip(
    "Pack your spells",
    "Each card works only once. If you are not sure which to take, take the suggestion.",
)
MOVE = Tip(
    "Move, and act",
    "Tap a square to see the way, and tap again to go. You also have one action. Then choose End"
    " turn.",
)
DOORS = Tip(
    "Try a door",
    "Tap a door, then tap again to walk up and open it. That is free, and shows you the room.",
)
FIGHT = Tip(
    "A monster!",
    "Tap it to see your chance, and tap again to attack. Roll its Armor or more, and it loses a"
    " Hit Point.",
)
CHEST = Tip(
    "Treasure",
    "Tap a chest, then tap again to search it. It may be trapped: Actions lets you check first.",
)
LOCKED = Tip(
    "Locked",
    "Tap the door to kick it in or pick its lock. That is a Feat, which takes a roll of 6 or more.",
)
CARDS = Tip(
    "Your cards",
    "Tap one to read or play it. A spell is your action for the turn, but most treasure is free to"
    " use.",
)
ACTIONS = Tip(
    "More to try",
    "Under Actions you can hunt for traps and secret passages, question a monster, or try a Feat.",
)
TIME = Tip(
    "Watch the hourglass",
    "It moves along the Time Track every round. At the end, Darkfyre the dragon arrives.",
)
DARKFYRE = Tip(
    "Darkfyre is here",
    "He flies fast and breathes fire, so do not stand in a row. Finish the quest and get out!",
)
ESCAPE = Tip(
    "Now get out",
    "The goal is met. To win, every hero who is left must walk to an exit and choose Leave.",
)
ALLY = Tip("An ally", "This friend has a turn too. Move it just as you move your hero.")
ASK = Tip(
    "Four questions",
    "Pick what to ask about. Most monsters tell the truth, and their answers are kept with the"
    " story.",
)
MASTER = Tip(
    "Your monsters",
    "Each one that the heroes have seen may move and attack. Tap a monster, then a square or a"
    " hero. Then choose End turn.",
)
PEEK = Tip(
    "Your secret map",
    "While the heroes look away, Hold to peek shows it. To study it, pick yourself under Viewing.",
)
MAP = Tip(
    "For your eyes only",
    "The heroes have not found what is violet. Tap it to read about it. The gavel lets you change"
    " anything.",
)
DRAGON = Tip(
    "You have the dragon",
    "Darkfyre has one attack a turn. Tap a hero, or look under Actions for his fire.",
)
NO_TOPICS = Tip(
    "Not all will talk",
    "This one has no topics. If the Dragon Master is a person, you can still ask aloud.",
)
ANSWER = Tip(
    "Speak for the monster",
    "Answer aloud, in its voice. It tells the truth unless your notes make it a liar.",
)
JUDGE = Tip(
    "You are the judge",
    "Strength is for force, and Dexterity for skill. If the idea cannot work, refuse it: that costs"
    " the hero nothing.",
)
MAKE_IT_SO = Tip(
    "Make it so",
    "The Feat worked. On your own screen, use the gavel to change the board to match. Then carry"
    " on.",
)


class DragonStrikeTeacher(Teacher):
    lessons = LESSONS

    def tips(self, frame: Frame[View]) -> Iterator[Tip]:
        known = frame.view.known
        if frame.may_overrule:
            yield MAP
        match known.pending, known.turn:
            case Interview(subjects=(), answer_due=False), _:
                yield NO_TOPICS
            case Interview(answer_due=is_due), _:
                yield ANSWER if is_due else ASK
            case Proposal(succeeded=succeeded), _:
                yield MAKE_IT_SO if succeeded else JUDGE
            case _, Turn(phase="master"):
                yield from _for_the_master(known, frame.is_secret)
            case _, Turn(phase="ally"):
                yield ALLY
            case _, Turn():
                yield from _for_a_hero(frame)
            case _:
                is_hero = any(isinstance(move, moves.ChooseHero) for move in frame.moves)
                yield HERO if is_hero else SPELLS


def _for_the_master(known: Known, is_behind_the_curtain: bool) -> Iterator[Tip]:
    monsters = [f for f in known.in_play if not (f.friendly or f.helpless)]
    if monsters:
        yield MASTER
    if known.dragon in monsters:
        yield DRAGON
    yield MAP if is_behind_the_curtain else PEEK


def _for_a_hero(frame: Frame[View]) -> Iterator[Tip]:
    """Those about an action wait until the hero has one to take."""
    known, offered = frame.view.known, set(map(type, frame.moves))
    can_act = moves.ProposeFeat in offered
    has_cards = not offered.isdisjoint((moves.Cast, moves.UseItem))
    is_threatened = any(not (f.friendly or f.captive) for f in known.in_play)
    doors = {
        door.state
        for door in known.doors
        if not known.explored.isdisjoint(door.edge) and not known.seal(door.edge)
    }
    due = {
        MOVE: True,
        ESCAPE: known.goal_met,
        DARKFYRE: known.dragon in known.in_play,
        FIGHT: can_act and is_threatened,
        LOCKED: can_act and "locked" in doors,
        CHEST: can_act and any(not chest.emptied for chest in known.chests),
        DOORS: moves.Walk in offered and "untried" in doors,
        CARDS: has_cards,
        ACTIONS: can_act and known.round > 1,
        TIME: known.round > 2 and known.dragon is None,
    }
    return (tip for tip, is_due in due.items() if is_due)
