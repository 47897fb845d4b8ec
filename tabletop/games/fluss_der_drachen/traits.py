"""What the lobby knows of Fluss der Drachen before its rules are loaded."""

from typing import get_args

from tabletop.engine.traits import Option, Traits
from tabletop.games.fluss_der_drachen.state import SuperDragons

TRAITS = Traits(
    id="fluss-der-drachen",
    title="Fluss der Drachen",
    blurb="Blow the ship home before the die says stop.",
    minutes=(15, 25),
    seats=(2, 3, 4),
    levels=("easy", "normal", "hard"),
    secrets=True,
    options=(
        Option(
            "gems",
            "Gems on a cave card",
            "Three for younger players or a shorter game, four for a longer one.",
            default=3,
            choices=(3, 4),
        ),
        Option(
            "super-dragons",
            "Super dragons",
            "Water on the die stops the blower too: everyone, or only those who play as adults.",
            default="off",
            choices=get_args(SuperDragons),
        ),
        Option(
            "automatic-calls",
            "Automatic calls",
            "For small children: Ratzfatz and Stop are called for you.",
            default=False,
        ),
    ),
)
