"""The evaluation as corrected by play: where its estimates proved too high or too low.

A *sign* is a figure that can be read off a position, and a correction is so many points for each
of it. `python -m tests.benchmarks.hunters_experience` fits them to computer games.
"""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from tabletop.engine.values import Seat
from tabletop.games.dragon_hunters.bots.evaluation import Appraiser, Holdings
from tabletop.games.dragon_hunters.bots.foresight import Farsighted
from tabletop.games.dragon_hunters.bots.menace import Menace
from tabletop.games.dragon_hunters.bots.steering import Points
from tabletop.games.dragon_hunters.grid import Spot
from tabletop.games.dragon_hunters.landscape import Feature
from tabletop.games.dragon_hunters.princess.fairy import EACH_TURN, favourite
from tabletop.games.dragon_hunters.state import FOLLOWERS_EACH, Follower, State
from tabletop_resources import read_text

FILE = "hunters-experience.toml"

_FULL_SUPPLY = 100
_LAST_TILES = 10
"""Over these every correction fades away, since in the end the evaluation is exact."""
_FEW_SPARE = 4

Sign = tuple[Seat, str, float]


class Seasoned(Farsighted):
    corrections: Mapping[str, float] = tomllib.loads(read_text(FILE))

    def __init__(self, state: State, unlaid: Appraiser | None = None) -> None:
        super().__init__(state, unlaid)
        self._land = state.land
        self._early = self._stock.size / _FULL_SUPPLY
        self._fading = min(1, self._stock.size / _LAST_TILES)
        self._corrected: dict[object, list[tuple[Seat, float]]] = (
            unlaid._corrected if isinstance(unlaid, Seasoned) else {}
        )

    def signs(self, state: State) -> Iterator[Sign]:
        held, menace = self._holdings(state), self._menace(state)
        for name, followers in held.items():
            yield from self._of_a_holding(state, name, followers, menace)
        yield from self._of_the_whole(state, held, menace)

    def _add_holdings(self, points: Points, state: State, held: Holdings, menace: Menace) -> None:
        super()._add_holdings(points, state, held, menace)
        shelter = state.fairy.spot.square if state.fairy else None
        for name, followers in held.items():
            key = menace, shelter, self._prospects.of(name), *followers
            if key not in self._corrected:
                signs = self._of_a_holding(state, name, followers, menace)
                self._corrected[key] = self._weighed(signs)
            for seat, correction in self._corrected[key]:
                points[seat] += correction
        for seat, correction in self._weighed(self._of_the_whole(state, held, menace)):
            points[seat] += correction
        hers = favourite(state)
        if hers and state.turn.square and hers.seat == self._next and self._turns[hers.seat]:
            # Nobody can take her away before she pays.
            points[hers.seat] += EACH_TURN

    def _weighed(self, signs: Iterator[Sign]) -> list[tuple[Seat, float]]:
        totals: dict[Seat, float] = {}
        for seat, name, amount in signs:
            totals[seat] = totals.get(seat, 0) + amount * self.corrections.get(name, 0)
        return list(totals.items())

    def _of_a_holding(
        self, state: State, name: Spot, followers: list[Follower], menace: Menace
    ) -> Iterator[Sign]:
        feature, (worth, completion, wait) = self._land.features[name], self._prospects.of(name)
        if feature.kind == "machine" or not wait:
            return
        shelter = state.fairy.spot.square if state.fairy else None
        seats = [follower.seat for follower in followers]
        most, kind, fading = max(map(seats.count, seats)), feature.kind, self._fading
        for seat, share in self._shared_out(feature, followers, menace, shelter):
            own = seats.count(seat)
            yield seat, f"{kind}-followers", own * self._early
            if own < most:
                yield seat, "outvoted", worth * fading / (most - own)
                continue
            yield seat, f"{kind}-share", share * fading
            yield seat, f"{kind}-share-early", share * self._early
            yield seat, "at-risk", (worth - share) * fading
            yield seat, "completion", completion * fading
            yield seat, "completion-share", completion * share * fading
            if own > 1:
                yield seat, "doubly-held", worth * fading

    def _of_the_whole(self, state: State, held: Holdings, menace: Menace) -> Iterator[Sign]:
        spare, hunters = [FOLLOWERS_EACH] * state.seats, []
        for name, followers in held.items():
            if self._land.features[name].kind == "machine":
                hunters += followers
            if self._prospects.of(name).wait:
                for follower in followers:
                    spare[follower.seat] -= 1
        yield from self._of_hunters(hunters, menace)
        for seat, count in enumerate(spare):
            yield seat, "no-spare", (count == 0) * self._fading
            yield seat, "few-spare-early", max(0, _FEW_SPARE - count) * self._early
        if spare[self._next]:
            free = (points for points, name in self._open_cities if name not in held)
            yield self._next, "free-city", next(free, 0) * self._fading
        yield self._next, "to-move", self._fading
        if hers := favourite(state):
            yield hers.seat, "fairy", self._fading

    def _of_hunters(self, hunters: Sequence[Follower], menace: Menace) -> Iterator[Sign]:
        for hunter, bounty in zip(
            hunters, menace.bounties(hunters) if hunters else (), strict=True
        ):
            yield hunter.seat, "bounty", bounty * self._fading
            yield hunter.seat, "hunters", self._fading
            yield hunter.seat, "hunters-early", self._early
        for seat in {hunter.seat for hunter in hunters}:
            yield seat, "a-hunter-early", self._early

    @cached_property
    def _open_cities(self) -> list[tuple[float, Spot]]:
        """The best first."""
        cities = (each for each in self._land.features.values() if _is_an_open_city(each))
        return sorted(((self._prospects.of(c.name).points, c.name) for c in cities), reverse=True)


def _is_an_open_city(feature: Feature) -> bool:
    return feature.gaps > 0 and feature.kind == "city"
