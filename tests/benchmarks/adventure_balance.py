"""How often `normal` heroes beat a `normal` Dragon Master, in each DragonStrike adventure.

python -m tests.benchmarks.adventure_balance [ADVENTURE...] [--games N] [--heroes N] [--seed N]
"""

import argparse
from collections import Counter
from dataclasses import dataclass, field
from statistics import fmean, median
from time import process_time
from typing import get_args

from tabletop.bots.simulation import Simulation
from tabletop.engine.values import MASTER, TurnBegan
from tabletop.games import GAMES
from tabletop.games.dragonstrike.bots.prospects import prospects
from tabletop.games.dragonstrike.content import cards
from tabletop.games.dragonstrike.content.adventure import GRADES
from tabletop.games.dragonstrike.content.creatures import HEROES, MONSTERS
from tabletop.games.dragonstrike.content.files import load_adventure, shipped
from tabletop.games.dragonstrike.events import Event, acts, fates, world
from tabletop.games.dragonstrike.rules.goals import HEROES_WIN

DECKS = (*cards.HERO_SPELLS, *cards.TERAPTUS_SPELLS, *cards.TREASURES, *cards.TRAPS)
EVERY_CARD = {*(card.id for card in DECKS), cards.SNEAK_ATTACK.id, *HEROES, *MONSTERS}
EVERY_EVENT = {kind.__name__ for kind in get_args(Event)}


@dataclass
class Balance:
    adventure: str
    grade: str
    heroes: int
    endings: Counter = field(default_factory=Counter)
    rounds: list = field(default_factory=list)
    seconds: float = 0
    cards: set = field(default_factory=set)
    events: set = field(default_factory=set)
    forecasts: list = field(default_factory=list)
    """The heroes' prospects in each round, with whether they went on to win."""

    def row(self):
        games = self.endings.total()
        won = sum(self.endings[ending] for ending in HEROES_WIN)
        endings = ", ".join(f"{count} {ending}" for ending, count in self.endings.most_common())
        return (
            f"| `{self.adventure}` | {self.grade} | {self.heroes} | {won / games:.0%} "
            f"| {median(self.rounds):g} | {endings} | {self.seconds / games:.2f} |"
        )


def card_played(event, known):
    """A figure's card counts when it comes, and a worn treasure in hands that can use it."""
    match event:
        case acts.SpellCast(card=card) | world.TrapSprung(card=card):
            return card
        case acts.ItemUsed(item=item) | fates.ItemLost(item=item, spent=True):
            return item.card.id
        case fates.ItemGained(figure=name, item=item) | acts.ItemTraded(to=name, item=item):
            if item.card.use == "worn" and known.named[name].can_use(item.card):
                return item.card.id
        case acts.Attacked(style="sneak"):
            return cards.SNEAK_ATTACK.id
        case (
            fates.HeroChosen(_, figure)
            | fates.MonsterRevealed(figure)
            | fates.MonsterSummoned(figure)
            | fates.DragonArrived(figure)
        ):
            return figure.kind
    return None


def balance(adventure, games, heroes=None, seed=1, options=(), sides=("normal", "normal")):
    """`sides` are the levels of the Dragon Master and of the heroes."""
    face = load_adventure(adventure).face
    found = Balance(adventure, face.grade, heroes or face.party[1])
    levels = [sides[0], *[sides[1]] * found.heroes]
    chosen = {"adventure": adventure, **dict(options)}
    simulation = Simulation(GAMES["dragonstrike"], levels, chosen, seed)
    for index in range(games):
        started = process_time()
        table = simulation.play(index).table
        found.seconds += process_time() - started
        known = table.head.state.known
        found.endings[known.ending or "UNFINISHED"] += 1
        found.rounds.append(known.round)
        for step in table.history[1:]:
            found.events.add(type(step.event).__name__)
            found.cards.add(card_played(step.event, step.state.known))
            if isinstance(step.event, TurnBegan) and step.event.seat == MASTER:
                found.forecasts.append((prospects(step.state), known.ending in HEROES_WIN))
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("adventures", nargs="*", help="names or files; by default, all that ship")
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--heroes", type=int, help="by default, each adventure's suggested party")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--levels", nargs=2, default=["normal"] * 2, metavar=("MASTER", "HEROES"))
    asked = parser.parse_args()
    options = [option.split("=", 1) for option in asked.option]
    adventures = asked.adventures or sorted(
        shipped("adventures"), key=lambda name: GRADES.index(load_adventure(name).face.grade)
    )
    print("| Adventure | Grade | Heroes | Heroes win | Median rounds | Endings | CPU s a game |")
    print("|---|---|---|---|---|---|---|")
    played, occurred, forecasts = set(), set(), []
    for adventure in adventures:
        found = balance(adventure, asked.games, asked.heroes, asked.seed, options, asked.levels)
        print(found.row(), flush=True)
        played |= found.cards
        occurred |= found.events
        forecasts += found.forecasts
    print("\nCards never played:", ", ".join(sorted(EVERY_CARD - played)) or "none")
    print("Events that never occurred:", ", ".join(sorted(EVERY_EVENT - occurred)) or "none")
    error = fmean((chance - won) ** 2 for chance, won in forecasts)
    usual = fmean(won for _, won in forecasts)
    print(f"Brier score of the prospects: {error:.3f}; of a fixed guess: {usual * (1 - usual):.3f}")


if __name__ == "__main__":
    main()
