"""One move being played out, with its dice."""

from tabletop.engine import play
from tabletop.engine.chance import Chance
from tabletop.games.dragonstrike.content.cards import Skill
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.events import Event
from tabletop.games.dragonstrike.events.acts import Walked
from tabletop.games.dragonstrike.events.base import figure_named
from tabletop.games.dragonstrike.events.fates import Roll, Rolled
from tabletop.games.dragonstrike.events.fold import evolve
from tabletop.games.dragonstrike.figures import Figure, Name
from tabletop.games.dragonstrike.rules.odds import Odds, skill_odds
from tabletop.games.dragonstrike.state import Known, Secrets, State


class Play(play.Play[State, Event]):
    def __init__(self, state: State, chance: Chance) -> None:
        super().__init__(state, chance, evolve)
        self.turn_over = False
        """Set by whatever ends the turn. It passes on once the move's other results are in."""
        self.trodden: dict[Name, tuple[Square, ...]] = {}
        """The squares that each figure has walked over in this move."""

    def emit(self, event: Event) -> None:
        super().emit(event)
        if isinstance(event, Walked):
            self.trodden[event.figure] = self.trodden.get(event.figure, ()) + event.path

    @property
    def known(self) -> Known:
        return self.state.known

    @property
    def secrets(self) -> Secrets:
        return self.state.secrets

    def figure(self, name: Name) -> Figure:
        """The figure as it is now, which an event may just have changed."""
        return figure_named(self.known, name)

    def roll(self, figure: Figure, odds: Odds) -> bool:
        face = 1 + self.chance.below(f"{figure.seat}/{odds.skill}", odds.die)
        roll = Roll(odds.die, face, odds.bonus, odds.target, face >= odds.needs)
        self.emit(Rolled(figure.seat, figure.name, odds.skill, roll))
        return roll.success

    def test(self, figure: Figure, skill: Skill) -> bool:
        """Roll the die on the figure's card for a save, a search or a Feat."""
        return self.roll(figure, skill_odds(self.known, figure, skill))
