"""The Dragon Master's last word."""

from contextlib import suppress
from random import Random

import pytest

from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import Audience
from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.content.creatures import MONSTERS, STATUSES
from tabletop.games.dragonstrike.moves import (
    AddMonster,
    AlterLurker,
    GiveCard,
    Overrule,
    PlaceBoulder,
    PlaceFigure,
    ProposeFeat,
    Question,
    RemoveFigure,
    RemoveLurker,
    RevealPassage,
    RevealRoom,
    RevealSquare,
    RevealTrap,
    SearchForTreasure,
    SetDoor,
    SetHitPoints,
    SetHourglass,
    SetPortcullis,
    SetStatus,
)
from tests.games.dragonstrike.scenes import GAME, HOUSE, Scene, at, edge
from tests.support.random_play import play_at_random
from tests.support.tables import new_table

SECRETS = (
    "[orc at A4, D2]; [teraptus at B4]; [trap at A3]; [passage at B1 east]; [cache at B3];"
    "[item Key]; [chest at H2]; holds: Key; trapped: yes; [portcullis at A4 east]; [boulder at L1]"
)
DOOR = edge("B2 C2")


def house():
    return Scene("thief A1, wizard B2", SECRETS, HOUSE)


@pytest.mark.parametrize(
    ("move", "result", "expected"),
    [
        (PlaceFigure("Orc 1", at("A2")), lambda g: g["Orc 1"].square, at("A2")),
        (AddMonster("troll", at("A2")), lambda g: g["Troll 1"].square, at("A2")),
        (RemoveFigure("Orc 1"), lambda g: g["Orc 1"].fate, "gone"),
        (AlterLurker(at("D2"), at("A2"), 7), lambda g: g["Orc 2"].hit_points, 7),
        (PlaceBoulder(at("L1"), at("A2")), lambda g: g.known.boulders, (at("A2"),)),
        (SetHitPoints("Wizard", 9), lambda g: g["Wizard"].full_hit_points, 9),
        (SetHitPoints("Orc 1", 0), lambda g: g["Orc 1"].fate, "dead"),
        (SetStatus("Orc 1", "charmed", True), lambda g: g["Orc 1"].seat, 1),
        (SetDoor(DOOR, "open"), lambda g: g["Orc 2"].square, at("D2")),
        (SetPortcullis(edge("A4 B4"), "raised"), lambda g: g.known.portcullises[0].state, "raised"),
        (SetHourglass(3), lambda g: g.known.hourglass, 3),
        (SetHourglass(0), lambda g: g["Darkfyre"].fate, "in play"),
        (RevealRoom("vault"), lambda g: g.known.chests[0].square, at("H2")),
        (
            RevealSquare(at("D2")),
            lambda g: (len(g.known.figures), at("E2") in g.known.explored),
            (5, False),
        ),
        (RevealSquare(at("B3")), lambda g: g.known.chests[0].cache, True),
        (RevealPassage(edge("B1 C1")), lambda g: g.known.door(edge("B1 C1")), "closed"),
        (
            RevealTrap(at("A3")),
            lambda g: (g.known.traps[0].state, len(g.secrets.traps)),
            ("armed", 1),
        ),
        (RevealTrap(at("H2")), lambda g: g.known.traps[0].on_chest, True),
        (GiveCard("Thief", "owl-helm"), lambda g: "owl-helm" in g.secrets.treasure_deck, False),
        (GiveCard("Thief", "Key"), lambda g: g.carried("Thief"), ["Key"]),
        (GiveCard("Thief", "sneak-attack"), lambda g: g["Thief"].sneak_attacks, 6),
        (GiveCard("Wizard", "gust"), lambda g: g["Wizard"].spells[-1], "gust"),
    ],
    ids=lambda value: type(value).__name__ if isinstance(value, Overrule) else "",
)
def test_an_open_overrule_is_announced_and_leaves_the_turn_where_it_was(move, result, expected):
    game = house()
    game.refuses(move, "Only the Dragon Master", seat=1)
    assert result(game.do(move)) == expected
    assert (game.told[0], game.seat) == ("The Dragon Master stepped in.", 1)


@pytest.mark.parametrize(
    ("move", "result", "expected"),
    [
        (AddMonster("troll", at("H1")), lambda s: s.lurker(at("H1")).kind, "troll"),
        (AlterLurker(at("D2"), at("E2")), lambda s: [m.square for m in s.lurkers], [at("E2")]),
        (RemoveLurker(at("D2")), lambda s: s.lurkers, ()),
        (SetDoor(DOOR, "locked"), lambda s: s.locks, (DOOR,)),
        (GiveCard("Teraptus", "dread"), lambda s: s.spells[4:], ("dread",)),
    ],
    ids=lambda value: type(value).__name__ if isinstance(value, Overrule) else "",
)
def test_an_overrule_that_touches_only_secrets_is_unseen(move, result, expected):
    game = house()
    before = game.state
    assert result(game.do(move).secrets) == expected
    assert game.known == before.known
    assert {GAME.observe(before, event, Audience.PUBLIC) for event in game.events} == {None}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (PlaceFigure("Orc 1", at("A1")), "not free"),
        (AddMonster("teraptus", at("A2")), "only one Teraptus"),
        (AddMonster("orc", at("D2")), "already there"),
        (SetHitPoints("Orc 1", -1), "from 0 to 99"),
        (SetHitPoints("Orc 1", 1), "change nothing"),
        (SetStatus("Thief", "charmed", True), "cannot be charmed"),
        (SetDoor(edge("B1 C1"), "open"), "no door"),
        (GiveCard("Orc 1", "owl-helm"), "cannot be given"),
    ],
)
def test_an_overrule_that_makes_no_sense_is_refused(move, reason):
    house().refuses(move, reason)


def test_a_body_can_be_brought_back_to_life():
    game = house().do(SetHitPoints("Thief", 0)).do(PlaceFigure("Wizard", at("A1")))
    thief = game.do(SetHitPoints("Thief", 2))["Thief"]
    assert (thief.fate, thief.square, thief.hit_points) == ("in play", at("B1"), 2)


def test_removing_a_figure_that_play_is_waiting_on_moves_play_on():
    game = house().do(Question("Thief", "Orc 1")).do(RemoveFigure("Orc 1"))
    assert (game.known.pending, game.seat) == (None, 1)
    game.next_round().do(ProposeFeat("Thief")).do(RemoveFigure("Thief"))
    assert (game.known.pending, game.seat) == (None, 2)


def test_a_quest_item_that_was_given_is_not_found_a_second_time():
    game = Scene("thief A1", "[item Key]; [chest at B1]; holds: Key").do(GiveCard("Thief", "Key"))
    assert game.do(SearchForTreasure("Thief", at("B1"))).carried("Thief") == ["Key"]


def any_overrule(state, rng):
    known, secrets = state.known, state.secrets
    name = rng.choice([*known.named, "Nobody"])
    here, there = rng.sample(list(known.face.board.ground), 2)
    lair = rng.choice([here, *(lurker.square for lurker in secrets.lurkers)])
    return rng.choice(
        [
            PlaceFigure(name, here),
            AddMonster(rng.choice(MONSTERS), here),
            RemoveFigure(name),
            AlterLurker(lair, there),
            RemoveLurker(lair),
            PlaceBoulder(rng.choice([here, *known.boulders]), there),
            SetHitPoints(name, rng.randrange(9)),
            SetHitPoints(name, 9),
            SetStatus(name, rng.choice(STATUSES), rng.random() < 0.6),
            SetDoor(rng.choice(known.doors).edge, rng.choice(["open", "closed", "locked"])),
            SetHourglass(rng.randrange(9)),
            RevealSquare(lair),
            RevealTrap(rng.choice([here, *secrets.traps])),
            GiveCard(name, rng.choice(list(CARDS))),
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_no_run_of_overrules_breaks_the_game_or_leaves_it_stuck(seed):
    adventures = GAME.traits.options[0].choices
    table = new_table(GAME, 5, options={"adventure": adventures[seed % len(adventures)]}, seed=seed)
    rng, overruled = Random(seed), 0
    for _ in range(150):
        if table.outcome is not None:
            break
        # The table itself refuses to store a move that breaks an invariant.
        if rng.random() < 0.5:
            play_at_random(table, rng)
        else:
            with suppress(IllegalMove):
                table.play(0, any_overrule(table.head.state, rng))
                overruled += 1
        assert table.outcome or table.legal_moves(table.to_act[0])
    assert overruled >= 5
