"""Each seat's expected final points, for a state in any phase.

The weights here and in `prospects` and `menace` are estimates. They foresee the scores of `normal`
against itself, so a weaker player falls short of them.
"""

from functools import partial
from math import exp, prod

from tabletop.engine.values import Seat
from tabletop.games.dragon_hunters.bots.menace import Menace
from tabletop.games.dragon_hunters.bots.prospects import Prospects
from tabletop.games.dragon_hunters.bots.steering import Points, flight_gains
from tabletop.games.dragon_hunters.bots.stock import stock_of
from tabletop.games.dragon_hunters.grid import Spot, Square
from tabletop.games.dragon_hunters.landscape import Feature
from tabletop.games.dragon_hunters.princess.fairy import EACH_TURN, ON_SCORING, favourite
from tabletop.games.dragon_hunters.rules import hooks_for
from tabletop.games.dragon_hunters.state import FOLLOWERS_EACH, Follower, State

# What a turn earns a player who has followers enough.
_POINTS_A_TURN = 3.2
# What it earns less with none: over the rest of the game, and for the next few turns besides.
_LACK, _LACK_NOW, _FEW_TURNS = 1.2, 1.0, 5
# How quickly each of those fades with every follower to spare.
_EASING, _EASING_NOW = 0.45, 1.0
# An outvoted follower's share, since the rest may be eaten or others may join him.
_OUTVOTED = 0.15
# That a rival who draws a princess can and does use her on a given city.
_JILTED = 0.3
# That the fairy is left where she is for a round.
_FAIRY_STAYS = 0.4

Holdings = dict[Spot, list[Follower]]
"""The followers in each feature that has any, by its name."""
_Shares = list[tuple[Seat, float]]


def expected_points(state: State) -> tuple[float, ...]:
    """Once no tile or flight is left, they are exactly the final scores."""
    return tuple(Appraiser(state).expected(state))


class Appraiser:
    """For states that have the same tiles laid and left, which share most of the work.

    `unlaid` is one for the same state without its latest tile. It lends what that tile has not
    changed, which is most of the board.
    """

    def __init__(self, state: State, unlaid: "Appraiser | None" = None) -> None:
        self._stock = stock_of(state)
        tariffs = hooks_for(state.box).tariffs
        earlier = unlaid._prospects if unlaid else None
        self._prospects: Prospects = Prospects(
            state.land, self._stock, tariffs, state.seats, earlier
        )
        self._menaces: dict[object, Menace] = unlaid._menaces if unlaid else {}
        self._shares: dict[object, _Shares] = unlaid._shares if unlaid else {}
        self._next = (state.turn.seat + (state.turn.square is not None)) % state.seats
        self._turns = [
            len(range((seat - self._next) % state.seats, self._stock.size, state.seats))
            for seat in range(state.seats)
        ]

    def expected(self, state: State) -> Points:
        standing = self.standing(state)
        if state.ending or not state.turn.tile_has("dragon"):
            return standing
        gains = flight_gains(state, self._stock, partial(self._meal, state, standing))
        return [points + gain for points, gain in zip(standing, gains, strict=True)]

    def standing(self, state: State) -> Points:
        """Leaving out this turn's flight, which costs ten times as much as the rest."""
        points = [float(total) for total in state.points]
        if state.ending:
            return points
        held = self._holdings(state)
        self._add_holdings(points, state, held, self._menace(state))
        self._add_turns_to_come(points, held)
        self._add_fairy(points, state)
        return points

    def _holdings(self, state: State) -> Holdings:
        held: Holdings = {}
        for follower in state.followers:
            held.setdefault(state.land.names[follower.spot], []).append(follower)
        return held

    def _menace(self, state: State) -> Menace:
        if (key := (state.perches, state.bait)) not in self._menaces:
            self._menaces[key] = Menace(state, self._stock)
        return self._menaces[key]

    def _meal(self, state: State, standing: Points, square: Square) -> Points:
        eaten = tuple(each.spot for each in state.followers if each.spot.square == square)
        after = self.standing(state.without_followers(eaten))
        return [then - now for then, now in zip(after, standing, strict=True)]

    def _add_holdings(self, points: Points, state: State, held: Holdings, menace: Menace) -> None:
        shelter = state.fairy.spot.square if state.fairy else None
        hunters = []
        for name, followers in held.items():
            feature = state.land.features[name]
            if feature.kind == "machine":
                hunters += followers
                continue
            key = menace, shelter, self._prospects.of(name), *followers
            if (shares := self._shares.get(key)) is None:
                shares = self._shares[key] = self._shared_out(feature, followers, menace, shelter)
            for seat, share in shares:
                points[seat] += share
        if hunters:
            for hunter, bounty in zip(hunters, menace.bounties(hunters), strict=True):
                points[hunter.seat] += bounty

    def _shared_out(
        self, feature: Feature, followers: list[Follower], menace: Menace, shelter: Square | None
    ) -> _Shares:
        worth, _, wait = self._prospects.of(feature.name)
        princesses = self._stock.marked["princess"] * (1 - 1 / len(self._turns))
        stays = (1 - _JILTED) ** (princesses * wait) if feature.kind == "city" else 1
        risks: dict[Seat, list[float]] = {}
        for follower in followers:
            eaten = menace.risk(follower.spot.square, wait, follower.spot.square == shelter)
            risks.setdefault(follower.seat, []).append(1 - stays * (1 - eaten))
        most, shares = max(map(len, risks.values())), []
        for seat, own in risks.items():
            claim = 1 if len(own) == most else _OUTVOTED * bool(wait and self._turns[seat])
            shares.append((seat, worth * claim * (1 - prod(own))))
        return shares

    def _add_turns_to_come(self, points: Points, held: Holdings) -> None:
        spare = [FOLLOWERS_EACH] * len(points)
        spare_on_average = [float(FOLLOWERS_EACH)] * len(points)
        for name, followers in held.items():
            wait = self._prospects.of(name).wait
            for follower in followers:
                spare[follower.seat] -= wait > 0
                spare_on_average[follower.seat] -= wait
        # A portal is wasted on a player with nobody to send, so it counts as a second turn.
        portals = self._stock.marked["portal"] / len(points)
        for seat, turns in enumerate(self._turns):
            lack = _LACK * exp(-_EASING * spare_on_average[seat])
            lack_now = _LACK_NOW * exp(-_EASING_NOW * spare[seat])
            if turns:
                points[seat] += (turns + portals) * (_POINTS_A_TURN - lack)
                points[seat] -= min(turns, _FEW_TURNS) * lack_now

    def _add_fairy(self, points: Points, state: State) -> None:
        if (hers := favourite(state)) is None:
            return
        turns = self._turns[hers.seat]
        rounds_kept = _FAIRY_STAYS * (1 - _FAIRY_STAYS**turns) / (1 - _FAIRY_STAYS)
        points[hers.seat] += EACH_TURN * rounds_kept
        feature = state.land.feature(hers.spot)
        if feature.kind != "machine":
            rounds_to_wait = self._prospects.of(feature.name).wait * self._stock.size / state.seats
            points[hers.seat] += ON_SCORING * _FAIRY_STAYS**rounds_to_wait
