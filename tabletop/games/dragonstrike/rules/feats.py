"""The listed Feats of Strength and Dexterity."""

from collections.abc import Callable
from itertools import pairwise

from tabletop.engine.errors import IllegalMove
from tabletop.games.dragonstrike.content.grid import Square, between, distance, heading
from tabletop.games.dragonstrike.events import acts, fates, story, world
from tabletop.games.dragonstrike.figures import Condition, Figure
from tabletop.games.dragonstrike.moves import Ability, Feat
from tabletop.games.dragonstrike.rules import doors, economy, harm, magic, searching
from tabletop.games.dragonstrike.rules.effects import room_behind
from tabletop.games.dragonstrike.rules.play import Play
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.space.sight import clear_shot, sees_figure
from tabletop.games.dragonstrike.state import Known

CLIMB_COST = 2
SNEAKING_TURNS = 2
HANGING = ("rope", "chandelier")

Success = Callable[[Play], None]
"""What a Feat will do if the roll succeeds."""


def ability_for(feat: Feat) -> Ability:
    return "dexterity" if feat.kind in economy.DEXTERITY_FEATS else "strength"


def try_feat(play: Play, hero: Figure, feat: Feat) -> None:
    succeed = check_feat(play.known, hero, feat)
    target = play.known.occupant.get(feat.at)
    subject = play.known.fixture(feat.at) if feat.kind == "smash" else target
    name = subject.name if subject else None
    play.emit(acts.FeatTried(hero.seat, hero.name, feat.kind, feat.at, name))
    if play.test(hero, ability_for(feat)):
        succeed(play)


def is_struggling(hero: Figure, feat: Feat) -> bool:
    """Breaking their own bonds is the one thing that a tied or webbed hero can try."""
    conscious = not (hero.has("asleep") or hero.has("stunned"))
    return conscious and feat.kind == "break-free" and feat.at == hero.square


def check_feat(known: Known, hero: Figure, feat: Feat) -> Success:
    economy.require_hero(hero)
    economy.require_action(known, hero, feat.kind)
    economy.require_landed(hero)
    if feat.item is not None and feat.kind != "throw":
        raise IllegalMove("That Feat needs no item.")
    match feat.kind:
        case "climb":
            return _climb(known, hero, feat.at)
        case "leap":
            return _leap(known, hero, feat.at)
        case "swing":
            return _swing(known, hero, feat.at)
        case "slip":
            return _slip(known, hero, feat.at)
        case "sneak":
            return _sneak(known, hero, feat.at)
        case "throw":
            return _throw(known, hero, feat)
        case "pick-lock" if known.rules == "1993" and hero.creature.calling != "thief":
            raise IllegalMove("Only a thief can pick a lock. Kick the door in instead.")
        case "pick-lock" | "kick-door":
            return _force_door(known, hero, feat.at)
        case "lift" | "bend":
            return _work_portcullis(known, hero, feat)
        case "rob":
            return _rob(known, hero, feat.at)
        case "tie":
            return _tie(known, hero, feat.at)
        case "untie" | "break-free":
            return _free(known, hero, feat)
        case "shove":
            return _shove(known, hero, feat.at)
        case "smash":
            return _smash(known, hero, feat.at)


def _climb(known: Known, hero: Figure, to: Square) -> Success:
    layout = layout_of(known)
    if (hero.square, to) not in layout.cliff_top and (hero.square, to) not in layout.bars:
        raise IllegalMove("There is no cliff or portcullis to climb there.")
    return _vault(known, hero, to, CLIMB_COST)


def _leap(known: Known, hero: Figure, to: Square) -> Success:
    layout, line = layout_of(known), _flight(known, hero, to)
    enemies = (at for at in line if at in known.occupant and not known.occupant[at].friendly)
    obstructed = any(at in layout.boulders or at in layout.board.forest for at in line[1:-1])
    if obstructed or any(enemies) or not all(layout.adjacent(*way) for way in pairwise(line)):
        raise IllegalMove("Something is in the way of the leap.")
    return _vault(known, hero, to, len(line) - 1)


def can_swing(known: Known, hero: Figure) -> bool:
    hanging = (at for at, kind in known.face.board.scenery if kind in HANGING)
    return any(at == hero.square or layout_of(known).adjacent(hero.square, at) for at in hanging)


def _swing(known: Known, hero: Figure, to: Square) -> Success:
    """Over monsters, boulders and cliffs alike."""
    if not can_swing(known, hero):
        raise IllegalMove("You need a rope or a chandelier beside you to swing from.")
    line = _flight(known, hero, to)
    if not layout_of(known).bars.isdisjoint(pairwise(line)):
        raise IllegalMove("The portcullis is in the way.")
    return _vault(known, hero, to, len(line) - 1)


def _flight(known: Known, hero: Figure, to: Square) -> list[Square]:
    """From the hero's square to `to`, both included."""
    length, longest = distance(hero.square, to), hero.speed(known.round) // 2
    if not 2 <= length <= longest:
        raise IllegalMove("Jump at least 2 squares, and at most half your Speed.")
    line = [hero.square, *layout_of(known).ray(hero.square, heading(hero.square, to), length)]
    if line[-1] != to:
        raise IllegalMove("Jump in a straight or diagonal line, with no wall across it.")
    return line


def _slip(known: Known, hero: Figure, to: Square) -> Success:
    middle = hero.square.shifted(*heading(hero.square, to))
    _monster_beside(known, hero, middle)
    if room_behind(known, hero.square, middle) != to:
        raise IllegalMove("You come out on the square straight behind it, which must be free.")
    return _vault(known, hero, to, 2)


def _vault(known: Known, hero: Figure, to: Square, cost: int) -> Success:
    if not known.is_free(to):
        raise IllegalMove("There is no room to land there.")
    if economy.budget(known, hero).steps + cost > hero.speed(known.round):
        raise IllegalMove("A move and a Feat together cannot take you further than your Speed.")
    wet = to in known.face.board.water
    return lambda play: play.emit(acts.Vaulted(hero.seat, hero.name, to, cost, wet))


def _sneak(known: Known, hero: Figure, at: Square) -> Success:
    sleeper = known.occupant.get(at)
    asleep = sleeper is not None and not sleeper.friendly and sleeper.has("asleep")
    if sleeper is None or not asleep or not sees_figure(known, hero, sleeper):
        raise IllegalMove("You can see no sleeping monster there to sneak past.")
    return lambda play: harm.begin_condition(play, hero.name, Condition("sneaking"), SNEAKING_TURNS)


def _throw(known: Known, hero: Figure, feat: Feat) -> Success:
    item, friend = magic.held(hero, feat.item), known.occupant.get(feat.at)
    if friend is None or friend is hero or not friend.is_hero or friend.helpless:
        raise IllegalMove("Throw it to another hero who can catch it.")
    if not 2 <= distance(hero.square, feat.at) <= hero.speed(known.round):
        raise IllegalMove("Throw at least 2 squares, and no further than your Speed.")
    if not clear_shot(known, hero, feat.at, magic=False):
        raise IllegalMove("Something is in the way of the throw.")
    return lambda play: magic.hand_over(play, hero, item.number, friend.name)


def _force_door(known: Known, hero: Figure, beyond: Square) -> Success:
    edge = between(hero.square, beyond)
    if known.door(edge) != "locked":
        raise IllegalMove("Stand at a door that you have tried and found locked.")
    doors.require_no_seal(known, edge)
    return lambda play: play.emit(world.DoorSet(edge, "open"))


def _work_portcullis(known: Known, hero: Figure, feat: Feat) -> Success:
    edge = between(hero.square, feat.at)
    match feat.kind, known.portcullis(edge):
        case "lift", "lowered":
            return lambda play: play.emit(world.PortcullisSet(edge, "raised"))
        case "lift", "raised":
            return lambda play: play.emit(world.PortcullisSet(edge, "lowered"))
        case "bend", "lowered":
            return lambda play: play.emit(world.PortcullisSet(edge, "bent"))
        case _:
            raise IllegalMove("You can reach no portcullis to work. Stand right at one.")


def _rob(known: Known, hero: Figure, at: Square) -> Success:
    if hero.creature.calling != "thief":
        raise IllegalMove("Only a thief can rob a living monster.")
    monster = _monster_beside(known, hero, at)
    if monster.searched:
        raise IllegalMove(f"{monster.name} has nothing left to steal.")
    return lambda play: searching.empty_pockets(play, hero, monster)


def _tie(known: Known, hero: Figure, at: Square) -> Success:
    monster = _monster_beside(known, hero, at)
    if not monster.helpless or monster.has("bound") or "bound" in monster.creature.immune:
        raise IllegalMove("Only a monster that is asleep, webbed or stunned can be tied up.")
    return lambda play: harm.begin_condition(play, monster.name, Condition("bound"), None)


def _free(known: Known, hero: Figure, feat: Feat) -> Success:
    friend = known.occupant.get(feat.at)
    at_hand = friend is hero or layout_of(known).adjacent(hero.square, feat.at)
    if friend is None or not friend.friendly or not at_hand:
        raise IllegalMove("Stand next to the friend that you want to free.")
    if not (friend.has("bound") or friend.has("webbed")):
        raise IllegalMove(f"{friend.name} is neither tied up nor webbed.")
    return lambda play: harm.end_status(play, friend.name, "bound", "webbed")


def _shove(known: Known, hero: Figure, at: Square) -> Success:
    is_boulder = at in known.boulders and layout_of(known).adjacent(hero.square, at)
    monster = None if is_boulder else _monster_beside(known, hero, at)
    if monster and monster.creature.huge:
        raise IllegalMove(f"{monster.name} is far too heavy.")
    to = room_behind(known, hero.square, at)
    if to is None:
        raise IllegalMove("There is no room behind it.")
    shift = fates.Displaced(monster.name, to) if monster else world.BoulderShifted(at, to)
    return lambda play: play.emit(shift)


def _smash(known: Known, hero: Figure, at: Square) -> Success:
    thing = known.fixture(at)
    if thing is None or not thing.blows:
        raise IllegalMove("There is nothing there that can be smashed.")
    if at != hero.square and not layout_of(known).adjacent(hero.square, at):
        raise IllegalMove(f"You must be next to the {thing.name}.")
    if thing.needs and not hero.quest_item(thing.needs):
        raise IllegalMove(f"Only the bearer of the {thing.needs} can smash the {thing.name}.")
    return lambda play: play.emit(story.FixtureStruck(thing.name, at, thing.blows - 1))


def _monster_beside(known: Known, hero: Figure, at: Square) -> Figure:
    monster = known.occupant.get(at)
    if monster is None or monster.friendly or not layout_of(known).adjacent(hero.square, at):
        raise IllegalMove("There is no monster next to you there.")
    if monster.hovering:
        raise IllegalMove(f"{monster.name} is hovering out of reach.")
    return monster
