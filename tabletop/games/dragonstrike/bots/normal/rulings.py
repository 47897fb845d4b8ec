"""How the Dragon Master rules on a Feat of a hero's own devising.

He reads the words for something that he can carry out on the board, near to the hero. With no
words he takes it to be about the obstacle at hand. What he cannot make out he refuses, which
costs the hero nothing. No Feat wounds more surely than the hero's own weapon would.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.normal.worth import hits
from tabletop.games.dragonstrike.content.grid import Edge, Square, distance, square_named
from tabletop.games.dragonstrike.events import Event, flow
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules.effects import room_behind
from tabletop.games.dragonstrike.rules.odds import skill_odds
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.space.sight import clear_shot, sees
from tabletop.games.dragonstrike.state import Known, Proposal

_STONES_THROW = 3


def _any_of(stems: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(stems.split())})")


_FORCE = _any_of("smash bash break kick ram heave lift push shov barg charg lever prise bend hurl")
_SHUT = _any_of("jam wedge barricad bolt block")
_PUSH = _any_of("push shov barg trip knock topple bowl")
_HURT = _any_of("throw hurl hit drop smash bash kick punch stab swing tip fling toss bite whack")
_MOVE = _any_of("jump leap vault climb swing dive slide roll somersault tumble cartwheel scramble")
_FREE = _any_of("free cut untie rescue release slash")
_WAKE = _any_of("wake shake slap splash")
_OBSTACLE = _any_of("door lock hinge gate bar portcullis boulder rock stone")


class Ruling(NamedTuple):
    ability: moves.Ability
    result: moves.Overrule


def rule_on(known: Known, proposal: Proposal, seen: Sequence[Event]) -> moves.Move:
    """Name the die; and after a success, make the board match and carry on."""
    hero, words = known.named[proposal.hero], proposal.words.casefold()
    if not proposal.succeeded:
        ruling = _ruling(known, hero, words)
        return moves.JudgeFeat(ruling.ability if ruling else None)
    marks = (e for e in reversed(seen) if isinstance(e, flow.Overruled | flow.FeatGranted))
    is_done = isinstance(next(marks, None), flow.Overruled)
    ruling = None if is_done else _ruling(known, hero, words)
    return ruling.result if ruling else moves.CarryOn()


def _ruling(known: Known, hero: Figure, words: str) -> Ruling | None:
    readings: tuple[Callable[[Known, Figure, str], Iterator[Ruling]], ...]
    readings = _on_a_friend, _on_a_monster, _on_an_obstacle, _on_the_hero
    return next((ruling for read in readings for ruling in read(known, hero, words)), None)


def _ability(words: str) -> moves.Ability:
    return "strength" if _FORCE.search(words) else "dexterity"


def _meant(hero: Figure, figures: list[Figure], words: str) -> list[Figure]:
    """Those named, by name or else by kind; or else all. The nearest first."""
    named = [figure for figure in figures if figure.name.casefold() in words]
    of_kind = [figure for figure in figures if figure.creature.name.casefold() in words]
    return sorted(named or of_kind or figures, key=lambda f: distance(f.square, hero.square))


def _on_a_friend(known: Known, hero: Figure, words: str) -> Iterator[Ruling]:
    friends = [f for f in known.in_play if f.friendly and f is not hero and f.helpless]
    for friend in _meant(hero, friends, words):
        plight = friend.helpless
        asked = (_FREE if plight in ("bound", "webbed") else _WAKE).search(words) or not words
        if plight and asked and layout_of(known).adjacent(hero.square, friend.square):
            yield Ruling(_ability(words), moves.SetStatus(friend.name, plight, on=False))


def _on_a_monster(known: Known, hero: Figure, words: str) -> Iterator[Ruling]:
    foes, layout = known.foes_of(hero), layout_of(known)
    is_named = any(f.name.casefold() in words or f.creature.name.casefold() in words for f in foes)
    if not is_named and (_OBSTACLE.search(words) or _MOVE.search(words)):
        return
    for foe in _meant(hero, foes, words):
        can_be_moved = not (foe.creature.huge or foe.hovering)
        is_shoved = _PUSH.search(words) and layout.adjacent(hero.square, foe.square)
        if is_shoved and can_be_moved and (to := room_behind(known, hero.square, foe.square)):
            yield Ruling(_ability(words), moves.PlaceFigure(foe.name, to))
        is_near = distance(hero.square, foe.square) <= _STONES_THROW and not foe.has("invisible")
        if _HURT.search(words) and is_near and clear_shot(known, hero, foe.square, magic=False):
            armor, bonus = foe.armor(known.round), hero.bonus("attack", known.round)
            blade = hits(hero.creature.melee, armor, bonus)
            abilities: tuple[moves.Ability, ...] = (_ability(words), "dexterity", "strength")
            for ability in abilities:
                if skill_odds(known, hero, ability).chance <= blade:
                    yield Ruling(ability, moves.SetHitPoints(foe.name, foe.hit_points - 1))


def _on_an_obstacle(known: Known, hero: Figure, words: str) -> Iterator[Ruling]:
    if words and not _OBSTACLE.search(words):
        return
    here, ability = hero.square, _ability(words) if words else _better_ability(known, hero)
    for door in known.doors:
        if here not in door.edge or known.seal(door.edge):
            continue
        if _SHUT.search(words):
            if door.state in ("open", "closed") and not _is_held(known, hero, door.edge):
                yield Ruling("strength", moves.SetDoor(door.edge, "locked"))
        elif door.state == "locked":
            yield Ruling(ability, moves.SetDoor(door.edge, "open"))
    for bars in known.portcullises:
        if here in bars.edge and bars.state == "lowered":
            yield Ruling("strength", moves.SetPortcullis(bars.edge, "raised"))
    for boulder in known.boulders:
        if layout_of(known).adjacent(here, boulder) and (to := room_behind(known, here, boulder)):
            yield Ruling("strength", moves.PlaceBoulder(boulder, to))


def _better_ability(known: Known, hero: Figure) -> moves.Ability:
    strength, dexterity = skill_odds(known, hero, "strength"), skill_odds(known, hero, "dexterity")
    return "strength" if strength.chance >= dexterity.chance else "dexterity"


def _is_held(known: Known, hero: Figure, edge: Edge) -> bool:
    return any(square in edge for foe in known.foes_of(hero) for square in foe.squares)


def _on_the_hero(known: Known, hero: Figure, words: str) -> Iterator[Ruling]:
    """A tumble to a square that the words name, such as `vault the table to C4`."""
    named: Iterator[Square | None] = map(square_named, re.findall(r"\b[a-z]{1,2}\d{1,3}\b", words))
    for to in named if _MOVE.search(words) else ():
        is_near = to is not None and distance(hero.square, to) <= hero.speed(known.round) // 2
        if to and is_near and known.is_free(to) and sees(layout_of(known), hero.square, to):
            yield Ruling("dexterity", moves.PlaceFigure(hero.name, to))
