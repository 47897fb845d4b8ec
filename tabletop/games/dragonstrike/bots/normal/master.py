"""The Dragon Master's turn. His monsters guard their posts or give chase, and pick their blows.

He plays fair: he never overrules on his own account, and a monster with something to say gives
the heroes one turn to ask before it strikes.
"""

from collections.abc import Iterable, Iterator, Sequence

from tabletop.engine.values import MASTER, TurnBegan
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.normal import posts
from tabletop.games.dragonstrike.bots.normal.cardplay import Caster, hand
from tabletop.games.dragonstrike.bots.normal.charts import FAR, Distances, chart_for
from tabletop.games.dragonstrike.bots.normal.fighting import quarry, strikes
from tabletop.games.dragonstrike.bots.normal.planning import Deed, Go
from tabletop.games.dragonstrike.bots.normal.worth import Danger, bears_prize, shoots
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.grid import Edge, Square, between, distance
from tabletop.games.dragonstrike.events import Event, fates
from tabletop.games.dragonstrike.figures import Figure, Name
from tabletop.games.dragonstrike.rules import economy
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.state import View

_STEP = 0.05
_FLANK = 0.012
"""For each step of going round a hero, which leaves the near side to slower monsters."""
_CUTTING_OFF = 0.02
_SHOOTERS_CAUTION = 0.5
_SHOOTING_DISTANCE = 4
_PRIZE_BEARER = 1.3


def choose(view: View, seen: Sequence[Event]) -> moves.Move:
    known, newcomers = view.known, _newly_met(seen)
    in_hand = known.turn and known.turn.figure
    prey = [f.square for f in known.party]

    def rank(monster: Figure) -> tuple[bool, int]:
        return monster.name != in_hand, min(distance(monster.square, at) for at in prey)

    for monster in sorted(economy.movable(known), key=rank):
        if monster.helpless or posts.parleys(view, monster, monster.name in newcomers):
            continue
        if move := _order(view, monster):
            return move
    return moves.EndTurn()


def _newly_met(seen: Sequence[Event]) -> set[Name]:
    """The monsters revealed since his last turn."""
    names, turns = set(), 0
    for event in reversed(seen):
        if isinstance(event, fates.MonsterRevealed):
            names.add(event.monster.name)
        elif isinstance(event, TurnBegan) and event.seat == MASTER and (turns := turns + 1) == 2:
            break
    return names


def _order(view: View, monster: Figure) -> moves.FigureMove | None:
    known = view.known
    if not economy.can_act(known, monster) and economy.budget(known, monster).halted:
        return None
    chart, post = chart_for(known, monster), posts.post_of(view, monster)
    heroes = [foe.square for foe in known.foes_of(monster) if not foe.has("invisible")]
    distances = chart.towards([post] if post else heroes)
    if monster.square not in distances:
        if not shoots(monster) and not monster.hovering:
            return None
        gaps = [square for edge in _passages_to_prey(view, monster) for square in edge]
        distances = _as_the_crow_flies(view, monster, gaps or heroes)
    go = Go(view, monster)
    bursts = (moves.UsePassage(monster.name, edge) for edge in _passages_to_prey(view, monster))
    if burst := go.first_allowed(bursts):
        return burst
    foes = [f for f in quarry(go) if not post or distance(f.square, post) <= posts.LEASH]
    if monster.hovering:
        return _swoop(go, foes, distances)
    danger = Danger(known, monster)

    def enmity(hero: Figure) -> float:
        return _PRIZE_BEARER if bears_prize(known, hero) else 1.0

    caster = Caster(go, foes, enmity, danger)
    deeds = [*strikes(go, foes, enmity), *_escapes(go, danger)]
    deeds += (deed for card in (hand(go) if foes else ()) for deed in caster.deeds(card))
    stand_off = _SHOOTING_DISTANCE if shoots(monster) and foes and not post else 0
    caution = _SHOOTERS_CAUTION * (monster.kind == "teraptus")
    exits = known.exits

    def appeal(square: Square) -> float:
        gap = distances.get(square, FAR)
        score = -_STEP * max(gap, stand_off, not post) - caution * danger.at(square)
        if gap == 1 and not post and go.can_act and not go.used.walked:
            nearer = _gap(monster.square, exits) - _gap(square, exits)
            score += _FLANK * distance(square, monster.square) + _CUTTING_OFF * (nearer > 0)
        return score

    move = go.best(deeds, appeal) or go.first_allowed(_doors_ahead(go, distances))
    return move or _take_wing(go, foes)


def _gap(square: Square, others: Iterable[Square]) -> int:
    return min((distance(square, other) for other in others), default=0)


def _as_the_crow_flies(view: View, monster: Figure, aims: list[Square]) -> Distances:
    """With no way to the heroes, it gets as near as it can, for a shot or a secret passage."""
    near = chart_for(view.known, monster).outwards(monster.square)
    return {square: _gap(square, aims) for square in near}


def _swoop(go: Go, foes: list[Figure], distances: Distances) -> moves.FigureMove | None:
    """A hovering monster flies up to a hero, and lands only if it can then strike."""
    name = go.figure.name
    perches = [
        (foe.hit_points, cost, square)
        for foe in foes
        for square, cost in go.costs.items()
        if go.layout.adjacent(square, foe.square) and not foe.hovering
    ]
    if perches and go.can_act:
        to = min(perches)[-1]
        return go.first_allowed([moves.Walk(name, to), moves.SetHeight(name, hover=False)])
    return go.best((), lambda square: -_STEP * distances.get(square, FAR))


def _take_wing(go: Go, foes: list[Figure]) -> moves.FigureMove | None:
    """A flier that ends its move among heroes does so out of their swords' reach."""
    if not foes or not go.figure.has("flying") or go.figure.corner:
        return None
    return go.first_allowed([moves.SetHeight(go.figure.name, hover=True)])


def _escapes(go: Go, danger: Danger) -> Iterator[Deed]:
    """A wounded wizard steps through the shadows to where fewer blades can reach him."""
    here, wounds = go.figure.square, go.figure.full_hit_points - go.figure.hit_points
    for playable in hand(go) if wounds else ():
        if isinstance(playable.card.effects[0], cards.Teleport):
            span = playable.card.range or FAR
            near = [at for at in sorted(go.layout.region(here)) if distance(at, here) <= span]
            safest = sorted(near, key=lambda at: (danger.at(at), -distance(at, here)))
            if move := go.first_allowed(playable.move(at) for at in safest if go.sees(here, at)):
                yield Deed(move, 0.5 * wounds * danger.at(here), (here,))


def _doors_ahead(go: Go, distances: Distances) -> Iterator[moves.FigureMove]:
    monster, here = go.figure, go.figure.square
    for side in here.sides() if monster.creature.uses_doors else ():
        if distances.get(side, FAR) < distances.get(here, FAR):
            yield moves.OpenDoor(monster.name, between(here, side))


def _passages_to_prey(view: View, monster: Figure) -> list[Edge]:
    """Darkfyre gives a secret passage away only if it leads him straight to a hero."""
    if monster.kind != "darkfyre" or view.secrets is None:
        return []
    region = layout_of(view.known).region
    prey = {hero.square for hero in view.known.foes_of(monster)} - region(monster.square)
    return [edge for edge in view.secrets.passages if any(region(at) & prey for at in edge)]
