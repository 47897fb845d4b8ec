"""The first two records of a new table, from what the players asked for."""

import secrets
from collections.abc import Mapping, Sequence

from msgspec import Raw
from msgspec.structs import replace

from tabletop.engine.chance import SeededChance
from tabletop.engine.codec import Codec, encode
from tabletop.engine.errors import BadRequest, Undecodable
from tabletop.engine.game import AnyGame
from tabletop.engine.ledger import Ledger
from tabletop.engine.players import Player, check_players, clean_name
from tabletop.engine.records import LARGEST_SEED, Created, Started
from tabletop.engine.traits import Options

_PLAYERS: Codec[tuple[Player, ...]] = Codec(tuple[Player, ...])


def new_ledger(
    game: AnyGame,
    players: Sequence[Player],
    options: Mapping[str, object],
    seed: int | None = None,
) -> Ledger:
    """A table about to begin, not yet stored anywhere. Raises `BadRequest` or `BadFile`."""
    settled = game.traits.settle(options)
    return _begin(game, players, settled, game.load(settled), seed)


def rematch(played: Ledger, players: Sequence[Player], seed: int | None = None) -> Ledger:
    """A new table with the options and content of another, even if their files are gone."""
    return _begin(played.game, players, played.options, played.content, seed)


def checked_seed(seed: object) -> int:
    """`seed` if it can be stored, or a secret new one in place of None."""
    if seed is None:
        # 53 bits pass unharmed through tools that read every JSON number as a float.
        return secrets.randbits(53)
    if isinstance(seed, bool) or not isinstance(seed, int) or abs(seed) > LARGEST_SEED:
        raise BadRequest(f"A seed is a whole number from -{LARGEST_SEED} to {LARGEST_SEED}.")
    return seed


def _begin(
    game: AnyGame, players: Sequence[Player], options: Options, content: object, seed: int | None
) -> Ledger:
    traits = game.traits
    check_players(traits, players)
    seated = _as_stored(players)
    stored = tuple(
        (option.name, option.as_stored(options[option.name])) for option in traits.options
    )
    created = Created(0, traits.id, traits.revision, seated, stored, checked_seed(seed))
    chance = SeededChance(created.seed, {})
    events = game.start(game.initial(len(players), options, content), chance)
    started = Started(1, Raw(encode(content)), Raw(encode(events)), chance.draws)
    return Ledger(game, created, started)


def _as_stored(players: Sequence[Player]) -> tuple[Player, ...]:
    """A struct's constructor checks nothing, and a table that would not load must not be saved."""
    try:
        return _PLAYERS.decode(encode([replace(p, name=clean_name(p.name)) for p in players]))
    except Undecodable as error:
        raise BadRequest(f"These players cannot be seated: {error}.") from error
