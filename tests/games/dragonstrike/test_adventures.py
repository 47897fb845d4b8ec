"""The sixteen adventures as a set. `tests.benchmarks.adventure_balance` measures their grades."""

import re
from collections import Counter, deque
from itertools import combinations, product
from pathlib import Path
from typing import get_args

import pytest

from tabletop.games.dragonstrike.content import goals
from tabletop.games.dragonstrike.content.adventure import GRADES, STANCES, QuestItem
from tabletop.games.dragonstrike.content.cards import TERAPTUS_SPELLS
from tabletop.games.dragonstrike.content.creatures import MONSTERS
from tabletop.games.dragonstrike.content.files import load_adventure
from tabletop.games.dragonstrike.content.grid import between
from tabletop.games.dragonstrike.content.shipped import FIRST_ADVENTURE, shipped
from tabletop.games.dragonstrike.rules.goals import hangs_on

ALL = {name: load_adventure(name) for name in shipped("adventures")}
MANUAL = (Path(__file__).parents[3] / "docs" / "adventures.md").read_text("utf-8")
PARTIES = ((1, 1), (2, 3), (4, 5))

each_adventure = pytest.mark.parametrize("adventure", ALL.values(), ids=ALL)


def latecomers(plot):
    return [monster for twist in plot.twists for monster in twist.monsters]


def cast(plot):
    return [*plot.monsters, *latecomers(plot), plot.dragon]


def test_each_board_has_one_adventure_of_each_grade():
    found = Counter((a.face.board.name, a.face.grade) for a in ALL.values())
    assert len(ALL) == len(found) == len(shipped("boards")) * len(GRADES) == 16


def test_each_grade_has_an_adventure_for_each_size_of_party():
    assert {(a.face.grade, a.face.party) for a in ALL.values()} >= {*product(GRADES, PARTIES)}


def test_two_adventures_on_one_board_differ_in_start_exits_and_walls_and_share_few_lairs():
    for one, other in combinations(ALL.values(), 2):
        if one.face.board.name == other.face.board.name:
            pair = one.face.title, other.face.title
            assert one.face.start != other.face.start, pair
            assert one.face.exits != other.face.exits, pair
            assert one.face.board != other.face.board, pair
            lairs, others = ({m.square for m in cast(a.plot)} for a in (one, other))
            assert len(lairs & others) <= min(len(lairs), len(others)) / 4, pair


@each_adventure
def test_an_adventure_has_clues_a_twist_and_notes(adventure):
    plot = adventure.plot
    assert plot.notes
    assert any(thing.text for thing in plot.landmarks)
    assert sum(bool(monster.topics) and not monster.lies for monster in plot.monsters) >= 2
    assert any(
        twist.read and (twist.time or twist.opens or twist.cue in cues_of_latecomers(plot))
        for twist in plot.twists
    )
    assert [m.name for m in cast(plot) if m.name and not (m.notes and m.topics)] == []


def cues_of_latecomers(plot):
    return {twist.cue for twist in plot.twists if twist.monsters}


@each_adventure
def test_the_story_and_aim_name_nobody_whom_a_twist_brings(adventure):
    face, plot = adventure.face, adventure.plot
    told = f"{face.story} {face.aim}"
    surprises = [m for m in latecomers(plot) if not any(hangs_on(g, m) for g in plot.goals)]
    assert [m.name for m in surprises if m.name and re.search(rf"\b{m.name}\b", told)] == []


@each_adventure
def test_the_manual_lists_an_adventure_as_its_file_has_it(adventure):
    face = adventure.face
    name = next(name for name in ALL if ALL[name] is adventure)
    party = face.party_in_words.rpartition(" ")[0]
    assert re.search(rf"\| `{name}` \| \w+ \| {face.grade} \| {party} \| {face.time} \|", MANUAL)


def test_every_kind_of_goal_is_set_and_both_villains_must_be_slain():
    wanted = [goal for adventure in ALL.values() for goal in adventure.plot.goals]
    assert {type(goal) for goal in wanted} == {*get_args(goals.Goal)}
    assert {bool(goal.place) for goal in wanted if isinstance(goal, goals.Hold)} == {True, False}
    assert {goals.Slay("Teraptus"), goals.Slay("Darkfyre")} <= {*wanted}


def test_every_kind_of_monster_has_a_speaking_part_and_every_state_is_used():
    everyone = [monster for adventure in ALL.values() for monster in cast(adventure.plot)]
    assert {monster.kind for monster in everyone if monster.topics} == {*MONSTERS, "villager"}
    assert {monster.stance for monster in everyone} == {*STANCES}


def test_teraptus_has_each_of_his_spells_somewhere():
    spells = {spell for adventure in ALL.values() for spell in adventure.plot.spells}
    assert spells == {card.id for card in TERAPTUS_SPELLS}


def prizes(plot):
    """The squares of those who have a part in the goal, and of quest items."""
    yield from (m.square for m in plot.monsters if any(hangs_on(g, m) for g in plot.goals))
    for stash in plot.chests:
        if any(isinstance(treasure, QuestItem) for treasure in stash.holds.named):
            yield stash.square


def steps_from_start(adventure, barred=frozenset()):
    """To each square, for heroes who succeed at every Feat and search but never cross `barred`."""
    board, start = adventure.face.board, adventure.face.start
    barred = {*board.walls} - {*adventure.plot.passages} | barred
    flights = {**dict(board.stairs), **{top: foot for foot, top in board.stairs}}
    steps, queue = {start: 0}, deque([start])
    while queue:
        here = queue.popleft()
        for there in (*here.sides(), flights.get(here, here)):
            is_open = there in board.open_squares and there not in barred
            if is_open and there not in steps and between(here, there) not in barred:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


OBSTACLES = {
    "water": lambda a: a.face.board.water,
    "boulder": lambda a: a.face.board.boulders,
    "cliff": lambda a: [between(*cliff) for cliff in a.face.board.cliffs],
    "portcullis": lambda a: a.face.board.portcullises,
    "stairs": lambda a: [end for flight in a.face.board.stairs for end in flight],
    "locked door": lambda a: a.plot.locks,
    "sealed door": lambda a: [seal.edge for seal in a.plot.seals],
    "secret passage": lambda a: a.plot.passages,
    "trap": lambda a: a.plot.traps,
}


@pytest.mark.parametrize("obstacle", OBSTACLES)
def test_somewhere_the_shortest_way_to_the_goal_crosses_each_obstacle(obstacle):
    def matters(adventure):
        direct = steps_from_start(adventure)
        roundabout = steps_from_start(adventure, {*OBSTACLES[obstacle](adventure)})
        return any(roundabout.get(prize) != direct[prize] for prize in prizes(adventure.plot))

    assert any(map(matters, ALL.values()))


def guards_a_prize(monster, plot):
    return any(prize in monster.square.around() for prize in prizes(plot))


CALLS = {
    "look into a forest": lambda a: any(m.square in a.face.board.forest for m in a.plot.monsters),
    "sneak": lambda a: any(
        m.stance == "asleep" and guards_a_prize(m, a.plot) for m in a.plot.monsters
    ),
    "rob": lambda a: any(
        isinstance(t, QuestItem) for m in a.plot.monsters for t in m.carries.named
    ),
    "check a chest": lambda a: any(
        chest.trapped and chest.square in prizes(a.plot) for chest in a.plot.chests
    ),
    "find a cache": lambda a: a.plot.caches,
    "doubt a liar": lambda a: any(m.lies for m in a.plot.monsters),
    "free a fighter": lambda a: any(
        m.stance == "captive" and m.kind != "villager" for m in a.plot.monsters
    ),
    "buy time": lambda a: any(twist.time > 0 for twist in a.plot.twists),
}


@pytest.mark.parametrize("action", CALLS)
def test_some_adventure_gives_the_heroes_cause_to(action):
    assert any(map(CALLS[action], ALL.values()))


def test_the_first_adventure_gives_a_tip_at_the_start_and_as_each_thing_first_happens():
    taught = {twist.cue for twist in ALL[FIRST_ADVENTURE].plot.twists if twist.advice}
    occasions = ("a monster appears", "a hero is hurt", "a door is locked", "the dragon comes")
    assert taught >= {goals.Round(1), goals.Recover("Royal Seal"), *map(goals.First, occasions)}
