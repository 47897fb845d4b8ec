"""The listed moves. Likely ones are proposed here, and the rules' own checks sift them."""

from collections.abc import Iterable, Iterator

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.cards import CARDS, Card
from tabletop.games.dragonstrike.content.grid import (
    DIRECTIONS,
    Edge,
    Square,
    between,
    distance,
    heading,
)
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules import combat, doors, economy, feats, magic, setup, talk
from tabletop.games.dragonstrike.rules.judge import allows
from tabletop.games.dragonstrike.rules.searching import can_be_searched
from tabletop.games.dragonstrike.rules.turns import awaited
from tabletop.games.dragonstrike.rules.walking import reach_now
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.space.sight import seen_by
from tabletop.games.dragonstrike.state import Known, View

_Aim = tuple[Square | None, Edge | None]

_SCOPES: tuple[moves.Scope, ...] = ("room", "nearby")
_AT_AN_EDGE: tuple[moves.FeatKind, ...] = ("climb", "pick-lock", "kick-door", "lift", "bend")


def legal_moves(view: View) -> list[moves.Listed]:
    known = view.known
    if view.seat is None or view.seat != awaited(known):
        return []
    if known.turn is None:
        return [*setup.choices(known)]
    if known.pending is not None:
        return [*talk.replies(known.pending)]
    listed: list[moves.Listed] = []
    for figure in economy.movable(known):
        listed += options(view, figure)
        listed += [moves.Walk(figure.name, to) for to in reach_now(known, figure)]
    return [*listed, moves.EndTurn()]


def options(view: View, figure: Figure) -> list[moves.FigureMove]:
    """All that a figure whose turn it is can do, other than walk."""
    return [move for move in _proposals(view, figure) if allows(view, figure, move)]


def _proposals(view: View, figure: Figure) -> Iterator[moves.FigureMove]:
    known, name = view.known, figure.name
    fresh = economy.can_act(known, figure)
    if fresh:
        yield from _attacks(known, figure)
        for card in dict.fromkeys(magic.spells_of(view, figure)):
            yield from (moves.Cast(name, card, *aim) for aim in _aims(known, figure, CARDS[card]))
    if figure.is_hero:
        yield from _with_items(known, figure)
        if fresh or figure.creature.calling == "thief":
            yield from _searches(known, figure)
            yield from _feats(known, figure)
    if figure.is_hero or figure.creature.uses_doors:
        yield from _at_doors(view, figure)
    if figure.has("flying"):
        yield moves.SetHeight(name, not figure.hovering)
    if figure.square in known.exits:
        yield moves.Leave(name)


def _attacks(known: Known, figure: Figure) -> Iterator[moves.FigureMove]:
    name, here, enemies = figure.name, figure.square, known.foes_of(figure)
    for enemy in (*enemies, *(f for f in known.in_play if combat.is_treachery(known, figure, f))):
        if figure.creature.ranged or distance(here, enemy.square) <= 2:
            yield moves.Attack(name, enemy.name)
            if figure.sneak_attacks:
                yield moves.Attack(name, enemy.name, sneak=True)
    if figure.kind == "darkfyre" and known.rules == "1993":
        aims = {at for enemy in enemies for at in (enemy.square, *enemy.square.around())}
        # One who stands beside his head is also caught by a breath aimed three squares off.
        if any(distance(here, enemy.square) == 1 for enemy in enemies):
            aims.update(here.shifted(dx, dy) for dx in range(-3, 4) for dy in range(-3, 4))
        yield from (moves.Breathe(name, at) for at in sorted(aims) if distance(here, at) <= 3)
    elif figure.kind == "darkfyre":
        yield from (moves.Breathe(name, towards) for towards in here.around())
        yield from (moves.Fireball(name, enemy.square) for enemy in enemies)


def _aims(known: Known, user: Figure, card: Card) -> Iterable[_Aim]:
    friends = (f.square for f in known.in_play if f.friendly == user.friendly)
    enemies = (square for enemy in known.foes_of(user) for square in enemy.squares)
    squares: Iterable[Square]
    match card.aim:
        case "self":
            return [(None, None)]
        case "door":
            return [(None, door.edge) for door in known.doors if door.state != "open"]
        case "friend":
            squares = friends
        case "load":
            squares = (*friends, *known.boulders)
        case "enemy":
            squares = enemies
        case "area" if card.save:
            near = {centre for enemy in enemies for centre in (enemy, *enemy.around())}
            squares = sorted(near & seen_by(known, user)) if near else ()
        case "area" | "square":
            squares = sorted(seen_by(known, user))
    return [(square, None) for square in squares]


def _with_items(known: Known, hero: Figure) -> Iterator[moves.FigureMove]:
    beside = [h for h in known.heroes if h.in_play and distance(h.square, hero.square) == 1]
    for item in hero.items:
        if item.card.use != "worn":
            for aim in _aims(known, hero, item.card):
                yield moves.UseItem(hero.name, item.number, *aim)
        yield from (moves.Trade(hero.name, item.number, friend.name) for friend in beside)


def _searches(known: Known, hero: Figure) -> Iterator[moves.FigureMove]:
    name = hero.name
    chests = [chest.square for chest in known.chests if distance(chest.square, hero.square) <= 1]
    bodies = [at for body in known.figures if can_be_searched(body) for at in body.squares]
    for at in dict.fromkeys((*chests, *bodies)):
        yield moves.SearchForTreasure(name, at)
    yield from (moves.SearchChestForTraps(name, at) for at in chests)
    yield from (moves.SearchForTraps(name, scope) for scope in _SCOPES)
    yield from (moves.SearchForPassages(name, scope) for scope in _SCOPES)
    yield from (moves.Question(name, other.name) for other in known.in_play if not other.is_hero)


def _feats(known: Known, hero: Figure) -> Iterator[moves.FigureMove]:
    name, here, layout = hero.name, hero.square, layout_of(known)
    for side in here.sides():
        is_obstacle = (here, side) in layout.cliff_top or (here, side) in layout.shut
        if is_obstacle or known.portcullis(between(here, side)):
            yield from (moves.Feat(name, kind, side) for kind in _AT_AN_EDGE)
    jumps: list[moves.FeatKind] = ["leap", "swing"] if feats.can_swing(known, hero) else ["leap"]
    longest = hero.speed(known.round) // 2
    for direction in DIRECTIONS:
        for to in layout.ray(here, direction, longest)[1:]:
            yield from (moves.Feat(name, kind, to) for kind in jumps)
    yield from (moves.Feat(name, "shove", at) for at in known.boulders if distance(here, at) == 1)
    yield from (moves.Feat(name, "smash", thing.square) for thing in known.fixtures if thing.blows)
    for at, other in known.occupant.items():
        yield from _feats_on(hero, at, other)
    yield moves.ProposeFeat(name)


def _feats_on(hero: Figure, at: Square, other: Figure) -> Iterator[moves.Feat]:
    name, near = hero.name, distance(hero.square, at) <= 1
    if other.friendly:
        if near and other.helpless:
            yield from (moves.Feat(name, "untie", at), moves.Feat(name, "break-free", at))
        elif other.is_hero and not near:
            yield from (moves.Feat(name, "throw", at, item.number) for item in hero.items)
        return
    if other.has("asleep"):
        yield moves.Feat(name, "sneak", at)
    if near:
        yield moves.Feat(name, "slip", at.shifted(*heading(hero.square, at)))
        yield from (moves.Feat(name, kind, at) for kind in ("rob", "tie", "shove"))


def _at_doors(view: View, figure: Figure) -> Iterator[moves.FigureMove]:
    for door in view.known.doors:
        if doors.touches(figure, door.edge):
            kind = moves.CloseDoor if door.state == "open" else moves.OpenDoor
            yield kind(figure.name, door.edge)
    if figure.kind == "darkfyre" and view.secrets is not None:
        yield from (moves.UsePassage(figure.name, edge) for edge in view.secrets.passages)
