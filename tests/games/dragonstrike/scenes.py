"""Small games set up by hand, with every die scripted."""

import re
from functools import cache, reduce

import pytest

from tabletop.engine.chance import SeededChance
from tabletop.engine.errors import IllegalMove
from tabletop.games.dragonstrike import moves, previews
from tabletop.games.dragonstrike.content.creatures import CREATURES
from tabletop.games.dragonstrike.content.files import adventure_from
from tabletop.games.dragonstrike.content.grid import between, square_named
from tabletop.games.dragonstrike.events.base import secretly, with_figure
from tabletop.games.dragonstrike.events.fates import HeroChosen
from tabletop.games.dragonstrike.figures import Newcomer
from tabletop.games.dragonstrike.game import DragonStrike
from tabletop.games.dragonstrike.offers import offers, prompt
from tabletop.games.dragonstrike.rules import setup, turns
from tabletop.games.dragonstrike.rules.play import Play
from tests.support.chance import ScriptedChance
from tests.support.tables import NAMES

GAME = DragonStrike()
OPTIONS = {"dragon-slaying": False, "question-timer": True, "rules": "summary"}

LEGEND = """
[ground]
.: grass
~: water
f: forest
x: solid
h: flagstone, room Hall
v: planks, room Vault
[things]
o: boulder
r: rope
[map]
"""

FIELD = """
   A  B  C  D  E  F  G  H  I  J  K  L
  +..+..+..+..+..+..+..+..+..+..+..+..+
1 :.  .  .  .  .  .  .  .  .  .  .  . :
  +                                   +
2 :.  .  .  .  .  .  .  .  .  .  .  . :
  +                                   +
3 :.  .  .  .  .  .  .  .  .  .  .  . :
  +                                   +
4 :.  .  .  .  .  .  .  .  .  .  .  . :
  +                                   +
5 :.  .  .  .  .  .  .  .  .  .  .  . :
  +..+..+..+..+..+..+..+..+..+..+..+..+
"""

HOUSE = """
   A  B  C  D  E  F  G  H  I  J  K  L
  +..+..+--+--+--+--+--+--+--+--+..+..+
1 :.  . |h  h  h  h |v  v  v  v |.  . :
  +     +           +           +     +
2 :.  . Dh  h  h  h Dv  v  v  v |.  . :
  +     +           +           +     +
3 :.  . |h  h  h  h |v  v  v  v |.  . :
  +     +--+--+--+--+--+--+--+--+     +
4 :.  .  .  .  .  .  .  .  .  .  .  . :
  +                                   +
5 :.  .  .  .  .  .  .  .  .  .  .  . :
  +..+..+..+..+..+..+..+..+..+..+..+..+
"""

WILDS = """
   A  B  C  D  E  F  G  H  I  J  K  L
  +..+..+..+..+..+..+..+..+..+..+..+..+
1 :.  .  ~  .  .  f  f  .  . >.  .  . :
  +                                   +
2 :.  .  ~  .  .  f  f  .  .r>.  .  . :
  +                                   +
3 :.  .  ~  .  .  f  f  .  . >.  .  . :
  +                                   +
4 :.  .  ~  .  .  .o .  .  . >.  .  . :
  +                                   +
5 :.  .  ~  .  .  .  .  .  . >.  .  . :
  +..+..+..+..+..+..+..+..+..+..+..+..+
"""


def at(name):
    return square_named(name)


def squares(names):
    return {at(name) for name in names.split()}


def edge(names):
    return between(*map(at, names.split()))


def adventure_text(secrets="", drawing=FIELD, **settings):
    """`secrets` may have semicolons for line breaks."""
    top = {
        "title": "Test", "grade": "easy", "heroes": "1 to 5", "time": "20", "story": "Once.",
        "aim": "Win.", "goal": "slay Darkfyre", "start": "L5", "exits": "A5, B5",
    } | settings  # fmt: skip
    lines = [f"{key}: {value}" for key, value in top.items()]
    lines += [line.strip() for line in secrets.split(";")]
    if "darkfyre at" not in secrets:
        lines.append("[darkfyre at K1]")
    return "\n".join(lines) + LEGEND + drawing


@cache
def _unboxed(text, seats, dragon_slaying, rules):
    state = GAME.initial(
        seats, OPTIONS | {"dragon-slaying": dragon_slaying, "rules": rules}, adventure_from(text)
    )
    return reduce(GAME.evolve, GAME.start(state, SeededChance(1, {})), state)


class Scene:
    """`Scene("warrior A1, elf B2", "[orc at C3]")` stands at the first hero's first turn."""

    def __init__(
        self, party, secrets="", drawing=FIELD, *, dragon_slaying=False, rules="summary", **settings
    ):
        text = adventure_text(secrets, drawing, **settings)
        self.events = []
        if isinstance(party, int):
            self.state = _unboxed(text, party + 1, dragon_slaying, rules)
            return
        heroes = [hero.split() for hero in party.split(",")]
        self.state = _unboxed(text, len(heroes) + 1, dragon_slaying, rules)
        for seat, (kind, square) in enumerate(heroes, start=1):
            card = CREATURES["male-thief" if kind == "thief" else kind]
            sneaks = 5 * (kind == "thief")
            hero = Newcomer(
                card.name, card.kind, at(square), card.hit_points, seat, sneak_attacks=sneaks
            )
            self.state = GAME.evolve(self.state, HeroChosen(seat, hero))
        while setup.chooser(self.known) is not None:
            self.do(moves.TakeSuggestion())
        if self.known.turn is None:
            play = Play(self.state, ScriptedChance())
            turns.settle(play)
            self.state = reduce(GAME.evolve, play.events, self.state)

    @property
    def known(self):
        return self.state.known

    @property
    def secrets(self):
        return self.state.secrets

    @property
    def seat(self):
        (seat,) = GAME.to_act(self.state)
        return seat

    @property
    def revealed(self):
        """Whether the last move would need agreement to take back."""
        return any(event.reveals for event in self.events)

    @property
    def listed(self):
        return GAME.legal_moves(GAME.view(self.state, self.seat))

    def __getitem__(self, name):
        return self.known.named[name]

    def do(self, move, *faces):
        """Play the move for the awaited seat, using up exactly these faces of the dice.

        It also holds every move of every test to what the window relies on.
        """
        seat = 0 if isinstance(move, moves.Overrule) else self.seat
        if not isinstance(move, moves.Overrule) and not _has_extras(move):
            assert move in [offer.move for offer in offers(GAME.view(self.state, seat))]
        chance = ScriptedChance(*(face - 1 for face in faces))
        self.events = GAME.decide(self.state, seat, move, chance)
        assert not chance.left
        self.state = reduce(GAME.evolve, self.events, self.state)
        assert list(GAME.faults(self.state)) == []
        assert prompt(self.known, NAMES).endswith((".", "!"))
        assert all(sentence.endswith((".", "!")) for sentence in self.told)
        return self

    @property
    def told(self):
        return [GAME.narrate(event, NAMES).text for event in self.events]

    def refuses(self, move, reason, seat=None):
        if seat is None:
            seat = 0 if isinstance(move, moves.Overrule) else self.seat
        with pytest.raises(IllegalMove, match=re.escape(reason)):
            GAME.decide(self.state, seat, move, ScriptedChance())
        assert move not in GAME.legal_moves(GAME.view(self.state, seat))

    def walk(self, name, to, *faces):
        return self.do(moves.Walk(name, at(to)), *faces)

    def feat(self, name, kind, square, *faces):
        return self.do(moves.Feat(name, kind, at(square)), *faces)

    def reach(self, name):
        return set(previews.reach(self.known, name))

    def sees(self, name, square):
        return at(square) in previews.sight(self.known, name)

    def end_turn(self):
        return self.do(moves.EndTurn())

    def to_master(self):
        while self.known.turn.phase != "master":
            self.end_turn()
        return self

    def next_round(self, rounds=1):
        for _ in range(rounds):
            self.to_master().end_turn()
        return self

    def set(self, name, **changes):
        self.state = with_figure(self.state, name, **changes)
        return self

    def stack(self, **secrets):
        """Such as `trap_deck=("darts",)`."""
        self.state = secretly(self.state, **secrets)
        return self

    def give(self, name, card):
        """The number of the item, if the card is one."""
        self.do(moves.GiveCard(name, card))
        return self.known.items_found

    def carried(self, name):
        return [item.card.name for item in self[name].items]

    def hit_points(self, *names):
        return [self[name].hit_points for name in names]

    def with_dragon(self, head):
        return self.do(moves.AddMonster("darkfyre", at(head)))


def _has_extras(move):
    """Words, and a chosen place for the dragon's body, are accepted but not listed."""
    return getattr(move, "words", "") or getattr(move, "corner", None)
