"""What a roll needs. The rules roll against these, and the window shows the same ones first."""

from tabletop.engine.values import Value
from tabletop.games.dragonstrike.content.cards import Skill
from tabletop.games.dragonstrike.content.creatures import Die
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.state import Known

SUCCESS = 6


class Odds(Value, frozen=True):
    skill: Skill
    die: Die
    bonus: int
    target: int
    """What the face and the bonus must add up to."""

    @property
    def needs(self) -> int:
        """The lowest face that succeeds."""
        return max(1, self.target - self.bonus)

    @property
    def chance(self) -> float:
        return max(0, self.die - self.needs + 1) / self.die

    def __str__(self) -> str:
        return f"Needs {self.needs}+ on a d{self.die}"


def skill_odds(known: Known, figure: Figure, skill: Skill) -> Odds:
    """For any roll but an attack."""
    return Odds(skill, getattr(figure.creature, skill), figure.bonus(skill, known.round), SUCCESS)


def attack_odds(known: Known, attacker: Figure, target: Figure, die: Die) -> Odds:
    return Odds("attack", die, attacker.bonus("attack", known.round), target.armor(known.round))
