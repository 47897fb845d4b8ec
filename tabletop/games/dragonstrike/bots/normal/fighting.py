"""Every way in which a figure of either side could strike this turn, and what each is worth."""

from collections.abc import Iterator

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.normal.cardplay import Enmity
from tabletop.games.dragonstrike.bots.normal.charts import round_figure
from tabletop.games.dragonstrike.bots.normal.planning import Deed, Go, InSight
from tabletop.games.dragonstrike.bots.normal.worth import fails_save, hits, wound_worth
from tabletop.games.dragonstrike.content.cards import SNEAK_ATTACK
from tabletop.games.dragonstrike.content.grid import DIRECTIONS, Square, distance
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules import combat

_FURTHEST_SHOT = 12
_SNEAK_PRICE = 0.2


def quarry(go: Go) -> list[Figure]:
    """The foes that it might strike this turn, nearest first."""
    here, region = go.figure.square, go.layout.region(go.figure.square)
    foes = (
        foe
        for foe in go.known.foes_of(go.figure)
        if (foe.square in region or not region.issuperset(go.costs))
        and distance(foe.square, here) <= go.steps + _FURTHEST_SHOT
        and not foe.has("invisible")
    )
    return sorted(foes, key=lambda foe: distance(foe.square, here))


def strikes(go: Go, foes: list[Figure], enmity: Enmity) -> Iterator[Deed]:
    if not go.can_act or not foes:
        return
    figure, round = go.figure, go.known.round
    creature, bonus = figure.creature, figure.bonus("attack", round)
    for foe in foes:
        armor, worth = foe.armor(round), enmity(foe) * wound_worth(foe)
        attack, close = moves.Attack(figure.name, foe.name), round_figure(go.layout, foe)
        if not foe.hovering:
            blows = min(hits(creature.melee, armor, bonus), foe.hit_points)
            yield Deed(attack, worth * blows, close)
            if figure.sneak_attacks:
                sneak = worth * hits([SNEAK_ATTACK.die], armor, bonus) - _SNEAK_PRICE
                yield Deed(moves.Attack(figure.name, foe.name, sneak=True), sneak, close)
        if creature.ranged:
            shot = worth * hits([creature.ranged], armor, bonus)
            yield Deed(attack, shot, InSight(go, foe.square, 2))
    if figure.kind == "darkfyre":
        yield from _flames(go, foes, enmity)


def _flames(go: Go, foes: list[Figure], enmity: Enmity) -> Iterator[Deed]:
    """His breath if it catches more than a fireball would, and never through his own side."""
    known, name = go.known, go.figure.name
    burn = {foe.name: enmity(foe) * _burn(go, foe) for foe in foes}
    if known.rules == "1993":
        yield from _bursts(go, foes, burn)
        return
    for foe in foes:
        stands = InSight(go, foe.square, 0, combat.FIREBALL_RANGE)
        yield Deed(moves.Fireball(name, foe.square), burn[foe.name], stands)
    for head, (dx, dy) in _lines_of_fire(go, foes):
        burnt = go.layout.ray(head, (dx, dy), combat.BREATH_LENGTH)
        victims = [known.occupant[at] for at in burnt if at in known.occupant]
        worth = sum(
            burn.get(victim.name, 0) if victim.friendly else -_burn(go, victim)
            for victim in victims
            if victim is not go.figure
        )
        yield Deed(moves.Breathe(name, head.shifted(dx, dy)), worth, (head,))


def _bursts(go: Go, foes: list[Figure], burn: dict[str, float]) -> Iterator[Deed]:
    """The breath of the 1993 rules, reckoned by what lies round the square that it is aimed at."""
    occupant = go.known.occupant
    for at in sorted({at for foe in foes for at in go.layout.area(foe.square)}):
        victims = {occupant[s].name: occupant[s] for s in go.layout.area(at) if s in occupant}
        worth = sum(
            burn.get(name, 0) if victim.friendly else -_burn(go, victim)
            for name, victim in victims.items()
            if name != go.figure.name
        )
        stands = InSight(go, at, 2, combat.BREATH_LENGTH)
        yield Deed(moves.Breathe(go.figure.name, at), worth, stands)


def _lines_of_fire(go: Go, foes: list[Figure]) -> dict[tuple[Square, tuple[int, int]], None]:
    return {
        (head, (dx, dy)): None
        for foe in foes
        for dx, dy in DIRECTIONS
        for gap in range(1, combat.BREATH_LENGTH + 1)
        if (head := foe.square.shifted(-dx * gap, -dy * gap)) in go.costs
    }


def _burn(go: Go, victim: Figure) -> float:
    if victim.has("fireproof"):
        return 0.0
    takes = fails_save(go.known, victim)
    full = wound_worth(victim, combat.FLAME_DAMAGE)
    return takes * full + (1 - takes) * wound_worth(victim, combat.FLAME_DAMAGE_IF_SAVED)
