"""The computer players: positions where the right move is plain, and whole games."""

from random import Random

import pytest

from tabletop.games.dragon_hunters.base.moves import LayTile, PlaceFollower
from tabletop.games.dragon_hunters.grid import distance
from tabletop.games.dragon_hunters.hunters.events import (
    BaitEaten,
    DragonKilled,
    ShotFired,
)
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait, Shoot, TakeAim
from tabletop.games.dragon_hunters.princess.events import (
    DragonJumped,
    DragonStepped,
    FollowerEaten,
)
from tabletop.games.dragon_hunters.princess.moves import (
    MoveFairy,
    PickDragon,
    SendKnightHome,
    UsePortal,
)
from tests.games.dragon_hunters.games import played
from tests.games.dragon_hunters.positions import (
    ADA,
    BEN,
    GAME,
    HITS,
    MISSES,
    Position,
    country,
    square,
    step,
)

FLIGHTS = ("dragon-straight",) * 4 + ("cap-straight",) * 16
LONG_CITY = ("band-pennant 0,-1 1", "band-pennant 0,-2 1")
"""Three tiles and two pennants, open at 0,-3."""


def choices(position, level="normal", tries=3):
    view = GAME.view(position.state, position.seat)
    return [GAME.choose(view, (), level, Random(seed)) for seed in range(tries)]


def choice(position):
    """What `normal` does, whatever its whim."""
    [move] = set(choices(position))
    return move


def test_it_completes_its_own_city():
    position = Position(*LONG_CITY).put(ADA, "0,0 city").hold("cap")
    assert choice(position) == LayTile(square("0,-3"), 2)


def test_it_does_not_complete_a_rivals():
    position = Position(*LONG_CITY).put(BEN, "0,0 city").hold("cap")
    assert all(move.square != square("0,-3") for move in choices(position))


def test_it_lays_a_tile_for_the_sake_of_the_follower_that_it_will_place():
    position = Position(*LONG_CITY).hold("cap")
    position.play(choice(position))
    assert position.play(choice(position)).points == (12, 0)


def test_it_joins_its_knight_to_a_rivals_large_city():
    position = Position(*LONG_CITY, "cloister 1,-2", "cap 1,-3 3", supply=("cap",) * 20)
    position.put(BEN, "0,0 city").put(ADA, "1,-3 city").hold("corner")
    assert choice(position) == LayTile(square("0,-3"), 2)


def test_it_leaves_a_rivals_city_facing_a_square_that_nothing_fits():
    position = Position(*LONG_CITY, "cloister 1,-2", supply=("cap",) * 20)
    position.put(BEN, "0,0 city").hold("straight")
    assert {(move.square, move.turns % 2) for move in choices(position)} == {(square("1,-3"), 0)}


def test_it_farms_beside_completed_cities_on_its_last_turn():
    position = Position("cap 0,-1 2", "straight 1,0", "cap 1,-1", "cap 1,-2 2", supply=())
    position.lay("straight 2,0")
    assert choice(position) == PlaceFollower(position.spot("field 1"))


def test_it_keeps_its_last_follower_out_of_an_empty_field_early_on():
    position = country("a a a a a a", supply=HITS * 4).put(BEN, "0,0 field 7").lay("straight 6,0")
    assert PlaceFollower(position.spot("field 1")) not in choices(position)


def test_it_brings_the_fairy_to_a_feature_that_is_about_to_score():
    position = Position().put(ADA, "0,0 road", "0,0 city").put(BEN, "0,0 field 3")
    assert choice(position.lay("cap 0,-1 2")) == MoveFairy(position.spot("0,0 city"))


def test_it_shelters_a_follower_whom_the_coming_flight_must_eat():
    position = Position("cap 0,1 2", "band-pennant 0,2 1", "band-pennant 0,3 1", "cloister 1,3")
    position.put(ADA, "0,3 city").put_dragon("1,3").lay("dragon-straight 1,0")
    assert choice(position) == MoveFairy(position.spot("0,3 city"))


def test_it_has_the_princess_send_away_the_rival_who_shares_its_city():
    position = Position(*LONG_CITY).put(ADA, "0,0 city").put(BEN, "0,-1 city")
    position.lay("princess-cap-junction 0,-3 2")
    assert choice(position) == SendKnightHome(position.spot("0,-1 city"))


def test_it_takes_the_portal_to_a_large_empty_city():
    position = Position(*LONG_CITY, supply=("cap",) * 20).lay("portal-junction 1,0")
    for move in choices(position):
        assert move in map(UsePortal, position.spots("0,0 city", "0,-1 city", "0,-2 city"))


def test_it_mans_a_machine_between_the_dragon_and_the_bait():
    position = country("red . . sheep", supply=FLIGHTS).lay("ballista-straight 2,1")
    assert choice(position) == PlaceFollower(position.spot("machine"))


def test_it_puts_out_the_bait_that_the_supply_favours_and_kills():
    position = country(". A . . red", supply=("bend",) * 20).lay("dragon-straight -1,0")
    assert choice(position) == PlaceBait("sheep", position.spot("road"))
    assert position.play(choice(position)).points == (25, 0)


def test_it_puts_the_volcano_near_its_own_hunter_and_not_a_rivals():
    position = country(". A . . . . sheep . . . . B .", supply=FLIGHTS).hold("volcano-meadow")
    assert all(move.square.x < 4 for move in choices(position))


@pytest.mark.parametrize(("picture", "to"), [(". a . red . b", "4,0"), (". b . red . a", "2,0")])
def test_it_steers_towards_a_rivals_follower_and_away_from_its_own(picture, to):
    position = country(picture, supply=())
    assert choice(position.take_off()) == step(to)


@pytest.mark.parametrize(
    ("picture", "to"),
    [("cow A . . . red . . . B sheep", "4,0"), ("cow B . . . red . . . A sheep", "6,0")],
)
def test_it_steers_into_its_own_hunters_range_and_not_a_rivals(picture, to):
    assert choice(country(picture, supply=HITS).take_off()) == step(to)


def test_it_flies_the_dragon_that_its_hunter_can_kill():
    position = country(". red . B sheep . . . cow A . . white", supply=HITS, dual_dragon=True)
    assert choice(position.take_off()) == PickDragon("white")


def test_it_aims_with_the_nearer_hunter():
    position = country("red . B B\n- . . sheep", supply=HITS[:12] + MISSES[:8]).take_off()
    assert choice(position) == TakeAim(square("2,0"), "red")


def test_it_aims_with_the_further_hunter_when_the_nearer_has_the_wrong_bait():
    position = country(". sheep B B . red\n- - - cow", supply=("bend",) * 20)
    # The fairy leaves the dragon a single step, so there will be no second chance.
    assert choice(position.put_fairy("3,0 machine").take_off()) == TakeAim(square("2,0"), "red")


@pytest.mark.parametrize(("tile", "animal"), [("bend", "sheep"), ("cap", "cow")])
def test_it_breaks_a_bait_tie_by_what_is_left_in_the_supply(tile, animal):
    position = country("red . . B sheep\n- . . cow .", supply=(tile,) * 9).take_off()
    assert choice(position) == Shoot(animal)


def test_easy_does_not_harm_its_own_followers_when_it_need_not():
    assert set(choices(country(". a red .").take_off(), "easy", 20)) == {step("3,0")}
    position = Position().put(ADA, "0,0 city").lay("princess-corner 0,-1 2")
    assert not any(isinstance(move, SendKnightHome) for move in choices(position, "easy", 20))


def test_easy_leaves_the_fairy_alone_once_it_has_her():
    position = country("a+fairy a a a a a a").lay("straight 7,0")
    assert not any(isinstance(move, MoveFairy) for move in choices(position, "easy", 20))


def test_easy_varies_its_play_and_mostly_places_a_follower():
    moves = choices(country("a").lay("cap-straight 0,1 2"), "easy", 40)
    assert len(set(moves)) > 3
    assert sum(isinstance(move, PlaceFollower) for move in moves) > 20


@pytest.mark.parametrize("levels", ["normal easy", "easy normal"])
def test_normal_beats_easy(levels):
    winners = played(levels, seed=1, tiles=40).outcome.winners
    assert winners == (levels.split().index("normal"),)


def to_bait(state, at):
    return min(distance(at, bait.spot.square) for bait in state.bait)


def sights(table):
    """The kinds of thing that came about in a game."""
    killed = False
    for before, now in zip(table.history, table.history[1:], strict=False):
        match now.event:
            case DragonStepped(dragon=dragon, to=to) if before.state.bait:
                if to_bait(before.state, to) < to_bait(before.state, before.state.dragons[dragon]):
                    yield "a lure"
            case ShotFired(drawn=drawn) if len(before.state.supply) >= 10:
                yield f"a shot with {len(drawn)} tiles"
            case DragonKilled():
                killed = True
                yield "a kill"
            case DragonJumped(arrives=True) if killed:
                yield "the dragon’s return"
            case FollowerEaten(kind="machine"):
                yield "an eaten hunter"
            case BaitEaten():
                yield "eaten bait"


def test_computer_games_show_the_whole_hunt():
    games = [played("easy easy easy easy", seed) for seed in range(3)]
    games += [played(levels, seed=1, tiles=40) for levels in ("normal easy", "easy normal")]
    assert {sight for table in games for sight in sights(table)} == {
        "a lure",
        "eaten bait",
        "a shot with 5 tiles",
        "a shot with 10 tiles",
        "a kill",
        "an eaten hunter",
        "the dragon’s return",
    }
