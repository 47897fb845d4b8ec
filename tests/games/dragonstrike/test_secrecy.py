"""The heroes learn nothing that they have not found out."""

from functools import reduce
from random import Random

import pytest

from tabletop.engine.chance import SeededChance
from tabletop.engine.codec import encode
from tabletop.engine.takeback import needs_agreement
from tabletop.engine.values import Audience
from tabletop.games.dragonstrike.events.hidden import HiddenEvent
from tabletop.games.dragonstrike.moves import (
    Cast,
    ChooseHero,
    CloseDoor,
    EndTurn,
    OpenDoor,
    SearchForPassages,
    SearchForTraps,
    UsePassage,
)
from tabletop.games.dragonstrike.offers import offers
from tests.games.dragonstrike.redeal import redeal_secrets
from tests.games.dragonstrike.scenes import GAME, HOUSE, Scene, at, edge
from tests.support.random_play import play_at_random
from tests.support.tables import new_table

SECRETS = (
    "[troll at H2]; name: Zork; notes: Ticklish.; [teraptus at A4]; [trap at A2];"
    "[lock at B2 east]; [passage at B1 east]; [item Gizmo]; [chest at H1]; holds: Gizmo"
)


def test_only_the_dragon_master_sees_the_map_the_notes_and_teraptuss_spells():
    game = Scene("wizard B1", SECRETS, HOUSE, spells="Dread")
    words = (b"Zork", b"Ticklish", b"Gizmo", b"troll", b"dread")
    for viewer, knows in ((0, True), (Audience.ALL, True), (1, False), (Audience.PUBLIC, False)):
        shown = encode(GAME.view(game.state, viewer))
        assert [word in shown for word in words] == [knows] * len(words)
        assert b"thunderbolt" in shown


def test_a_secret_door_is_a_plain_wall():
    plain, secret = (Scene("warrior B1", s, HOUSE) for s in ("", "[passage at B1 east]"))
    assert plain.known == secret.known
    secret.refuses(OpenDoor("Warrior", edge("B1 C1")), "There is no door there.")


def test_monsters_are_numbered_as_they_are_revealed():
    game = Scene("warrior A1", "[orc at H2, D2, A4]", HOUSE)
    assert game["Orc 1"].square == at("A4")


def test_the_dragon_master_needs_his_screen_only_for_spells_and_passages():
    game = Scene("warrior B1", SECRETS + "; [passage at D3 south]", HOUSE).with_dragon("D4")
    state = game.to_master().state
    behind = set(GAME.legal_moves(GAME.view(state, 0)))
    in_front = set(GAME.legal_moves(GAME.view(state, Audience.PUBLIC).in_hands_of(0)))
    assert in_front < behind
    assert {type(move) for move in behind - in_front} == {Cast, UsePassage}


def test_a_step_on_untried_floor_reveals_and_walking_back_does_not():
    game = Scene("warrior A1")
    assert game.walk("Warrior", "C1").revealed
    assert not game.walk("Warrior", "A1").revealed


def test_new_squares_coming_into_sight_reveal_even_from_safe_floor():
    game = Scene("warrior B3", drawing=HOUSE).do(SearchForTraps("Warrior", "nearby"), 6)
    assert game.walk("Warrior", "B4").revealed
    assert not game.walk("Warrior", "B3").revealed


def test_a_door_reveals_the_first_time_it_is_tried_and_not_after():
    game, door = Scene("warrior B2", drawing=HOUSE), edge("B2 C2")
    assert game.do(OpenDoor("Warrior", door)).revealed
    assert not game.do(CloseDoor("Warrior", door)).do(OpenDoor("Warrior", door)).revealed


def test_a_roll_taken_back_needs_agreement_and_cannot_be_spent_on_something_else():
    table = new_table(GAME, 2)
    table.play(1, ChooseHero("warrior"))
    start = table.head
    table.play(1, SearchForTraps("Warrior", "nearby"))
    first = table.head
    assert needs_agreement(table, start)
    table.undo()
    for move in (SearchForPassages("Warrior", "nearby"), EndTurn()):
        table.play(1, move)
    table.play(0, EndTurn())
    table.play(1, SearchForTraps("Warrior", "nearby"))
    assert table.head.steps[1].event == first.steps[1].event


def _open_table(state):
    """All that the window could make of the state for the heroes to look at."""
    (seat,) = GAME.to_act(state)
    return (
        GAME.view(state, Audience.PUBLIC),
        seat,
        offers(GAME.view(state, Audience.PUBLIC).in_hands_of(seat)),
    )


@pytest.mark.parametrize("adventure", GAME.traits.options[0].choices)
def test_with_other_secrets_the_heroes_see_the_same_up_to_the_first_reveal_that_differs(adventure):
    table, rng = new_table(GAME, 4, options={"adventure": adventure}), Random(1)
    twin, parted = redeal_secrets(table.head.state, 1, rng), 0
    for _ in range(150):
        before = table.head
        assert _open_table(twin) == _open_table(before.state)
        play_at_random(table, rng)
        node = table.head
        if table.outcome is not None:
            break
        if node.move in GAME.legal_moves(GAME.view(twin, node.seat)):
            events = GAME.decide(twin, node.seat, node.move, SeededChance(7, before.drawn))
            theirs = [event for event in events if not isinstance(event, HiddenEvent)]
            ours = [s.event for s in node.steps if GAME.observe(before.state, s.event, 1)]
            if ours == theirs:
                twin = reduce(GAME.evolve, events, twin)
                continue
            assert any(event.reveals for event in theirs)
        assert node.reveals
        twin, parted = redeal_secrets(node.state, 1, rng), parted + 1
    assert parted
