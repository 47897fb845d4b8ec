"""The listed moves in words, each with what it is aimed at, so a scene need know no rule."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from tabletop.engine.values import Value
from tabletop.engine.words import capital, counted, listed
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.choices import legal_moves
from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.content.creatures import CREATURES
from tabletop.games.dragonstrike.content.grid import Edge, Square, between
from tabletop.games.dragonstrike.figures import Figure, Name
from tabletop.games.dragonstrike.narration import ENDINGS, FEATS
from tabletop.games.dragonstrike.previews import card_of
from tabletop.games.dragonstrike.rules import combat, economy, magic, setup
from tabletop.games.dragonstrike.rules.searching import can_be_searched
from tabletop.games.dragonstrike.rules.turns import awaited
from tabletop.games.dragonstrike.state import QUESTIONS, Interview, Known, Proposal, Turn, View

Group = Literal[
    "choose", "walk", "fly", "door", "leave", "attack", "spell", "item", "trade", "treasure",
    "traps", "passages", "question", "feat", "reply", "end", "treachery",
]  # fmt: skip

_WHERE = {"room": "the room", "nearby": "nearby"}
_AT_AN_EDGE = ("pick-lock", "kick-door", "lift", "bend")


class Offer(Value, frozen=True):
    """One that is aimed at no square, edge or target belongs on a button."""

    move: moves.Listed
    group: Group
    label: str
    figure: Name | None = None
    """Who makes it."""
    square: Square | None = None
    edge: Edge | None = None
    target: Name | None = None
    warning: str = ""
    """If there is one, ask before making the move."""


def offers(view: View) -> list[Offer]:
    return [describe(view.known, move) for move in legal_moves(view)]


def describe(known: Known, move: moves.Listed) -> Offer:
    """For a move that is legal now."""
    if isinstance(move, moves.Choice):
        return Offer(move, "choose", _choice(known, move))
    if isinstance(move, moves.Reply):
        return Offer(move, "reply", _reply(move))
    if isinstance(move, moves.EndTurn):
        return Offer(move, "end", "End turn")
    return replace(_order(known, known.named[move.figure], move), figure=move.figure)


def _choice(known: Known, move: moves.Choice) -> str:
    match move:
        case moves.ChooseHero(kind):
            return f"Be the {CREATURES[kind].label.lower()}"
        case moves.PickSpell(card):
            return f"Pick {CARDS[card].name}"
        case moves.TakeSuggestion():
            hero = setup.suggested_hero(known)
            return f"Suggested: {CREATURES[hero].label}" if hero else "Suggested spells"


def _reply(move: moves.Reply) -> str:
    match move:
        case moves.Ask(subject):
            return f"Ask: {subject}" if subject else "Ask aloud"
        case moves.Answer(subject):
            return f"Tell them: {subject}" if subject else "Answer aloud"
        case moves.StopAsking():
            return "No more questions"
        case moves.JudgeFeat(ability):
            return f"Roll for {ability.title()}" if ability else "It cannot be done"
        case moves.CarryOn():
            return "Carry on"


def _order(known: Known, figure: Figure, move: moves.FigureMove) -> Offer:
    match move:
        case moves.Walk(_, to):
            return Offer(move, "walk", f"Move to {to}", square=to)
        case moves.SetHeight(_, hover):
            return Offer(move, "fly", "Hover" if hover else "Land")
        case moves.OpenDoor(_, edge):
            verb = "Unseal" if known.seal(edge) else "Open"
            return Offer(move, "door", f"{verb} the door", edge=edge)
        case moves.CloseDoor(_, edge):
            return Offer(move, "door", "Close the door", edge=edge)
        case moves.UsePassage(_, edge):
            return Offer(move, "door", "Burst through the secret passage", edge=edge)
        case moves.Leave():
            early = figure.is_hero and not known.goal_met
            warning = f"The goal is not met yet, and {figure.name} cannot come back."
            return Offer(move, "leave", "Leave the board", warning=warning if early else "")
        case moves.Attack(_, target):
            style = combat.check_attack(known, figure, move).style
            verb = {"melee": "Attack", "ranged": "Shoot at", "sneak": "Sneak Attack on"}[style]
            offer = _at(known, move, "attack", f"{verb} {target}", known.named[target].square)
            if not combat.is_treachery(known, figure, known.named[target]):
                return offer
            cost = "." if known.dragon else ", and Darkfyre will come at once."
            return replace(offer, group="treachery", warning=f"{target} is your friend{cost}")
        case moves.Breathe(_, towards):
            way = "at" if known.rules == "1993" else "through"
            return Offer(move, "attack", f"Breathe fire {way} {towards}", square=towards)
        case moves.Fireball(_, at):
            return _at(known, move, "attack", f"Fireball at {_what(known, at)}", at)
        case moves.Cast() | moves.UseItem():
            return _card(known, move)
        case moves.Trade(_, item, to):
            label = f"Give {magic.held(figure, item).card.name} to {to}"
            return _at(known, move, "trade", label, known.named[to].square)
        case moves.SearchForTreasure(_, at):
            return Offer(
                move, "treasure", f"Search {hiding_place(known, at)} for treasure", square=at
            )
        case moves.SearchChestForTraps(_, at):
            return Offer(move, "traps", f"Check the chest on {at} for traps", square=at)
        case moves.SearchForTraps(_, scope):
            return Offer(move, "traps", f"Search {_WHERE[scope]} for traps")
        case moves.SearchForPassages(_, scope):
            return Offer(move, "passages", f"Search {_WHERE[scope]} for secret passages")
        case moves.Question(_, target):
            return _at(known, move, "question", f"Question {target}", known.named[target].square)
        case moves.Feat():
            return _feat(known, figure, move)
        case moves.ProposeFeat():
            return Offer(move, "feat", "Try something else")


def _card(known: Known, move: moves.Cast | moves.UseItem) -> Offer:
    group: Group = "spell" if isinstance(move, moves.Cast) else "item"
    label = f"{'Cast' if group == 'spell' else 'Use'} {card_of(known, move).name}"
    if move.at is not None:
        return _at(known, move, group, f"{label} on {_what(known, move.at)}", move.at)
    return Offer(move, group, f"{label} on the door" if move.edge else label, edge=move.edge)


def _feat(known: Known, hero: Figure, move: moves.Feat) -> Offer:
    edge = between(hero.square, move.at)
    words = FEATS[move.kind].format(_what(known, move.at))
    if move.kind == "lift":
        words = f"{'raise' if known.portcullis(edge) == 'lowered' else 'lower'} the portcullis"
    elif move.kind == "smash" and (thing := known.fixture(move.at)):
        return Offer(move, "feat", f"Smash the {thing.name}", square=move.at)
    elif move.kind == "throw":
        words = f"throw {magic.held(hero, move.item).card.name} to {_what(known, move.at)}"
    label = capital(words)
    if move.kind in _AT_AN_EDGE:
        return Offer(move, "feat", label, edge=edge)
    return _at(known, move, "feat", label, move.at)


def _at(known: Known, move: moves.Listed, group: Group, label: str, square: Square) -> Offer:
    target = known.occupant.get(square)
    return Offer(move, group, label, square=square, target=target.name if target else None)


def hiding_place(known: Known, square: Square) -> str:
    if (chest := known.chest(square)) and not chest.emptied:
        return f"the {'cache' if chest.cache else 'chest'} on {square}"
    there = (f for f in known.figures if square in f.squares and can_be_searched(f))
    return next((figure.name for figure in there), str(square))


def _what(known: Known, square: Square) -> str:
    if square in known.occupant:
        return known.occupant[square].name
    return f"the boulder on {square}" if square in known.boulders else str(square)


def prompt(known: Known, names: Sequence[str]) -> str:
    """One sentence on who is awaited and what they can do, or on how the game ended."""
    seat = awaited(known)
    if seat is None:
        return ENDINGS[known.ending] if known.ending else ""
    return f"{names[seat]}: {task(known)}."


def task(known: Known) -> str:
    """The prompt without its name or full stop, such as `move up to 6 squares and act`."""
    match known.pending, known.turn:
        case Interview(monster=monster, answer_due=True), _:
            return f"answer for {monster}"
        case Interview(monster=monster, asked=asked), _:
            return f"ask {monster} up to {counted(QUESTIONS - asked, 'question')}"
        case Proposal(hero=hero, succeeded=True), _:
            return f"make the board match {hero}’s Feat, then carry on"
        case Proposal(hero=hero), _:
            return f"does {hero}’s Feat need Strength or Dexterity? Choose one, or refuse it"
        case _, Turn(phase="master"):
            idle = all(figure.helpless for figure in economy.movable(known))
            return (
                "no monster can go, so end your turn" if idle else "move your monsters and attack"
            )
        case _, Turn(figure=str(name)):
            return _figure_task(known, known.named[name])
        case _:
            return _setup_task(known)


def _figure_task(known: Known, figure: Figure) -> str:
    steps, fresh = economy.steps_left(known, figure), economy.can_act(known, figure)
    if plight := figure.helpless:
        can_struggle = fresh and figure.is_hero and plight in ("bound", "webbed")
        advice = "try to break free" if can_struggle else "end your turn"
        return f"{figure.name} is {economy.PLIGHT[plight]}, so {advice}"
    left = [f"move {figure.name} up to {counted(steps, 'square')}"] if steps else []
    if fresh:
        left.append("take an action" if figure.is_hero else "attack")
    return f"{listed(left)}, or end your turn" if left else "end your turn"


def _setup_task(known: Known) -> str:
    caster = setup.spell_picker(known)
    if setup.open_heroes(known) or caster is None:
        return "choose your hero"
    room = sorted((+setup.room_for_spells(caster)).items())
    return f"pick spells: {listed([f'{count} of level {level}' for level, count in room])}"
