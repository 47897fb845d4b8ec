"""What the lobby knows of DragonStrike before its rules are loaded."""

from tabletop.engine.traits import Option, Traits
from tabletop.games.dragonstrike.content.shipped import FIRST_ADVENTURE, shipped

TRAITS = Traits(
    id="dragonstrike",
    title="DragonStrike",
    blurb="Heroes brave a Dragon Master’s secret dungeon.",
    minutes=(45, 90),
    seats=(2, 3, 4, 5, 6),
    levels=("easy", "normal", "hard"),
    options=(
        Option(
            "adventure",
            "Adventure",
            "The story to play: one of ours, or a file of your own.",
            default=FIRST_ADVENTURE,
            choices=shipped("adventures"),
            takes_file=True,
            folder="adventures",
        ),
        Option(
            "dragon-slaying",
            "Dragon slaying",
            "The heroes also win at once if they kill Darkfyre.",
            default=False,
        ),
        Option(
            "question-timer",
            "Question timer",
            "A hero has one minute to question a monster.",
            default=True,
        ),
        Option(
            "rules",
            "Rules",
            "The 1993 book is harsher: every hero must escape, and Darkfyre’s breath bursts.",
            default="summary",
            choices=("summary", "1993"),
        ),
    ),
    master="Dragon Master",
    secrets=True,
)
